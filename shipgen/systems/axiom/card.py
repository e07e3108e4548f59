"""The Axiom quick-reference card: a fight on the front, its consequences on the back."""

from collections.abc import Iterable

from shipgen.model.blocks import Block, Column, Sheet, Table, full_width, two_columns
from shipgen.model.phrases import interval
from shipgen.model.text import Text, strong
from shipgen.systems.axiom.book import CONSTANTS, MANEUVERABILITY, SENSOR_RATINGS, Book
from shipgen.systems.axiom.combat import ACTIONS, BANDS, CRITICALS
from shipgen.systems.axiom.wording import dice


def card(book: Book) -> Sheet:
    rows = (
        two_columns(_turn(), _dice(), side="front"),
        full_width(_actions(), side="front"),
        two_columns(_defense(), _modifiers(), _damage(), side="front"),
        two_columns(_criticals(), _bands(), side="back"),
        two_columns(*_traits(book), side="back"),
        two_columns(_repair(), _jumps(), side="back"),
    )
    return Sheet("AxiomRPG ship combat", "Quick reference", rows)


def _terms(title: str, pairs: Iterable[tuple[object, str]], note: str = "") -> Table:
    rows = tuple((strong(term), text.format(**CONSTANTS)) for term, text in pairs)
    return Table((Column(), Column(flexible=True)), rows, title=title, note=note)


def _turn() -> Table:
    steps = (
        (
            "Initiative",
            "Each ship rolls 1D6 once. On 5 or 6 it acts at the Top of each Turn, otherwise at the Bottom.",
        ),
        (
            "Shields",
            "They regenerate as the ship's Turn starts. At 0 SP they first need a Turn without damage.",
        ),
        ("Actions", "Everyone at a station takes one. An empty station does nothing."),
        ("Power", "Each shot costs PU, out of what the systems leave free."),
    )
    return _terms("The Turn", steps, "about five minutes")


def _dice() -> Table:
    rules = (
        (
            "Successes",
            "Each D6 showing 5 or 6 is one. You need as many as the Threshold (Th). A pool is never under 1D.",
        ),
        ("Wild Die", "One die of the pool. Its 6 counts twice, and its 1 takes a success away."),
        (
            "Critical",
            "A Critical Success is a success with a Wild 6. A Critical Failure is no successes and a Wild 1.",
        ),
        ("Disadvantage", "Only 6s count."),
    )
    return _terms("The dice", rules)


def _actions() -> Table:
    rows: list[tuple[Text, ...]] = []
    for previous, action in zip((None, *ACTIONS), ACTIONS, strict=False):
        station = "" if previous and previous.station == action.station else action.station
        roll = action.roll + "".join(f" + {kind}" for kind in action.dice)
        rows.append(
            (
                strong(station),
                strong(action.name),
                roll or "no roll",
                action.target,
                action.text.format(**CONSTANTS),
            )
        )
    columns = (
        Column("Station"),
        Column("Action"),
        Column("Roll"),
        Column("Needs"),
        Column("Result", flexible=True),
    )
    return Table(
        columns,
        tuple(rows),
        title="Stations",
        note="lower-case terms are the ship's bonus dice, worked out on its sheet",
    )


def _defense() -> Table:
    columns = (
        Column("Maneuverability", flexible=True),
        *(Column(tier.name, "center") for tier in MANEUVERABILITY),
    )
    rows = (
        (strong("Defense"), *(strong(tier.defense) for tier in MANEUVERABILITY)),
        ("Piloting dice", *(dice(tier.piloting) for tier in MANEUVERABILITY)),
        ("Turns to come about", *(str(tier.turn) for tier in MANEUVERABILITY)),
    )
    return Table(columns, rows, title="Defense", note="the Threshold to hit a ship")


def _modifiers() -> Table:
    modifiers = (
        (dice(CONSTANTS["lock_dice"]), "Target Lock; and again if you aimed at this ship last Turn"),
        (dice(-CONSTANTS["ecm_dice"]), "Enemy ECM; and again if your ship is drifting"),
        ("Disadvantage", "Sensor Rating 0; or an EM Surge, for all but kinetic weapons"),
    )
    return _terms("Attack modifiers", modifiers)


