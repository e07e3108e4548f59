"""A plain file takes the quick C parser, and must read as the Python one would have it."""

import re
from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from shipgen.loading.rules import UnreadableError
from shipgen.loading.yaml import nodes, parser
from shipgen.loading.yaml.source import Source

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


@given(st.lists(st.tuples(st.integers(0, len(SAMPLE)), st.sampled_from(SLIPS)), max_size=3))
def test_both_parsers_agree(slips):
    text = SAMPLE
    for index, slip in slips:
        text = text[:index] + slip + text[index:]
    quick = read(text)
    # The empty pattern matches any text, which sends it to the Python parser.
    with patch.object(parser, "_PARSERS_DIFFER", re.compile("")):
        assert read(text) == quick
