"""The public part of a campaign's look: what the builder needs to show a sheet as `build` prints it."""

import base64
import re

from jinja2 import Environment, TemplateSyntaxError

from shipgen.campaign.campaign import Campaign
from shipgen.campaign.disclosure import Disclosure
from shipgen.document.look import Look

_TEMPLATES_FOLDER = "look"
_FONT_KEYS = ("body", "bold", "heading")

# Each pattern matches a comment, or else something to keep that may only seem to hold one.
_JINJA_TAG = r"\{\{.*?\}\}|\{%.*?%\}"
_STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_CSS = re.compile(rf"(?P<kept>{_JINJA_TAG}|{_STRING}|url\([^)]*\))|/\*.*?\*/", re.DOTALL)
_SCRIPT = re.compile(rf"(?P<kept>{_JINJA_TAG}|{_STRING}|`[^`]*`|\\.)|/\*.*?\*/|//[^\n]*", re.DOTALL)
_HTML = re.compile(
    rf"(?P<kept>{_JINJA_TAG})|<!--.*?-->|(?P<start><(?P<tag>style|script)\b[^>]*>)(?P<code>.*?)(?=</(?P=tag))",
    re.DOTALL | re.IGNORECASE,
)


def public_look(campaign: Campaign, disclosure: Disclosure) -> tuple[dict[str, object], dict[str, bytes]]:
    """Returns the campaign file's values for its look, and the files that they name."""
    look = campaign.look
    values: dict[str, object] = {}
    files = {}
    if look.accent:
        values["accent"] = f"#{bytes(look.accent).hex()}"
    font_paths = {}
    for key, font in zip(_FONT_KEYS, look.fonts, strict=True):
        if key in campaign.values.get("fonts", ()):
            font_paths[key] = f"fonts/{font.name}.ttf"
            files[font_paths[key]] = font.data
    values["fonts"] = font_paths
    if templates := _public_templates(look, disclosure):
        values["templates"] = _TEMPLATES_FOLDER
        files |= {f"{_TEMPLATES_FOLDER}/{name}": content for name, content in templates.items()}
    return values, files


def _public_templates(look: Look, disclosure: Disclosure) -> dict[str, bytes]:
    """Returns the templates of sheets without their comments, and the fonts and pictures that they name.

    Templates depend on each other, so if one cannot be published, none is, and the builder shows the usual sheet.
    """
    try:
        texts = {name: without_comments(name, text) for name, text in look.templates if not name.startswith("site/")}
    except TemplateSyntaxError:
        return {}
    if any(disclosure.public(text) != text for text in texts.values()):
        return {}
    files = {name: text.encode() for name, text in texts.items()}
    for file in look.files:
        if file.url and any(file.name in text for text in texts.values()):
            files[file.name] = base64.b64decode(file.url.partition(",")[2])
    return files


def without_comments(name: str, text: str) -> str:
    """Returns a template without the comments of Jinja or of its own language, or raises if that breaks it."""
    environment = Environment(keep_trailing_newline=True)
    # A Jinja comment is emptied and not removed, since it trims the space around it.
    text = "".join(" " if kind == "comment" else token for _, kind, token in environment.lex(text))
    if name.endswith(".html"):
        text = _HTML.sub(_kept_of_html, text)
    else:
        text = _kept(_CSS if name.endswith(".css") else _SCRIPT, text)
    environment.parse(text)
    return text


def _kept_of_html(match: re.Match[str]) -> str:
    if match["tag"]:
        return match["start"] + _kept(_CSS if match["tag"].lower() == "style" else _SCRIPT, match["code"])
    return match["kept"] or ""


def _kept(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda match: match["kept"] or "", text)
