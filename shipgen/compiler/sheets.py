"""A game's sheet, completed with what every build may have: name, picture, description and notes."""

from dataclasses import replace
from typing import Any

from shipgen.campaign.campaign import BY_THE_BOOK, Campaign
from shipgen.compiler.build import Compiled
from shipgen.document.blocks import Block, Prose, Row, Sheet, Stack, full_width
from shipgen.document.text import joined, soft, strong
from shipgen.model.fields import Fields
from shipgen.model.system import GameSystem
from shipgen.words.phrases import counted, shortened

# More text than this does not sit well beside a picture.
_BESIDE_A_PICTURE = 900
_TAGLINE = 140
_CAMPAIGN_NAME = 40


def ship_sheet(compiled: Compiled) -> Sheet | None:
    """None if there is no ship to draw. An illegal ship's sheet is stamped with its errors."""
    if compiled.system is None or compiled.ship is None:
        return None
    build, verdict = compiled.build, compiled.verdict
    sheet = compiled.system.sheet(compiled.ship)
    byline = joined(
        [
            soft(build.get("faction", "")),
            soft(f"by {build['author']}" if "author" in build else ""),
            soft(", ".join(build.get("tags", ()))),
        ],
        soft(" · "),
    )
    if not verdict.legal:
        sheet = replace(sheet, badge="DRAFT", badge_note=" · ".join(filter(None, [sheet.badge, sheet.badge_note])))
    return replace(
        sheet,
        title=verdict.title,
        subtitle=joined([joined([sheet.subtitle, byline], "    "), soft(_tagline(build))], "\n"),
        rows=(*_stamp(compiled), *sheet.rows, *_waived(compiled), *_own_words(compiled)),
        footer=_footer(
            compiled.campaign, compiled.system.title, sheet.footer, "DRAFT, not legal" * (not verdict.legal)
        ),
        ruled=True,
        look=compiled.campaign.look,
    )


def rules_card(system: GameSystem[Any], campaign: Campaign = BY_THE_BOOK) -> Sheet:
    card = system.card()
    subtitle = joined([card.subtitle, campaign.name])
    return replace(card, subtitle=subtitle, footer=_footer(campaign, "An unofficial summary"), look=campaign.look)


def blank_sheets(system: GameSystem[Any], hull: str | None, campaign: Campaign) -> list[Sheet]:
    return [
        replace(one, footer=_footer(campaign, system.title, one.footer), look=campaign.look)
        for one in system.blank(hull)
    ]


def _footer(campaign: Campaign, *parts: str) -> str:
    return " · ".join(filter(None, [shortened(campaign.name, _CAMPAIGN_NAME), *parts]))


def _waived(compiled: Compiled) -> list[Row]:
    faults: dict[tuple[str, str], list[str]] = {}
    for one in compiled.verdict.diagnostics:
        if one.waiver:
            faults.setdefault((one.waiver, one.rule), []).append(one.message)
    lines = tuple((strong(reason), soft(f"  {rule}: {'; '.join(said)}")) for (reason, rule), said in faults.items())
    return [full_width(Prose(lines, title="Waived", note="by the campaign"), side="front")] if lines else []


def _stamp(compiled: Compiled) -> list[Row]:
    errors = compiled.verdict.errors
    if not errors:
        return []
    lines = tuple((strong(error.rule), f": {error.message}") for error in errors)
    return [
        full_width(
            Prose(lines, framed=True, title="Not legal", note=counted(len(errors), "error")),
            side="always-front",
        )
    ]


def _tagline(build: Fields) -> str:
    """A short description goes under the name."""
    description: str = build.get("description", "")
    return description if len(description) <= _TAGLINE and "\n" not in description else ""


def _own_words(compiled: Compiled) -> list[Row]:
    texts = {key.title(): compiled.build[key] for key in ("description", "notes") if key in compiled.build}
    if _tagline(compiled.build):
        del texts["Description"]
    blocks: tuple[Block, ...] = tuple(
        Prose(tuple(paragraph for paragraph in text.split("\n\n") if paragraph.strip()), title=title)
        for title, text in texts.items()
    )
    if compiled.picture and blocks and sum(map(len, texts.values())) <= _BESIDE_A_PICTURE:
        return [Row((Stack((compiled.picture,), 0.35), Stack(blocks, 0.65)), side="last")]
    return [full_width(block, side="last") for block in (compiled.picture, *blocks) if block]
