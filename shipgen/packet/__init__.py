"""An encounter's packet: every handout in one PDF, each starting on a fresh leaf."""

from collections.abc import Iterator
from dataclasses import replace

from shipgen.compiler.encounter import Encounter
from shipgen.compiler.sheets import rules_card, ship_sheet
from shipgen.layout.style import Paper
from shipgen.model.odds import Trials
from shipgen.packet.gm import gm_handouts
from shipgen.printing.cutouts import print_cutouts
from shipgen.printing.duplex import Handout, join_for_duplex
from shipgen.printing.pdf import print_pdf


def packet(encounter: Encounter, for_gm: bool, paper: Paper, trials: Trials) -> tuple[bytes, list[str]]:
    """The PDF, and the characters that no font has. The players' has not even the encounter's name."""
    parts = {"For the players": list(_players_handouts(encounter, paper))}
    if for_gm:
        parts["For the GM"] = list(gm_handouts(encounter, paper, trials))
    missing = (
        letter for part in parts.values() for one in part for pdf in one.pdfs for letter in pdf.missing_characters
    )
    return join_for_duplex(encounter.verdict.title if for_gm else "Ship handouts", parts), list(dict.fromkeys(missing))


def _players_handouts(encounter: Encounter, paper: Paper) -> Iterator[Handout]:
    campaign = encounter.campaign
    system = campaign.system(encounter.ships[0].system or "")
    for member in encounter.party:
        sheet = ship_sheet(member.compiled)
        assert sheet
        # Numbered among the party alone, because a gap would give away a twin on the other side.
        twins = [callsign for other in encounter.party if other.name == member.name for callsign in other.callsigns]
        for name in member.callsigns if len(twins) > 1 else (member.name,):
            yield Handout(name, [print_pdf(replace(sheet, title=name), paper)])
            if cards := system.station_cards(member.compiled.ship):
                yield Handout(
                    f"{name}: station cards", [print_cutouts(name, cards, paper, campaign.look)], one_sided=True
                )
    yield Handout("Quick reference", [print_pdf(rules_card(system, campaign), paper)])
