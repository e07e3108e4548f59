"""Helpers that many tests share."""

import json
import os
from pathlib import Path

from click.testing import CliRunner
from ruamel.yaml import YAML

from shipgen.campaign.file import load_campaign
from shipgen.cli import main
from shipgen.compiler.build import compile_file, compile_source
from shipgen.loading.yaml.source import decode_source
from tests.platforms import require_name, with_forward_slashes

ROOT = Path(__file__).parent.parent
EXAMPLES = sorted((ROOT / "builds").rglob("*.yaml"))

# Legal, with nothing to remark on. Tests add to it, or spoil one line.
FRIGATE = """\
name: Wren
chassis: Frigate
budget: 40
power_core: Compact Core
thrusters: Standard
life_support: Emergency
sensors: Basic Sensors
"""


def compiled(build, path="ship.yaml"):
    """`build` is YAML text, its bytes, or a dict."""
    text = json.dumps(build, indent=1) if isinstance(build, dict) else build
    return compile_source(decode_source(text.encode() if isinstance(text, str) else text), Path(path))


def judged(build):
    return compiled(build).verdict


def rules(build, severity="error"):
    return [one.rule for one in judged(build).diagnostics if one.severity == severity]


def only_error(build):
    (error,) = judged(build).errors
    return error


def run(*arguments):
    result = CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)
    if os.name == "nt":
        for stream in ("stdout_bytes", "stderr_bytes", "output_bytes"):
            setattr(result, stream, with_forward_slashes(getattr(result, stream)))
    return result


def write(path, text):
    path = Path(path)
    assert Path.cwd() != ROOT or path.is_absolute(), "this would write into the checkout: use the `folder` fixture"
    require_name(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")
    return path


def report(*arguments):
    return json.loads(run("check", *arguments, "--format", "json").stdout)


def in_campaign(campaign, build, path="builds/ship.yaml"):
    """Writes both files into the working folder, and compiles the build."""
    return compile_file(write(path, build), load_campaign(write("shipgen.yaml", campaign)))


def load_cases(system):
    """Each case with what it is `like` filled in."""
    cases = YAML(typ="safe").load(ROOT / "tests" / "cases" / f"{system}.yaml")
    for case in cases.values():
        base = cases.get(case.get("like"), {})
        build = {**base.get("build", {}), **case["build"]}
        case["build"] = {key: value for key, value in build.items() if value is not None}
        case["stats"] = {**base.get("stats", {}), **case.get("stats", {})}
    return cases
