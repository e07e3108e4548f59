"""Judges a build's values without writing or parsing them, so that a picker can try every part on a ship."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any

from shipgen.compiler.build import Compiled, run_checks
from shipgen.loading.schema.documents import load_schema
from shipgen.loading.schema.tidy import Tidier
from shipgen.loading.schema.validation import validate
from shipgen.loading.yaml import nodes
from shipgen.model.diagnostics import Diagnostic, Span
from shipgen.model.stats import StatBlock


@dataclass(frozen=True)
class Trial:
    """What the game and the campaign make of some values. The spans of its diagnostics point into no file."""

    stats: StatBlock
    diagnostics: list[Diagnostic]


def try_values(compiled: Compiled, values: Mapping[str, Any]) -> Trial | None:
    """Judges the sound values among these in the place of a build. Returns None if they make no ship."""
    system, campaign = compiled.system, compiled.campaign
    assert system
    schema = load_schema(system.id)
    root = _Nodes().mapping({**values, "name": "Trial", "system": system.id})
    build = Tidier(system.vocabularies).fields(root, schema)
    validate(build, schema, system.vocabularies)
    if not build.keys() >= set(schema["required"]):
        return None
    build.doubtful.clear()
    ship = system.assemble(build)
    diagnostics = campaign.apply_rulings(run_checks(system, ship, build), campaign.place(compiled.verdict.file))
    return Trial(system.stats(ship), diagnostics)


class _Nodes:
    """Makes nodes of values, each as if it were typed on a line of its own."""

    def __init__(self) -> None:
        self._lines = count(1)

    def mapping(self, values: Mapping[str, Any]) -> nodes.Mapping:
        span = self._next_span()
        pairs = [(self._scalar(key), self._node(value)) for key, value in values.items() if value is not None]
        return nodes.Mapping(span, pairs)

    def _node(self, value: object) -> nodes.Node:
        if isinstance(value, Mapping):
            return self.mapping(value)
        if isinstance(value, list | tuple):
            return nodes.Sequence(self._next_span(), [self._node(item) for item in value])
        return self._scalar(value)

    def _scalar(self, value: object) -> nodes.Scalar:
        return nodes.Scalar(str(value), self._next_span(), quoted=True)

    def _next_span(self) -> Span:
        return Span(next(self._lines))
