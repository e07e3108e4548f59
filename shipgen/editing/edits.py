"""Changes some keys of a build's text, and leaves every other line and every comment as it was typed."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import pairwise, zip_longest
from typing import Any

from shipgen.compiler.build import Compiled, compile_source
from shipgen.editing.tidy_yaml import inline_yaml, tidy_item, tidy_yaml
from shipgen.errors import CannotRunError
from shipgen.loading.schema.documents import Schema, load_schema
from shipgen.loading.yaml.source import Source
from shipgen.model.fields import Items
from shipgen.model.workshop import Edits

# This passes over quoted text, and over a # that follows no space, to reach the line's comment.
_COMMENT = re.compile(r"""(?:(?<![^\s\[{,])(?:"(?:\\.|[^"\\])*"|'[^']*')|[^#]|(?<=\S)#)*+(?P<comment>#.*)?""")
_KEY = re.compile(r"""\s*(?:"[^"]*"|'[^']*'|[^:]*):""")
_HYPHEN = re.compile(r"\s*-(\s|$)")
_CLOSING_BRACKET = re.compile(r"\s*[\]}]")


def apply_edits(compiled: Compiled, edits: Edits) -> Compiled:
    """Applies edits to a build that was read in full, and proves that every other key is as it was."""
    assert compiled.system
    properties = load_schema(compiled.system.id)["properties"]
    line_ending = "\r\n" if "\r\n" in compiled.source.text else "\n"
    result = compiled
    for key, value in edits.items():
        lines = _lines_with(result, key, value, properties[key])
        result = compile_source(Source(line_ending.join(lines)), compiled.verdict.file, compiled.campaign)
    other_keys = {*compiled.build, *result.build} - set(edits)
    if any(result.build.get(key) != compiled.build.get(key) for key in other_keys):
        raise CannotRunError("this file is laid out in a way that cannot be edited safely, so make the change by hand")
    return result


def _lines_with(compiled: Compiled, key: str, value: Any, schema: Schema) -> list[str]:
    """Returns the build's lines with one key set to `value`. A value of None takes the key out."""
    lines, build = compiled.source.lines, compiled.build
    first_line = _first_line_of_content(lines)
    if first_line.lstrip().startswith("{") and compiled.system:
        # The build is all in braces, as JSON is, so there are no lines to keep.
        whole = {name: item for name, item in {**build, key: value}.items() if item is not None}
        return [*_comments(lines), *tidy_yaml(whole, compiled.system.id).split("\n")]
    margin = _indent(first_line)
    span = build.key_spans.get(key)
    if span is None and value is None:
        return lines
    if span is None or _indent(lines[span.line - 1]) != margin or span.column != len(margin) + 1:
        # The key is new, or comes through a merge, which a key of the build's own overrides.
        index = _index_for_new_key(key, lines, margin)
        new_lines = _write_key(f"{margin}{key}:", "none" if value is None else value, schema, margin)
        return [*lines[:index], *new_lines, *lines[index:]]

    start = span.line - 1
    end = _end_of_key(lines, start, margin)
    old_lines, old_value = lines[start:end], build.get(key)
    if isinstance(old_value, Items) and value and (chunks := _split_items(old_lines, span.line, old_value)):
        before_items = old_lines[: len(old_lines) - sum(len(chunk) for chunk in chunks)]
        new_lines = before_items + _edit_items(chunks, old_value, value, schema)
    else:
        new_lines = _rewrite_key(old_lines, value, schema, margin)
    return [*lines[:start], *new_lines, *lines[end:]]


def _first_line_of_content(lines: Sequence[str]) -> str:
    for line in lines:
        if not _is_blank_or_comment(line) and not line.startswith(("---", "%")):
            return line
    return ""


def _index_for_new_key(key: str, lines: Sequence[str], margin: str) -> int:
    """Finds the index below a starter's commented-out line for the key, or else below the last line with any text."""
    for index, line in enumerate(lines):
        if line.startswith(f"{margin}# {key}:"):
            return index + 1
    return max(index + 1 for index, line in enumerate(lines) if line.strip() and line.rstrip() not in ("...", "---"))


def _end_of_key(lines: Sequence[str], start: int, margin: str) -> int:
    """Finds the index just past the last line of the value whose key is at `start`."""
    end = start + 1
    for index, line in enumerate(lines[start + 1 :], start + 1):
        if _is_blank_or_comment(line):
            continue
        continues_value = len(_indent(line)) > len(margin) or _HYPHEN.match(line) or _CLOSING_BRACKET.match(line)
        if not continues_value:
            break
        end = index + 1
    return end


def _rewrite_key(old_lines: Sequence[str], value: Any, schema: Schema, margin: str) -> list[str]:
    """Returns new lines for a key and its whole value. Of the old lines, only the key and the comments are kept."""
    key_line, *value_lines = old_lines
    comments = [margin + comment for comment in _comments(value_lines)]
    if value is None or value == []:
        if _comment(key_line):
            return [_commented_out(key_line), *comments]
        return comments
    match = _KEY.match(key_line)
    typed_key = match.group() if match else ""
    in_brackets = key_line.removeprefix(typed_key).lstrip().startswith("[")
    first, *rest = _write_key(typed_key, value, schema, margin, in_brackets)
    return [_with_comment_of(key_line, first), *rest, *comments]


def _write_key(key_and_colon: str, value: Any, schema: Schema, margin: str, in_brackets: bool = False) -> list[str]:
    if not isinstance(value, list):
        return [f"{key_and_colon} {inline_yaml(value)}"]
    items = [inline_yaml(tidy_item(item, schema)) for item in value]
    if in_brackets or not items:
        return [f"{key_and_colon} [{', '.join(items)}]"]
    return [key_and_colon, *(f"{margin}  - {item}" for item in items)]


def _split_items(lines: list[str], first_line_number: int, items: Items) -> list[list[str]]:
    """Returns the lines of each item of a list, or nothing unless every item has a hyphen of its own."""
    hyphens = [index for index, line in enumerate(lines) if _HYPHEN.match(line)]
    if len(hyphens) != len(items.spans):
        return []
    chunks = []
    for (start, end), span in zip(pairwise([*hyphens, len(lines)]), items.spans, strict=True):
        if not start <= span.line - first_line_number < end:
            return []
        chunks.append(lines[start:end])
    return chunks


def _edit_items(chunks: list[list[str]], old: Items, new: Any, schema: Schema) -> list[str]:
    """Returns the lines of a list's new items. An item that stays keeps its chunk of lines as it was typed."""
    first_chunk = chunks[0]
    indent = _indent(first_chunk[0])
    matcher = SequenceMatcher(None, _comparable(old), _comparable(new), autojunk=False)
    lines: list[str] = []
    for action, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        for chunk, item in zip_longest(chunks[old_start:old_end], new[new_start:new_end]):
            if action == "equal":
                lines += chunk
            elif not item:
                lines += _remove_item(chunk or [])
            else:
                lines += _replace_item(chunk or [""], inline_yaml(tidy_item(item, schema)), indent)
    return lines


def _comparable(items: Any) -> list[str]:
    """Returns each item as text that depends neither on the order of its keys nor on a count of 1."""
    return [repr(sorted(pair for pair in item.items() if pair != ("count", 1))) for item in items]


def _remove_item(chunk: Sequence[str]) -> list[str]:
    lines = []
    for line in chunk:
        if _is_blank_or_comment(line):
            lines.append(line)
        elif _comment(line):
            lines.append(_commented_out(line))
    return lines


def _replace_item(chunk: Sequence[str], text: str, indent: str) -> list[str]:
    first, *rest = chunk
    lines = [_with_comment_of(first, f"{indent}- {text}")]
    for line in rest:
        if _is_blank_or_comment(line):
            lines.append(line)
        elif comment := _comment(line):
            lines.append(indent + comment)
    return lines


def _with_comment_of(old_line: str, new_line: str) -> str:
    """Returns the new line with the old line's comment, in the same column if there is room."""
    comment = _comment(old_line)
    if not comment:
        return new_line
    return f"{new_line.ljust(len(old_line) - len(comment) - 1)} {comment}"


def _commented_out(line: str) -> str:
    """Makes a comment of a whole line, because its own comment, left alone, would seem to be about the next line."""
    return f"{_indent(line)}# {line.lstrip()}"


def _comments(lines: Sequence[str]) -> list[str]:
    return [comment for comment in map(_comment, lines) if comment]


def _comment(line: str) -> str:
    match = _COMMENT.match(line)
    assert match, "every part of the pattern is optional"
    return match["comment"] or ""


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" "))]


def _is_blank_or_comment(line: str) -> bool:
    return not line.strip() or line.lstrip().startswith("#")
