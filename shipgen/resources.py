"""Where the bundled schemas and templates are."""

from pathlib import Path

PACKAGE = Path(__file__).parent
# A wheel carries both folders inside the package; a checkout keeps them beside it.
_ROOT = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

SCHEMAS = _ROOT / "schema"
TEMPLATES = _ROOT / "templates"
FONTS = TEMPLATES / "fonts"
