"""Changes some keys of a build's text, and leaves every other line and every comment as it was typed."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any

from shipgen.compiler.build import Compiled, compile_source
from shipgen.editing.tidy_yaml import inline_yaml, tidy_item, tidy_yaml
from shipgen.errors import CannotRunError
from shipgen.loading.schema.documents import Schema, load_schema
from shipgen.loading.yaml.source import Source
from shipgen.model.fields import Items
from shipgen.model.workshop import Edits

_COMMENT = re.compile(r"""(?:(?<![^\s\[{,])(?:"(?:\\.|[^"\\])*"|'[^']*')|[^#]|(?<=\S)#)*+(#.*)?""")
_KEY = re.compile(r"""\s*(?:"[^"]*"|'[^']*'|[^:]*):""")


def edited(compiled: Compiled, edits: Edits) -> Compiled:
    """The build must have been read in full. Every key that is not edited is proved to be as it was."""
    assert compiled.system
    properties = load_schema(compiled.system.id)["properties"]
    result = compiled
    for key, value in edits.items():
        lines = _with(result, key, value, properties[key])
        ending = "\r\n" if "\r\n" in compiled.source.text else "\n"
        result = compile_source(Source(ending.join(lines)), compiled.verdict.file, compiled.campaign)
    if any(result.build.get(key) != compiled.build.get(key) for key in {*compiled.build, *result.build} - {*edits}):
        raise CannotRunError("this file is laid out in a way that cannot be edited safely, so make the change by hand")
    return result


def _with(compiled: Compiled, key: str, value: Any, schema: Schema) -> list[str]:
    lines, build = compiled.source.lines, compiled.build
    first = next((line for line in lines if not _is_idle(line) and not line.startswith(("---", "%"))), "")
    if first.lstrip().startswith("{") and compiled.system:
        # All in braces, as JSON is: there are no lines to keep.
        whole = {name: item for name, item in {**build, key: value}.items() if item is not None}
        return [*filter(None, map(_comment, lines)), *tidy_yaml(whole, compiled.system.id).split("\n")]
    margin = _indent(first)
    span = build.key_spans.get(key)
    if span is None or _indent(lines[span.line - 1]) != margin or span.column != len(margin) + 1:
        # The key is new, or comes through a merge, which a key of the build's own overrides.
        if value is None and span is None:
            return lines
        end = _place_for(key, lines, margin)
        return [
            *lines[:end],
            *_fresh(f"{margin}{key}:", "none" if value is None else value, schema, margin),
            *lines[end:],
        ]
    start = span.line - 1
    end = _block_end(lines, start, margin)
    old = build.get(key)
    block = _list(lines[start:end], start + 1, old, value, schema) if isinstance(old, Items) and value else None
    return [*lines[:start], *(block or _replaced(lines[start:end], value, schema, margin)), *lines[end:]]


def _place_for(key: str, lines: Sequence[str], margin: str) -> int:
    """Under a starter's commented-out line for it, or else after the last line that says anything."""
    hints = (number + 1 for number, line in enumerate(lines) if line.startswith(f"{margin}# {key}:"))
    last = max(number + 1 for number, line in enumerate(lines) if line.strip() and line.rstrip() not in ("...", "---"))
    return next(hints, last)


def _block_end(lines: Sequence[str], start: int, margin: str) -> int:
    end = start + 1
    for number, line in enumerate(lines[start + 1 :], start + 1):
        if not _is_idle(line):
            if len(_indent(line)) <= len(margin) and not re.match(r"\s*(-(\s|$)|[\]}])", line):
                break
            end = number + 1
    return end


def _replaced(block: Sequence[str], value: Any, schema: Schema, margin: str) -> list[str]:
    on_key, *others = map(_comment, block)
    kept = [margin + comment for comment in others if comment]
    if value is None or value == []:
        return [_commented_out(block[0])] * bool(on_key) + kept
    key = _KEY.match(block[0])
    flow = isinstance(value, list) and block[0][key.end() if key else 0 :].lstrip().startswith("[")
    head, *rest = _fresh(key[0] if key else "", value, schema, margin, flow)
    return [_commented(head, block[0]), *rest, *kept]


def _fresh(key: str, value: Any, schema: Schema, margin: str, flow: bool = False) -> list[str]:
    if not isinstance(value, list):
        return [f"{key} {inline_yaml(value)}"]
    items = [inline_yaml(tidy_item(item, schema)) for item in value]
    return [f"{key} [{', '.join(items)}]"] if flow or not items else [key, *(f"{margin}  - {item}" for item in items)]


def _list(block: Sequence[str], first_line: int, old: Items, new: Any, schema: Schema) -> list[str] | None:
    """Item by item, if each has a hyphen of its own."""
    dashes = [index for index, line in enumerate(block) if re.match(r"\s*-(\s|$)", line)]
    ranges = list(zip(dashes, [*dashes[1:], len(block)], strict=False))
    starts = [span.line - first_line for span in old.spans]
    if (
        len(ranges) != len(starts)
        or not all(low <= at < high for at, (low, high) in zip(starts, ranges, strict=True))
        or not ranges
    ):
        return None
    indent = _indent(block[dashes[0]])
    before, after = (
        [repr(sorted((k, v) for k, v in item.items() if (k, v) != ("count", 1))) for item in side]
        for side in (old, new)
    )
    lines = list(block[: dashes[0]])
    for action, old_from, old_to, new_from, new_to in SequenceMatcher(
        None, before, after, autojunk=False
    ).get_opcodes():
        chunks = [block[low:high] for low, high in ranges[old_from:old_to]]
        for chunk, item in zip_longest(chunks, new[new_from:new_to]):
            lines += (
                chunk
                if action == "equal"
                else _item(chunk or [], item and inline_yaml(tidy_item(item, schema)), indent)
            )
    return lines


def _item(chunk: Sequence[str], text: str | None, indent: str) -> list[str]:
    if not text:
        return [
            line if _is_idle(line) else _commented_out(line) for line in chunk if _comment(line) or not line.strip()
        ]
    lines = [_commented(f"{indent}- {text}", chunk[0] if chunk else "")]
    return lines + [
        line if _is_idle(line) else indent + _comment(line) for line in chunk[1:] if _comment(line) or not line.strip()
    ]


def _commented(line: str, old: str) -> str:
    """With the old line's comment, in the same column if there is room."""
    comment = _comment(old)
    return f"{line.ljust(len(old) - len(comment) - 1)} {comment}" if comment else line


def _commented_out(line: str) -> str:
    """A comment alone would seem to be about the next line."""
    return f"{_indent(line)}# {line.lstrip()}"


def _comment(line: str) -> str:
    match = _COMMENT.match(line)
    return (match and match[1]) or ""


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" "))]


def _is_idle(line: str) -> bool:
    return not line.strip() or line.lstrip().startswith("#")
