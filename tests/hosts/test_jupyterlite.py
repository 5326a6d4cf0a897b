"""The notebooks on the site, one link from its front page."""

import json
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import act
from tests.support.browser.installs import (
    START,
    play_the_start_page,
)
from tests.support.browser.site import kept_for_offline, opened, ready
from tests.support.games import ROOT

pytestmark = [pytest.mark.browser, pytest.mark.hosts]


def test_jupyterlite(site, page):
    table = ready(opened(page, site.url))
    kept_for_offline(page)  # The two share a service worker.
    page.goto(urljoin(site.url, table.get_by_role("link", name="Notebooks").get_attribute("href")))
    assert page.url.endswith(f"/lab/index.html?path={START}")
    notebook = play_the_start_page(page)
    turns = notebook.tables.locator(".tt-turn").count()
    notebook.python("import tabletop_widgets.lessons as lessons")
    notebook.python("lessons.Course('my-results.json')._gradebook.rename('Ana')")
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    expect(page.get_by_text("To start the course").first).to_be_visible(timeout=120_000)
    table = notebook.run_all().tables.first
    act(table, "visit", "game:olenon")
    table.locator("[data-act=resume]").click()
    expect(table.locator(".tt-turn")).to_have_count(turns)
    notebook.python("from tabletop_widgets.lessons import Course")
    assert notebook.value("Course('my-results.json')._gradebook.read().name") == "Ana"
    with pytest.raises(AssertionError, match="an executor cannot work"):
        notebook.python(
            "import concurrent.futures as f, tabletop_widgets as t\n"
            "t.simulate(t.Olenon, executor=f.Executor())"
        )
    for path in sorted(ROOT.glob("notebooks/*.ipynb"))[1:]:
        for cell in json.loads(path.read_text(encoding="utf-8"))["cells"]:
            if "Room(" in (source := "".join(cell["source"])) and cell["cell_type"] == "code":
                with pytest.raises(AssertionError, match="Hand out a worksheet instead"):
                    notebook.python(source)
            elif cell["cell_type"] == "code":
                notebook.python(source)
    assert [error for error in page.errors if "network" in error] == []
