"""The `axiom` section of a campaign: homebrew, house rules, bans and budgets."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from shipgen.loading.homebrew import look_up, refusal, shown
from shipgen.loading.places import covers
from shipgen.loading.rules import UnreadableError
from shipgen.loading.schema.spelling import looks_numeric
from shipgen.model.diagnostics import Diagnostic, Span
from shipgen.model.fields import Fields, Items
from shipgen.systems.axiom.tables.homebrew import brewed
from shipgen.systems.axiom.tables.house_rules import HouseRules
from shipgen.systems.axiom.tables.parts import Tier
from shipgen.systems.axiom.tables.rulebook import NOUNS, Rulebook, rulebook_of, standard_rows
from shipgen.words.names import Vocabulary, fold
from shipgen.words.phrases import listed, quoted


@dataclass(frozen=True)
class Caps:
    everyone: Tier | None = None
    by_path: tuple[tuple[str, Tier | None], ...] = ()
    spans: Mapping[str, Span] = field(default_factory=dict)

    def for_build(self, place: str) -> Tier | None:
        return next((cap for pattern, cap in reversed(self.by_path) if covers(pattern, place)), self.everyone)


def read_section(section: Fields) -> tuple[Rulebook, Caps, list[Diagnostic]]:
    tables, faults = brewed(section.get("parts", Fields(Span())))
    house = HouseRules(dict(section.get("house_rules", {})))
    banned = _banned(section.get("banned", Items(Span())), rulebook_of(tables, house), faults)
    visible = {table: shown(tables[table], rows) for table, rows in standard_rows().items()}
    rulebook = rulebook_of(tables, house, banned, rulebook_of(visible, house, banned) if visible != tables else None)
    budgets = section.get("budgets", Fields(Span()))
    caps = Caps(
        _cap(section, "max_budget", rulebook, faults),
        tuple(
            (path, _cap(budgets, path, rulebook, faults)) for path in budgets.key_spans if path not in budgets.doubtful
        ),
        budgets.key_spans,
    )
    return rulebook, caps, faults


def _cap(fields: Fields, key: str, rulebook: Rulebook, faults: list[Diagnostic]) -> Tier | None:
    typed = fields.get(key)
    if not isinstance(typed, str):
        return None if typed is None else Tier(name="", bp=typed)
    try:
        if looks_numeric(typed) and not rulebook.vocabularies["tiers"].match(typed):
            raise refusal(
                f"a budget is a tier or a whole number, not {quoted(typed)}", fields.span_of(key), "write it as in `80`"
            )
        return rulebook.tiers[look_up(typed, fields.span_of(key), rulebook.vocabularies["tiers"])]
    except UnreadableError as error:
        faults.append(error.diagnostic)
        return None


def _banned(items: Items, rulebook: Rulebook, faults: list[Diagnostic]) -> frozenset[str]:
    tables = [rulebook.vocabularies[table] for table in NOUNS if table not in ("tiers", "traits")]
    every = Vocabulary("part", dict.fromkeys(name for table in tables for name in table.names))
    banned = set()
    for typed, span in zip(items, items.spans, strict=True):
        meant = list(dict.fromkeys(name for table in tables if (name := table.match(typed))))
        meant = [name for name in meant if fold(name) == fold(typed)] or meant
        try:
            if len(meant) > 1:
                raise refusal(f"{quoted(typed)} could be {listed(meant, 'or')}", span, "give the whole name of each")
            banned.add(meant[0] if meant else look_up(typed, span, every))
        except UnreadableError as error:
            faults.append(error.diagnostic)
    return frozenset(banned)
