"""Finds which system a build is for, so that the right schema can be chosen."""

from dataclasses import replace

from shipgen.loading.rules import BAD_FIELD, UnreadableError
from shipgen.loading.schema.documents import key_spellings, load_schema
from shipgen.loading.schema.spelling import read_choice
from shipgen.loading.yaml.nodes import Mapping, Scalar
from shipgen.loading.yaml.source import Source
from shipgen.systems import SYSTEM_IDS, all_systems
from shipgen.words.names import Vocabulary, fold
from shipgen.words.phrases import listed, quoted

_DEFAULT = SYSTEM_IDS[0]
_CHOICES = f"`system` must be {listed(SYSTEM_IDS, 'or')}"


def detect_system(root: Mapping, source: Source) -> str:
    """Returns the id of the system that a build names, or of the default system if it names none."""
    for key, value in root.pairs + root.inherited:
        if fold(key.text) != "system":
            continue
        if not isinstance(value, Scalar):
            advice = f"write it as in `system: {_DEFAULT}`"
            raise UnreadableError(BAD_FIELD.report(_CHOICES, key.span, advice))
        public = replace(value, text=source.before_secret(value.text))
        if public.is_null:
            break
        return _system_named(public)
    _refuse_keys_of_another_system(root)
    return _DEFAULT


def _system_named(value: Scalar) -> str:
    # Ids are tried first, because reading the titles means importing every system.
    if system_id := read_choice(value.text, SYSTEM_IDS):
        return str(system_id)
    ids_by_name = {name: system.id for system in all_systems() for name in (system.id, system.title)}
    if name := read_choice(value.text, ids_by_name):
        return ids_by_name[str(name)]
    close = Vocabulary("system", ids_by_name).close_to(value.text)
    advice = (
        f"did you mean `{ids_by_name[close[0]]}`?" if close else "write one of those, as shipgen knows no other game"
    )
    raise UnreadableError(BAD_FIELD.report(f"{_CHOICES}, not {quoted(value.text)}", value.span, advice))


def _refuse_keys_of_another_system(root: Mapping) -> None:
    """Raises one error if the keys suit another system better. The default schema would give one for every key."""
    typed = {fold(key.text): key for key, _ in root.pairs + root.inherited}

    def keys_known_to(system_id: str) -> list[str]:
        spellings = key_spellings(load_schema(system_id))
        return [key for key in typed if key in spellings]

    def fit(system_id: str) -> tuple[int, bool, int]:
        """Ranks a system by the keys that it knows. A tie goes to the default, and then to the fewest missing keys."""
        missing = {fold(key) for key in load_schema(system_id)["required"]} - typed.keys()
        return len(keys_known_to(system_id)), system_id == _DEFAULT, -len(missing)

    default_keys = keys_known_to(_DEFAULT)
    if len(default_keys) == len(typed):
        return
    likeliest = max(SYSTEM_IDS, key=fit)
    if likeliest == _DEFAULT:
        return
    foreign_keys = [typed[key] for key in keys_known_to(likeliest) if key not in default_keys]
    names = listed(f"`{key.text}`" for key in foreign_keys)
    message = f"this build has no `system`, which means {_DEFAULT}, but it has keys of {likeliest}: {names}"
    raise UnreadableError(BAD_FIELD.report(message, foreign_keys[0].span, f"add `system: {likeliest}`"))
