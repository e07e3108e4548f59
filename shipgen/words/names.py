"""Matching what a person typed to a name that we know."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

_SAME_WORDS = {
    "armour": "armor",
    "armoury": "armory",
    "armouries": "armories",
    "defence": "defense",
    "fwd": "forward",
}
# A likeness from which one word is probably a slip for the other.
CLOSE = 0.6
_FEW = 8
_APOSTROPHES = re.compile(r"['‘’ʼ`]")
_SEPARATORS = re.compile(r"[\s_\-‐‑–—]+")


def words(text: str) -> list[str]:
    plain = _APOSTROPHES.sub("", unicodedata.normalize("NFKC", text).casefold())
    return [_SAME_WORDS.get(word, word) for word in _SEPARATORS.split(plain) if word]


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The text without case, spacing or spelling variants: `Power-Core` and `power_core` fold alike."""
    return "".join(words(text))


def alphabetical(name: str) -> str:
    """A key that sorts É under E."""
    return "".join(letter for letter in unicodedata.normalize("NFKD", fold(name)) if not unicodedata.combining(letter))


def nearest(typed: str, names: Iterable[str]) -> str:
    """The likeliest of `names`, to suggest and never to assume."""
    return max(names, key=lambda name: likeness(fold(typed), fold(name)))


def likeness(one: str, other: str) -> float:
    # Comparing is quadratic, and no name is near this long.
    return difflib.SequenceMatcher(None, one[:80], other[:80]).ratio()


class Vocabulary:
    """The names of one table, in every spelling that we accept."""

    def __init__(
        self,
        noun: str,
        names: Iterable[str],
        optional_words: Iterable[str] = (),
        aliases: Mapping[str, str] | None = None,
        secret: Collection[str] = (),
    ) -> None:
        """`optional_words` may be added to the end of a name or left off it: `Standard` is Standard Core."""
        self.noun = noun
        self.names = tuple(names)
        # A secret name is understood, but never suggested or listed.
        self.offered = tuple(name for name in self.names if name not in secret)
        self._optional = frozenset(word for phrase in optional_words for word in words(phrase))
        spellings = {**(aliases or {}), **{name: name for name in self.names}}
        self._exact = {fold(spelling): name for spelling, name in spellings.items()}
        self._stems: dict[str, set[str]] = {}
        for spelling, name in spellings.items():
            self._stems.setdefault(self._stem(spelling), set()).add(name)

    def match(self, typed: str) -> str | None:
        if exact := self._exact.get(fold(typed)):
            return exact
        names = self._stems.get(self._stem(typed), ())
        return next(iter(names)) if len(names) == 1 else None

    def suggest(self, typed: str) -> list[str]:
        """Every name that contains the typed words, or else the one nearest to them."""
        wanted = {_singular(word) for word in words(typed)}
        containing = [name for name in self.offered if all(_has_word(name, word) for word in wanted)]
        if wanted and containing:
            return containing
        whole, stem = fold(typed), self._stem(typed)

        def score(name: str) -> float:
            return max(likeness(whole, fold(name)), likeness(stem, self._stem(name)))

        best = max(self.offered, key=score)
        # A poor likeness only misleads, where the whole choice is short enough to show.
        return (
            [best]
            if score(best) >= CLOSE or len(self.offered) > _FEW
            else sorted(self.offered, key=score, reverse=True)
        )

    def _stem(self, text: str) -> str:
        kept = words(text)
        while len(kept) > 1 and kept[-1] in self._optional:
            kept.pop()
        return _singular("".join(kept))


def _has_word(name: str, typed: str) -> bool:
    """`Lab` is in Science Laboratory."""
    return any(_singular(word) == typed or (len(typed) > 2 and word.startswith(typed)) for word in words(name))


def _singular(word: str) -> str:
    if word.endswith("ies"):
        return word[:-3] + "y"
    return re.sub(r"(?:(?<=[xo])|(?<=ch)|(?<=sh)|(?<=ss))es$|(?<!s)s$", "", word)
