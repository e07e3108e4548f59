"""Changes values of a build, at any depth, by changing the text of only those items that differ.

This module works out which items those are, from tidy values and the schema. `splices` changes their text.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from difflib import SequenceMatcher
from functools import partial
from itertools import zip_longest
from typing import Any, NamedTuple

from shipgen.compiler.build import Compiled, compile_source
from shipgen.editing.outline import Node, Outline
from shipgen.editing.splices import KeyPath, insert_item, remove_value, set_value
from shipgen.editing.tidy_yaml import tidy_item, tidy_value
from shipgen.errors import CannotRunError
from shipgen.loading.schema.documents import Schema, child_schema, key_spellings, load_schema
from shipgen.loading.yaml.source import Source
from shipgen.model.workshop import Edits
from shipgen.words.names import fold

_Splice = Callable[[str], str]
_WORDS_FOR_NOTHING = ("", "~", "null", "none")


class _Typed(NamedTuple):
    """A value in the file: how it is typed, the path to it as typed, and its schema."""

    node: Node
    path: KeyPath
    schema: Schema


def apply_edits(compiled: Compiled, edits: Edits | Mapping[KeyPath, object]) -> Compiled:
    """Applies edits to a build that was read in full, and proves that every other key is as it was.

    Each edit names a tidy key, or a path of keys and indexes such as `("weapons", 0, "arc")`. None removes a value,
    and the index just past a list's end adds an item. A whole new list or mapping is compared with the old one.
    """
    assert compiled.system
    build = edited_build(compiled.build, edits)
    text = edited_text(compiled.source.text, compiled.system.id, compiled.build, build)
    result = compile_source(Source(text), compiled.verdict.file, compiled.campaign)
    for key in {*build, *result.build}:
        is_untouched = build.get(key) == compiled.build.get(key)
        if is_untouched and result.build.get(key) != build.get(key):
            raise CannotRunError(
                "this file is laid out in a way that cannot be edited safely, so make the change by hand"
            )
    return result


def edited_text(text: str, system_id: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> str:
    """Returns the text of a build whose values are `old`, changed only where the `new` values differ."""
    root = _Typed(Outline(text).root, (), load_schema(system_id))
    for splice in _change_keys(root, old, new):
        text = splice(text)
    return text


def edited_build(build: Mapping[str, Any], edits: Edits | Mapping[KeyPath, object]) -> dict[str, Any]:
    """Returns a copy of a build's values with the edits made."""
    result = dict(build)
    for key, value in edits.items():
        result = _with_value(result, (key,) if isinstance(key, str) else key, value)
    return result


def _with_value(old: Any, path: KeyPath, value: object) -> Any:
    """Returns a copy of `old` with a value set at a path. A list or mapping inside it that is left empty goes."""
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        items = list(old or [])
        item = _with_value(items[step] if step < len(items) else None, rest, value)
        items[step : step + 1] = [] if item in (None, [], {}) else [item]
        return items
    fields = dict(old or {})
    fields[step] = _with_value(fields.get(step), rest, value)
    if fields[step] in (None, [], {}):
        del fields[step]
    return fields


def _change(typed: _Typed, old: Any, new: Any, whole: object) -> Iterator[_Splice]:
    """Changes the parts of a value that differ. If they are not typed apart, `whole` is written in its place."""
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and _has_keys_typed_apart(typed, old):
        yield from _change_keys(typed, old, new)
    elif isinstance(old, list) and isinstance(new, list) and len(_filled_indexes(typed.node)) == len(old) > 0:
        yield from _change_items(typed, old, new)
    elif _is_typed_as_counts(typed, old, new):
        yield from _change_counts(typed, old, new)
    else:
        yield partial(set_value, path=typed.path, value=whole)


# Mappings


