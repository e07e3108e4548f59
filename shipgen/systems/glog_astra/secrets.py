"""Rewrites a campaign's `glog-astra` section so that it names no hidden module, and gives each class its slots."""

from collections.abc import Mapping
from typing import Any

from shipgen.systems.glog_astra.rulebook import Rulebook


def without_secrets(section: Mapping[str, Any], rulebook: Rulebook) -> dict[str, Any]:
    """Returns a section, whose hidden rows are gone already, without its mentions of them."""
    rows = {rulebook.vocabularies["classes"].match(row["name"]): row for row in section["parts"].get("classes", ())}
    public_modules = {module.name for module in rulebook.shown_modules}
    for ship_class in rulebook.shown_classes:
        name = ship_class.name
        stock = [_public_stock(module, rulebook) for module in ship_class.modules]
        if not public_modules.issuperset(ship_class.integral):
            # No ship of this class is legal without a hidden module.
            rows.pop(name, None)
        elif stock != list(ship_class.modules):
            integral = [module for module in ship_class.integral if module in stock]
            rows[name] = {**rows.get(name, {}), "name": name, "modules": stock, "integral": integral}
    return {**section, "parts": {**section["parts"], "classes": list(rows.values())}}


def _public_stock(name: str, rulebook: Rulebook) -> str:
    """Returns a stock module's name or, if its name or size is hidden, that of a plain module of its size."""
    slots = rulebook.modules[name].slots
    same_size = [module for module in rulebook.shown_modules if module.slots == slots]
    if any(module.name == name for module in same_size):
        return name
    plain = [module for module in same_size if not module.fighters and not rulebook.modules[module.name].hidden]
    return max(plain or same_size, key=lambda module: module.cargo).name
