"""Prints a system's rules card."""

from shipgen.compiler.sheets import rules_card
from shipgen.publishing.formats import print_in_formats
from shipgen.publishing.options import PublishOptions
from shipgen.publishing.records import Work


def card_stem(system_id: str) -> str:
    """Returns the path of a card in the output folder, without a suffix. It also names the card's record."""
    return f"cards/{system_id}"


def print_card(options: PublishOptions, system_id: str) -> Work:
    card = rules_card(options.campaign.system(system_id), options.campaign)
    printed = print_in_formats(card, card_stem(system_id), options.paper, options.formats)
    return Work(card_stem(system_id), options.key, printed.files)
