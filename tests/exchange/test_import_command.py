"""`shipgen import`, from the files that it is given to those that it writes."""

import io
import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from ruamel.yaml import YAML

from shipgen.cli import main
from shipgen.compiler.build import compile_file
from tests.exchange.sources import SECRET, STAT_BLOCK, as_json, second_edition_ship, secretive_ship, ship
from tests.support import FRIGATE, run, write
from tests.systems.sta.actors import item

pytestmark = pytest.mark.usefixtures("folder")


def run_import(text, *flags, name="source.json"):
    return run("import", write(name, text), "-o", "builds", *flags)


def written():
    return {path.name: path.read_text(encoding="utf-8") for path in Path("builds").glob("*")}


def as_yaml(data):
    text = io.StringIO()
    YAML().dump(data, text)
    return text.getvalue()


def test_a_ship_is_written_judged_and_accounted_for():
    result = run_import(as_json(ship("U.S.S. Étoile d'Or")))
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.splitlines() == [
        "builds/uss-etoile-dor.yaml: Scale 4 starship · legal",
        "",
        "Left out:",
        "  Of uss-etoile-dor.yaml:",
        "    - its picture",
        "",
        "Wrote 1 build. U.S.S. Étoile d'Or is legal.",
    ]
    assert written()["uss-etoile-dor.yaml"].startswith("name: U.S.S. Étoile d'Or\nsystem: sta\nscale: 4\n")


@pytest.mark.parametrize(
    ("name", "text", "flags"),
    [
        ("a.json", as_json(ship()), ()),
        ("a.json.txt", as_json(ship()), ("--system", "sta")),
        ("a.yml", as_yaml(ship(shaken=False, traits=None)), ()),
        ("a.txt", STAT_BLOCK.replace("REED WARBLER", "Marsh Harrier"), ("--system", "sta")),
    ],
    ids=["json", "json-as-txt", "yaml", "stat-block"],
)
def test_a_file_gives_the_same_build_however_it_was_saved(name, text, flags):
    run_import(as_json(ship()))
    clean = written()
    for encoding in ("utf-8-sig", "utf-16"):
        Path(name).write_bytes(text.replace("\n", "\r\n").encode(encoding))
        result = run("import", name, "-o", "builds", *flags)
        assert (result.exit_code, written()) == (0, clean)
        assert "marsh-harrier.yaml (there already)" in result.stdout


def test_a_stat_block_comes_from_standard_input():
    result = CliRunner().invoke(main, ["import", "-", "-o", "builds", "--system", "sta"], input=STAT_BLOCK)
    assert (result.exit_code, list(written())) == (0, ["reed-warbler.yaml"])


def test_no_file_is_replaced_by_a_namesake_or_a_second_run():
    write("builds/KITE.yml", "mine")
    source = as_json(ship("Kite"), ship("Kite"), ship("kite!", scale=5))
    assert "kite-2.yaml (kite.yaml is taken)" in run_import(source).stdout
    first = written()
    assert sorted(first) == ["KITE.yml", "kite-2.yaml", "kite-3.yaml", "kite-4.yaml"]
    assert "Wrote no build. Found 3 there already." in run_import(source).stdout
    assert written() == first

    write("builds/kite-4.yaml", "edited")
    run_import(source)
    assert written() == {**first, "KITE.yml": "mine", "kite-4.yaml": "edited", "kite-5.yaml": first["kite-4.yaml"]}


def test_every_name_gives_a_file_that_a_search_finds_and_any_computer_holds():
    names = ["../../up", "CON", "shipgen", "🚀", ".hidden", "a:b*c?", "星" * 300, "\ud83d", "a.encounter"]
    assert run_import(as_json(*map(ship, names))).exit_code == 0
    result = run("check", "builds")
    assert (result.stderr, result.stdout) == ("", f"All {len(names)} builds are legal.\n")


