"""An encounter file, and the ships that it names."""

import os
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from shipgen.campaign.campaign import BY_THE_BOOK, Campaign
from shipgen.compiler.build import Compiled, compile_file
from shipgen.loading.discovery import is_build_name
from shipgen.loading.places import tidy_place
from shipgen.loading.rules import BAD_FIELD, UnreadableError
from shipgen.loading.schema.documents import load_schema
from shipgen.loading.schema.spelling import split_count
from shipgen.loading.schema.tidy import Tidier
from shipgen.loading.schema.validation import validate
from shipgen.loading.yaml.parser import parse
from shipgen.loading.yaml.source import Source, read_source
from shipgen.model.diagnostics import Diagnostic, Span
from shipgen.model.fields import Fields, Items
from shipgen.model.odds import Force
from shipgen.model.verdict import Verdict
from shipgen.words.names import nearest
from shipgen.words.phrases import quoted, title_of

# As many as one page can track.
MOST_SHIPS = 30
_SIDES = ("party", "opposition")


@dataclass(frozen=True)
class Member:
    compiled: Compiled
    name: str
    count: int = 1
    gm_notes: str = ""
    # The names of its ships: Raider 1, Raider 2.
    callsigns: tuple[str, ...] = ()

    @property
    def secrets(self) -> str:
        return "\n".join(filter(None, [self.compiled.build.get("gm_notes"), self.gm_notes]))

    @property
    def force(self) -> Force[Any]:
        return Force(self.name, self.compiled.ship, self.count)


@dataclass(frozen=True)
class Encounter:
    verdict: Verdict
    """Of the file itself."""
    campaign: Campaign = BY_THE_BOOK
    party: tuple[Member, ...] = ()
    opposition: tuple[Member, ...] = ()
    gm_notes: str = ""

    @property
    def ships(self) -> list[Verdict]:
        """Each build once."""
        return list({one.compiled.verdict.file: one.compiled.verdict for one in self.party + self.opposition}.values())

    @property
    def readable(self) -> bool:
        return self.verdict.legal and all(ship.stats for ship in self.ships)


@dataclass(frozen=True)
class _Line:
    side: str
    file: Path
    count: int
    name: str | None
    gm_notes: str
    span: Span


def load_encounter(file: Path, campaign_of: Callable[[list[Path]], Campaign]) -> Encounter:
    """`campaign_of` finds the one campaign of some files."""
    source = Source("")
    try:
        source = read_source(file)
        root, faults = parse(source)
    except UnreadableError as error:
        return Encounter(Verdict(file, source.in_order([error.diagnostic])))
    schema, tidier = load_schema("encounter"), Tidier({})
    fields = tidier.fields(root, schema)
    faults += tidier.diagnostics + validate(fields, schema, {})
    if fields.get("party") == [] and "party" not in fields.doubtful:
        faults.append(
            BAD_FIELD.report("`party` has no ship", fields.span_of("party"), "list the paths of their builds")
        )
    lines = [line for side in _SIDES for line in _lines(side, fields.get(side, Items(Span())), file.parent, faults)]
    if (total := sum(line.count for line in lines)) > MOST_SHIPS:
        message = f"this fight has {total:,} ships, and the limit is {MOST_SHIPS}"
        faults.append(BAD_FIELD.report(message, max(lines, key=lambda line: line.count).span, "split it into waves"))
        lines = []

    campaign = campaign_of([file, *(line.file for line in lines)])
    builds = {path: compile_file(path, campaign) for path in {line.file for line in lines}}
    faults += _strangers(lines, builds)
    members = _numbered(
        [
            Member(builds[line.file], line.name or builds[line.file].verdict.title, line.count, line.gm_notes)
            for line in lines
        ]
    )
    party, opposition = (
        tuple(one for one, line in zip(members, lines, strict=True) if line.side == side) for side in _SIDES
    )
    verdict = Verdict(file, source.in_order(faults), fields.get("name") or title_of(file.name.partition(".")[0]))
    return Encounter(verdict, campaign, party, opposition, fields.get("gm_notes", ""))


def _lines(side: str, items: Items, folder: Path, faults: list[Diagnostic]) -> Iterator[_Line]:
    for item, span in zip(items, items.spans, strict=True):
        entry: dict[str, Any] = item if isinstance(item, Fields) else {"build": item}
        if isinstance(item, Fields):
            span = item.span_of("build")
        elif not _is_file(folder / tidy_place(item)) and (split := split_count(item)) and split[1] > 0:
            entry = {"build": split[0], "count": split[1]}
        typed = tidy_place(entry["build"])
        if _is_file(folder / typed):
            yield _Line(
                side,
                Path(os.path.normpath(folder / typed)),
                entry.get("count", 1),
                entry.get("name"),
                entry.get("gm_notes", ""),
                span,
            )
        else:
            faults.append(
                BAD_FIELD.report(f"there is no build at {quoted(entry['build'])}", span, _where(typed, folder))
            )


def _is_file(path: Path) -> bool:
    # lexists alone never raises, whatever was typed.
    return os.path.lexists(path) and path.is_file()


def _where(typed: str, folder: Path) -> str:
    nearby = [*folder.glob("*"), *folder.glob("builds/**/*"), *folder.glob("../builds/**/*")]
    known = [Path(os.path.relpath(path, folder)).as_posix() for path in nearby if is_build_name(path.name)]
    return "paths start from this file's folder" + (f": did you mean {nearest(typed, known)}?" if known else "")


def _strangers(lines: list[_Line], builds: dict[Path, Compiled]) -> Iterator[Diagnostic]:
    games = [(line, game) for line in lines if (game := builds[line.file].verdict.system)]
    for line, game in games:
        if game != games[0][1]:
            message = f"this ship is for {game}, and {games[0][0].file.name} is for {games[0][1]}"
            yield BAD_FIELD.report(message, line.span, "keep an encounter to one game")


def _numbered(members: list[Member]) -> list[Member]:
    """Ships that share a name are numbered on, from one line to the next."""
    total: Counter[str] = Counter()
    for member in members:
        total[member.name] += member.count
    numbers = {name: iter(range(1, count + 1)) for name, count in total.items()}
    return [
        replace(
            one,
            callsigns=tuple(
                f"{one.name} {next(numbers[one.name])}" if total[one.name] > 1 else one.name for _ in range(one.count)
            ),
        )
        for one in members
    ]
