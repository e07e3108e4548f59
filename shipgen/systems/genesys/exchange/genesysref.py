"""Reads GenesysRef's JSON: a whole collection, a list of vehicles, or one vehicle."""

from collections.abc import Sequence

from shipgen.model.exchange import ImportedShip, RefusedShip
from shipgen.systems.genesys.book_line import joined_sentences, read_book_line
from shipgen.systems.genesys.exchange.armament import tidy_weapon
from shipgen.systems.genesys.exchange.draft import Draft, UnreadableError, without_blanks
from shipgen.systems.genesys.exchange.entries import read_description
from shipgen.systems.genesys.exchange.records import Record

_STATS = {
    "silhouette": "silhouette",
    "maxSpeed": "speed",
    "handling": "handling",
    "defense": "defense",
    "armor": "armor",
    "htt": "hull_trauma",
    "sst": "system_strain",
}
_TEXTS = {
    "complement": "complement",
    "passengers": "passengers",
    "consumables": "consumables",
    "encumbranceCapacity": "encumbrance",
}
_LEFT_OUT = {
    "imageUrl": "its picture",
    "id": "its GenesysRef id",
    "variant": "GenesysRef's link between a vehicle and its variants",
    "hasVariants": "GenesysRef's link between a vehicle and its variants",
}
# A build of shipgen's may say `maxSpeed`, so one of these is not enough to tell a vehicle by.
_TELLING_KEYS = {"maxSpeed", "htt", "sst", "controlSkill", "encumbranceCapacity"}


def ships_in(data: object) -> Sequence[ImportedShip | RefusedShip] | None:
    """Returns each vehicle in the data, or None if it is not GenesysRef's."""
    if _is_vehicle(data):
        return _ships([data], {})
    if isinstance(data, list):
        return _ships(data, {}) if any(map(_is_vehicle, data)) else None
    if not isinstance(data, dict):
        return None
    vehicles = data.get("vehicle") or []
    if not isinstance(vehicles, list):
        vehicles = [vehicles]
    if "source" not in _within(data, "_meta") and not any(map(_is_vehicle, vehicles)):
        return None
    if not vehicles:
        name = _name(_within(_within(data, "_meta"), "source").get("full"), "This collection")
        return [RefusedShip(name, "It is a GenesysRef collection with no vehicles.")]
    return _ships(vehicles, data)


def _is_vehicle(data: object) -> bool:
    return isinstance(data, dict) and "system" not in data and len(_TELLING_KEYS & data.keys()) > 1


def _within(data: dict[str, object], key: str) -> dict[str, object]:
    value = data.get(key)
    return value if isinstance(value, dict) else {}


def _name(typed: object, otherwise: str) -> str:
    return typed if isinstance(typed, str) and typed.strip() else otherwise


def _ships(vehicles: Sequence[object], collection: dict[str, object]) -> list[ImportedShip | RefusedShip]:
    has_more = any(value for key, value in collection.items() if key not in ("$schema", "_meta", "vehicle"))
    ships: list[ImportedShip | RefusedShip] = []
    for number, vehicle in enumerate(vehicles, 1):
        try:
            draft = _read(Record(vehicle), Record(collection.get("_meta") or {}, "_meta"))
        except UnreadableError as error:
            name = vehicle.get("name") if isinstance(vehicle, dict) else None
            ships.append(RefusedShip(_name(name, f"Vehicle {number}"), str(error)))
        else:
            if has_more:
                draft.left_out.append(
                    "all in its collection that is no vehicle, such as gear and the texts of qualities"
                )
            ships.append(draft.finished())
    return ships


def _read(vehicle: Record, meta: Record) -> Draft:
    vehicle.require("name", *_STATS)
    draft = Draft({"name": vehicle.name(), "control_skill": vehicle.name_in("controlSkill")})
    draft.values.update({key: vehicle.number(theirs) for theirs, key in _STATS.items()})
    draft.values.update({key: vehicle.text(theirs) for theirs, key in _TEXTS.items()})
    draft.values["ftl"] = _ftl(vehicle.text("ftlRange"), vehicle.text("ftlSpeed"))
    draft.values.update(_cost(vehicle))
    settings = vehicle.records("settings") or meta.records("defaultItemSettings")
    draft.values["tags"] = [setting.name() for setting in settings]
    draft.weapons = [_weapon(weapon) for weapon in vehicle.records("weapons")]
    for ability in vehicle.records("abilities"):
        draft.add_ability(ability.name(), ability.text("description"))
    read_description(vehicle, draft)
    draft.notes.append(_source(meta.record("source").text("full"), vehicle.number("page")))
    draft.left_out += [what for key, what in _LEFT_OUT.items() if vehicle.take(key)]
    draft.left_out += [f"`{key}`, which is no key of GenesysRef's" for key in vehicle.unread_keys()]
    return draft


def _ftl(reach: str, speed: str) -> str:
    if reach and speed:
        return "None" if reach.lower() == speed.lower() == "none" else f"{reach}/{speed}"
    if reach:
        return f"{reach} range"
    return f"{speed} speed" if speed else ""


def _cost(vehicle: Record) -> dict[str, object]:
    """Returns the price and the rarity. A restricted vehicle has `(R)` after its price, as in a book."""
    price, rarity = vehicle.number("price"), vehicle.number("rarity")
    if not vehicle.flag("restricted"):
        return {"price": price, "rarity": rarity}
    return {"price": "Restricted" if price is None else f"{price:,} (R)", "rarity": rarity}


def _source(book: str, page: int | None) -> str:
    parts = [book] if book else []
    if page is not None:
        parts.append(f"page {page}")
    return f"Source: {', '.join(parts)}." if parts else ""


def _weapon(weapon: Record) -> dict[str, object]:
    name = weapon.name()
    keys = without_blanks(
        {
            "arc": weapon.text("fireArc"),
            "skill": weapon.name_in("skill"),
            "damage": weapon.number("damage"),
            "critical": weapon.number("critical"),
            "range": weapon.text("range"),
            "qualities": [_quality(quality) for quality in weapon.records("qualities")],
        }
    )
    description, details = weapon.text("description"), weapon.text("details")
    # Older collections give a book's line in place of the keys.
    line = f"{name} {description}" if description.startswith("(") else f"{name}: {description}"
    if not keys and read_book_line(line).stats:
        name, description = line, ""
    return tidy_weapon(without_blanks({"name": name, **keys, "rules": joined_sentences(description, details)}))


def _quality(quality: Record) -> str:
    name, ranks = quality.name(), quality.number("ranks")
    return f"{name} {ranks}" if ranks else name
