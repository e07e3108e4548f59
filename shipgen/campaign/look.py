"""Reads a campaign's accent colour and templates."""

import re
from dataclasses import replace
from pathlib import Path

from shipgen.campaign.template_files import read_template_files
from shipgen.document.look import Look, TemplateFile
from shipgen.loading.discovery import visible_files
from shipgen.loading.rules import BAD_FIELD, BAD_TEMPLATE, UnreadableError
from shipgen.loading.yaml.source import Source, read_source
from shipgen.model.diagnostics import Diagnostic, Severity, Span
from shipgen.model.fields import Fields
from shipgen.resources import TEMPLATES
from shipgen.systems import SYSTEM_IDS
from shipgen.words.names import closest, is_close
from shipgen.words.phrases import listed, quoted

_OVERRIDABLE_FOLDERS = ("print", "site")
_TEMPLATE_SUFFIXES = (".css", ".html", ".js")
# What a campaign's own sheets may include. The underscore tells a shared piece from a mistyped game.
_PIECE_OF_A_SHEET = re.compile(r"sheets/(_.*\.html|.*\.css)")
# How an editor may save a sheet, as when Notepad adds .txt.
_MISNAMED_SHEET = re.compile(rf"sheets/(?P<game>{'|'.join(SYSTEM_IDS)})\.(html?|html\.txt)", re.IGNORECASE)
_SIX_DIGIT_CODE = re.compile(r"#[0-9a-f]{6}", re.IGNORECASE)
_BARE_HEX_CODE = re.compile(r"[0-9a-f]{6}|[0-9a-f]{3}", re.IGNORECASE)


def read_look(campaign: Fields, source: Source, folder: Path) -> tuple[Look, list[Diagnostic]]:
    diagnostics: list[Diagnostic] = []
    accent = None
    if "accent" in campaign:
        accent = _read_accent(campaign["accent"], campaign.span_of("accent"), diagnostics)
    elif key_span := campaign.key_spans.get("accent"):
        _report_unquoted_colour(key_span, source, diagnostics)
    templates: dict[str, str] = {}
    files: tuple[TemplateFile, ...] = ()
    if "templates" in campaign:
        templates, files = _read_templates(folder, campaign["templates"], campaign.span_of("templates"), diagnostics)
    return Look(accent, tuple(templates.items()), files=files), diagnostics


def _report_unquoted_colour(key_span: Span, source: Source, diagnostics: list[Diagnostic]) -> None:
    if match := re.search(r":\s*(?P<colour>#\w+)", source.line(key_span.line)):
        message = "YAML takes this # for a comment, so there is no colour"
        diagnostics.append(BAD_FIELD.report(message, key_span, f'put quotes round it: `accent: "{match["colour"]}"`'))


def _read_accent(typed: str, span: Span, diagnostics: list[Diagnostic]) -> tuple[int, int, int] | None:
    if _SIX_DIGIT_CODE.fullmatch(typed):
        red, green, blue = bytes.fromhex(typed[1:])
        return red, green, blue
    # Pillow is slow to import, and a site's builder does without it.
    from PIL import ImageColor

    colour = f"#{typed}" if _BARE_HEX_CODE.fullmatch(typed) else typed.replace(" ", "")
    try:
        red, green, blue, *_ = ImageColor.getrgb(colour)
    except ValueError:
        advice = 'give a colour\'s name, such as darkred, or a code, as in `"#8a1c1c"`'
        if meant := closest(typed, ImageColor.colormap):
            advice = f"did you mean {meant}? If not, {advice}"
        diagnostics.append(BAD_FIELD.report(f"{quoted(typed)} is not a colour", span, advice))
        return None
    return min(red, 255), min(green, 255), min(blue, 255)


def _read_templates(
    folder: Path, typed: str, span: Span, diagnostics: list[Diagnostic]
) -> tuple[dict[str, str], tuple[TemplateFile, ...]]:
    """Returns the text of each sound template in the folder that was typed, by name, and the fonts and pictures."""
    root = folder / typed.replace("\\", "/")
    if "\0" in typed or not root.is_dir() or not _is_inside(root, folder):
        message = f"there is no folder called {quoted(typed)} beside this file or below it"
        diagnostics.append(BAD_TEMPLATE.report(message, span, "give the folder's path from this file"))
        return {}, ()
    known = [f"{kind}/{file.name}" for kind in _OVERRIDABLE_FOLDERS for file in sorted((TEMPLATES / kind).glob("*"))]
    known += [f"sheets/{system_id}.html" for system_id in SYSTEM_IDS]
    files = visible_files(root)
    templates = {}
    for name, file in files.items():
        if file.suffix not in _TEMPLATE_SUFFIXES:
            if misnamed := _MISNAMED_SHEET.fullmatch(name):
                message = f"{typed}/{name} is not used, because its name does not end in .html"
                warning = BAD_TEMPLATE.report(message, span, f"rename it {misnamed['game'].lower()}.html")
                diagnostics.append(replace(warning, severity=Severity.WARNING))
            continue
        try:
            templates[name] = _read_template(file, name, known, folder)
        except UnreadableError as error:
            problem = error.diagnostic
            diagnostics.append(BAD_TEMPLATE.report(f"{typed}/{name}{problem.message}", span, problem.help))
    # Most looks use no font or picture, and are spared the reading of them.
    uses_files = any(re.search(r"\bfile\b", text) for text in templates.values())
    return templates, read_template_files(root, files) if uses_files else ()


def _read_template(file: Path, name: str, known: list[str], folder: Path) -> str:
    """Returns a template's text, or raises an error whose message is worded to follow the template's path."""
    # Jinja is slow to import.
    from jinja2 import Environment, TemplateSyntaxError

    if name not in known and not _PIECE_OF_A_SHEET.fullmatch(name):
        same_file_name = [known_name for known_name in known if known_name.endswith(f"/{file.name}")]
        guesses = same_file_name or [known_name for known_name in known if is_close(file.stem, Path(known_name).stem)]
        advice = f"did you mean {listed(guesses, 'or')}?" if guesses else f"the templates are {listed(known)}"
        raise _bad_template(" stands in for none of shipgen's templates", advice)
    if not _is_inside(file, folder):
        raise _bad_template(" is a link to a file outside the campaign", "put the file itself there")
    try:
        text = read_source(file).text
        Environment().parse(text)
    except UnreadableError as error:
        raise _bad_template(f": {error.diagnostic.message}", error.diagnostic.help) from error
    except TemplateSyntaxError as error:
        advice = "mend the Jinja there"
        if "comment" in str(error.message):
            advice = "Jinja takes {# for the start of a comment, so in CSS put a space between { and #"
        raise _bad_template(f", line {error.lineno}: {error.message}", advice) from error
    return text


def _is_inside(path: Path, folder: Path) -> bool:
    return path.resolve().is_relative_to(folder.resolve())


def _bad_template(message: str, advice: str) -> UnreadableError:
    return UnreadableError(BAD_TEMPLATE.report(message, Span(), advice))
