"""What `shipgen stats` says of a ship."""

from shipgen.model.stats import Stat, StatBlock
from shipgen.systems.black_hack.ship import LIKELY_IN_TEN, Ship
from shipgen.systems.black_hack.usage import ladder, mean_hits
from shipgen.words.phrases import counted, interval, signed


def stat_block(ship: Ship) -> StatBlock:
    shield = f"d{ship.shield_die}" if ship.shield_die else None
    hull_hits = mean_hits(ladder(ship.ship_die))
    shield_hits = mean_hits(ladder(ship.shield_die))
    values = {
        "ship_die": f"d{ship.ship_die}",
        "shield_die": shield,
        "mean_hits": ship.mean_hits,
        "dex_modifier": ship.dex_modifier,
        "occupants": ship.occupants,
        "gunner_seats": ship.gunner_seats,
        "active_roles": ship.active_roles,
        "passengers": ship.passengers,
    }
    roles = ["1 pilot"]
    if ship.has_operator:
        roles.append("1 operator")
    if ship.gunner_seats:
        roles.append(counted(ship.gunner_seats, "gunner"))
    dex = f"{signed(-ship.dex_modifier)} to its pilot's rolls, {signed(ship.dex_modifier)} to an attacker's"
    lines = (
        Stat("Ship die", f"d{ship.ship_die}", f"lasts {hull_hits} hits on average"),
        Stat("Shield die", shield or "none", f"lasts {shield_hits} hits on average" if shield else ""),
        Stat("Hits to Critical", str(ship.mean_hits), f"= {shield_hits} shield + {hull_hits} ship"),
        Stat("Likely hits", interval(*ship.likely_hits), f"in {LIKELY_IN_TEN} fights out of 10"),
        Stat("DEX modifier", signed(ship.dex_modifier), dex),
        Stat("Active roles", str(ship.active_roles), "= " + " + ".join(roles)),
        Stat("Passengers", str(ship.passengers), f"{counted(ship.occupants, 'occupant')}, less the active roles"),
    )
    return StatBlock(ship.type_name, values, lines)
