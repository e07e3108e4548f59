"""Reads shipgen.yaml. Whatever is sound in it applies, even beside a fault."""

from pathlib import Path

from shipgen.campaign.campaign import BY_THE_BOOK, Campaign
from shipgen.campaign.look import read_look
from shipgen.campaign.waivers import Waiver
from shipgen.loading.homebrew import look_up, refusal
from shipgen.loading.places import tidy_place
from shipgen.loading.rules import BAD_FIELD, COMMON_RULES, CUT_BY_COMMENT, FIXED_RULES, UnreadableError
from shipgen.loading.schema.documents import load_schema
from shipgen.loading.schema.tidy import Tidier
from shipgen.loading.schema.validation import validate
from shipgen.loading.yaml.parser import parse
from shipgen.loading.yaml.source import Source, read_source
from shipgen.model.diagnostics import Diagnostic, Severity, Span
from shipgen.model.fields import Fields
from shipgen.systems import SYSTEM_IDS, all_systems, system_by_id
from shipgen.words.names import Vocabulary


def load_campaign(file: Path | None) -> Campaign:
    if file is None:
        return BY_THE_BOOK
    source = Source("")
    try:
        source = read_source(file)
        if all(line.strip() in ("", "---") or line.lstrip().startswith("#") for line in source.lines):
            return Campaign(file, source)
        root, faults = parse(source)
    except UnreadableError as error:
        return Campaign(file, source, (error.diagnostic,))

    schema, tidier = load_schema("campaign"), Tidier({})
    fields = tidier.fields(root, schema)
    faults += tidier.diagnostics + validate(fields, schema, {})
    look, found = read_look(fields, source, file.parent)
    # A colour cut short by its own # has a better message.
    faults = [one for one in faults if one.rule != CUT_BY_COMMENT.name or one.span.line not in _lines(found)] + found
    systems = {}
    for system_id in filter(fields.__contains__, SYSTEM_IDS):
        systems[system_id], found = system_by_id(system_id).with_campaign(fields[system_id])
        faults += found
    severities, waivers = _severities(fields, faults), _waivers(fields, faults)
    name, paper = " ".join(fields.get("name", "").split()), fields.get("paper", BY_THE_BOOK.paper)
    templates = file.parent / tidy_place(fields["templates"]) if "templates" in fields else None
    return Campaign(file, source, tuple(faults), name, paper, look, severities, waivers, systems, templates)


def _lines(faults: list[Diagnostic]) -> set[int]:
    return {fault.span.line for fault in faults}


def _severities(campaign: Fields, faults: list[Diagnostic]) -> dict[str, Severity | None]:
    given = campaign.get("severity", Fields(Span()))
    severities: dict[str, Severity | None] = {}
    for typed, span in given.key_spans.items():
        try:
            rule = _bendable(typed, span)
            if rule in severities:
                raise refusal(f"{rule} is given twice", span, "keep one of them")
            if typed in given:
                severities[rule] = None if given[typed] == "off" else Severity(given[typed])
            elif typed not in given.doubtful:
                raise refusal(f"{rule} needs a severity", span, "write error, warning, note or off")
        except UnreadableError as error:
            faults.append(error.diagnostic)
    return severities


def _waivers(campaign: Fields, faults: list[Diagnostic]) -> tuple[Waiver, ...]:
    waivers: dict[tuple[str, str], Waiver] = {}
    for entry in campaign.get("waivers", ()):
        try:
            place, rule = tidy_place(entry["build"]), _bendable(entry["rule"], entry.span_of("rule"))
            if "*" in place:
                raise refusal(
                    "a waiver is for one build", entry.span_of("build"), "for many, lower the rule's `severity`"
                )
            if first := waivers.get((place, rule)):
                raise refusal(f"this waiver is given twice: first on line {first.span.line}", entry.span, "keep one")
            waivers[place, rule] = Waiver(place, rule, " ".join(entry["reason"].split()), entry.span_of("build"))
        except UnreadableError as error:
            faults.append(error.diagnostic)
    return tuple(waivers.values())


def _bendable(typed: str, span: Span) -> str:
    rules = [*COMMON_RULES, *(check.rule for system in all_systems() for check in system.checks)]
    try:
        name = look_up(typed, span, Vocabulary("rule", dict.fromkeys(rule.name for rule in rules)))
    except UnreadableError as error:
        fault = error.diagnostic
        advice = f"{fault.help} `shipgen explain` lists them"
        raise UnreadableError(BAD_FIELD.report(fault.message, span, advice)) from error
    if any(name == rule.name for rule in FIXED_RULES):
        advice = "mend the file; a part of your own goes under `parts` in its game's section"
        raise refusal(f"{name} means that something cannot be read, so it cannot be waived or lowered", span, advice)
    return name
