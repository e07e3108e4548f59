"""Which game a build is for. Its schema depends on the answer."""

from shipgen.loading.rules import BAD_FIELD, UnreadableError
from shipgen.loading.schema.documents import key_spellings, load_schema
from shipgen.loading.schema.spelling import read_choice
from shipgen.loading.yaml.nodes import Mapping, Scalar
from shipgen.systems import SYSTEM_IDS, all_systems
from shipgen.words.names import fold, nearest
from shipgen.words.phrases import listed, quoted


def detect_system(root: Mapping) -> str:
    pairs = {fold(key.text): (key, value) for key, value in reversed(root.pairs + root.inherited)}
    key, value = pairs.get("system", (None, None))
    if key is None or (isinstance(value, Scalar) and value.is_null):
        _refuse_if_another_game(root)
        return SYSTEM_IDS[0]
    choices = f"`system` must be {listed(SYSTEM_IDS, 'or')}"
    if not isinstance(value, Scalar):
        raise UnreadableError(BAD_FIELD.report(choices, key.span, f"write it as in `system: {SYSTEM_IDS[0]}`"))
    if chosen := read_choice(value.text, SYSTEM_IDS):
        return str(chosen)
    names = {name: system.id for system in all_systems() for name in (system.id, system.title)}
    if titled := read_choice(value.text, names):
        return names[str(titled)]
    advice = f"the nearest is `{names[nearest(value.text, names)]}`"
    raise UnreadableError(BAD_FIELD.report(f"{choices}, not {quoted(value.text)}", value.span, advice))


def _refuse_if_another_game(root: Mapping) -> None:
    """One message, where the default schema would give one for every key."""
    typed = {fold(key.text): key for key, _ in root.pairs + root.inherited}

    def keys_of(system_id: str) -> list[str]:
        return [key for key in typed if key in key_spellings(load_schema(system_id))]

    def fit(system_id: str) -> tuple[int, bool, int]:
        missing = {fold(key) for key in load_schema(system_id)["required"]} - typed.keys()
        return len(keys_of(system_id)), system_id == SYSTEM_IDS[0], -len(missing)

    default = keys_of(SYSTEM_IDS[0])
    if len(default) == len(typed):
        return
    likeliest = max(SYSTEM_IDS, key=fit)
    if likeliest != SYSTEM_IDS[0]:
        telling = [key for key in keys_of(likeliest) if key not in default]
        message = (
            f"this build has no `system`, which means {SYSTEM_IDS[0]}, but it has keys of "
            f"{likeliest}: {listed(f'`{typed[key].text}`' for key in telling)}"
        )
        raise UnreadableError(BAD_FIELD.report(message, typed[telling[0]].span, f"add `system: {likeliest}`"))
