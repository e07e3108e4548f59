"""Dice and their results in words, from the letters and the private characters of the game's symbol fonts."""

import re
from collections import Counter

from shipgen.words.phrases import counted, listed

DIFFICULTIES = {"simple": 0, "easy": 1, "average": 2, "hard": 3, "daunting": 4, "formidable": 5}
RESULTS = {"s": "Success", "a": "Advantage", "t": "Triumph", "f": "Failure", "h": "Threat", "d": "Despair"}
# What stands in a build for a mark that copied text does not fully tell.
UNKNOWN_MARK = re.compile(r"\[(?:symbol|\w+ or \w+ dice)\]")

_UPGRADED = {"Ability": "Proficiency", "Difficulty": "Challenge"}
_RESULT_GLYPHS = str.maketrans("\U000f22b0\U000f22b1\U000f22b2\U000f22b3\U000f22b4\U000f22b5", "fhdsat")
_RESULT_RUN = re.compile("[\U000f22b0-\U000f22b5](?: ?[\U000f22b0-\U000f22b5])*")
_DIAMONDS = "\U000f22b7◆♦"
# Only colour tells two dice of one shape apart, and a coloured one is drawn twice. So neither kind nor count is known.
_SHAPES = {
    "\U000f22b8": "[Boost or Setback dice]",
    "\U000f22b7": "[Ability or Difficulty dice]",
    "\U000f22bb": "[Proficiency or Challenge dice]",
}
_PRIVATE_RUN = re.compile("[\ue000-\uf8ff\U000f0000-\U0010fffd]+")
_DIFFICULTY = re.compile(rf"\b((?i:{'|'.join(DIFFICULTIES)})) \([kd{_DIAMONDS} ]*\)")
# An older font types its symbols as letters. They are taken for symbols only after a word that leads into one.
_LEAD = r"\b(?i:spend|spends|spending|adds?|removes?|per|each|additional|uncancell?ed|rolls|generates?|or|and) "
_LETTERS = re.compile(rf"({_LEAD})(s+a*|a{{2,}}|t+|f+h*|h+|d+|j+|a(?= (?:to|or|from|on) ))(?![\w'’/-]|\.\w)")


def dice_in_words(kind: str, count: int, upgrades: int = 0) -> str:
    """Returns `2 Setback dice`, or `1 Challenge die and 2 Difficulty dice` for three with one upgrade."""
    pool = Counter({kind: count})
    for _ in range(upgrades if kind in _UPGRADED else 0):
        if pool[kind]:
            pool.update({kind: -1, _UPGRADED[kind]: 1})
        else:
            pool[kind] = 1
    return (
        listed(counted(size, f"{die} die", f"{die} dice") for die, size in reversed(pool.items()) if size) or "no dice"
    )


def difficulty_in_words(level: str, upgrades: int = 0) -> str:
    """Returns `Average (2 Difficulty dice)`."""
    return f"{level.title()} ({dice_in_words('Difficulty', DIFFICULTIES[level.lower()], upgrades)})"


def results_in_words(letters: str) -> str:
    """Returns `1 Success and 2 Advantage` for `saa`."""
    return listed(f"{count} {RESULTS[letter]}" for letter, count in Counter(letters).items())


def without_needless_ones(text: str) -> str:
    """Returns the text with `per Success` for `per 1 Success`."""
    return re.sub(rf"\b(per|each|every|additional|uncancell?ed) 1 (?={'|'.join(RESULTS.values())})", r"\1 ", text)


def with_symbols_in_words(copied: str) -> str:
    """Returns copied text with words for its symbols, and an `UNKNOWN_MARK` where it does not tell which they are."""
    text = _DIFFICULTY.sub(_plain_difficulty, copied)
    text = _LETTERS.sub(lambda found: found[1] + _letters_in_words(found[2]), text)
    text = _RESULT_RUN.sub(lambda found: results_in_words(found[0].replace(" ", "").translate(_RESULT_GLYPHS)), text)
    for glyph, words in _SHAPES.items():
        text = re.sub(f"{glyph}(?: ?{glyph})*", words, text)
    return without_needless_ones(_PRIVATE_RUN.sub("[symbol]", text))


def _plain_difficulty(found: re.Match[str]) -> str:
    """Returns a difficulty in words, unless it shows dice of two kinds, or none at all."""
    dice = set(found[0].partition("(")[2]) - set(" )")
    return difficulty_in_words(found[1]) if len(dice) == 1 else found[0]


def _letters_in_words(letters: str) -> str:
    return "[Boost or Setback dice]" if letters.startswith("j") else results_in_words(letters)