def _damage() -> Table:
    steps = (
        "Base damage at or under the target's Damage Threshold (DT) does nothing. Above it, none is lost.",
        "Take off the Armor Value (AV), less any that the weapon ignores.",
        "Shields (SP) take what they can. The rest goes to the hull (HP).",
        "Base damage that reaches the Critical Threshold (CT) is a critical hit, even if shields took it all.",
    )
    note = "a missile's bonus is base damage; Wild 6, Sustained and Overkill are not"
    return _terms("Damage", enumerate(steps, 1), note)


def _criticals() -> Table:
    rows = tuple(
        (str(roll), strong(hit.name), hit.text, f"Th{hit.repair}") for roll, hit in enumerate(CRITICALS, 1)
    )
    columns = (Column("D6"), Column("Hit"), Column("Until repaired", flexible=True), Column("Repair"))
    return Table(columns, rows, title="Critical hits", note="roll twice if the attack had a Wild 6")


def _bands() -> Table:
    tops = (100, *(band.percent - 1 for band in BANDS))
    rows = [
        (f"{interval(band.percent, top)}%" if band.percent else f"Under {top + 1}%", band.text)
        for band, top in zip(BANDS, tops, strict=False)
    ]
    rows += [
        ("0 HP", "The ship is destroyed or wrecked. Get out, or be lost with it."),
        (
            "Degraded",
            "The system works one step worse, as its sheet shows. Degraded again, it is offline. Armor never degrades; weapons and bays only go offline.",
        ),
    ]
    return _terms("Damage bands", rows, "by HP left; the effects add up")


def _traits(book: Book) -> list[Block]:
    """In two halves, one for each column."""
    rows = [
        (strong(trait.name), trait.worded(trait.text))
        for trait in sorted(book.traits.values(), key=lambda trait: trait.name)
    ]
    half = (len(rows) + 1) // 2
    columns = (Column(), Column(flexible=True))
    return [
        Table(
            columns, tuple(rows[:half]), title="Weapon traits", note="a weapon's own numbers are on its sheet"
        ),
        Table(columns, tuple(rows[half:]), title="Weapon traits", note="continued"),
    ]


def _repair() -> Table:
    by_rating = ", ".join(
        f"{rating}: {dice(row.dice)}" for rating, row in enumerate(SENSOR_RATINGS) if row.dice
    )
    ways = (
        ("In a fight", "The engineer's actions. A critical hit is mended at the Threshold in its own row."),
        (
            "Short rest",
            "An hour in safety restores one HP Increment and, given supplies, ammunition. Each offline system gets one Wit + Engineering Th{rest_threshold}.",
        ),
        (
            "Dry-dock",
            "Mends everything, at {dock_rate} credits for each HP, or {military_dock_rate} for military grade.",
        ),
        ("Sensor dice", f"By Rating, {by_rating}. Inside the Ki Nebula, −1D; in an EM Surge, Disadvantage."),
    )
    return _terms("Repair and sensors", ways)


def _jumps() -> Table:
    steps = (
        (
            "Plot",
            "Wit + Tech or Navigation Th{jump_threshold}, or Th{hard_jump_threshold} if rushed, precise or through the Ki Nebula. Failing misplaces you in the right system; a Critical Failure is a misjump. In the Nebula, Disadvantage (enhanced FTL: −1D).",
        ),
        ("Spool", "1D6 Turns, with no combat maneuvers. Taking CT damage starts it again."),
        ("Jump", "No Wit or tradition rolls in the first Turn after."),
        (
            "Emerge",
            "Speed + Piloting Th{emergence_threshold}. Failing costs 1D6 hours; a Critical Failure costs the thrusters a tier.",
        ),
    )
    return _terms("FTL jumps", steps, f"Cat {CONSTANTS['ftl_min_cat']} or more, with an FTL computer")
