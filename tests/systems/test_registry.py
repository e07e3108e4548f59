"""What every game in the registry must do."""

import json
import re

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from shipgen.compiler.build import compile_file
from shipgen.compiler.sheets import rules_card, ship_sheet
from shipgen.loading.schema.documents import load_schema
from shipgen.loading.schema.editor import editor_schema
from shipgen.systems import SYSTEM_IDS, all_systems, system_by_id
from tests.pages import print_sheet
from tests.support import EXAMPLES, ROOT, load_cases, only_error, run

each_system = pytest.mark.parametrize("system", all_systems(), ids=SYSTEM_IDS)
each_example = pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
each_paper = pytest.mark.parametrize("paper", ["letter", "a4"])


def keys_of(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", {}).items()
    for inner in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from keys_of(inner)


@each_system
def test_has_examples_and_a_page_of_docs(system):
    assert [path for path in EXAMPLES if path.parent.name == system.id]
    manual = (ROOT / "docs" / "games" / f"{system.id}.md").read_text(encoding="utf-8")
    own_keys = load_schema(system.id)["properties"].keys() - load_schema("common")["properties"].keys()
    example = next(path for path in EXAMPLES if path.parent.name == system.id)
    for name in (*own_keys, *(check.rule.name for check in system.checks), *compile_file(example).verdict.stats.values):
        assert f"`{name}`" in manual


@each_system
def test_schema_is_valid_and_describes_every_key(system):
    Draft202012Validator.check_schema(json.loads((ROOT / "schema" / f"{system.id}.schema.json").read_bytes()))
    schema = editor_schema([system])
    Draft202012Validator.check_schema(schema)
    assert schema["properties"].keys() >= load_schema("common")["properties"].keys()
    assert [key for key, inner in keys_of(schema) if not inner.get("description")] == []


@each_system
def test_editor_accepts_the_cases_and_refuses_an_unknown_key(system):
    validator = Draft202012Validator(editor_schema(all_systems()))
    for case in load_cases(system.id).values():
        assert validator.is_valid(case["build"])
        assert not validator.is_valid({**case["build"], "colour": "red"})


@each_system
def test_rules_have_manuals_and_parts_have_rows(system):
    assert all("\n\n" in check.rule.manual for check in system.checks)
    tables = system.parts().values()
    assert tables
    assert all(table.title and {len(row) for row in table.rows} == {len(table.columns)} for table in tables)


@pytest.mark.slow
@each_system
@each_paper
def test_card_is_at_most_one_leaf(system, paper):
    assert len(print_sheet(rules_card(system), paper).pages) <= 2


@each_example
def test_example_is_legal_and_suits_an_editor(path):
    verdict = compile_file(path).verdict
    assert [one.rule for one in verdict.diagnostics if one.severity != "note"] == []
    assert verdict.system == path.parent.name
    json.dumps(verdict.stats.values)
    assert system_by_id(verdict.system).profile(compile_file(path).ship).numbers
    for systems in (all_systems(), [system_by_id(verdict.system)]):
        Draft202012Validator(editor_schema(systems)).validate(YAML(typ="safe").load(path))


@pytest.mark.slow
@each_example
@each_paper
def test_example_prints_on_one_leaf_with_its_name_on_each_side(path, paper):
    sheet = ship_sheet(compile_file(path))
    pages = print_sheet(sheet, paper).pages
    assert len(pages) <= 2
    assert all(page.startswith(sheet.title) for page in pages)


@pytest.mark.parametrize(
    "path", [path for path in EXAMPLES if path.parent.name != SYSTEM_IDS[0]], ids=lambda path: path.stem
)
def test_a_build_that_forgets_its_system_is_told_so_once(path):
    error = only_error(re.sub(r"(?m)^system:.*\n", "", path.read_text(encoding="utf-8")))
    assert error.help == f"add `system: {path.parent.name}`"


@pytest.mark.slow
@pytest.mark.usefixtures("two_cores")
def test_a_mixed_folder_gets_every_sheet_and_one_card_for_each_system(folder):
    assert run("build", ROOT / "builds", "--format", "html").exit_code == 0
    assert {path.stem for path in (folder / "out" / "cards").iterdir()} == set(SYSTEM_IDS)
    assert {path.stem for path in (folder / "out" / "sheets").rglob("*.html")} == {path.stem for path in EXAMPLES}
