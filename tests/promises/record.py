"""Records what a release offers, for the tests beside this file to hold later releases to.

Put the release's sample files in FOLDER/files and its commands in FOLDER/commands.txt. Then, with that release
installed from its checkout, run `python tests/promises/record.py FOLDER`. Never record a release twice.
"""

import contextlib
import json
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path

import click
from click.testing import CliRunner

from shipgen.cli import main
from shipgen.resources import TEMPLATES


def flags():
    """Describes each argument and option of each command."""
    context = click.Context(main)
    commands = {name: main.get_command(context, name) for name in main.list_commands(context)}
    return {name: _parameters(command) for name, command in commands.items()}


def _parameters(command):
    described = {}
    arguments = [parameter for parameter in command.params if isinstance(parameter, click.Argument)]
    for parameter in command.params:
        facts = {"required": parameter.required, "nargs": parameter.nargs, "multiple": parameter.multiple}
        if isinstance(parameter.type, click.Choice):
            facts["choices"] = dict.fromkeys(parameter.type.choices, True)
        if parameter in arguments:
            described[f"argument {arguments.index(parameter) + 1}"] = facts
        else:
            described |= {name: {**facts, "is_flag": parameter.is_flag} for name in parameter.opts}
    return described


def answer(command):
    """Runs a command in the working folder, and returns its status, its JSON and the files that it added."""
    before = _files()
    result = CliRunner().invoke(main, command.split(), catch_exceptions=False)
    found = {"status": result.exit_code, "files": dict.fromkeys(sorted(_files() - before), True)}
    if "--format json" in command:
        found["json"] = json.loads(result.stdout)
    if Path("out/catalog.json").exists():
        found["catalog"] = json.loads(Path("out/catalog.json").read_bytes())
    return found


def _files():
    return {path.as_posix() for path in Path().rglob("*") if path.is_file() and ".shipgen" not in path.parts}


@contextlib.contextmanager
def _copy_of(files):
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        shutil.copytree(files, ".", dirs_exist_ok=True)
        yield


def _zip(target, root, files):
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in sorted(files):
            if file.is_file():
                archive.write(file, file.relative_to(root))


def record(release):
    answers = {}
    for command in (release / "commands.txt").read_text(encoding="utf-8").splitlines():
        with _copy_of(release / "files"):
            answers[command] = answer(command)
    for name, value in {"flags": flags(), "answers": answers}.items():
        (release / f"{name}.json").write_text(json.dumps(value) + "\n", encoding="utf-8")
    _zip(release / "templates.zip", TEMPLATES, [*TEMPLATES.glob("print/*"), *TEMPLATES.glob("site/*")])
    with _copy_of(release / "files"):
        answer("build")
        # The fonts are large, and the test takes them from templates/fonts.
        _zip(release / "output.zip", Path("out"), [file for file in Path("out").rglob("*") if file.suffix != ".ttf"])


if __name__ == "__main__":
    record(Path(sys.argv[1]).resolve())
