"""What is ticked in a fight: damage, strain and speed."""

from shipgen.document.blocks import Band, Block, Column, Counter, Counters, Prose, Table, Track
from shipgen.document.text import Blank, Text, TickBoxes, joined, soft, strong
from shipgen.systems.genesys.dice import symbols
from shipgen.systems.genesys.rulebook import COLLISIONS, SpeedBand
from shipgen.systems.genesys.ship import Ship, damage_control
from shipgen.systems.genesys.wording import forced_move, signed_unless_zero, speed_effects
from shipgen.words.phrases import interval

# A larger total is quicker to write than to tick.
_LONGEST_TRACK = 150
# A band with more speeds than this gets a space to write in, instead of a tick box for each.
_MOST_SPEEDS = 4
# How many tick boxes to draw past the threshold.
_PAST_THRESHOLD = 5


def threshold_track(title: str, threshold: int, note: str = "") -> tuple[Block, ...]:
    """Returns a damage track in Damage Control's stages, or a counter where the track would be too long."""
    easy, harder, hardest = damage_control(threshold)
    half = harder.least_damage
    stages = (
        (1, half - 1, f"Under {half}", easy.dice),
        (max(half, 1), threshold, f"From {half}", harder.dice),
        (hardest.least_damage, threshold + _PAST_THRESHOLD, "Past the threshold", hardest.dice),
    )
    bands = tuple(
        Band(first, last, (strong(name), soft("  Damage Control "), symbols("difficulty", dice)))
        for first, last, name, dice in stages
        if first <= last
    )
    if threshold <= _LONGEST_TRACK:
        return (Track(bands, title=title, note=note),)
    captions = Prose(tuple(band.caption for band in bands), title=title, note=note)
    return captions, Counters((Counter(f"{title} now", f"of {threshold:,}"),))


def speed_track(ship: Ship) -> Table:
    rows = tuple(
        (
            _speed_tick_boxes(ship, band),
            forced_move(band),
            speed_effects(band, ship.control_skill),
            *(signed_unless_zero(ship.collision(kind, band)) for kind in COLLISIONS),
        )
        for band in ship.speed_bands
    )
    columns = (
        Column("Speed now"),
        Column("Forced move"),
        Column("Upgrade the difficulty of", flexible=True),
        *(Column(f"{kind.name} collision", "center") for kind in COLLISIONS),
    )
    note = "move at the start or end of the pilot's turn; a collision is a Critical Hit roll with this modifier"
    if len(set(ship.zones.values())) > 1:
        note += f" (Defense {ship.defense})"
    return Table(columns, rows, title="Speed", note=note, writable=True)


def _speed_tick_boxes(ship: Ship, band: SpeedBand) -> Text:
    top = max(ship.speed, 0) if band is ship.speed_bands[-1] else band.high
    if top - band.low >= _MOST_SPEEDS:
        return soft(f"{interval(band.low, top)}\u00a0"), Blank(2)
    return joined((TickBoxes(1, str(speed), large=True) for speed in range(band.low, top + 1)), "\u00a0\u00a0")
