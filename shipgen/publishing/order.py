"""What to print, and where."""

from dataclasses import dataclass
from functools import cache, cached_property
from importlib import metadata
from pathlib import Path

from shipgen.campaign.campaign import Campaign
from shipgen.publishing.store import Store, digest
from shipgen.resources import PACKAGE, SCHEMAS, TEMPLATES

_LIBRARIES = ("weasyprint", "pydyf", "fonttools", "pillow", "pypdfium2", "pypdf", "jinja2", "ruamel.yaml")


@dataclass(frozen=True)
class Order:
    output: Path
    paper: str
    formats: tuple[str, ...]
    draft: bool
    campaign: Campaign
    folders: tuple[Path, ...] = ()
    """Those given as PATH. With any, the run also writes the catalog and clears out what is stale."""
    book: bool = False

    @property
    def store(self) -> Store:
        return Store(self.output)

    @cached_property
    def key(self) -> str:
        """All that goes into every output. It goes by content, because a checkout resets the times of files."""
        campaign = self.campaign
        return digest(_own_digest(), self.paper, self.formats, self.draft, campaign.source.text, campaign.look)


@cache
def _own_digest() -> str:
    code = [path for pattern in ("*.py", "*.toml") for path in PACKAGE.rglob(pattern)]
    data = [path for folder in (SCHEMAS, TEMPLATES) for path in folder.rglob("*") if path.is_file()]
    contents = sorted(digest(path.name, path.read_bytes()) for path in (*code, *data))
    return digest(contents, [metadata.version(library) for library in _LIBRARIES])
