"""docs/python.md runs as it is written, and describes all that is public."""

import dataclasses
import doctest
import re

import pytest

import shipgen
from tests.support import ROOT, write

MANUAL = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_examples_run(folder):
    for name, text in re.findall(r"(?s)this `(\S+)`:\n\n```yaml\n(.*?)```", MANUAL):
        write(name, text)
    examples = doctest.DocTestParser().get_doctest(MANUAL, {}, "python.md", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, tried) == (0, MANUAL.count(">>> "))
    assert tried > 10


def test_the_tables_name_all_that_is_public_and_nothing_else():
    first_cells = " ".join(re.findall(r"(?m)^\| (`.*?) \|", MANUAL))
    members = [name for name in dir(shipgen.Verdict) if not name.startswith("_")]
    fields = [field.name for field in dataclasses.fields(shipgen.Diagnostic)]
    assert sorted(re.findall(r"(?:^| )`(\w+)", first_cells)) == sorted([*shipgen.__all__, *members, *fields])
