"""A GenesysRef description, whose entries are paragraphs, sections, lists, tables and so on."""

from shipgen.systems.genesys.exchange.draft import Draft, UnreadableError
from shipgen.systems.genesys.exchange.records import Record, text_at
from shipgen.words.phrases import quoted

_MOST_NESTED = 20


def read_description(vehicle: Record, draft: Draft) -> None:
    """Puts plain paragraphs in the description. Sections, lists and tables hold rules, so they go to the notes."""
    for path, entry in vehicle.items("description"):
        paragraphs = draft.notes if isinstance(entry, dict) else draft.description
        paragraphs.extend(_paragraphs(vehicle, path, entry, draft))


def _paragraphs(parent: Record, path: str, entry: object, draft: Draft) -> list[str]:
    if not isinstance(entry, dict):
        return [text_at(path, entry)]
    if path.count("[") > _MOST_NESTED:
        raise UnreadableError(f"Its description has sections more than {_MOST_NESTED} deep.")
    section = parent.child(path, entry)
    for layout in ("forceTitleLevel", "hasModal", "variant", "page"):
        section.take(layout)
    kind, title = section.text("type"), section.text("title")
    if "_ref" in section:
        shared = section.name_in("_ref")
        draft.left_out.append(f"the text of {quoted(shared)}, which its description only refers to")
        title = title or f"See {shared}"
    if section.text("imageUrl"):
        draft.left_out.append("a picture in its description")

    body = [section.text("subtitle")]
    if kind == "rule":
        body += [text_at(*item) for item in section.items("description")]
    else:
        body.append(section.text("description"))
    for item in section.items("entries"):
        body += _paragraphs(section, *item, draft)
    for item in section.items("items"):
        first, *rest = _paragraphs(section, *item, draft) or [""]
        body += [f"• {first.removeprefix('• ')}", *rest]
    if kind == "table":
        body += _table_rows(section)
    else:
        section.take("columns")
    author = section.text("by")
    body += [section.text("foot"), f"— {author}" if author else ""]
    return _under_title(title, list(filter(None, body)))


def _under_title(title: str, paragraphs: list[str]) -> list[str]:
    """Runs a title into a lone paragraph, and sets it above several."""
    if not title:
        return paragraphs
    if len(paragraphs) == 1:
        return [f"{title.rstrip(':')}: {paragraphs[0]}"]
    return [title, *paragraphs]


def _table_rows(table: Record) -> list[str]:
    """Returns each row as a paragraph, with its column's header before each cell."""
    headers = {}
    for column in table.records("columns"):
        column.take("size")
        header = column.text("header")
        headers[(column.text("value") or header).lower()] = header
    rows = []
    for path, row in table.items("rows"):
        record = table.child(path, row)
        cells = [record.text("subtitle")]
        for key in record.remaining():
            cells.append(f"{headers.get(key.lower(), key)}: {_cell(record.path_of(key), record.take(key))}")
        rows.append("; ".join(filter(None, cells)))
    return rows


def _cell(path: str, cell: object) -> str:
    return " ".join(text_at(path, part) for part in (cell if isinstance(cell, list) else [cell]))
