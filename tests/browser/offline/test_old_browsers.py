"""A browser that cannot unpack a page is told that it is too old."""

import pytest
from playwright.sync_api import expect

from tabletop_widgets import Olenon
from tabletop_widgets.lessons import Room
from tests.support.browser.hands import at_step

pytestmark = pytest.mark.browser
OLD = "delete window.DecompressionStream"


def test_pages_of_our_own(page, course_file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page.add_init_script(OLD)
    room = Room("olenon")
    try:
        for address in (course_file.as_uri(), room.url):
            page.goto(address, wait_until="commit")
            expect(page.locator("#table")).to_contain_text("This browser is too old")
    finally:
        room.close()
    Olenon(seed=7).export_html("game.html")  # It has nothing to unpack, so it works.
    page.goto((tmp_path / "game.html").as_uri())
    page.keyboard.press("ArrowRight")
    at_step(page.locator(".tabletop"), 1)
    assert page.errors == []


def test_a_notebook(host):
    notebook = host.run("Olenon(seed=7)")
    notebook.page.evaluate(OLD)
    notebook.python("Olenon(seed=7)")
    expect(notebook.page.get_by_text("This browser is too old")).to_be_visible()
