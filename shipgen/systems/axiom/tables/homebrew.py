"""A campaign's rows in Axiom's tables."""

import re
from dataclasses import MISSING, fields
from functools import partial

from shipgen.loading.homebrew import TableRow, look_up, overlay, refusal
from shipgen.loading.schema.spelling import split_count
from shipgen.model.diagnostics import Diagnostic, Span
from shipgen.model.fields import Fields, Items
from shipgen.systems.axiom.tables.parts import LARGEST_CAT, MOUNT_CLASSES, Named
from shipgen.systems.axiom.tables.rulebook import ROW_TYPES, Tables, standard_rows, standard_rulebook, vocabulary
from shipgen.words.names import words
from shipgen.words.phrases import listed, quoted

# A schematic can show no more than this on the front of a sheet.
MOST_MOUNTS = 48
_ARCS = ("forward", "turret", "port", "starboard")


def tables_with_homebrew(parts: Fields) -> tuple[Tables, list[Diagnostic]]:
    """Returns the standard tables with a campaign's `parts` laid over them, and a diagnostic for each faulty row."""
    tables = standard_rows()
    diagnostics: list[Diagnostic] = []
    # Traits come first, for the weapons to use.
    for table, row_type in ROW_TYPES.items():
        tables[table], table_diagnostics = overlay(
            tables[table],
            parts.get(table, ()),
            vocabulary_of=partial(vocabulary, table),
            required=_required_keys(row_type),
            finish=partial(_finish_row, table, tables["traits"]),
        )
        diagnostics += table_diagnostics
    return tables, diagnostics


def _required_keys(row_type: type[Named]) -> list[str]:
    """Returns the keys that a new row must give besides its name. A chassis can take its size from its Cat."""
    without_default = [field.name for field in fields(row_type) if field.default is MISSING]
    return [key for key in without_default if key not in ("name", "size")]


def _finish_row(table: str, traits: list[TableRow], row: TableRow, entry: Fields) -> TableRow:
    """Checks a row once the campaign's entry is merged into it, and fills in what follows from the entry."""
    _require_order(row, entry, "min_cat", "max_cat")
    _require_order(row, entry, "min_crew", "max_crew")
    if table == "traits" and "text" in entry and "brief" not in entry:
        # The standard brief would contradict the new text.
        row.pop("brief", None)
    if table == "chassis" and "cat" in entry and "size" not in entry:
        row["size"] = next(hull.size for hull in standard_rulebook().chassis.values() if hull.cat == row["cat"])
    if "mounts" in entry:
        row["mounts"] = _read_mounts(entry["mounts"])
    if "traits" in entry:
        known = {trait["name"]: trait for trait in traits}
        items = entry["traits"]
        row["traits"] = [_read_trait(item, span, known) for item, span in zip(items, items.spans, strict=True)]
    return row


def _require_order(row: TableRow, entry: Fields, low_key: str, high_key: str) -> None:
    if row.get(low_key, 1) > row.get(high_key, LARGEST_CAT):
        message = f"`{low_key}` is {row[low_key]}, which is more than the `{high_key}` of {row[high_key]}"
        raise refusal(message, entry.span_of(low_key, high_key), "give both, with the smaller first")


def _read_mounts(items: Items) -> list[TableRow]:
    groups = [
        _parse_mount_group(item, span) if isinstance(item, str) else dict(item)
        for item, span in zip(items, items.spans, strict=True)
    ]
    total = sum(group.get("count", 1) for group in groups)
    if total > MOST_MOUNTS:
        raise refusal(f"this hull has {total:,} mounts, and the limit is {MOST_MOUNTS}", items.span, "give it fewer")
    return groups


def _parse_mount_group(typed: str, span: Span) -> TableRow:
    """Reads a group of mounts that is written as in `2x Heavy (forward)`."""
    text, count = split_count(typed) or (typed, 1)
    without_punctuation = re.sub(r"[(),]", " ", text)
    match [word for word in words(without_punctuation) if word not in ("mount", "mounts")]:
        case [size] if size in MOUNT_CLASSES and count >= 1:
            return {"mount": size, "count": count, "arc": None}
        case [size, arc] if size in MOUNT_CLASSES and count >= 1 and arc in _ARCS:
            return {"mount": size, "count": count, "arc": arc}
    advice = f"give a count, then {listed(MOUNT_CLASSES, 'or')}, then any arc, as in `2x Heavy forward`"
    raise refusal(f"{quoted(typed)} is not a kind of mount", span, advice)


def _read_trait(item: str | Fields, span: Span, known: dict[str, TableRow]) -> TableRow:
    """Reads a weapon's trait, which is written as in `Penetrating 2`, or as the keys `name` and `value`."""
    hidden_names = [name for name, row in known.items() if row.get("hidden")]
    names = vocabulary("traits", known, hidden_names)
    trait: TableRow = dict(item) if isinstance(item, Fields) else {"name": item}
    numbered = re.fullmatch(r"(?P<name>.+?) ?\(?(?P<value>[0-9]{1,4})\)?", trait["name"])
    if numbered and "value" not in trait and not names.match(trait["name"]):
        trait = {"name": numbered["name"], "value": int(numbered["value"])}
    trait["name"] = look_up(trait["name"], span, names)
    _check_trait_number(trait, known[trait["name"]], span)
    return trait


def _check_trait_number(trait: TableRow, definition: TableRow, span: Span) -> None:
    """Refuses a weapon's trait that lacks the number its text needs, or that has a number its text cannot show."""
    name = trait["name"]
    takes_number = "{value}" in definition["text"] + definition.get("brief", "")
    if takes_number and "value" not in trait and "value" not in definition:
        raise refusal(f"{name} needs a number", span, f"write it as in `{name} 2`")
    if "value" in trait and not takes_number:
        raise refusal(f"{name} takes no number", span, "take it out, or put {value} in the trait's text")
