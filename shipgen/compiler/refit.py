"""Compares two builds by their tidy fields, so that order and spelling make no difference."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from shipgen.compiler.build import Compiled
from shipgen.loading.schema.documents import Schema, child_schema, load_schema
from shipgen.model.diagnostics import Diagnostic, Severity
from shipgen.model.refit import Altered, Cost, Definition, Refit, RefitPart
from shipgen.model.stats import StatBlock
from shipgen.model.verdict import Verdict
from shipgen.words.names import fold
from shipgen.words.phrases import number

_NOT_COMPARED = ("system", "gm_notes")


@dataclass(frozen=True)
class _Item:
    """Equal to another that folds alike."""

    key: str
    folded_name: str
    folded_details: str
    name: str = field(compare=False)
    details: str = field(compare=False)


@dataclass
class _Inventory:
    items: Counter[_Item] = field(default_factory=Counter)
    facts: dict[str, str] = field(default_factory=dict)


def compare(old: Compiled, new: Compiled) -> Refit:
    """Only the faults are compared unless both builds could be read in full, and are of one game."""
    before, after = old.verdict, new.verdict
    refit = Refit(before, after, broken=_only_in(after, before), mended=_only_in(before, after))
    if before.system and after.system and before.system != after.system:
        return replace(refit, flags=(Altered("system", before.system, after.system),))
    if not (old.system and new.system and before.stats and after.stats):
        return replace(refit, mended=refit.mended if after.stats else ())

    had, has = _inventory(old), _inventory(new)
    gone, come = had.items - has.items, has.items - had.items
    meant, means = old.system.definitions(old.ship), new.system.definitions(new.ship)
    redefined = tuple(
        Altered(name, meant[name].text, one.text)
        for name, one in means.items()
        if meant.get(name, one).text != one.text
    )
    altered = [*_differences(had.facts, has.facts), *_retouched(gone, come)]
    was, now = before.stats.values, after.stats.values
    money = new.system.currency
    flags = tuple(_differences(old.system.allowances(old.ship), new.system.allowances(new.ship)))
    flags += tuple(
        Altered("hidden homebrew", None, name) for name, one in means.items() if one.hidden and name not in meant
    )
    return replace(
        refit,
        removed=_parts(gone, old),
        added=_parts(come, new),
        altered=(*altered, *redefined),
        cost=Cost(money.unit, int(str(was[money.total])), int(str(now[money.total]))) if money else None,
        stats=tuple(_stat_changes(before.stats, after.stats)),
        values={key: (was[key], now[key]) for key in now if _unordered(was[key]) != _unordered(now[key])},
        flags=flags,
    )


def _only_in(verdict: Verdict, other: Verdict) -> tuple[Diagnostic, ...]:
    """Errors and warnings of a rule that the other does not break as gravely."""
    rank = list(Severity).index
    return tuple(
        one
        for one in verdict.diagnostics
        if one.severity is not Severity.NOTE
        and not any(that.rule == one.rule and rank(that.severity) <= rank(one.severity) for that in other.diagnostics)
    )


def _inventory(compiled: Compiled) -> _Inventory:
    assert compiled.system
    values = {**compiled.build, **compiled.system.implied_keys(compiled.ship)}
    inventory = _Inventory()
    for key, schema in load_schema(compiled.system.id)["properties"].items():
        if key in values and key not in _NOT_COMPARED:
            _take(inventory, key, values[key], schema)
    return inventory


def _take(inventory: _Inventory, key: str, value: Any, schema: Schema) -> None:
    if isinstance(value, list) and "properties" in schema["items"]:
        entries: list[Any] = [{"name": one} if isinstance(one, str) else one for one in value]
        for entry in entries:
            details = ", ".join(
                f"{inner}: {_text(entry[inner])}" for inner in sorted(entry.keys() - {"name", "count"}) if entry[inner]
            )
            inventory.items[_item(key, entry.get("name", key), details)] += entry.get("count", 1)
    elif "x-table" in schema and schema["type"] == "string":
        inventory.items[_item(key, value, "")] += 1
    elif isinstance(value, dict):
        for inner in sorted(value):
            _take(inventory, f"{key}: {inner}", value[inner], child_schema(schema, inner))
    # A 0 or an empty list says no more than a key left out. Where it does, the stats differ.
    elif value:
        inventory.facts[key.replace("_", " ")] = _text(value)


def _item(key: str, name: str, details: str) -> _Item:
    return _Item(key, fold(name), fold(details), name, details)


def _text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(sorted(map(str, value), key=fold))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return number(value) if isinstance(value, int) else " ".join(str(value).split())


def _unordered(value: object) -> object:
    return sorted(value) if isinstance(value, list) else value


def _differences(old: Mapping[str, str], new: Mapping[str, str]) -> Iterator[Altered]:
    for what in {**old, **new}:
        if old.get(what) != new.get(what):
            yield Altered(what, old.get(what), new.get(what))


def _stat_changes(old: StatBlock, new: StatBlock) -> Iterator[Altered]:
    """A line that only one side has is for a part, which is listed as out or in."""
    was = {line.label: line.value for line in old.lines}
    now = {line.label: line.value for line in new.lines}
    return (change for change in _differences(was, now) if change.old and change.new)


def _retouched(gone: Counter[_Item], come: Counter[_Item]) -> Iterator[Altered]:
    """The same part with other details, such as its arc, is no swap. Takes each such pair out of both tallies."""
    for old in list(gone):
        for new in [item for item in come if (item.key, item.folded_name) == (old.key, old.folded_name)]:
            if count := min(gone[old], come[new]):
                gone[old] -= count
                come[new] -= count
                yield Altered(new.name, old.details or "plain", new.details or "plain")


def _parts(items: Counter[_Item], compiled: Compiled) -> tuple[RefitPart, ...]:
    assert compiled.system
    known = {fold(name): one for name, one in compiled.system.definitions(compiled.ship).items()}
    parts = []
    for item, count in (+items).items():
        each = compiled.system.price(item.key, item.name)
        row = known.get(item.folded_name, Definition(""))
        cost = None if each is None else each * count
        parts.append(RefitPart(item.key, item.name, count, item.details, cost, row.text, row.homebrew))
    return tuple(parts)
