import shutil

import pytest

from tests.support import ROOT, run, write

ODD = """\
name: "<img src=x onerror=alert(1)> </script> Émile's & Co"
chassis: Frigate
author: "<b>Ann</b>"
tags: ['"><i>']
description: "</p><script>alert(2)</script>"
power_core: Compact
thrusters: Standard
life_support: Emergency
"""


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The examples and one awkward ship, under a sub-path."""
    folder = tmp_path_factory.mktemp("site")
    shutil.copytree(ROOT / "builds", folder / "builds")
    write(folder / "builds" / "odd #1 & 100%?.yaml", ODD)
    assert run("build", folder / "builds", "-o", folder / "www" / "fleet", "--format", "html").exit_code == 0
    return folder / "www" / "fleet"


@pytest.fixture
def visit(browser, site):
    """Opens a page. Any script error, failed load, dialog or request outside the site fails the test."""
    faults, contexts = [], []

    def open_page(path, base=None, **options):
        base = base or site.as_uri()
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith((base, "data:")) or faults.append(request.url))
        page.goto(f"{base}/{path}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