def test_a_full_disk_leaves_no_part_of_a_build(monkeypatch):
    def fill_the_disk(path, data):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    result = run_import(as_json(ship()))
    assert (result.exit_code, written()) == (2, {})
    assert "No space left" in result.stderr


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("other.json", b'{"name": "left-pad"}', "not a kind of file"),
        ("cut.json", as_json(secretive_ship()).encode()[:-90], "broken or cut short at line"),
        ("fenced.json", b'```json\n{"type": "starship"}\n```', "code fence"),
        ("deep.json", b"[" * 100_000, "limit of 32 levels"),
        ("deep.yml", b"a: " + b"[" * 100, "limit of 32 levels"),
        ("huge.json", b" " * (4 * 2**20 + 1), "limit of 4 MiB"),
        ("long.txt", b"a" * 300_000, "limit of 256 KiB"),
        ("many.json", json.dumps([{"type": "starship"}] * 501).encode(), "limit of 500"),
        ("digits.json", b"[[" + b"9" * 5000 + b"]]", "thousands of digits"),
        ("book.pdf", b"%PDF-1.7\n\xff", "It is a PDF"),
        ("ansi.txt", "Señor".encode("cp1252"), "not UTF-8"),
        ("empty.txt", b"\n", "It is empty."),
        ("wren.yaml", FRIGATE.encode(), "a shipgen build already"),
        ("block.txt", STAT_BLOCK.encode(), "--system sta"),
        ("later.json", as_json(second_edition_ship()).encode(), '"Tomorrow" in later.json: It is a second-edition'),
        ("wordy.json", as_json(ship(notes="word" * 70_000)).encode(), "would be over the limit of 256 KiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_gives_no_build_is_refused_by_name_while_the_rest_go_on(name, content, reason):
    Path(name).write_bytes(content)
    result = run("import", name, write("good.json", as_json(ship("Kite"))), "-o", "builds")
    (refusal,) = result.stderr.splitlines()
    assert (result.exit_code, list(written())) == (1, ["kite.yaml"])
    assert refusal.startswith("refused: ")
    assert name in refusal
    assert reason in refusal


def test_brackets_in_a_text_are_not_nesting():
    assert run_import(as_json(ship(notes='\\" ' + "[{" * 40))).exit_code == 0


def test_what_stops_the_command_stops_it_before_any_build():
    source = write("a.json", as_json(ship()))
    for arguments in (["-o", source], ["-o", "builds", "--system", "axiom"]):
        assert (run("import", source, *arguments).exit_code, written()) == (2, {})


def test_private_notes_are_kept_and_spoken_of_but_never_printed():
    result = run_import(as_json(secretive_ship(), ship("Kite")))
    assert compile_file(Path("builds/marsh-harrier.yaml")).build["gm_notes"] == SECRET
    assert "There are `gm_notes` in marsh-harrier.yaml. " in result.stdout
    assert "zqx" not in result.output


def test_the_campaign_judges_each_build_at_its_own_path():
    waiver = "{build: builds/kite.yaml, rule: misspelt-talent, reason: Alien}"
    write("shipgen.yaml", f"severity: {{misspelt-talent: error}}\nwaivers: [{waiver}]\n")
    kite = ship("Kite", item("talent", "Ablativ Armorr"))
    result = run_import(as_json(kite, kite))
    assert result.exit_code == 1
    assert [line.rpartition(" · ")[2] for line in result.stdout.splitlines()[:2]] == [
        "legal, with a waiver",
        "not legal: 1 error",
    ]
    assert "--> builds/kite-2.yaml:" in result.stderr


def test_a_source_cannot_steer_the_terminal():
    steering = "\x1b[2J\x9b\u202eKite"
    source = as_json(ship(steering, **{steering: "x"}), second_edition_ship(steering))
    result = CliRunner().invoke(main, ["import", "-", "-o", "builds"], input=source, color=True)
    assert "Kite" in result.stderr
    assert not any(code in result.output for code in ("\x1b[2J", "\x9b", "\u202e"))


def test_what_many_ships_lack_is_said_once():
    source = as_json(*(ship(f"Kite {number}") for number in range(5)), {**ship("Bare"), "img": ""})
    assert "  Of kite-0.yaml, kite-1.yaml and 3 more (--verbose names them):\n" in run_import(source).stdout
    assert "kite-3.yaml and kite-4.yaml:\n    - its picture\n" in run_import(source, "--verbose").stdout


def test_a_missing_file_is_refused_while_the_rest_go_on():
    result = run("import", "absent.json", write("good.json", as_json(ship("Kite"))), "-o", "builds")
    assert (result.exit_code, list(written())) == (1, ["kite.yaml"])
    assert "refused: absent.json: It cannot be opened" in result.stderr


def test_a_folder_is_searched_in_depth_for_the_kinds_of_file_that_can_be_read():
    write("pack/navy/kite.YML", as_yaml(ship("Kite")))
    write("pack/navy/portrait.webp", "A picture")
    write("pack/.backup/owl.json", as_json(ship("Owl")))
    write("pack/warbler.txt", STAT_BLOCK)
    assert (run("import", "pack", "-o", "builds").exit_code, list(written())) == (0, ["kite.yaml"])
    assert run("import", "pack", "-o", "builds", "--system", "sta").exit_code == 0
    assert sorted(written()) == ["kite.yaml", "reed-warbler.yaml"]


def test_a_folder_with_nothing_to_import_is_refused():
    write("pack/portrait.webp", "A picture")
    result = run("import", "pack", "-o", "builds")
    assert (result.exit_code, "refused: pack: It is a folder with no .json" in result.stderr) == (1, True)


def test_a_stat_block_of_the_other_game_is_said_to_be_one():
    result = run_import(STAT_BLOCK, "--system", "genesys", name="block.txt")
    assert "looks like one for Star Trek Adventures" in result.stderr


def test_a_count_before_a_weapons_name_becomes_its_count_without_a_warning():
    result = run_import(as_json(ship("Kite", item("starshipweapon", "2 × Photon torpedoes", damage=3))))
    (weapon,) = compile_file(Path("builds/kite.yaml")).ship.weapons
    assert (result.stderr, weapon.name, weapon.count) == ("", "Photon torpedoes", 2)


def test_a_total_that_needs_a_modifier_is_pointed_out():
    result = run_import(as_json(ship("Kite", resistance=9)))
    assert "warning: builds/kite.yaml: the source has Resistance 9 where the rules give 4" in result.stderr
