"""The quick-reference card."""

from shipgen.document.blocks import Prose, Row, Sheet, Stack, full_width
from shipgen.document.text import strong
from shipgen.systems.genesys.dice import legend, symbols
from shipgen.systems.genesys.reference import reference


def card() -> Sheet:
    tables = reference()
    handling = (
        strong("Handling"),
        (" adds that many ", symbols("boost"), " to Piloting checks, or ", symbols("setback"), " if it is negative."),
    )
    rows = (
        full_width(tables["actions"], side="front"),
        full_width(Prose((legend(),)), side="front"),
        full_width(tables["maneuvers"]),
        full_width(tables["speeds"]),
        Row(
            (
                Stack((tables["ranges"],)),
                Stack((tables["advantage"],)),
                Stack((tables["collisions"], Prose((handling,))), 1.15),
            )
        ),
    )
    return Sheet("Genesys ship combat", "Quick reference", rows)
