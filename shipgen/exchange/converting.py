"""Writes an imported ship as a build's text, and proves by reading it back that the ship came through."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from shipgen.campaign.campaign import Campaign
from shipgen.compiler.build import Compiled, compile_source
from shipgen.editing.tidy_yaml import tidy_yaml
from shipgen.loading.schema.documents import Schema, child_schema, load_schema
from shipgen.loading.yaml.source import MAX_BYTES, Source
from shipgen.model.exchange import ImportedShip, RefusedShip
from shipgen.words.names import fold


@dataclass(frozen=True)
class Converted:
    """An imported ship as a build."""

    compiled: Compiled
    left_out: tuple[str, ...]
    remarks: tuple[str, ...]
    """Each doubt about the source, and each way in which the build differs from it. None quotes the ship's texts."""

    @property
    def text(self) -> str:
        return self.compiled.source.text

    @property
    def has_gm_notes(self) -> bool:
        return self.compiled.source.holds_gm_notes


def name_of(ship: ImportedShip | RefusedShip) -> str:
    name = ship.name if isinstance(ship, RefusedShip) else str(ship.build.get("name", ""))
    return _as_unicode(name).strip() or "Unnamed ship"


def convert(ship: ImportedShip, system_id: str, campaign: Campaign, path: Path) -> Converted | RefusedShip:
    """Returns the ship as a build that is judged at `path`, or its refusal if no build can hold so much."""
    schema = load_schema(system_id)
    build = _writable(_in_order({**ship.build, "name": name_of(ship), "system": system_id}, schema))
    text = tidy_yaml(build, system_id)
    if len(text.encode()) > MAX_BYTES:
        return RefusedShip(name_of(ship), f"Its build would be over the limit of {MAX_BYTES // 1024} KiB.")
    compiled = compile_source(Source(text), path, campaign, reads_picture=False)
    if compiled.root is None:
        return RefusedShip(name_of(ship), f"Its build could not be read: {compiled.verdict.errors[0].message}.")
    differences = [
        f"{place} is not read as the source has it, so check it on the sheet"
        for key, value in build.items()
        for place in _misread(value, compiled.typed.get(key), child_schema(schema, key), f"`{key}`")
    ]
    remarks = (*ship.remarks, *differences, *_other_numbers(ship, compiled))
    return Converted(compiled, tuple(dict.fromkeys(ship.left_out)), remarks)


def _in_order(build: Mapping[str, object], schema: Schema) -> dict[str, object]:
    """Returns the build with its name first, then the game's keys in the schema's order, and its prose last."""
    common_keys = load_schema("common")["properties"]
    own_keys = [key for key in schema["properties"] if key not in common_keys]
    order = list(dict.fromkeys(["name", "system", *own_keys, *common_keys]))
    return {key: build[key] for key in sorted(build, key=order.index)}


def _writable(value: Any) -> Any:
    """Returns a value without its empty parts, and with its texts as a build keeps them."""
    if isinstance(value, str):
        return _as_unicode(value).replace("\r\n", "\n").strip()
    if isinstance(value, Mapping):
        items = {key: _writable(item) for key, item in value.items()}
        return {key: item for key, item in items.items() if item not in (None, "")}
    if isinstance(value, list | tuple):
        return [item for item in map(_writable, value) if item not in (None, "")]
    return value


def _as_unicode(text: str) -> str:
    """Returns the text with a mark in place of half an emoji, which JSON can carry and a UTF-8 file cannot."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _misread(written: Any, read: Any, schema: Schema, place: str) -> Iterator[str]:
    """Yields the place of each value that is read back as something other than what was written."""
    if isinstance(read, Mapping) and isinstance(written, str):
        written = {"name": written}
    if isinstance(written, Mapping) and isinstance(read, Mapping):
        for key, value in written.items():
            value_schema = child_schema(schema, key)
            is_misread = any(_misread(value, read.get(key, value_schema.get("default")), value_schema, place))
            if is_misread:
                yield f"`{key}` in {place}"
    elif isinstance(written, list) and isinstance(read, list) and len(written) == len(read):
        for number, (item, read_item) in enumerate(zip(written, read, strict=True), 1):
            yield from _misread(item, read_item, schema["items"], f"item {number} of {place}")
    elif not _is_same_value(written, read, schema):
        yield place


def _is_same_value(written: object, read: object, schema: Schema) -> bool:
    if "x-table" in schema or "enum" in schema:
        # A name from a table is given the table's own spelling.
        return fold(str(written)) == fold(str(read))
    return str(written) == str(read)


def _other_numbers(ship: ImportedShip, compiled: Compiled) -> Iterator[str]:
    """Yields a remark for each number of the source that the build's rules work out differently."""
    if compiled.verdict.stats is None:
        return
    for key, stated in ship.stated.items():
        derived = compiled.verdict.stats.values[key]
        if derived != stated:
            yield f"the source gives {key.replace('_', ' ')} {stated}, but the build works out to {derived}"
