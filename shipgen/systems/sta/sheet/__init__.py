"""The ship sheet: what the crew roll at the top, what a hit does under it, then what the ship carries."""

from shipgen.document.blocks import Row, Sheet, Stack, full_width
from shipgen.document.text import Text, joined
from shipgen.systems.sta.sheet.assists import assists
from shipgen.systems.sta.sheet.crew import roster, tasks
from shipgen.systems.sta.sheet.damage import breach_tracks, effects
from shipgen.systems.sta.sheet.fittings import talents_and_traits, weapon_rules, weapons
from shipgen.systems.sta.sheet.vitals import combat_numbers, tracks
from shipgen.systems.sta.ship import Ship
from shipgen.systems.sta.wording import kind_of_ship

# The share of the page that the two drawings take.
_LEFT = 0.6


def sheet(ship: Ship) -> Sheet:
    rows = [
        full_width(combat_numbers(ship), side="always-front"),
        Row((Stack((assists(ship),), _LEFT), Stack(tracks(ship), 1 - _LEFT)), "always-front"),
        Row((Stack((breach_tracks(ship),), _LEFT), Stack((effects(ship),), 1 - _LEFT)), "always-front"),
    ]
    if ship.weapons:
        rows.append(full_width(weapons(ship), side="front"))
    rows += [full_width(table, side="front") for table in weapon_rules(ship)]
    rows += talents_and_traits(ship, _LEFT)
    rows.append(Row((Stack((tasks(ship),), _LEFT), Stack((roster(ship),), 1 - _LEFT))))
    return Sheet(
        title="",
        subtitle=_particulars(ship),
        rows=tuple(rows),
        badge=f"Scale {ship.scale}",
        badge_note=kind_of_ship(ship),
        footer="† from fan implementations, not the rulebook · ‡ our reading",
    )


def _particulars(ship: Ship) -> Text:
    forms = {
        "registry": "{}",
        "class": "{}",
        "mission_profile": "{}",
        "service_year": "in service {}",
        "refits": "refits: {}",
    }
    return joined(form.format(ship.build[key]) for key, form in forms.items() if key in ship.build)
