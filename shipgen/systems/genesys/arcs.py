"""The fire arcs, and the words that stat blocks use for them."""

import re

from shipgen.words.names import words

# Clockwise from the bow.
AROUND = ("Forward", "Starboard", "Aft", "Port")
ABOVE_AND_BELOW = ("Dorsal", "Ventral")
_ARC_WORDS = {
    **dict.fromkeys(("forward", "forwards", "fore", "front", "ahead", "bow", "prow", "nose"), ("Forward",)),
    **dict.fromkeys(("aft", "rear", "rearward", "back", "backward", "stern", "astern", "tail"), ("Aft",)),
    **dict.fromkeys(("port", "portside", "left"), ("Port",)),
    **dict.fromkeys(("starboard", "stbd", "right"), ("Starboard",)),
    **dict.fromkeys(("dorsal", "top", "above"), ("Dorsal",)),
    **dict.fromkeys(("ventral", "bottom", "below"), ("Ventral",)),
    **dict.fromkeys(("all", "any", "360"), AROUND),
}
# These mean both sides, unless one is named.
_SIDE_WORDS = frozenset({"side", "sides", "broadside", "broadsides"})
_FILLER_WORDS = frozenset(
    {"and", "or", "either", "both", "the", "fire", "firing", "arc", "arcs", "only", "fixed", "facing", "turret"}
    | {"mount", "mounted", "round", "around", "degrees", "directions"}
)
_EXCEPTION = re.compile(r"\b(?:except(?: for)?|but(?: not)?|not)\b", re.IGNORECASE)
_NO_ARC = re.compile(r"[-–—\s]*|n/?a|none", re.IGNORECASE)


def is_no_arc(typed: str) -> bool:
    return bool(_NO_ARC.fullmatch(typed))


def arcs_named(typed: str) -> frozenset[str]:
    """Returns the arcs in `Port or Starboard` or `All but aft`. If one word is not understood, it returns none."""
    included, *exceptions = map(_arcs_listed, _EXCEPTION.split(typed))
    if len(exceptions) > 1 or not all(exceptions):
        return frozenset()
    return included.difference(*exceptions)


def _arcs_listed(text: str) -> frozenset[str]:
    typed_words = set(words(re.sub(r"\W", " ", text))) - _FILLER_WORDS
    if typed_words - _ARC_WORDS.keys() - _SIDE_WORDS:
        return frozenset()
    arcs = frozenset(arc for word in typed_words for arc in _ARC_WORDS.get(word, ()))
    sides = {"Port", "Starboard"}
    if typed_words & _SIDE_WORDS and not arcs & sides:
        return arcs | sides
    return arcs
