"""The builder's page as a site has it: with the worker for its host, and URLs that change with their content."""

import re
from collections.abc import Iterable

from shipgen.bundling.archives import fingerprint
from shipgen.bundling.fetching import Files
from shipgen.catalog.assets import Digests, versioned
from shipgen.resources import TEMPLATES

PAGE = "index.html"
_SUFFIXES = (".html", ".css", ".js")
# A static host sets no such header, so each page carries the policy itself.
_CONTENT_POLICY = (
    "default-src 'self' data:; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; "
    "style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'self'; form-action 'none'"
)
_POLICY_TAG = f'<meta http-equiv="Content-Security-Policy" content="{_CONTENT_POLICY}">'
_CHARSET = '<meta charset="utf-8">'
_LINK_TO_A_FILE = re.compile(r'(?<=")(?:\./|\.\./assets/)?[\w/-]+\.(?:html|css|js)(?=")')
_SCRIPTS_OF_A_SITE = '<script type="module" src="host.js" async></script>\n<script src="on-disk.js" defer></script>\n'
_CREDITS = ' <a href="credits.txt">Credits and licences</a>'


def page_files(assets: Digests) -> tuple[Files, str]:
    """Returns the page's files, and the version that their links carry. `assets` is of the files in ../assets/."""
    paths = [path for path in (TEMPLATES / "builder").iterdir() if path.suffix in _SUFFIXES]
    texts = {path.name: path.read_text(encoding="utf-8") for path in paths}
    del texts["server-host.js"]
    texts["host.js"] = texts.pop("worker-host.js")
    texts[PAGE] = _for_a_site(texts[PAGE], texts)
    # The files link to one another, so they share one version.
    version = fingerprint({name: text.encode() for name, text in texts.items()})

    def with_version(link: re.Match[str]) -> str:
        name = link[0].removeprefix("./")
        if name in texts and name != PAGE:
            return f"{link[0]}?v={version}"
        return versioned(link[0], assets, root="../")

    files = {}
    for name, text in texts.items():
        if name.endswith(".html"):
            text = text.replace(_CHARSET, f"{_CHARSET}\n{_POLICY_TAG}")
        files[name] = _LINK_TO_A_FILE.sub(with_version, text).encode()
    return files, version


def _for_a_site(page: str, file_names: Iterable[str]) -> str:
    """Returns the page with its credits, and with its scripts asked for at once, not one import after another."""
    modules = [name for name in sorted(file_names) if name.endswith(".js") and name != "on-disk.js"]
    preloads = "".join(f'<link rel="modulepreload" href="{name}">\n' for name in modules)
    page = page.replace("</footer>", f"{_CREDITS}</footer>", 1).replace("</head>", f"{preloads}</head>", 1)
    # A script waits for the stylesheets above it.
    return page.replace("<link ", f"{_SCRIPTS_OF_A_SITE}<link ", 1)
