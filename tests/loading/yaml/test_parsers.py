"""A plain file takes the quick C parser, and must read as the Python one would have it."""

import re

from hypothesis import given
from hypothesis import strategies as st

from shipgen.loading.rules import UnreadableError
from shipgen.loading.yaml import parser
from shipgen.loading.yaml.nodes import Mapping, Scalar
from shipgen.loading.yaml.source import Source

SAMPLE = "name: X\nweapons:\n  - 2x A\n  - {name: B, arc: port}\ntags: [a, b]\nnotes: 'one\n  two'\n"
SLIPS = [*"\n :,-[]{}#'\"&*!%?.é×😀1()/~<", ": ", "- ", "\n  ", "\r\n", "---", " #"]


def shape(node):
    """The two put an empty value in different places, and no message points at one."""
    if isinstance(node, Scalar):
        return node.text, node.quoted, node.span if node.text else None
    return [*map(shape, sum(node.pairs, ()) if isinstance(node, Mapping) else node.items)]


def read(text):
    try:
        return shape(parser.parse(Source(text))[0])
    except UnreadableError as error:
        return error.diagnostic


@given(st.lists(st.tuples(st.integers(0, len(SAMPLE)), st.sampled_from(SLIPS)), max_size=3))
def test_both_parsers_agree(slips):
    text = SAMPLE
    for place, slip in slips:
        text = text[:place] + slip + text[place:]
    quick, differ = read(text), parser._PARSERS_DIFFER
    try:
        parser._PARSERS_DIFFER = re.compile("")
        assert read(text) == quick
    finally:
        parser._PARSERS_DIFFER = differ
