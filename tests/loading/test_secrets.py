"""Wherever a `gm_notes` key is put, its text reaches nothing that players can see."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shipgen.campaign.file import load_campaign
from shipgen.compiler.encounter import load_encounter
from tests.support import EXAMPLES, FRIGATE, compiled, run, write

MARKER = "MOLE"
KEYS = ["gm_notes", "GM Notes", "gm-notes", "GMNOTES", '"gm_notes"', "gm_notes ", "GM's notes", "gm_note"]
KEYS += ["dm_notes", "gm_ntoes"]
FORMS = [
    "KEY: MOLE",
    "KEY:MOLE",
    "- KEY: MOLE",
    "- KEY:\n    - MOLE\n    - MOLE",
    "- KEY:\n  MOLE: MOLE",
    "- KEY:\n- MOLE\n- MOLE",
    "KEY: a\nMOLE the cook: MOLE",
    "KEY - MOLE",
    "KEY: the cook, MOLE by name, is a spy",
    "KEY: |\n  MOLE\n\n  MOLE: MOLE",
    "KEY: |\nMOLE one\nMOLE two",
    "KEY: MOLE\n  and MOLE #2",
    "- {KEY: a, MOLE, MOLE: MOLE}",
    "- [a, KEY: b, MOLE]",
    "KEY: MOLE: MOLE",
    'KEY: "MOLE\n  MOLE',
    "KEY: [MOLE,\n\tMOLE",
]
GENESYS = "name: G\nsystem: genesys\nsilhouette: 3\nspeed: 3\nhull_trauma: 20\nsystem_strain: 10\n"
STA = "name: S\nsystem: sta\nscale: 4\nsystems: {engines: 9, structure: 9}\n"
TEXTS = """\
description: >
  Folded
  text
notes: |
  Block
  text
faction: Plain
  text
author: "Quoted
  text"
tags: [one,
  two]
"""
BUILDS = [path.read_text(encoding="utf-8") for path in EXAMPLES] + [text + TEXTS for text in (FRIGATE, GENESYS, STA)]
CAMPAIGN = """\
name: >
  The Reach
severity:
  no-mount: warning
waivers:
  - build: ship.yaml
    rule: over-budget
    reason: |
      A gift
sta:
  talents:
    - name: Cloak
      text: |
        It hides
"""
ENCOUNTER = """\
name: |
  Ambush
party:
  - ship.yaml
opposition:
  - build: ship.yaml
    name: >
      Raider
  - {build: ship.yaml,
     count: 2}
