"""Renders the Jinja templates. Where a campaign overrides any, they all run in a sandbox."""

import traceback
from functools import cache, partial

from jinja2 import ChoiceLoader, DictLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from jinja2.sandbox import ImmutableSandboxedEnvironment

from shipgen.document.look import Look
from shipgen.errors import CannotRunError
from shipgen.markup.inline import printed_text_html, text_html
from shipgen.markup.palette import THEMED, palette
from shipgen.markup.screen import band_text, block_kind, ems_needed, naming_column
from shipgen.markup.svg import figure_svg
from shipgen.resources import TEMPLATES
from shipgen.words.phrases import number, visible


def render_template(name: str, look: Look, **values: object) -> str:
    try:
        return _environment(look).get_template(name).render(values)
    # A GM's template can fail in any way that Python can.
    except Exception as error:
        if not look.templates:
            raise
        where = _failing_line(error, look) or f"one used by {name}"
        raise CannotRunError(
            f"a template of the campaign's fails ({where}): {type(error).__name__}: {error}"
        ) from error


def _failing_line(error: Exception, look: Look) -> str | None:
    """Finds the last line of a campaign's template that ran before the error."""
    overrides = dict(look.templates)
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if frame.filename in overrides:
            return f"{frame.filename}, line {frame.lineno}"
    return None


class _OverrideLoader(DictLoader):
    """A loader that gives each template its own name as a file name, which Jinja puts in a traceback."""

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:  # type: ignore[override]
        source, _, _ = super().get_source(environment, template)
        return source, template, None


@cache
def _environment(look: Look) -> Environment:
    bundled = FileSystemLoader(TEMPLATES)
    environment_class = ImmutableSandboxedEnvironment if look.templates else Environment
    environment = environment_class(
        # An override reaches the template that it replaces as "shipgen/NAME".
        loader=ChoiceLoader([_OverrideLoader(dict(look.templates)), PrefixLoader({"shipgen": bundled}), bundled]),
        autoescape=_is_html,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=_floats_to_two_places,
    )
    colours = palette(look.accent)
    environment.globals.update(colour=colours, color=colours)
    environment.filters.update(
        text=partial(printed_text_html, colours=colours),
        svg=partial(figure_svg, colours=colours),
        themed_text=partial(text_html, colours=THEMED),
        themed_svg=partial(figure_svg, colours=THEMED),
        kind=block_kind,
        band_text=band_text,
        naming_column=naming_column,
        ems_needed=ems_needed,
        visible=visible,
        number=number,
    )
    return environment


def _is_html(template_name: str | None) -> bool:
    return template_name is not None and template_name.endswith(".html")


def _floats_to_two_places(value: object) -> object:
    return f"{value:.2f}" if isinstance(value, float) else value
