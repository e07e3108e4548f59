"""The seven numbers at the head of a copied stat block, in whichever order the page gave labels and numbers."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from shipgen.loading.pasted_text import Line, is_dash, whole_number
from shipgen.systems.genesys.exchange.draft import UnreadableError
from shipgen.systems.genesys.exchange.headings import any_heading
from shipgen.words.phrases import counted, listed, quoted

_THRESHOLD = r"(?: threshold| thresh\.?)?"
_ZONES = r":? \(?(?:fore|forward) ?/ ?(?:port ?/ ?(?:starboard|stbd) ?/ ?)?aft\)?"
_LABELS = {
    "silhouette": r"silhouette|sil\.?",
    "speed": r"(?:max(?:imum|\.)? )?speed",
    "handling": r"handling",
    "defense": rf"def(?:en[sc]e|\.)?(?:{_ZONES})?",
    "armor": r"armou?r",
    "hull_trauma": rf"(?:hull trauma|hull|htt?){_THRESHOLD}",
    "system_strain": rf"(?:system strain|strain|sst?){_THRESHOLD}",
}
_TITLES = {key: key.replace("_", " ").title() for key in _LABELS}
_DASH = "[-−–—]"
_ZONE = f"(?:[0-9]{{1,4}}|{_DASH})"
_VALUE = rf"{_ZONE}(?: ?/ ?{_ZONE})+|(?:\+ ?|{_DASH})?[0-9]+(?:,[0-9]{{3}})*|{_DASH}"
_TOKEN = re.compile(
    "(?:" + "|".join(f"(?P<{key}>{label})" for key, label in _LABELS.items()) + ")(?![a-z])" + f"|(?P<value>{_VALUE})",
    re.IGNORECASE,
)
_BETWEEN_TOKENS = re.compile(r"[\s:;,|•=]*\.?")
_WORD = re.compile(r"[^\W\d]+")
# A label may be broken anywhere between its words, so a line is known by its words alone.
_LABEL_WORDS = re.compile(
    r"silhouette|sil|max(?:imum)?|speed|handling|def(?:en[sc]e)?|armou?r|hull|trauma|system|strain|htt?|sst?"
    r"|thresh(?:old)?|fore|forward|port|starboard|stbd|aft",
    re.IGNORECASE,
)
# Fewer labels than this may be the end of a sentence, such as `defense 2.`
_SURELY_A_ROW = 3
_MOST_LINES = 60


class _Token(NamedTuple):
    key: str
    """The stat that it is the label of, or `value`."""
    text: str


@dataclass
class StatRow:
    """The lines that hold a vehicle's seven numbers. Other lines may stand between them."""

    lines: list[Line]

    @property
    def keys(self) -> set[str]:
        return {token.key for token in _tokens(self.lines)} - {"value"}


def is_stat_line(text: str) -> bool:
    """Returns whether a line has only the words of labels, and numbers."""
    is_sentence_end = text[:1].islower() and text.endswith((".", ",", ";", ")")) and ":" not in text
    words = _WORD.findall(text)
    if not words:
        return bool(re.fullmatch(r"[-−–—+\d /|,]+", text))
    return not is_sentence_end and all(map(_LABEL_WORDS.fullmatch, words))


def stat_rows(lines: Sequence[Line]) -> list[StatRow]:
    """Finds the stat row of each vehicle. A label that comes again starts the next one."""
    rows: list[StatRow] = []
    filled = [line for line in lines if line.text]
    stat_lines = _stat_lines(filled)
    for is_stats, group in groupby(filled, lambda line: line in stat_lines):
        run = StatRow(list(group))
        if not is_stats or not _is_stats(run):
            continue
        if rows and not rows[-1].keys & run.keys:
            rows[-1].lines += run.lines
        else:
            rows.append(run)
    return rows


def _stat_lines(lines: Sequence[Line]) -> set[Line]:
    """Returns the lines of labels and numbers. Lines that share a broken word are judged together."""
    found: set[Line] = set()
    sharing: list[Line] = []
    for line in lines:
        sharing.append(line)
        if not re.search(r"[A-Za-z][-\u00ad]$", line.text[-2:]):
            text = _joined(sharing)
            if is_stat_line(text) or _is_spoilt_row(text):
                found.update(sharing)
            sharing = []
    return found


def _is_spoilt_row(text: str) -> bool:
    """Returns whether a line has all seven labels side by side, and other words too.

    Such a row is refused by its vehicle's name. As prose, the whole vehicle would pass for part of another.
    """
    if any_heading(text) and not _TOKEN.match(text):
        return False
    stretches = _WORD.sub(lambda word: word[0] if _LABEL_WORDS.fullmatch(word[0]) else "\n", text).split("\n")
    return any({found.lastgroup for found in _TOKEN.finditer(stretch)} >= _LABELS.keys() for stretch in stretches)


