"""Matching what a person typed to a name that we know."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from shipgen.words.phrases import listed

_SAME_WORDS = {
    "armour": "armor",
    "armoury": "armory",
    "armouries": "armories",
    "defence": "defense",
    "fwd": "forward",
}
# How a hint starts when it has no name to suggest.
NONE_IS_LIKE_IT = "none is like it"
# The likeness from which one word is probably a slip for the other. Less will do if they start alike.
_CLOSE = 0.75
_CLOSE_WITH_SAME_START = 0.6
# The likeness that is needed where much is alike in any case, as in two paths.
VERY_CLOSE = 0.8
# A table with no more names than this is short enough to list in a hint.
_SHORT_TABLE = 12
_APOSTROPHES = re.compile(r"['‘’ʼ`]")
_SEPARATORS = re.compile(r"[\s_\-‐‑–—]+")


def words(text: str) -> list[str]:
    """Returns the words of a text in lower case, without apostrophes, and with one spelling for each variant."""
    plain = _APOSTROPHES.sub("", unicodedata.normalize("NFKC", text).casefold())
    return [_SAME_WORDS.get(word, word) for word in _SEPARATORS.split(plain) if word]


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Returns the text without case, spacing or spelling variants: `Power-Core` and `power_core` fold alike."""
    return "".join(words(text))


def alphabetical(name: str) -> str:
    """Returns a sort key that puts É under E."""
    return "".join(letter for letter in unicodedata.normalize("NFKD", fold(name)) if not unicodedata.combining(letter))


def nearest(typed: str, names: Iterable[str]) -> str:
    """Returns the name that is most like `typed`. It may be a poor match, so suggest it and never assume it."""
    return max(names, key=lambda name: likeness(fold(typed), fold(name)))


def closest(typed: str, names: Iterable[str]) -> str | None:
    """Returns the name that `typed` is most probably a slip for, or None if no name is close."""
    close = [name for name in names if is_close(typed, name)]
    return nearest(typed, close) if close else None


def is_close(typed: str, name: str) -> bool:
    """Returns whether `typed` is so like `name` that it is probably a slip for it."""
    first, second = fold(typed), fold(name)
    is_cut_short = len(first) > 3 and second.startswith(first)
    is_shuffled = len(first) == len(second) and sorted(first) == sorted(second)
    if is_cut_short or is_shuffled:
        return True
    # A shared ending alone means little: `condition` is no slip for `faction`.
    least = _CLOSE_WITH_SAME_START if first[:2] == second[:2] else _CLOSE
    return likeness(first, second) >= least


@lru_cache(maxsize=4096)
def likeness(first: str, second: str) -> float:
    """Returns how alike two strings are, from 0 to 1."""
    # Comparing is quadratic, and no name is near this long.
    return difflib.SequenceMatcher(None, first[:80], second[:80]).ratio()


class Vocabulary:
    """The names of one table, in every spelling that we accept.

    `optional_words` may be added to the end of a name or left off it: `Standard` is Standard Core.
    A `secret` name is understood, but is not among those `offered` in hints and lists.
    """

    def __init__(
        self,
        noun: str,
        names: Iterable[str],
        optional_words: Iterable[str] = (),
        aliases: Mapping[str, str] | None = None,
        secret: Collection[str] = (),
    ) -> None:
        self.noun = noun
        self.names = tuple(names)
        self.offered = tuple(name for name in self.names if name not in secret)
        self._optional = frozenset(word for phrase in optional_words for word in words(phrase))
        spellings = dict(aliases or {})
        spellings.update({name: name for name in self.names})
        self._exact = {fold(spelling): name for spelling, name in spellings.items()}
        self._stems: dict[str, set[str]] = {}
        for spelling, name in spellings.items():
            self._stems.setdefault(self._stem(spelling), set()).add(name)

    def match(self, typed: str) -> str | None:
        """Returns the name that `typed` spells, or None if it spells none or could mean several."""
        if exact := self._exact.get(fold(typed)):
            return exact
        names = self._stems.get(self._stem(typed), ())
        return next(iter(names)) if len(names) == 1 else None

    def close_to(self, typed: str) -> list[str]:
        """Returns every name that contains the typed words, or else the closest one. It is empty if none is close."""
        wanted = {_singular(word) for word in words(typed)}
        containing = [name for name in self.offered if all(_has_word(name, word) for word in wanted)]
        if wanted and containing:
            return containing
        whole, stem = fold(typed), self._stem(typed)

        def score(name: str) -> float:
            return max(likeness(whole, fold(name)), likeness(stem, self._stem(name)))

        # The stems are compared, because sharing an optional word such as Core makes no two names close.
        close = [
            name
            for name in self.offered
            if is_close(stem, self._stem(name)) or likeness(whole, fold(name)) >= VERY_CLOSE
        ]
        return [max(close, key=score)] if close else []

    def hint(self, typed: str, listed_by: str = "shipgen parts") -> str:
        """Returns the hint for an unknown name: the close names or, if there is none, the choices.

        A long table is left to the command that it is `listed_by`, if it has one.
        """
        if close := self.close_to(typed):
            return f"did you mean {listed(close, 'or')}?"
        if len(self.offered) <= _SHORT_TABLE or not listed_by:
            return f"{NONE_IS_LIKE_IT}; the choices are {listed(self.offered)}."
        return f"{NONE_IS_LIKE_IT}; `{listed_by}` lists the choices."

    def _stem(self, text: str) -> str:
        """Returns the folded text in the singular, without the optional words at its end."""
        kept = words(text)
        while len(kept) > 1 and kept[-1] in self._optional:
            kept.pop()
        return _singular("".join(kept))


def _has_word(name: str, typed: str) -> bool:
    """Returns whether `typed` is a word of the name, or the start of one, as `lab` is in Science Laboratory."""
    return any(_singular(word) == typed or (len(typed) > 2 and word.startswith(typed)) for word in words(name))


def _singular(word: str) -> str:
    """Returns the word without a plural ending: `batteries`, `torpedoes` and `bays` all lose theirs."""
    if word.endswith("ies"):
        return word[:-3] + "y"
    return re.sub(r"(?:(?<=[xo])|(?<=ch)|(?<=sh)|(?<=ss))es$|(?<!s)s$", "", word)
