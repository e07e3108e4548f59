"""The tables that the sheet, the card and `shipgen parts` share."""

from collections import Counter

from shipgen.document.blocks import Column, Table, terms
from shipgen.document.text import row_name
from shipgen.systems.glog_astra.rulebook import CONSTANTS, Module, Rulebook, dogfight
from shipgen.words.phrases import counted, signed, times


def effect(module: Module) -> str:
    sentences = {
        f"Holds {counted(module.fighters, 'fighter')}.": module.fighters,
        f"Holds {counted(module.missiles, 'missile')}.": module.missiles,
        f"Deals d{module.damage}.": module.damage,
        f"Takes {module.shield} off all damage to hull and modules.": module.shield,
        f"{signed(module.hp)} HP.": module.hp,
        f"Holds {counted(module.cargo, 'unit')} of trade goods.": module.cargo,
    }
    return " ".join(filter(None, [*(sentence for sentence, applies in sentences.items() if applies), module.text]))


def classes(rulebook: Rulebook, only: str | None = None) -> Table:
    public = {module.name for module in rulebook.shown_modules}
    rows = tuple(
        (
            row_name(one.name, one.homebrew),
            f"{one.hull_dice}d{CONSTANTS['hull_die']} ({one.hp})",
            str(rulebook.slots(one)),
            ", ".join(
                times(count, name if name in public else "secret module") + " (integral)" * (name in one.integral)
                for name, count in Counter(one.modules).items()
            ),
        )
        for one in rulebook.shown_classes
        if only in (None, one.name)
    )
    columns = (Column("Class"), Column("Hull"), Column("Slots", "center"), Column("Stock modules", flexible=True))
    return Table(columns, rows, title="Classes")


def modules(rulebook: Rulebook, hull: str | None = None) -> Table:
    def suits(module: Module) -> bool:
        ship_class = rulebook.classes[hull] if hull else None
        return not module.fighters or not ship_class or ship_class.takes_bays or module.name in ship_class.modules

    rows = tuple(
        (row_name(one.name, one.homebrew), "Rare" if one.rare else "Common", str(one.slots), effect(one))
        for one in rulebook.shown_modules
        if suits(one)
    )
    columns = (Column("Module"), Column("Found"), Column("Slots", "center"), Column("Effect", flexible=True))
    return Table(columns, rows, title="Modules", note="only a ship's best shield counts")


def actions() -> Table:
    return terms(dogfight("actions").items(), "Actions", "one for each ship, each round")


def the_round() -> Table:
    return terms(dogfight("round").items(), "The round")
