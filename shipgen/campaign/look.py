"""A campaign's accent colour and templates."""

import re
from pathlib import Path

from shipgen.document.look import Look
from shipgen.loading.rules import BAD_FIELD, BAD_TEMPLATE, UnreadableError
from shipgen.loading.yaml.source import Source, read_source
from shipgen.model.diagnostics import Diagnostic, Span
from shipgen.model.fields import Fields
from shipgen.resources import TEMPLATES
from shipgen.words.names import nearest
from shipgen.words.phrases import listed, quoted

_OVERRIDABLE = ("print", "site")
_HEX = re.compile(r"[0-9a-f]{6}|[0-9a-f]{3}", re.IGNORECASE)


def read_look(campaign: Fields, source: Source, folder: Path) -> tuple[Look, list[Diagnostic]]:
    faults: list[Diagnostic] = []
    accent = _accent(campaign, source, faults)
    templates = (
        _templates(folder, campaign["templates"], campaign.span_of("templates"), faults)
        if "templates" in campaign
        else {}
    )
    return Look(accent, tuple(templates.items())), faults


def _accent(campaign: Fields, source: Source, faults: list[Diagnostic]) -> tuple[int, int, int] | None:
    if "accent" not in campaign:
        span = campaign.key_spans.get("accent")
        if span and (cut := re.search(r":\s*(#\w+)", source.line(span.line))):
            message = "YAML takes this # for a comment, so there is no colour"
            faults.append(BAD_FIELD.report(message, span, f'put quotes round it: `accent: "{cut[1]}"`'))
        return None
    # Pillow is slow to import.
    from PIL import ImageColor

    typed = campaign["accent"]
    try:
        red, green, blue, *_ = ImageColor.getrgb(f"#{typed}" if _HEX.fullmatch(typed) else typed.replace(" ", ""))
    except ValueError:
        advice = f'the nearest name is {nearest(typed, ImageColor.colormap)}; or give a code, as in `"#8a1c1c"`'
        faults.append(BAD_FIELD.report(f"{quoted(typed)} is not a colour", campaign.span_of("accent"), advice))
        return None
    return min(red, 255), min(green, 255), min(blue, 255)


def _templates(folder: Path, typed: str, span: Span, faults: list[Diagnostic]) -> dict[str, str]:
    root = folder / typed.replace("\\", "/")
    if "\0" in typed or not (root.is_dir() and root.resolve().is_relative_to(folder.resolve())):
        message = f"there is no folder called {quoted(typed)} beside this file or below it"
        faults.append(BAD_TEMPLATE.report(message, span, "give the folder's path from this file"))
        return {}
    known = [f"{kind}/{file.name}" for kind in _OVERRIDABLE for file in sorted((TEMPLATES / kind).glob("*"))]
    found = {}
    for file in sorted(root.rglob("*")):
        name = file.relative_to(root).as_posix()
        if file.is_dir() or "/." in f"/{name}" or file.suffix not in (".css", ".html", ".js"):
            continue
        try:
            found[name] = _template(file, name, known, folder)
        except UnreadableError as error:
            fault = error.diagnostic
            faults.append(BAD_TEMPLATE.report(f"{typed}/{name}{fault.message}", span, fault.help))
    return found


def _template(file: Path, name: str, known: list[str], folder: Path) -> str:
    # Jinja is slow to import.
    from jinja2 import Environment, TemplateSyntaxError

    def refusal(message: str, advice: str) -> UnreadableError:
        return UnreadableError(BAD_TEMPLATE.report(message, Span(), advice))

    if name not in known:
        alike = [one for one in known if one.endswith(f"/{file.name}")]
        raise refusal(
            " stands in for none of shipgen's templates",
            f"did you mean {listed(alike or [nearest(name, known)], 'or')}?",
        )
    if not file.resolve().is_relative_to(folder.resolve()):
        raise refusal(" is a link to a file outside the campaign", "put the file itself there")
    try:
        text = read_source(file).text
        Environment().parse(text)
    except UnreadableError as error:
        raise refusal(f": {error.diagnostic.message}", error.diagnostic.help) from error
    except TemplateSyntaxError as error:
        raise refusal(
            f", line {error.lineno}: {error.message}", "mend the Jinja there. In CSS, put a space between { and #"
        ) from error
    return text