def _change_keys(typed: _Typed, old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[_Splice]:
    children = _typed_keys(typed)
    # Keys are set before any is removed, so that the mapping is never empty on the way.
    for key, value in new.items():
        if value == old.get(key):
            continue
        schema = child_schema(typed.schema, key)
        whole = tidy_value(value, schema)
        if key in children:
            typed_key, node = children[key]
            yield from _change(_Typed(node, (*typed.path, typed_key), schema), old.get(key), value, whole)
        else:
            yield partial(set_value, path=(*typed.path, key), value=whole)
    for key in old:
        if key in new:
            continue
        path = (*typed.path, children[key][0] if key in children else key)
        if "<<" in children:
            # Only a key of the mapping's own can cancel one that it merges in.
            yield partial(set_value, path=path, value=None)
        else:
            yield partial(remove_value, path=path)


def _typed_keys(typed: _Typed) -> dict[str, tuple[str, Node]]:
    """Returns the spelling and the value of each key that a mapping has typed in it, by its tidy key."""
    spellings = key_spellings(typed.schema)
    children = {}
    for entry in typed.node.entries:
        if entry.key is not None:
            children[spellings.get(fold(entry.key), entry.key)] = (entry.key, entry.value)
    return children


def _has_keys_typed_apart(typed: _Typed, old: Mapping[str, Any]) -> bool:
    """Says whether each value has a key of its own in the file, as those of `2x Railgun` or `Railgun: 2` do not."""
    return typed.node.kind == "mapping" and old.keys() <= _typed_keys(typed).keys()


# Lists


def _filled_indexes(node: Node) -> list[int]:
    """Returns the indexes of a list's items, without those that are empty or `none`."""
    if node.kind != "list":
        return []
    return [
        index
        for index, entry in enumerate(node.entries)
        if entry.value.kind != "scalar" or entry.value.text.strip().lower() not in _WORDS_FOR_NOTHING
    ]


def _change_items(typed: _Typed, old: list[Any], new: list[Any]) -> Iterator[_Splice]:
    indexes = _filled_indexes(typed.node)
    removals = []
    # An item's index in the file moves up by one for each item that is put in before it.
    inserted = 0
    next_index = 0
    for old_index, new_index in _pair_items(old, new):
        if old_index is None:
            assert new_index is not None
            yield partial(insert_item, path=(*typed.path, next_index), value=tidy_item(new[new_index], typed.schema))
            inserted += 1
            next_index += 1
            continue
        index = indexes[old_index] + inserted
        next_index = index + 1
        if new_index is None:
            removals.append(partial(remove_value, path=(*typed.path, index)))
        elif _without_default_count(old[old_index]) != _without_default_count(new[new_index]):
            item = _Typed(typed.node.entries[indexes[old_index]].value, (*typed.path, index), typed.schema["items"])
            yield from _change(item, old[old_index], new[new_index], tidy_item(new[new_index], typed.schema))
    yield from reversed(removals)


def _pair_items(old: list[Any], new: list[Any]) -> Iterator[tuple[int | None, int | None]]:
    """Yields the index of each old item with that of the new item that it becomes. None marks a removal or addition."""
    # The ends that are the same are paired first, since the matcher may pair the wrong one of several alike.
    head = _length_of_same_start(old, new)
    tail = _length_of_same_start(old[head:][::-1], new[head:][::-1])
    old_middle, new_middle = range(head, len(old) - tail), range(head, len(new) - tail)
    old_kinds, new_kinds = [_kind(old[index]) for index in old_middle], [_kind(new[index]) for index in new_middle]
    matcher = SequenceMatcher(None, old_kinds, new_kinds, autojunk=False)
    yield from ((index, index) for index in range(head))
    for _, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        yield from zip_longest(old_middle[old_start:old_end], new_middle[new_start:new_end])
    yield from zip(range(old_middle.stop, len(old)), range(new_middle.stop, len(new)), strict=True)


def _length_of_same_start(old: list[Any], new: list[Any]) -> int:
    for index, (old_item, new_item) in enumerate(zip(old, new, strict=False)):
        if _without_default_count(old_item) != _without_default_count(new_item):
            return index
    return min(len(old), len(new))


def _kind(item: object) -> str:
    """Returns an item as text that depends neither on the order of its keys nor on its count."""
    if isinstance(item, dict):
        return repr(sorted((key, value) for key, value in item.items() if key != "count"))
    return repr(item)


def _without_default_count(item: object) -> object:
    if isinstance(item, dict):
        return {key: value for key, value in item.items() if (key, value) != ("count", 1)}
    return item


# Lists that are typed as mappings, with a line such as `Railgun: 2` for each item


def _is_typed_as_counts(typed: _Typed, old: Any, new: Any) -> bool:
    """Says whether a list is typed as names with counts, and its new items can be typed so too."""
    if not typed.schema.get("x-counted") or typed.node.kind != "mapping" or not old:
        return False
    item_keys = key_spellings(typed.schema["items"])
    if any(entry.key == "<<" or fold(entry.key or "") in item_keys for entry in typed.node.entries):
        return False
    are_names_distinct = len({item["name"] for item in old}) == len(typed.node.entries)
    return are_names_distinct and all(item.keys() <= {"name", "count"} for item in new)


def _change_counts(typed: _Typed, old: list[Any], new: list[Any]) -> Iterator[_Splice]:
    typed_names = {item["name"]: entry.key for item, entry in zip(old, typed.node.entries, strict=True)}
    old_counts, new_counts = _counts(old), _counts(new)
    for name, count in new_counts.items():
        if count != old_counts[name]:
            yield partial(set_value, path=(*typed.path, typed_names.get(name) or name), value=count)
    for name in old_counts:
        if name not in new_counts:
            yield partial(remove_value, path=(*typed.path, typed_names[name] or name))


def _counts(items: list[Any]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for item in items:
        counts[item["name"]] += item.get("count", 1)
    return counts
