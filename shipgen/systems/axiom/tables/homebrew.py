"""A campaign's rows in Axiom's tables."""

import re
from dataclasses import MISSING, fields
from functools import partial

from shipgen.loading.homebrew import Row, look_up, overlay, refusal
from shipgen.loading.schema.spelling import split_count
from shipgen.model.diagnostics import Diagnostic, Span
from shipgen.model.fields import Fields, Items
from shipgen.systems.axiom.tables.parts import LARGEST_CAT, MOUNT_CLASSES
from shipgen.systems.axiom.tables.rulebook import ROW_TYPES, Tables, standard_rows, standard_rulebook, vocabulary
from shipgen.words.names import words
from shipgen.words.phrases import listed, quoted

# As many as a schematic can show on the front of a sheet.
MOST_MOUNTS = 48
_ARCS = ("forward", "turret", "port", "starboard")


def brewed(parts: Fields) -> tuple[Tables, list[Diagnostic]]:
    tables = standard_rows()
    faults: list[Diagnostic] = []
    # Traits come first, for the weapons to use.
    for table, kind in ROW_TYPES.items():
        required = [one.name for one in fields(kind) if one.default is MISSING and one.name not in ("name", "size")]
        finish = partial(_finished, table, tables["traits"])
        tables[table], found = overlay(
            tables[table], parts.get(table, ()), partial(vocabulary, table), required, finish
        )
        faults += found
    return tables, faults


def _finished(table: str, traits: list[Row], row: Row, entry: Fields) -> Row:
    _in_order(row, entry, "min_cat", "max_cat")
    _in_order(row, entry, "min_crew", "max_crew")
    if table == "traits" and "text" in entry and "brief" not in entry:
        row.pop("brief", None)
    if table == "chassis" and "cat" in entry and "size" not in entry:
        row["size"] = next(hull.size for hull in standard_rulebook().chassis.values() if hull.cat == row["cat"])
    if "mounts" in entry:
        row["mounts"] = _mounts(entry["mounts"])
    if "traits" in entry:
        known = {trait["name"]: trait for trait in traits}
        row["traits"] = [_trait(*item, known) for item in zip(entry["traits"], entry["traits"].spans, strict=True)]
    return row


def _in_order(row: Row, entry: Fields, low: str, high: str) -> None:
    if row.get(low, 1) > row.get(high, LARGEST_CAT):
        message = f"`{low}` is {row[low]}, which is more than the `{high}` of {row[high]}"
        raise refusal(message, entry.span_of(low, high), "give both, with the smaller first")


def _mounts(items: Items) -> list[Row]:
    groups = [
        _typed_mounts(item, span) if isinstance(item, str) else dict(item)
        for item, span in zip(items, items.spans, strict=True)
    ]
    if (total := sum(group.get("count", 1) for group in groups)) > MOST_MOUNTS:
        raise refusal(f"this hull has {total:,} mounts, and the limit is {MOST_MOUNTS}", items.span, "give it fewer")
    return groups


def _typed_mounts(typed: str, span: Span) -> Row:
    """`2x Heavy (forward)`"""
    text, count = split_count(typed) or (typed, 1)
    size, *rest = [word for word in words(re.sub(r"[(),]", " ", text)) if word not in ("mount", "mounts")] or [""]
    if size not in MOUNT_CLASSES or count < 1 or len(rest) > 1 or not set(rest) <= set(_ARCS):
        advice = f"give a count, then {listed(MOUNT_CLASSES, 'or')}, then any arc, as in `2x Heavy forward`"
        raise refusal(f"{quoted(typed)} is not a kind of mount", span, advice)
    return {"mount": size, "count": count, "arc": next(iter(rest), None)}


def _trait(item: str | Fields, span: Span, known: dict[str, Row]) -> Row:
    """`Penetrating 2`, or the same as keys."""
    names = vocabulary("traits", known, [name for name, row in known.items() if row.get("hidden")])
    trait: Row = dict(item) if isinstance(item, Fields) else {"name": item}
    numbered = re.fullmatch(r"(.+?) ?\(?([0-9]{1,4})\)?", trait["name"])
    if numbered and "value" not in trait and not names.match(trait["name"]):
        trait = {"name": numbered[1], "value": int(numbered[2])}
    name = trait["name"] = look_up(trait["name"], span, names)
    numeric = "{value}" in known[name]["text"] + known[name].get("brief", "")
    if numeric and "value" not in trait and "value" not in known[name]:
        raise refusal(f"{name} needs a number", span, f"write it as in `{name} 2`")
    if "value" in trait and not numeric:
        raise refusal(f"{name} takes no number", span, "take it out, or put {value} in the trait's text")
    return trait
