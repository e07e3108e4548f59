"""The `axiom` section of a campaign: homebrew, house rules, bans and budgets."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from shipgen.loading.homebrew import look_up, refusal, without_hidden
from shipgen.loading.places import covers
from shipgen.loading.rules import UnreadableError
from shipgen.loading.schema.spelling import looks_numeric
from shipgen.model.diagnostics import Diagnostic, Span
from shipgen.model.fields import Fields, Items
from shipgen.systems.axiom.tables.homebrew import tables_with_homebrew
from shipgen.systems.axiom.tables.house_rules import HouseRules
from shipgen.systems.axiom.tables.parts import Tier
from shipgen.systems.axiom.tables.rulebook import NOUNS, Rulebook, Tables, rulebook_of, standard_rows
from shipgen.words.names import Vocabulary, fold
from shipgen.words.phrases import listed, quoted


@dataclass(frozen=True)
class Caps:
    """The campaign's limits on budgets: one for every build, and others for the builds that a pattern covers."""

    everyone: Tier | None = None
    by_pattern: Mapping[str, Tier | None] = field(default_factory=dict)
    spans: Mapping[str, Span] = field(default_factory=dict)
    """Where each pattern was typed."""

    def for_build(self, place: str) -> Tier | None:
        """Returns the cap of the last pattern that covers the build, or else the cap for every build."""
        for pattern, cap in reversed(list(self.by_pattern.items())):
            if covers(pattern, place):
                return cap
        return self.everyone


def read_section(section: Fields) -> tuple[Rulebook, Caps, list[Diagnostic]]:
    """Returns the campaign's rulebook and caps, with a diagnostic for each entry that had to be left out."""
    tables, diagnostics = tables_with_homebrew(section.get("parts", Fields(Span())))
    house = HouseRules(dict(section.get("house_rules", {})))
    banned = _read_bans(section.get("banned", Items(Span())), rulebook_of(tables, house), diagnostics)
    rulebook = rulebook_of(tables, house, banned, _public_rulebook(tables, house, banned))
    return rulebook, _read_caps(section, rulebook, diagnostics), diagnostics


def _public_rulebook(tables: Tables, house: HouseRules, banned: frozenset[str]) -> Rulebook | None:
    """Returns the rulebook without its hidden rows, or None if no row is hidden."""
    public_tables = {table: without_hidden(tables[table], rows) for table, rows in standard_rows().items()}
    if public_tables == tables:
        return None
    return rulebook_of(public_tables, house, banned)


def _read_caps(section: Fields, rulebook: Rulebook, diagnostics: list[Diagnostic]) -> Caps:
    everyone = _read_cap(section, "max_budget", rulebook, diagnostics)
    budgets = section.get("budgets", Fields(Span()))
    patterns = [pattern for pattern in budgets.key_spans if pattern not in budgets.doubtful]
    by_pattern = {pattern: _read_cap(budgets, pattern, rulebook, diagnostics) for pattern in patterns}
    return Caps(everyone, by_pattern, budgets.key_spans)


def _read_cap(fields: Fields, key: str, rulebook: Rulebook, diagnostics: list[Diagnostic]) -> Tier | None:
    """Reads a tier's name or a number of BP. A number becomes a tier without a name."""
    typed = fields.get(key)
    if typed is None:
        return None
    if not isinstance(typed, str):
        return Tier(name="", bp=typed)
    try:
        return _tier_called(typed, fields.span_of(key), rulebook)
    except UnreadableError as error:
        diagnostics.append(error.diagnostic)
        return None


def _tier_called(typed: str, span: Span, rulebook: Rulebook) -> Tier:
    tier_names = rulebook.vocabularies["tiers"]
    if looks_numeric(typed) and not tier_names.match(typed):
        raise refusal(f"a budget is a tier or a whole number, not {quoted(typed)}", span, "write it as in `80`")
    return rulebook.tiers[look_up(typed, span, tier_names)]


def _read_bans(items: Items, rulebook: Rulebook, diagnostics: list[Diagnostic]) -> frozenset[str]:
    vocabularies = [rulebook.vocabularies[table] for table in NOUNS if table not in ("tiers", "traits")]
    banned = set()
    for typed, span in zip(items, items.spans, strict=True):
        try:
            banned.add(_full_name(typed, span, vocabularies))
        except UnreadableError as error:
            diagnostics.append(error.diagnostic)
    return frozenset(banned)


def _full_name(typed: str, span: Span, vocabularies: list[Vocabulary]) -> str:
    """Finds the one chassis or part that is meant, in whichever table. A name typed in full beats a shortened one."""
    matches = (vocabulary.match(typed) for vocabulary in vocabularies)
    names = list(dict.fromkeys(name for name in matches if name))
    typed_in_full = [name for name in names if fold(name) == fold(typed)]
    candidates = typed_in_full or names
    if len(candidates) > 1:
        raise refusal(f"{quoted(typed)} could be {listed(candidates, 'or')}", span, "give the whole name of each")
    if candidates:
        return candidates[0]
    all_names = dict.fromkeys(name for vocabulary in vocabularies for name in vocabulary.names)
    return look_up(typed, span, Vocabulary("part", all_names))
