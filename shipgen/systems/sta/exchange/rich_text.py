"""Foundry VTT's HTML as plain words, and plain words as its HTML."""

import html
import re
from html.parser import HTMLParser
from typing import NamedTuple

_BLOCKS = frozenset(
    {"p", "div", "section", "blockquote", "pre", "ul", "ol", "dl", "table", "hr", "details", "summary", "figure"}
    | {f"h{level}" for level in range(1, 7)}
)
_LINES = frozenset({"br", "li", "tr", "dt", "dd"})
_MEDIA = frozenset({"img", "video", "audio", "iframe"})
_NEVER_CLOSED = frozenset({"br", "hr", "img", "wbr"})
# `secret` is Foundry's own class. Modules add the others.
_SECRET_CLASSES = frozenset({"secret", "gm-only", "gmonly", "gm-secret"})
_TAG = re.compile(r"<[a-zA-Z/!]")
# `@UUID[Actor.x]{Label}` is a link, and `[[/r 2d6]]{Label}` is a roll. Either may lack its label.
_LINK_OR_ROLL = re.compile(
    r"(?:@[A-Z][A-Za-z]{1,20}\[(?P<target>[^\[\]]{1,300})\]|\[\[(?:/[a-z]+ )?(?P<roll>[^\[\]]{1,100})\]\])"
    r"(?:\{(?P<label>[^{}]{1,300})\})?"
)
_LIVE_START = re.compile(r"@(?=\w+\[)|\[(?=\[)")


class PlainText(NamedTuple):
    public: str
    secret: str
    has_media: bool


def plain_text(markup: str) -> PlainText:
    """Returns the words of some HTML, with a blank line between paragraphs, and its secret sections apart."""
    if not _TAG.search(markup):
        # Early versions of the system kept plain text, whose line ends count.
        markup = markup.replace("\n", "<br>")
    reader = _Reader()
    # The ship creator leaves a comma between paragraphs.
    reader.feed(_safe_to_parse(markup).replace("</p>,<p>", "</p><p>"))
    reader.close()
    return PlainText(_tidied(reader.public), _tidied(reader.secret), reader.has_media)


def as_html(*texts: str) -> str:
    """Returns the texts as paragraphs, in which nothing is markup, a link or a roll."""
    paragraphs = [paragraph.strip() for text in texts for paragraph in re.split(r"\n\s*\n", text)]
    return "".join(f"<p>{_inert(paragraph)}</p>" for paragraph in paragraphs if paragraph)


def _safe_to_parse(markup: str) -> str:
    """Disarms what Python's parser fails or crawls on: `<![`, an endless `&#` number, and tags that never end."""
    closed, bracket, rest = re.sub(r"&(?=#[0-9]{20})", "&amp;", markup).rpartition(">")
    return closed.replace("<![", "<! [") + bracket + rest.replace("<", "&lt;")


def _inert(text: str) -> str:
    # Foundry looks for links and rolls after it has decoded the entities, so only an element can break one up.
    return _LIVE_START.sub(r"\g<0><wbr>", html.escape(text, quote=False)).replace("\n", "<br>")


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.public: list[str] = []
        self.secret: list[str] = []
        self.has_media = False
        self._secret_tag = ""
        self._secret_depth = 0
        self._in_code = False
        self._address = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        if self._secret_depth and tag == self._secret_tag:
            self._secret_depth += 1
        elif not self._secret_depth and tag not in _NEVER_CLOSED and _is_secret(attributes):
            self._secret_tag, self._secret_depth = tag, 1
            self.secret.append("\n\n")
        self._in_code = tag in ("script", "style")
        if tag in _MEDIA:
            self.has_media = True
        elif tag == "a":
            self._address = attributes.get("href", "")
        elif tag == "li":
            self._write("\n• ")
        elif tag in ("td", "th") and not self._at_line_start():
            self._write(" | ")
        elif tag in _LINES:
            self._write("\n")
        elif tag in _BLOCKS and not self._at_line_start():
            self._write("\n\n")

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        # In HTML, `<section/>` opens a section as `<section>` does.
        self.handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        self._in_code = False
        if tag == "a" and self._address.startswith("http") and self._pieces[-1:] != [self._address]:
            self._write(f" ({self._address})")
        elif tag in _BLOCKS:
            self._write("\n\n")
        if self._secret_depth and tag == self._secret_tag:
            self._secret_depth -= 1

    def handle_data(self, data: str) -> None:
        if not self._in_code and (data.strip() or not self._at_line_start()):
            self._write(_LINK_OR_ROLL.sub(_shown_words, re.sub(r"\s+", " ", data)))

    @property
    def _pieces(self) -> list[str]:
        return self.secret if self._secret_depth else self.public

    def _write(self, text: str) -> None:
        self._pieces.append(text)

    def _at_line_start(self) -> bool:
        return not self._pieces or self._pieces[-1].startswith("\n")


def _is_secret(attributes: dict[str, str]) -> bool:
    classes = set(attributes.get("class", "").lower().split())
    for_gm = attributes.get("data-visibility") == "gm" or not classes.isdisjoint(_SECRET_CLASSES)
    return for_gm and "revealed" not in classes


def _shown_words(found: re.Match[str]) -> str:
    return found["label"] or found["roll"] or found["target"]


def _tidied(pieces: list[str]) -> str:
    text = "\n".join(" ".join(line.split()) for line in "".join(pieces).split("\n"))
    return re.sub(r"\n{3,}", "\n\n", text).replace("\n\n• ", "\n• ").strip()