def _is_stats(run: StatRow) -> bool:
    """Returns whether lines of labels and numbers are a row or part of one, rather than a title or a page number."""
    if len(run.keys) >= _SURELY_A_ROW:
        return True
    text = _joined(run.lines)
    has_number = any(token.key == "value" for token in _tokens(run.lines))
    return bool(run.keys) and has_number and (":" in text or (text[-1].isdigit() and not text.islower()))


def read_stats(row: StatRow, page_numbers: Collection[Line]) -> tuple[dict[str, object], Line | None]:
    """Returns the stats by key, and the line of a page number that has strayed among them, if there is one."""
    if len(row.lines) > _MOST_LINES:
        raise UnreadableError(f"Its stat row, from line {row.lines[0].number}, runs into a table of other numbers.")
    try:
        return _stats(row.lines), None
    except UnreadableError:
        lone = [line for line in row.lines if line.text.isdecimal()]
        for suspects in ([line for line in lone if line in page_numbers], lone):
            readings = list(_readings_without_one(row, suspects))
            if readings and all(stats == readings[0][0] for stats, _ in readings):
                return readings[0]
        raise


def _readings_without_one(row: StatRow, suspects: Sequence[Line]) -> Iterator[tuple[dict[str, object], Line]]:
    for suspect in suspects:
        try:
            yield _stats([line for line in row.lines if line != suspect]), suspect
        except UnreadableError:
            continue


def _joined(lines: Sequence[Line]) -> str:
    """Returns the lines as one. No label has a hyphen of its own."""
    return re.sub(r"(?<=[A-Za-z])[-\u00ad] (?=[A-Za-z])", "", " ".join(line.text for line in lines))


def _tokens(lines: Sequence[Line]) -> list[_Token]:
    text = _joined(lines)
    return [_Token(found.lastgroup or "", found[0]) for found in _TOKEN.finditer(text)]


def _stats(lines: Sequence[Line]) -> dict[str, object]:
    where = f"Its stat row, from line {lines[0].number},"
    text = _joined(lines)
    for stray in _TOKEN.sub("\n", text).split("\n"):
        if not _BETWEEN_TOKENS.fullmatch(stray.strip()):
            raise UnreadableError(f"{where} has {quoted(stray.strip())}, which is neither a label nor a number.")
    if decimal := re.search(r"(?<!\d)\d+(?:\.\d+|,\d{1,2}\b|[-−–—]\d+)", text):
        raise UnreadableError(f"{where} has {quoted(decimal[0])}, which is not one whole number.")
    tokens = _tokens(lines)
    _check_labels([token.key for token in tokens if token.key != "value"], where)
    if not any("/" in token.text for token in tokens if token.key == "value"):
        tokens = [place for token in tokens for place in [token] * (token.text.count("/") + 1)]

    labels = [token.key for token in tokens if token.key != "value"]
    values = [token.text for token in tokens if token.key == "value"]
    advice = "Put each number after its own label, as in `Silhouette 3`."
    if len(labels) != len(values):
        found = f"{counted(len(values), 'number')} ({' '.join(values[:20])})" if values else "no numbers"
        raise UnreadableError(f"{where} needs {len(labels)} numbers and has {found}. {advice}")
    if not _is_in_step(tokens):
        raise UnreadableError(f"{where} mixes its labels and numbers, so it does not tell which is which. {advice}")
    by_key: dict[str, list[str]] = {}
    for key, value in zip(labels, values, strict=True):
        by_key.setdefault(key, []).append(value)
    return {key: _stat(key, "/".join(given), f"{where} gives", advice) for key, given in by_key.items()}


def _check_labels(keys: Sequence[str], where: str) -> None:
    if missing := [title for key, title in _TITLES.items() if key not in keys]:
        advice = "Give each as its label and a whole number, with no other words, as in `Armor 0`."
        raise UnreadableError(f"{where} lacks {listed(missing)}. {advice}")
    if len(keys) > len(_TITLES):
        raise UnreadableError(f"{where} has a label twice. If two vehicles stood side by side, copy one at a time.")


def _is_in_step(tokens: Sequence[_Token]) -> bool:
    """Returns whether each group of labels has all its numbers next to it, before or after."""
    unmatched = 0
    for is_value, group in groupby(tokens, lambda token: token.key == "value"):
        size = len(list(group))
        if size < abs(unmatched):
            return False
        unmatched += size if is_value else -size
    return True


def _stat(key: str, typed: str, gives: str, advice: str) -> object:
    """Returns one stat. Only Handling has a sign and only Defense has zones, so either elsewhere shows a mix-up."""
    if is_dash(typed):
        return 0
    zones = typed.replace(" ", "").split("/")
    if key == "defense" and len(zones) in (2, 4) and all(re.fullmatch(_ZONE, zone) for zone in zones):
        return "/".join("-" if is_dash(zone) else zone for zone in zones)
    value = whole_number(typed)
    if value is None or (key != "handling" and not typed[0].isdigit()):
        raise UnreadableError(
            f"{gives} {quoted(typed)} for {_TITLES[key]}, so its numbers may be out of order. {advice}"
        )
    return value
