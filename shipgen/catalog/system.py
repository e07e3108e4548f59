"""A game's page: its parts and its card."""

from collections.abc import Sequence

from shipgen.campaign.campaign import Campaign
from shipgen.catalog.page import page


def system_files(system_id: str, campaign: Campaign, formats: Sequence[str]) -> dict[str, bytes]:
    system = campaign.system(system_id)
    tables = system.parts()
    card = [block for row in system.card().rows for stack in row.stacks for block in stack.blocks]
    return page(
        f"systems/{system_id}.html",
        "system",
        campaign,
        game=system.title,
        tables=tables,
        card=[block for block in card if block not in tables.values()],
        cards={suffix: f"cards/{system_id}.{suffix}" for suffix in formats},
    )
