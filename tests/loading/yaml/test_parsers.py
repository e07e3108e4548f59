"""A plain file takes the quick C parser, and must read as the Python one would have it."""

import json
import subprocess
import sys
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shipgen.loading.rules import UnreadableError
from shipgen.loading.yaml import nodes, parser
from shipgen.loading.yaml.source import Source
from tests.support import EXAMPLES, FRIGATE, ROOT, judged, load_cases, write

SAMPLE = "name: X\nweapons:\n  - 2x A\n  - {name: B, arc: port}\ntags: [a, b]\nnotes: 'one\n  two'\n"
SLIPS = [*"\n :,-[]{}#'\"&*!%?.é×😀1()/~<", ": ", "- ", "\n  ", "\r\n", "---", " #"]


def shape(node):
    """Returns a node as plain lists, to compare.

    An empty value loses its span: the two parsers put it in different places, and no message points at one.
    """
    if isinstance(node, nodes.Scalar):
        return node.text, node.quoted, node.span if node.text else None
    if isinstance(node, nodes.Mapping):
        return [(shape(key), shape(value)) for key, value in node.pairs]
    return [shape(item) for item in node.items]


def read(text):
    try:
        root, _ = parser.parse(Source(text))
    except UnreadableError as error:
        return error.diagnostic
    return shape(root)


needs_c_parser = pytest.mark.skipif(parser.CParser is None, reason="the C parser is not installed")


@needs_c_parser
@given(st.lists(st.tuples(st.integers(0, len(SAMPLE)), st.sampled_from(SLIPS)), max_size=3))
def test_both_parsers_agree(slips):
    text = SAMPLE
    for index, slip in slips:
        text = text[:index] + slip + text[index:]
    quick = read(text)
    with patch.object(parser, "CParser", None):
        assert read(text) == quick


def example_texts():
    return [file.read_text(encoding="utf-8") for file in EXAMPLES]


def case_texts():
    texts = []
    for file in sorted((ROOT / "tests" / "cases").glob("*.yaml")):
        for case in load_cases(file.stem).values():
            texts.append(json.dumps({"system": file.stem, **case["build"]}, indent=1, ensure_ascii=False))
    return texts


def faulty_texts():
    """Spoils each line of a build in each of the ways that give a message a position."""
    lines = (FRIGATE + "weapons:\n  - Railgun\n  - {name: Pulse Laser, arc: port}\ntags: [é😀, b]\n").splitlines()
    texts = []
    for index, line in enumerate(lines):
        key, _, value = line.partition(":")
        for spoilt in (f"{key}:", f"{key}: # é", f"{key}x:{value}", f"{line}😀 #2", f" {line}", f"{key}: [", "  -"):
            for end in ("\n", "\r\n"):
                texts.append(end.join([*lines[:index], spoilt, *lines[index + 1 :]]))
    return texts


@needs_c_parser
@pytest.mark.slow
@pytest.mark.parametrize("texts", [example_texts, case_texts, faulty_texts])
def test_both_parsers_give_one_verdict(texts):
    quick = {text: judged(text) for text in texts()}
    assert len(quick) > 10
    with patch.object(parser, "CParser", None):
        for text, verdict in quick.items():
            assert judged(text) == verdict, text


@needs_c_parser
def test_a_plain_file_takes_the_c_parser():
    with patch.object(parser, "YAML", None):
        assert judged(FRIGATE).legal


@pytest.mark.slow
def test_check_runs_without_the_c_parser(folder):
    write("builds/wren.yaml", FRIGATE)
    script = "import sys; sys.modules['_ruamel_yaml'] = None; from shipgen.cli import main; main()"
    subprocess.run([sys.executable, "-c", script, "check"], check=True, capture_output=True)