"""


def placings(text, secret):
    """Yields the text with the secret at every line and indentation, and inside every bracket and quote."""
    lines = text.splitlines(keepends=True)
    for index in range(len(lines) + 1):
        for indent in range(9):
            indented = "".join(f"{' ' * indent}{line}\n" for line in secret.split("\n"))
            yield "".join([*lines[:index], indented, *lines[index:]])
    if "\n" not in secret:
        for index, mark in enumerate(text):
            if mark in ']}"':
                yield f"{text[:index]}, {secret}{text[index:]}"


@st.composite
def with_secret(draw, texts, keys=KEYS):
    secret = draw(st.sampled_from(FORMS)).replace("KEY", draw(st.sampled_from(keys)))
    return draw(st.sampled_from(list(placings(draw(st.sampled_from(texts)), secret))))


def assert_kept(text):
    """Every output is made from the verdict, the public fields and the ship."""
    result = compiled(text)
    public = {key: value for key, value in result.build.items() if key != "gm_notes"}
    assert MARKER not in repr((result.verdict, public)), text
    assert result.verdict.diagnostics or MARKER in result.build.get("gm_notes", ""), text


@pytest.mark.slow
@settings(max_examples=500)
@given(with_secret(BUILDS))
def test_no_build_gives_its_secret_away(text):
    assert_kept(text)


@pytest.mark.slow
@pytest.mark.parametrize("form", ["gm_notes: MOLE", "- gm_notes: a, MOLE"])
def test_every_line_and_indentation_of_every_kind_of_text(form):
    texts = list(placings(GENESYS + TEXTS, form))
    assert len(texts) > 100
    for text in texts:
        assert_kept(text)


@pytest.mark.slow
def test_no_campaign_gives_its_secret_away(tmp_path):
    @given(with_secret([CAMPAIGN]))
    def check(text):
        campaign = load_campaign(write(tmp_path / "shipgen.yaml", text))
        talents = campaign.system("sta").rulebook.talents
        assert MARKER not in repr((campaign.verdict(), campaign.name, campaign.waivers, talents)), text
        assert campaign.diagnostics

    check()


@pytest.mark.slow
def test_no_encounter_gives_its_secret_away(tmp_path):
    write(tmp_path / "ship.yaml", FRIGATE)

    @given(with_secret([ENCOUNTER], [*KEYS, "notes", "notes"]))
    def check(text):
        encounter = load_encounter(write(tmp_path / "a.encounter.yaml", text), lambda _: load_campaign(None))
        names = [member.callsigns for member in encounter.party + encounter.opposition]
        assert MARKER not in repr((encounter.verdict, names)), text

    check()


READ_AS_TEXT = [
    (STA + "talents:\n  - gm_notes: MOLE\n  - Kept\n", "talents"),
    (STA + 'talents: [gm_notes: "a, MOLE", Kept]\n', "talents"),
    (STA + "talents: [Kept, gm_notes: a, MOLE]\n", "talents"),
    (STA + "talents: [{gm_notes: MOLE}, Kept]\n", "talents"),
    (GENESYS + "abilities:\n  - name: Bay\n    text: |\n      Kept\n      GM Notes: a\n      MOLE\n", "abilities"),
    (GENESYS + "complement: >\n  Kept\n  gm_notes: MOLE\n", "complement"),
    (FRIGATE + "tags: [Kept, 'gm_notes: MOLE']\n", "tags"),
    (FRIGATE.replace("Wren", "'gm_notes: MOLE'") + "notes: Kept\n", "notes"),
    (FRIGATE + "notes: &shared |\n  Kept\n  gm_notes: MOLE\ngm_notes: *shared\n", "notes"),
]


@pytest.mark.parametrize(("text", "key"), READ_AS_TEXT)
def test_notes_that_read_as_text_are_a_warning_and_the_rest_is_kept(text, key):
    assert_kept(text)
    result = compiled(text)
    warning = next(one for one in result.verdict.diagnostics if one.rule == "key-in-text")
    assert result.verdict.legal
    assert "left out" in warning.message
    assert "left margin" in warning.help
    assert warning.excerpt[warning.span.column - 1 :].lower().startswith("gm")
    assert "Kept" in repr(result.build[key])


@pytest.mark.parametrize(
    "text",
    [
        FRIGATE + "weapons:\n  - gm_notes: MOLE\n",
        "{name: A, gm_notes: the cook, MOLE by name, chassis: Frigate}",
        "system: |\n  stb\n  gm_notes: MOLE\n",
    ],
)
def test_notes_where_no_text_can_stand_are_an_error(text):
    assert_kept(text)
    assert not compiled(text).verdict.legal


def test_a_misspelt_key_after_the_notes_is_still_named():
    (error,) = compiled(f"{FRIGATE}gm_notes: MOLE\nsheilds: Light\n").verdict.errors
    assert error.help == "did you mean `shields`?"


@pytest.mark.parametrize("prose", ["See the GM notes.", "GM section: aft", "Sigm notes: none", "Field notes: many"])
def test_prose_that_is_no_key_of_notes_is_kept(prose):
    result = compiled(f"{FRIGATE}notes: |\n  {prose}\n")
    assert result.build["notes"] == prose
    assert not result.verdict.diagnostics


@pytest.mark.slow
def test_no_command_writes_or_prints_a_misplaced_secret(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    texts = [text for text, _ in READ_AS_TEXT] + [FRIGATE + "weapons:\n  - gm_notes: MOLE\n"]
    for index, text in enumerate(texts):
        write(f"builds/{index}.yaml", text)
    results = [
        run("build", "builds", "-o", "out", "--format", "html", "--jobs", "1"),
        run("check", "builds", "--strict"),
        run("check", "builds", "--format", "json"),
        run("check", "builds", "--format", "github"),
        run("stats", "builds/0.yaml"),
        run("diff", "builds/0.yaml", "builds/2.yaml"),
    ]
    written = b"".join(path.read_bytes() for path in (tmp_path / "out").rglob("*") if path.is_file())
    assert b"Kept" in written
    assert MARKER.encode() not in written
    assert [result.exit_code for result in results] == [1, 1, 1, 1, 0, 0]
    assert not any(MARKER in result.output for result in results)
