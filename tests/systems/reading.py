"""Reads what shipgen says of a build, in the plain shapes that tests compare."""

from tests.support import judged


def stats(build):
    """Returns the numbers that `stats --format json` prints."""
    return judged(build).stats.values


def stat_lines(build):
    """Returns each line of `shipgen stats` as `label: (value, working)`."""
    return {line.label: (line.value, line.working) for line in judged(build).stats.lines}


def ledger(build):
    return list(judged(build).stats.ledger.rows)


def findings(build, rule):
    return [one for one in judged(build).diagnostics if one.rule == rule]


def messages(build, rule):
    return [one.message for one in findings(build, rule)]


def advice(build, rule):
    return [one.help for one in findings(build, rule)]
