"""The quick-reference card."""

from shipgen.model.blocks import Row, Sheet, Stack, full_width, terms
from shipgen.systems.glog_astra.book import Book, dogfight
from shipgen.systems.glog_astra.reference import actions, classes, modules, the_round


def card(book: Book) -> Sheet:
    damage = terms(dogfight("states").items(), "Hull damage")
    port = terms(dogfight("port").items(), "In port")
    rows = (
        Row((Stack((the_round(),)), Stack((actions(),))), "front"),
        Row((Stack((damage,)), Stack((port,))), "front"),
        full_width(modules(book)),
        full_width(classes(book)),
    )
    return Sheet("GLoG Astra dogfights", "Quick reference", rows)
