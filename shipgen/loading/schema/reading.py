"""The one way from a file's nodes to its fields, for builds, campaigns and encounters alike."""

from collections.abc import Mapping

from shipgen.loading.schema.documents import Schema
from shipgen.loading.schema.secrets import without_secrets
from shipgen.loading.schema.tidy import Tidier
from shipgen.loading.schema.validation import validate
from shipgen.loading.yaml import nodes
from shipgen.loading.yaml.source import Source
from shipgen.model.diagnostics import Diagnostic
from shipgen.model.fields import Fields
from shipgen.words.names import Vocabulary


def read_fields(
    root: nodes.Mapping, source: Source, schema: Schema, vocabularies: Mapping[str, Vocabulary]
) -> tuple[Fields, list[Diagnostic]]:
    """Returns the sound fields of a file in their tidy spelling, and a diagnostic for all that was taken out."""
    root, diagnostics = without_secrets(root, schema, source)
    tidier = Tidier(vocabularies)
    fields = tidier.fields(root, schema)
    return fields, diagnostics + tidier.diagnostics + validate(fields, schema, vocabularies)


def typed_fields(root: nodes.Mapping, source: Source, schema: Schema, vocabularies: Mapping[str, Vocabulary]) -> Fields:
    """Returns the fields of a file in their tidy spelling, with the faulty ones left as they were typed."""
    root, _ = without_secrets(root, schema, source)
    return Tidier(vocabularies).fields(root, schema)
