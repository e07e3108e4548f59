"""The tables that the sheet, the card and `shipgen parts` share."""

from collections import Counter

from shipgen.document.blocks import Column, Table, terms
from shipgen.document.text import row_name
from shipgen.systems.glog_astra.rulebook import CONSTANTS, Module, Rulebook, ShipClass, dogfight
from shipgen.words.phrases import counted, signed, times


def effect(module: Module) -> str:
    """Returns what a module does: a sentence for each of its numbers, and then its own text."""
    sentences = []
    if module.fighters:
        sentences.append(f"Holds {counted(module.fighters, 'fighter')}.")
    if module.missiles:
        sentences.append(f"Holds {counted(module.missiles, 'missile')}.")
    if module.damage:
        sentences.append(f"Deals d{module.damage}.")
    if module.shield:
        sentences.append(f"Takes {module.shield} off all damage to hull and modules.")
    if module.hp:
        sentences.append(f"{signed(module.hp)} HP.")
    if module.cargo:
        sentences.append(f"Holds {counted(module.cargo, 'unit')} of trade goods.")
    if module.text:
        sentences.append(module.text)
    return " ".join(sentences)


def classes(rulebook: Rulebook, only: str | None = None) -> Table:
    public = {module.name for module in rulebook.shown_modules}
    rows = tuple(
        (
            row_name(ship_class.name, ship_class.homebrew),
            f"{ship_class.hull_dice}d{CONSTANTS['hull_die']} ({ship_class.hp})",
            str(rulebook.slots(ship_class)),
            _stock_modules(ship_class, public),
        )
        for ship_class in rulebook.shown_classes
        if only in (None, ship_class.name)
    )
    columns = (Column("Class"), Column("Hull"), Column("Slots", "center"), Column("Stock modules", flexible=True))
    return Table(columns, rows, title="Classes")


def _stock_modules(ship_class: ShipClass, public: set[str]) -> str:
    entries = []
    for name, count in Counter(ship_class.modules).items():
        entry = times(count, name if name in public else "secret module")
        entries.append(f"{entry} (integral)" if name in ship_class.integral else entry)
    return ", ".join(entries)


def modules(rulebook: Rulebook, hull: str | None = None) -> Table:
    def suits(module: Module) -> bool:
        if not hull or not module.fighters:
            return True
        ship_class = rulebook.classes[hull]
        return ship_class.takes_bays or module.name in ship_class.modules

    rows = tuple(
        (row_name(module.name, module.homebrew), "Rare" if module.rare else "Common", str(module.slots), effect(module))
        for module in rulebook.shown_modules
        if suits(module)
    )
    columns = (Column("Module"), Column("Found"), Column("Slots", "center"), Column("Effect", flexible=True))
    return Table(columns, rows, title="Modules", note="only a ship's best shield counts")


def actions() -> Table:
    return terms(dogfight("actions").items(), "Actions", "one for each ship, each round")


def the_round() -> Table:
    return terms(dogfight("round").items(), "The round")
