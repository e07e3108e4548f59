"""Refuses an edit that would lose a part of a file that shipgen keeps but does not read."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from shipgen.compiler.build import Compiled
from shipgen.errors import CannotRunError
from shipgen.model.fields import Fields
from shipgen.words.phrases import quoted


def refuse_losses(before: Compiled, after: Compiled, keeps_faulty_items: bool) -> None:
    """Raises `CannotRunError` if an edit has lost misplaced GM notes, an unknown key, or a faulty item to be kept."""
    if len(after.source.secret_keys) < len(before.source.secret_keys):
        raise CannotRunError(
            "this change would lose GM notes that are typed inside the value, so first move them to a line of their "
            "own in the YAML, which starts with `gm_notes:` at the left margin"
        )
    for key in Counter(_unknown_keys(before.typed)) - Counter(_unknown_keys(after.typed)):
        raise CannotRunError(
            f"this change would lose {quoted(key)}, which is not a key here, so first correct it or take it out "
            "in the YAML"
        )
    if keeps_faulty_items:
        for key in _faulty_items(before) - _faulty_items(after):
            raise CannotRunError(f"this change would lose an item of `{key}` that has an error, so mend that first")


def _unknown_keys(value: Any) -> Iterator[str]:
    """Yields the unknown keys at any depth."""
    if isinstance(value, list):
        for item in value:
            yield from _unknown_keys(item)
    elif isinstance(value, Fields):
        for key, inner in value.items():
            if inner is None:
                yield key
            yield from _unknown_keys(inner)


def _faulty_items(compiled: Compiled) -> Counter[str]:
    """Counts the items of each top-level list that could not be read at all."""
    lists = {key: value for key, value in compiled.typed.items() if isinstance(value, list)}
    return Counter({key: len(items) - len(compiled.build.get(key, ())) for key, items in lists.items()})
