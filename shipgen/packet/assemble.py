"""Joins an encounter's handouts into one PDF, in which each starts on a fresh leaf."""

from shipgen.compiler.encounter import Encounter
from shipgen.layout.style import Paper
from shipgen.model.odds import Trials
from shipgen.packet.gm import gm_handouts
from shipgen.packet.players import players_handouts
from shipgen.printing.duplex import join_for_duplex


def make_packet(encounter: Encounter, for_gm: bool, paper: Paper, trials: Trials) -> tuple[bytes, list[str]]:
    """Returns the packet's PDF, and the characters in it that no font has."""
    # The players' packet does not give away even the encounter's name.
    title = encounter.verdict.title if for_gm else "Ship handouts"
    sections = {"For the players": list(players_handouts(encounter, paper))}
    if for_gm:
        sections["For the GM"] = list(gm_handouts(encounter, paper, trials))
    pdfs = [pdf for handouts in sections.values() for handout in handouts for pdf in handout.pdfs]
    missing = dict.fromkeys(character for pdf in pdfs for character in pdf.missing_characters)
    return join_for_duplex(title, sections), list(missing)
