"""Turns another tool's file into text, and that text into plain data, within limits that real files fit."""

import json
import re

from shipgen.errors import CannotRunError
from shipgen.loading.rules import UnreadableError
from shipgen.loading.yaml import nodes
from shipgen.loading.yaml.parser import MAX_DEPTH, parse
from shipgen.loading.yaml.source import MAX_BYTES, Source

# A whole sourcebook is about 1 MiB of JSON, and twice that as UTF-16.
MOST_BYTES = 4 * 2**20

_JSON_TEXT = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[][{}]")
_YAML_WHOLE_NUMBER = re.compile(r"[-+]?(0|[1-9][0-9]{0,17})")
_YAML_FRACTION = re.compile(r"[-+]?[0-9]{1,18}\.[0-9]+")
_YAML_BOOLEANS = {"true": True, "false": False}


class RefusedFileError(CannotRunError):
    """A file gives no ship. The message says why in whole sentences, and quotes nothing of the file."""


def decoded(content: bytes) -> str:
    """Returns the text of a file in any encoding of Unicode."""
    if content.startswith(b"%PDF"):
        raise RefusedFileError("It is a PDF. Select a ship's stat block in it, and copy that as plain text.")
    if len(content) > MOST_BYTES:
        raise RefusedFileError(f"It is over the limit of {MOST_BYTES // 2**20} MiB.")
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        raise RefusedFileError(
            "It is not UTF-8 text. shipgen cannot read a picture or a word processor's file. "
            'Save the words as plain text, with the encoding set to "UTF-8".'
        ) from error


def refuse_long_text(text: str) -> None:
    """Refuses a text that is too long for the readers of YAML and of stat blocks, which are slower than JSON's."""
    if len(text.encode()) > MAX_BYTES:
        raise RefusedFileError(f"It is over the limit of {MAX_BYTES // 1024} KiB for anything but JSON.")


def parse_json(text: str) -> object:
    _refuse_deep_json(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise RefusedFileError(f"Its JSON is broken or cut short at {place}. Export or copy it again.") from error
    except ValueError as error:
        raise RefusedFileError("Its JSON has a number with thousands of digits.") from error


def parse_yaml(text: str) -> object:
    refuse_long_text(text)
    try:
        root, _ = parse(Source(text))
    except UnreadableError as error:
        fault = error.diagnostic
        raise RefusedFileError(f"It cannot be read at line {fault.span.line}: {fault.message}.") from error
    return _plain(root)


def _refuse_deep_json(text: str) -> None:
    """Measures the nesting before the text is parsed, because the parser and the games' readers recurse."""
    depth = 0
    for bracket in _BRACKET.finditer(_JSON_TEXT.sub("", text)):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > MAX_DEPTH:
            raise RefusedFileError(f"It is nested deeper than the limit of {MAX_DEPTH} levels.")


def _plain(node: nodes.Node) -> object:
    """Returns a node as the same data would come from JSON."""
    if isinstance(node, nodes.Mapping):
        return {key.text: _plain(value) for key, value in (*reversed(node.inherited), *node.pairs)}
    if isinstance(node, nodes.Sequence):
        return [_plain(item) for item in node.items]
    if node.quoted:
        return node.text
    if node.is_null:
        return None
    if _YAML_WHOLE_NUMBER.fullmatch(node.text):
        return int(node.text)
    if _YAML_FRACTION.fullmatch(node.text):
        return float(node.text)
    return _YAML_BOOLEANS.get(node.text, node.text)
