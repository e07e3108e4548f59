"""The quick-reference card."""

from shipgen.document.blocks import Row, Sheet, Stack, full_width, terms
from shipgen.systems.glog_astra.reference import actions, classes, modules, the_round
from shipgen.systems.glog_astra.rulebook import Rulebook, dogfight


def card(rulebook: Rulebook) -> Sheet:
    damage = terms(dogfight("states").items(), "Hull damage")
    port = terms(dogfight("port").items(), "In port")
    rows = (
        Row((Stack((the_round(),)), Stack((actions(),))), "front"),
        Row((Stack((damage,)), Stack((port,))), "front"),
        full_width(modules(rulebook)),
        full_width(classes(rulebook)),
    )
    return Sheet("GLoG Astra dogfights", "Quick reference", rows)
