"""Text copied from a PDF: its odd characters, its page furniture, and the lines and words that the page broke."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

_SOFT_HYPHEN = "\u00ad"
_PLAIN = str.maketrans(
    {
        **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"},
        **dict.fromkeys("\u2010\u2011", "-"),
        **dict.fromkeys("\u200b\u2060\ufeff"),
    }
)
_WHOLE_NUMBER = re.compile(r"([-+−–—]?) ?([0-9]{1,3}(?:,[0-9]{3}){1,4}|[0-9]{1,15})")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_FURNITURE = re.compile(
    r"page \d+(?: of \d+)?|[-–—] \d{1,3} [-–—]"
    r"|\d{1,3} [|•] [^\d|•]+|[^\d|•]+ [|•] \d{1,3}"
    r"|(?:\d{1,3} )?(?:chapter|part) (?:\d+|[ivx]+)(?: ?[:|–—-] [^.]*)?"
    r"|(?:©|copyright ).*|.*\(order #\d+\)",
    re.IGNORECASE,
)
# How many lines at the top and at the foot of a page may be its running head.
_EDGE = 2
_LONGEST_TITLE = 80
# Halves of compounds that stat blocks often have. A hyphen beside one is the writer's, and not the typesetter's.
_FIRST_HALVES = frozenset({"anti", "self", "non", "semi", "twin", "dual", "long", "short", "high", "low", "heavy"})
_SECOND_HALVES = frozenset({"mounted", "class", "grade", "range", "barreled", "barrelled", "guided", "based", "to"})


class Line(NamedTuple):
    """A line with plain letters and single spaces. It is empty between paragraphs."""

    number: int
    """Its number in the file, from 1."""
    text: str


class PastedText:
    """The lines of a pasted text, and apart from them its page furniture, which an importer lists as left out.

    `is_content` knows the game's own lines, such as headings, which may well start or end several pages.
    `terms` are the game's words. They show whether `Auto-` and `fire` keep their hyphen when they are joined.
    """

    def __init__(self, text: str, is_content: Callable[[str], object], terms: Iterable[str] = ()) -> None:
        pages = _pages(text)
        self.running_heads = _running_heads(pages, is_content)
        edges = []
        self.lines: list[Line] = []
        self.furniture: list[Line] = []
        for page in pages:
            start = len(self.lines)
            for line in page:
                if line in self.running_heads or (_FURNITURE.fullmatch(line.text) and not is_content(line.text)):
                    self.furniture.append(line)
                else:
                    self.lines.append(line)
            filled = [line for line in self.lines[start:] if line.text]
            edges.append([line for line in (*filled[:1], *filled[-1:]) if re.fullmatch("[0-9]{1,3}", line.text)])
        self.page_numbers = _page_numbers(edges) if len(pages) > 1 else set()
        """The lone numbers that probably number a page. They stay in `lines`, since one may be a stat."""
        self._words = _whole_words([*(line.text for line in self.lines), *terms])

    def joined(self, lines: Iterable[str]) -> str:
        """Returns the lines as one, with each word that a line's end broke made whole."""
        pieces: list[str] = []
        for line in filter(None, lines):
            if pieces:
                pieces[-1] = self._leading_into(pieces[-1], line)
            pieces.append(line)
        return "".join(pieces).replace(_SOFT_HYPHEN, "")

    def _leading_into(self, line: str, following: str) -> str:
        """Returns a line with the ending that it needs when the following one comes straight after it."""
        if line.endswith(_SOFT_HYPHEN) or re.search(r"\w[/–—]$", line[-2:]):
            return line
        if not re.fullmatch(r"\w-", line[-2:]):
            return f"{line} "
        if self._is_compound(line.split()[-1][:-1], following.split()[0]):
            return line
        return line[:-1]

    def _is_compound(self, before: str, after: str) -> bool:
        """Returns whether the hyphen between two halves belongs to the word, going by the rest of the text."""
        if not (before[-1].isalpha() and after[0].isalpha()):
            return True
        start, end = _WORD.findall(before.lower())[-1], _WORD.findall(after.lower())[0]
        first, second = start.split("-")[-1], end.split("-")[0]
        if f"{start}-{end}" in self._words:
            return True
        if first + second in self._words:
            return False
        if after[0].isupper() and not before.isupper():
            return True
        return first in _FIRST_HALVES or second in _SECOND_HALVES or {first, second} <= self._words


