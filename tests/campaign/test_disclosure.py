"""A GM is told of a public text that gives hidden homebrew away."""

import pytest

from shipgen.campaign.file import load_campaign
from tests.support import write

HIDDEN = """\
axiom:
  parts:
    modules:
      - {name: Veil Engine, bp: 1, text: The Veil Engine hums, hidden: true}
"""


@pytest.mark.parametrize(
    ("more", "lines"),
    [
        ("      - {name: Baffle, bp: 1, text: Stops the veil engine}\n", [5]),
        ("sta: {parts: {talents: [{name: Keen, text: Finds a Veil Engine}]}}\n", [5]),
        ("      - {name: Baffle, bp: 1, text: Stops an engine}\n", []),
        ("      - {name: Baffle, bp: 1, text: Stops the Veil Engine}\nseverity: {names-hidden: off}\n", []),
    ],
)
def test_a_public_text_that_names_a_hidden_row_gets_a_note(folder, more, lines):
    verdict = load_campaign(write("shipgen.yaml", HIDDEN + more)).verdict()
    assert [(note.rule, note.span.line) for note in verdict.diagnostics] == [("names-hidden", line) for line in lines]
    assert verdict.legal
