"""The GM's half of a packet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from shipgen.compiler.encounter import Encounter, Member
from shipgen.compiler.sheets import rules_card
from shipgen.document.blocks import Prose, Row, Sheet, Stack, full_width
from shipgen.document.text import Text, joined, soft, strong
from shipgen.layout.paging import paged
from shipgen.layout.style import Paper
from shipgen.model.odds import Matchup, Trials
from shipgen.model.system import GameSystem
from shipgen.packet.tracker import tracker
from shipgen.printing.duplex import Handout
from shipgen.printing.pdf import print_pdf
from shipgen.reporting.odds_words import attack_tables, volley_line
from shipgen.words.phrases import shortened

_LEFT_SHARE = 0.48


def gm_handouts(encounter: Encounter, paper: Paper, trials: Trials) -> Iterator[Handout]:
    campaign = encounter.campaign
    system = campaign.system(encounter.ships[0].system or "")
    sides = [[member.force for member in side] for side in (encounter.party, encounter.opposition)]
    odds = system.odds(sides, trials) if encounter.opposition else None

    def handout(
        title: str, subtitle: str, groups: Sequence[Sequence[Row]], one_sided: bool = False
    ) -> Iterator[Handout]:
        footer = " · ".join(
            filter(
                None,
                ["GM only", shortened(encounter.verdict.title, 40) * (title != encounter.verdict.title), system.title],
            )
        )
        head = Sheet(title, subtitle, (), "GM only", footer=footer, look=campaign.look)
        if groups:
            yield Handout(title, [print_pdf(sheet, paper) for sheet in paged(head, groups, paper)], one_sided)

    yield from handout(encounter.verdict.title, "Tracker", [tracker(encounter, system, odds)])
    strips = [_strip(member, name, system) for member in encounter.opposition for name in member.callsigns]
    yield from handout(
        "Opposition",
        f"Their crews roll {trials.dice}D, unless given here." * bool(odds),
        strips + _party_secrets(encounter),
    )
    legend = "Damage is one ordinary hit, after DT and AV and before shields. Mean counts misses and Wild 6s too."
    yield from handout("Damage table", legend, _damage(odds) if odds else [])
    card = replace(rules_card(system, campaign), badge="GM only", footer="GM only · An unofficial summary")
    yield Handout("The GM's quick reference", [print_pdf(card, paper)])
    reveals = [(member, reveal) for member in encounter.opposition if (reveal := system.reveal(member.compiled.ship))]
    slips = [
        [
            full_width(Prose((), title=name, note=reveal.roll)),
            Row(
                tuple(
                    Stack((Prose(((strong(f"{name}: "), soft(part)), *lines), framed=True),))
                    for part, lines in reveal.parts.items()
                )
            ),
        ]
        for member, reveal in reveals
        for name in member.callsigns
    ]
    title = reveals[0][1].title if reveals else ""
    yield from handout(title, "Cut along the dashes, and hand over what the roll has earned.", slips, one_sided=True)


def _strip(member: Member, name: str, system: GameSystem[Any]) -> list[Row]:
    compiled = member.compiled
    brief, verdict = system.brief(compiled.ship), compiled.verdict
    facts = joined((soft(f"{label}\u00a0"), strong(value)) for label, value in brief.facts.items())
    heading = Prose((facts,), title=name, note=verdict.stats.summary if verdict.stats else "")
    stacks = (Stack(brief.left, _LEFT_SHARE), Stack(brief.right, 1 - _LEFT_SHARE))
    remarks: list[Text] = [(strong("Not legal: "), error.message) for error in verdict.errors]
    remarks += [(strong(f"Waived, {one.waiver}: "), one.message) for one in verdict.diagnostics if one.waiver]
    words = {"Notes": compiled.build.get("notes"), "GM notes": member.secrets}
    remarks += [(strong(f"{label}: "), text) for label, text in words.items() if text]
    return [
        full_width(heading, side="always-front"),
        Row(tuple(stack for stack in stacks if stack.blocks), "always-front"),
        *map(full_width, brief.below),
        *([full_width(Prose(tuple(remarks)), side="last")] if remarks else []),
    ]


def _party_secrets(encounter: Encounter) -> list[list[Row]]:
    secrets = {member.name: member.secrets for member in encounter.party}
    return [
        [full_width(Prose((text,), title=name, note="the party's; your notes on it"), side="last")]
        for name, text in secrets.items()
        if text
    ]


def _damage(odds: Matchup) -> list[list[Row]]:
    return [
        [full_width(table, Prose(tuple(map(volley_line, volleys))))]
        for table, volleys in attack_tables(odds)
        if table.rows
    ]
