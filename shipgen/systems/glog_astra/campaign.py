"""The `glog-astra` section of a campaign: its own classes and modules."""

from collections import Counter
from functools import partial

from shipgen.loading.homebrew import TableRow, look_up, overlay, refusal
from shipgen.loading.schema.spelling import split_count
from shipgen.model.diagnostics import Diagnostic
from shipgen.model.fields import Fields, Items
from shipgen.systems.glog_astra.rulebook import (
    CLASS_ROWS,
    CONSTANTS,
    MODULE_ROWS,
    Module,
    Rulebook,
    class_names,
    module_names,
    rulebook_of,
    standard_rulebook,
)
from shipgen.words.names import Vocabulary
from shipgen.words.phrases import listed

_MOST_STOCK = 22


def read_section(section: Fields) -> tuple[Rulebook, list[Diagnostic]]:
    """Returns the rulebook with the campaign's classes and modules in it, and what is wrong with them."""
    parts = section.get("parts", {})
    modules, module_diagnostics = overlay(MODULE_ROWS, parts.get("modules", ()), _module_vocabulary, finish=_module)
    finish = partial(_ship_class, rulebook_of(CLASS_ROWS, modules).vocabularies["modules"])
    required = ("hull_dice", "modules")
    classes, class_diagnostics = overlay(CLASS_ROWS, parts.get("classes", ()), class_names, required, finish)
    return rulebook_of(classes, modules), module_diagnostics + class_diagnostics


def _module_vocabulary(names: list[str]) -> Vocabulary:
    return module_names([standard_rulebook().modules.get(name, Module(name)) for name in names])


def _module(row: TableRow, entry: Fields) -> TableRow:
    if not row.keys() & {"text", "damage", "shield", "hp", "cargo", "missiles", "fighters"}:
        raise refusal(f"{row['name']} is a new module that does nothing", entry.span_of("name"), "give it a `text`")
    return row


def _ship_class(modules: Vocabulary, row: TableRow, entry: Fields) -> TableRow:
    row |= {key: _stock(entry[key], modules) for key in ("modules", "integral") if key in entry}
    if "hull_dice" in entry and "hp" not in entry:
        row["hp"] = row["hull_dice"] * (CONSTANTS["hull_die"] + 1) // 2
    missing: Counter[str] = Counter(row.get("integral", ())) - Counter(row["modules"])
    if missing:
        message = f"{listed(missing)} is integral, but not among the class's `modules`"
        raise refusal(message, entry.span_of("integral", "modules"), "list it in both")
    return row


def _stock(items: Items, modules: Vocabulary) -> list[str]:
    """Returns a class's modules by their proper names, with a name repeated for each copy."""
    stock: list[str] = []
    for typed, span in zip(items, items.spans, strict=True):
        name, count = typed, 1
        if not modules.match(typed):
            name, count = split_count(typed) or (typed, 1)
        if not 0 < count <= _MOST_STOCK - len(stock):
            raise refusal(f"a class has from 1 to {_MOST_STOCK} modules", span, "check the counts")
        stock += [look_up(name, span, modules)] * count
    return stock
