"""Jinja, with a campaign's own templates in a sandbox."""

import traceback
from functools import cache, partial

from jinja2 import ChoiceLoader, DictLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from jinja2.sandbox import ImmutableSandboxedEnvironment

from shipgen.document.look import Look
from shipgen.errors import CannotRunError
from shipgen.markup.inline import THEMED, figure_html, text_html
from shipgen.markup.palette import palette
from shipgen.resources import TEMPLATES
from shipgen.words.phrases import number, visible


def render_template(name: str, look: Look, **values: object) -> str:
    try:
        return _environment(look).get_template(name).render(values)
    # A GM's template can fail in any way that Python can.
    except Exception as error:
        own = dict(look.templates)
        if not own:
            raise
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in own]
        where = f"{frames[-1].filename}, line {frames[-1].lineno}" if frames else f"one used by {name}"
        raise CannotRunError(
            f"a template of the campaign's fails ({where}): {type(error).__name__}: {error}"
        ) from error


class _Overrides(DictLoader):
    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:  # type: ignore[override]
        """With a file name, which Jinja puts in a traceback."""
        return super().get_source(environment, template)[0], template, None


@cache
def _environment(look: Look) -> Environment:
    bundled = FileSystemLoader(TEMPLATES)
    environment = (ImmutableSandboxedEnvironment if look.templates else Environment)(
        loader=ChoiceLoader([_Overrides(dict(look.templates)), PrefixLoader({"shipgen": bundled}), bundled]),
        autoescape=lambda name: bool(name and name.endswith(".html")),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=lambda value: f"{value:.2f}" if isinstance(value, float) else value,
    )
    colours = palette(look.accent)
    environment.globals.update(colour=colours, color=colours)
    environment.filters.update(
        text=partial(text_html, colours=colours),
        svg=partial(figure_html, colours=colours),
        themed_text=partial(text_html, colours=THEMED),
        themed_svg=partial(figure_html, colours=THEMED),
        visible=visible,
        number=number,
    )
    return environment
