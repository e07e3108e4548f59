"""A sheet to fill in by hand, and a worksheet to build the ship on."""

from dataclasses import replace

from shipgen.document.blocks import (
    Band,
    Block,
    Column,
    Row,
    Sheet,
    Stack,
    Table,
    Track,
    full_width,
    halves,
    to_fill_in,
    two_columns,
    write_in,
)
from shipgen.document.text import Blank, Text, TickBoxes, soft, strong
from shipgen.model.diagnostics import Span
from shipgen.model.fields import Fields
from shipgen.systems.axiom.sheet.schematic import schematic
from shipgen.systems.axiom.ship.ship import Ship
from shipgen.systems.axiom.tables.combat import STATIONS
from shipgen.systems.axiom.tables.parts import Armor, Chassis, Shield, Tier
from shipgen.systems.axiom.tables.reference import reference
from shipgen.systems.axiom.tables.rulebook import SLOTS, Rulebook
from shipgen.systems.axiom.tables.wording import mount_list, named
from shipgen.words.phrases import counted, interval

# For a sheet that is for any hull.
_USUAL = {"hp": 200, "sp": 60, "mounts": 7, "bays": 5}
_MOST = {"hp": 700, "sp": 150, "mounts": 10, "bays": 8}
_SPARE = "black out the boxes above its maximum"


def blank(rulebook: Rulebook, hull: Chassis | None, cap: Tier | None) -> list[Sheet]:
    return [_sheet(rulebook, hull), _worksheet(rulebook, hull, cap)]


def _sheet(rulebook: Rulebook, hull: Chassis | None) -> Sheet:
    size = _sizes(rulebook, hull) if hull else _USUAL
    bands = write_in(("Sound", "down to 75%"), ("Damaged", "to 50%"), ("Crippled", "to 25%"))
    shields = [Track((Band(size["sp"], 1),), title="Shields", note=_SPARE)] if size["sp"] else []
    tracks = Stack((*shields, Track((Band(size["hp"], 1),), title="Hull", note=_SPARE), bands), 0.68)
    drawing = [Stack((replace(schematic(Ship(rulebook, Fields(Span()), hull)), caption=""),), 0.32)] if hull else []
    systems = Table(
        (Column(), Column("Part", flexible=True), Column("PU"), Column("BP"), Column("Deg, off")),
        tuple(
            (strong(slot.label.capitalize()), Blank(9), Blank(2), Blank(2), TickBoxes(2) if slot.key != "armor" else "")
            for slot in SLOTS
        ),
        title="Systems",
        writable=True,
    )
    bays = to_fill_in("Bays", ("Bay", "Module…", "PU", "BP"), size["bays"]) if size["bays"] else None
    weapon = ("#", "Weapon…", "Arc", "Dmg", "Range", "PU", "Traits and ammunition…", "BP", "Offline")
    numbers = (
        "Defense",
        ("DT", f"hull {hull.dt}" if hull else ""),
        "AV",
        ("CT", str(hull.ct) if hull else ""),
        "Piloting",
        "Sensors",
        "PU free",
    )
    rows = (
        full_width(
            write_in("Name", "Chassis" if hull is None else "Captain", "BP and budget"),
            write_in(*numbers),
            side="always-front",
        ),
        Row((*drawing, tracks), "always-front"),
        full_width(to_fill_in("Weapons", weapon, size["mounts"], TickBoxes())),
        two_columns(systems, bays),
        full_width(write_in(*STATIONS)),
    )
    return Sheet(named(hull) if hull else "Starship", _about(hull), rows, ruled=True)


def _sizes(rulebook: Rulebook, hull: Chassis) -> dict[str, int]:
    """Enough for the best armor and shields that fit."""
    steps = max((part.hp_increments for part in rulebook.fitting("armor", hull) if isinstance(part, Armor)), default=0)
    wanted = {
        "hp": hull.hp + steps * hull.hp_increment,
        "sp": max((part.sp for part in rulebook.fitting("shields", hull) if isinstance(part, Shield)), default=0),
        "mounts": max(sum(group.count for group in hull.mounts), 1),
        "bays": hull.bays,
    }
    return {what: min(size, _MOST[what]) for what, size in wanted.items()}


def _about(hull: Chassis | None) -> str:
    if hull is None:
        return "For any chassis"
    crew = interval(hull.min_crew, hull.max_crew)
    return (
        f"Cat {hull.cat} · {hull.bp} BP · {hull.hp} HP, increment {hull.hp_increment} · {hull.maneuverability} · "
        f"crew {crew} · {counted(hull.bays, 'bay')} · mounts: {mount_list(hull.mounts)}"
    )


def _worksheet(rulebook: Rulebook, hull: Chassis | None, cap: Tier | None) -> Sheet:
    tables = reference(rulebook, hull)
    required = {slot.table for slot in SLOTS if slot.required}

    def offered(name: str, mark: Text, note: str) -> Table:
        table = tables[name]
        kept = [index for index, column in enumerate(table.columns) if not (hull and column.heading == "Cat")]
        # Last, as on the sheet: before "4 crew", a PU of 1 would read as 14.
        kept.sort(key=lambda index: table.columns[index].heading in ("BP", "PU"))
        rows = tuple((mark, *(row[index] for index in kept)) for row in table.rows)
        return replace(table, columns=(Column(), *(table.columns[index] for index in kept)), rows=rows, note=note)

    singles = [
        offered(name, TickBoxes(), "take one" if name in required else "optional")
        for name in dict.fromkeys(slot.table for slot in SLOTS)
    ]
    tiers = ", ".join(f"{tier.name} {tier.bp}" for tier in rulebook.tiers.values() if tier.bp is not None)
    totals: Block = replace(
        write_in(
            ("BP", f"hull {hull.bp} + parts" if hull else "hull + parts"),
            ("Budget", f"the campaign's cap is {cap.bp}" if cap and cap.bp is not None else ""),
            ("PU made", "a second core adds half"),
            ("PU drawn", "all but weapons"),
            "PU free",
        ),
        title="Totals",
        note=soft(f"budget tiers: {tiers}"),
    )
    modules = offered("modules", Blank(1.5), "how many; one to a bay")
    rows = (
        full_width(totals, side="always-front"),
        *([] if hull else [full_width(offered("chassis", TickBoxes(), "take one"), side="front")]),
        two_columns(*(table for table in singles if table.rows), side="front"),
        full_width(
            offered("weapons", Blank(1.5), "how many; one to a mount of its class or larger; PU is for each shot")
        ),
        *([two_columns(*halves(modules))] if len(modules.rows) > 1 else [full_width(modules)] * len(modules.rows)),
    )
    return Sheet(f"{hull.name if hull else 'Construction'} worksheet", _about(hull), rows)
