"""A ship, and what is open to it."""

from dataclasses import dataclass
from math import ceil

from shipgen.model.fields import Fields
from shipgen.systems.genesys.rulebook import DAMAGE_CONTROL, SPEEDS, Collision, Option, SpeedBand
from shipgen.systems.genesys.weapons import Weapon, read_weapon


@dataclass(frozen=True, eq=False)
class Ship:
    build: Fields
    silhouette: int
    speed: int
    handling: int
    defense: int
    armor: int
    hull_trauma: int
    system_strain: int
    weapons: tuple[Weapon, ...]

    @property
    def control_skill(self) -> str:
        return str(self.build.get("control_skill", "Piloting"))

    @property
    def speed_bands(self) -> list[SpeedBand]:
        """Those that it can reach. The last row of the table serves for any speed past it."""
        return [band for band in SPEEDS if band.low <= max(self.speed, 0)]

    def collision(self, kind: Collision, band: SpeedBand) -> int:
        """What to add to the Critical Hit roll."""
        return band.collision - kind.per_defense * self.defense

    def lacks(self, option: Option) -> str:
        """Why the ship can never take this action or maneuver, or nothing if it can."""
        speed = max(option.least_speed, option.least_top_speed)
        guns = max((weapon.battery for weapon in self.weapons), default=0)
        wants = {
            f"silhouette {option.least_silhouette} or more": max(self.silhouette, 0) < option.least_silhouette,
            f"silhouette {option.most_silhouette} or less": (
                option.most_silhouette is not None and self.silhouette > option.most_silhouette
            ),
            f"speed {speed}": max(self.speed, 0) < speed,
            f"Defense {option.least_defense}": max(self.defense, 0) < option.least_defense,
            "a weapon" if option.weapons == 1 else f"a weapon with a count of {option.weapons}": guns < option.weapons,
        }
        return ", ".join(want for want, lacking in wants.items() if lacking)


def damage_control(threshold: int) -> list[tuple[int, int]]:
    """The least damage at which each number of Difficulty dice applies, with that number."""
    return list(zip((0, ceil(threshold / 2), threshold + 1), DAMAGE_CONTROL, strict=True))


def assemble(build: Fields) -> Ship:
    stats = ("silhouette", "speed", "handling", "defense", "armor", "hull_trauma", "system_strain")
    weapons = tuple(map(read_weapon, build.get("weapons", ())))
    return Ship(build, weapons=weapons, **{stat: build.get(stat, 0) for stat in stats})
