from shipgen.model.diagnostics import Severity
from shipgen.systems.axiom.checks.rules import CHECKS
from shipgen.systems.axiom.workshop.constraints import CONSTRAINTS, OnProgram, OnStock


def test_every_error_has_a_constraint_that_both_searches_apply():
    errors = {check.rule.name for check in CHECKS if check.rule.severity is Severity.ERROR}
    constrained = {rule for rule, constraint in CONSTRAINTS.items() if isinstance(constraint, OnStock | OnProgram)}
    assert errors
    assert errors - constrained == set()


def test_every_constraint_names_a_rule():
    assert CONSTRAINTS
    assert CONSTRAINTS.keys() - {check.rule.name for check in CHECKS} == set()