def whole_number(text: str) -> int | None:
    """Returns the number that a text is, such as `+2`, `–1` or `45,000`. None if it is anything else."""
    found = _WHOLE_NUMBER.fullmatch(text.strip())
    if not found:
        return None
    sign, digits = found.groups()
    size = int(digits.replace(",", ""))
    return size if sign in ("", "+") else -size


def is_digit_in_sentence(before: str, text: str, following: str) -> bool:
    """Returns whether a line is one digit in the middle of a sentence, which is seldom a page's number."""
    return len(text) == 1 and text.isdecimal() and before[-1:].isalpha() and following[:1].islower()


def is_dash(text: str) -> bool:
    """Returns whether a text is a lone dash of any length, as a table has for nothing."""
    return text.strip() in ("-", "--", "−", "–", "—")


def is_title(text: str) -> bool:
    """Returns whether a line looks like a title: it is short, no sentence, and its longer words have capitals."""
    words = _WORD.findall(text)
    if not words or len(text) > _LONGEST_TITLE or text[0].islower() or text.endswith((".", ",", ";", ":", "!", "?")):
        return False
    return all(len(word) <= len("with") for word in re.findall(r"(?<!\S)[a-z]+", text))


def _pages(text: str) -> list[list[Line]]:
    """Splits the text into lines, and into pages at the form feeds that a PDF reader leaves."""
    pages: list[list[Line]] = [[]]
    for number, typed in enumerate(re.split(r"\r\n|[\r\n\u2028\u2029]", text), 1):
        first, *on_later_pages = (Line(number, _plain(part)) for part in typed.split("\f"))
        if first.text or not on_later_pages:
            pages[-1].append(first)
        pages.extend([line] for line in on_later_pages)
    return pages


def _plain(typed: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", typed).translate(_PLAIN).split())
    return re.sub(f"{_SOFT_HYPHEN}(?!$)", "", text)


def _running_heads(pages: Sequence[Sequence[Line]], is_content: Callable[[str], object]) -> set[Line]:
    """Returns the lines of words that stand at the edge of several pages, whatever page number they carry."""
    edges = []
    for page in pages:
        filled = [line for line in page if line.text]
        titles = [line for line in (*filled[:_EDGE], *filled[-_EDGE:]) if is_title(line.text)]
        edges.append({line: line.text.strip("0123456789 ") for line in titles if not is_content(line.text)})
    pages_with = Counter(words for edge in edges for words in set(edge.values()))
    return {line for edge in edges for line, words in edge.items() if pages_with[words] > 1}


def _page_numbers(edges: Sequence[Sequence[Line]]) -> set[Line]:
    """Returns the lone numbers at the edges of the pages. One that a neighbouring page counts on from stands alone."""
    probable: set[Line] = set()
    for before, page, after in zip([(), *edges], edges, [*edges[1:], ()], strict=False):
        expected = {int(line.text) + 1 for line in before} | {int(line.text) - 1 for line in after}
        probable.update([line for line in page if int(line.text) in expected] or page)
    return probable


def _whole_words(lines: Iterable[str]) -> set[str]:
    """Returns the words of the lines in lower case, without the halves of those that a line's end broke."""
    whole: set[str] = set()
    starts_broken = False
    for line in filter(None, lines):
        words = _WORD.findall(line.lower())
        if starts_broken:
            words = words[1:]
        starts_broken = line.endswith(("-", _SOFT_HYPHEN))
        if starts_broken:
            words = words[:-1]
        whole.update(words)
    return whole
