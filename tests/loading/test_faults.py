import pytest
from hypothesis import given
from hypothesis import strategies as st
from ruamel.yaml import YAML

from shipgen.compiler.build import compile_file
from shipgen.reporting.terminal import diagnostic_text
from tests.support import EXAMPLES, FRIGATE, judged, only_error, rules

# Each line repeats the one above ten times, by alias.
ALIAS_BOMB = "a: &a [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join(['*' + old] * 10)}]\n" for old, new in zip("abcdefg", "bcdefgh", strict=True)
)


@pytest.mark.parametrize(
    ("added", "rule", "line", "words"),
    [
        ("weapons:\n\t- Mining Laser", "bad-yaml", 9, "tab"),
        ("notes: Motto: onward", "bad-yaml", 8, "colon"),
        ("notes:onward\ncrew: 1", "bad-yaml", 8, "space after"),
        ("notes:\u00a0onward\ncrew: 1", "bad-yaml", 8, "special space"),
        ("Power Core: Micro", "bad-yaml", 8, "given twice: first on line 4"),
        ("---\nname: Other", "bad-yaml", 8, "second document"),
        ("```", "bad-yaml", 8, "code fence"),
        ('notes: "onward', "bad-yaml", 8, "quote is never closed"),
        ("weapons: [Mining Laser\ncrew: 1", "bad-yaml", 8, "bracket is never closed"),
        ("notes: *bold*", "bad-yaml", 8, "anchor"),
        ("notes: &a [*a]", "bad-yaml", 8, "anchor"),
        ("notes: !!python/object:os.system x", "bad-yaml", 8, "tag"),
        ("notes: a\x07b", "bad-yaml", 8, "U+0007"),
        ('image: "art\\ship.png"', "bad-yaml", 8, "backslash"),
        ("<<<<<<< HEAD\ncrew: 1", "bad-yaml", 8, "conflict"),
        ("notes: " + "[" * 5000, "bad-yaml", 8, "32 levels"),
        (ALIAS_BOMB, "bad-yaml", 11, "10,000 values"),
        ("weapons: 2x Mining Laser, ECM Pod", "bad-field", 8, "[2x Mining Laser, ECM Pod]"),
        ("Guns: Railgun", "bad-field", 8, "`weapons`"),
        ("weapons:\n- ECM Pod\nMining Laser\ncrew: 1", "bad-yaml", 10, "no hyphen"),
        ("weapons: Mining Laser (fwd)", "unknown-part", 8, "arc:"),
        ("weapons: two Mining Lasers", "unknown-part", 8, "`2x Mining Laser`"),
        ("weapons: Mining Laser (x2)", "unknown-part", 8, "`2x Mining Laser`"),
        ("weapons:\n  ECM Pod\n  2x Mining Laser", "bad-field", 9, "[ECM Pod, 2x Mining Laser]"),
        ("bays: Railgun", "unknown-part", 8, "goes under `weapons`"),
        ("bays: Lab", "unknown-part", 8, "Science Laboratory?"),
        ("sheilds: Basic", "bad-field", 8, "`shields`"),
        ("weapons: 0x Mining Laser", "bad-field", 8, "1 to 999"),
        ("weapons: {Mining Laser: 1000}", "bad-field", 8, "1 to 999"),
        ("weapons: {name: 2x Mining Laser, count: 1}", "bad-field", 8, "count in its name"),
        ("weapons: {name: Mining Laser, arc: aft}", "bad-field", 8, "forward, turret, port or starboard"),
        ("weapons: [{count: 2}]", "bad-field", 8, "`name` is missing"),
        ("armor: [Light]", "bad-field", 8, "one name"),
        ("system: axion", "bad-field", 8, "`axiom`"),
        ("armor: Lihgt Plating", "unknown-part", 8, "Light Plating?"),
        ("weapons: 2x Minig Laser", "unknown-part", 8, "Mining Laser?"),
        ("weapons: Cargo Hold", "unknown-part", 8, "bay module"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_one_slip_is_one_located_error(added, rule, line, words):
    error = only_error(FRIGATE + added)
    assert (error.rule, error.span.line) == (rule, line)
    assert words in f"{error.message} {error.help}"


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b"# to do\n", "empty"),
        (b"- name: Wren\n", "a list"),
        (b"```yaml\n" + FRIGATE.encode() + b"```\n", "code fence"),
        ("name: Wren\nnotes: café\n".encode("cp1252"), "not saved as UTF-8"),
        (FRIGATE.encode() + b"#" * 256 * 1024, "256 KiB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_that_cannot_be_read(tmp_path, data, words):
    (tmp_path / "ship.yaml").write_bytes(data)
    verdict = compile_file(tmp_path / "ship.yaml").verdict
    assert [error.rule for error in verdict.errors] == ["bad-yaml"]
    assert words in verdict.errors[0].message
    assert verdict.stats is None


def test_one_run_reports_faults_of_every_stage():
    text = FRIGATE.replace("40", "10") + "colour: red\nshields: Heavy\nweapons: [Railgun, Death Ray]\ncrew: 9\n"
    expected = {"bad-field", "unknown-part", "over-budget", "wrong-size", "no-mount", "crew-out-of-range"}
    assert set(rules(text)) >= expected
    assert "at least" in next(error.message for error in judged(text).errors if error.rule == "over-budget")


@pytest.mark.parametrize("line", ["thrusters: Standrd", "thrustres: Standard"])
def test_a_misspelt_part_is_not_also_missing(line):
    verdict = judged(FRIGATE.replace("thrusters: Standard", line))
    assert len(verdict.errors) == 1
    assert verdict.stats is None


@pytest.mark.parametrize(
    "text", [FRIGATE + "colour: red", FRIGATE.replace("name: Wren\n", ""), FRIGATE + "image: no.png"]
)
def test_a_fault_that_touches_no_part_keeps_the_stats(text):
    verdict = judged(text)
    assert not verdict.legal
    assert verdict.stats.values["hp"] == 30


@pytest.mark.parametrize(
    "secret",
    [
        "gm_notes: The MOLE: aboard",
        "gm_notes: The MOLE is #2",
        "gm_notes: [MOLE]",
        "GM Notes: |\n  one\n\tMOLE",
        "gm_notes: one\nMOLE two",
        "gm_note: MOLE",
        "gm_notes: a\ngm_notes: MOLE",
        'gm_notes: "MOLE',
    ],
)
def test_gm_notes_stay_out_of_diagnostics(secret):
    verdict = judged(FRIGATE + secret + "\n")
    assert verdict.diagnostics
    assert not any("MOLE" in diagnostic_text(verdict.file, diagnostic) for diagnostic in verdict.diagnostics)


JUNK = st.sampled_from(
    [*"[]{}:,-#&*!|>'\"%@`?\t\n ", ": ", "- ", "<<: ", "&a ", "*a", "\n  ", "none", "2x ", "0", "\\U9"]
)


@given(
    st.sampled_from(EXAMPLES), st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), JUNK), min_size=1, max_size=4)
)
def test_a_mangled_example_never_raises_or_speaks_like_a_library(path, edits):
    text = path.read_text(encoding="utf-8")
    for where, cut, junk in edits:
        at = int(where * len(text))
        text = text[:at] + junk + text[at + cut :]
    verdict = judged(text)
    assert verdict.stats or verdict.errors
    for diagnostic in verdict.diagnostics:
        assert diagnostic.help
        assert 1 <= diagnostic.span.line <= text.count("\n") + 1
        assert not any(word in diagnostic.message for word in ("token", "scalar", "is not of type", "None", "<block"))


VALUES = st.recursive(
    st.one_of(st.none(), st.integers(-2, 1001), st.sampled_from(["Railgun", "Standard", "none", "2x", "d6", "x"])),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["name", "count", "arc", "x"]), inner),
    max_leaves=5,
)


@pytest.mark.slow
@given(st.sampled_from(EXAMPLES), st.data())
def test_any_value_under_any_key_is_judged(path, data):
    build = YAML(typ="safe").load(path)
    verdict = judged({**build, data.draw(st.sampled_from(sorted(build))): data.draw(VALUES)})
    assert verdict.stats or verdict.errors


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("notes: |\n  Hello\n  GM notes: SECRET", [10]),
        ("description: >\n  Hello\n\n  weapons:\n  - ECM Pod\ncrew: 1", [11]),
        ("notes: |\n  Weapons: none to speak of\n  sensors: blind on the left", []),
        ("notes: 'Motto: onward'\ncondition:\n  hp: 3", []),
    ],
)
def test_a_key_indented_under_text_is_a_warning(text, lines):
    found = [diagnostic for diagnostic in judged(FRIGATE + text).diagnostics if diagnostic.rule == "key-in-text"]
    assert [diagnostic.span.line for diagnostic in found] == lines
    assert "SECRET" not in str(found)
