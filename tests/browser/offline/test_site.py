"""One real move on the site. The host tests build all of it, and try much more."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import act, more, play, press
from tests.support.browser.site import opened, phone, ready, solve_the_first_exercise, static_host
from tools.site import front_page
from tools.site.downloads import download_pyodide

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def test_exercises_with_the_engine_arriving_midway_and_then_a_move(browser, tmp_path, monkeypatch):
    monkeypatch.setattr(front_page, "languages", lambda: ["en"])
    front_page.add_front_page(tmp_path / "site", download_pyodide(tmp_path))
    with static_host(tmp_path / "site") as host, phone(browser) as page:
        host.dropped.append("/wasm-")
        table = opened(page, host.url)
        solve_the_first_exercise(table)
        act(table, "visit", "stage:olenon-together")
        play(table, "hand:1:3", "hand:1:3")
        table.press("End")
        more(table, "Copy link")
        host.dropped.clear()
        act(table, "reload")
        press(ready(table), "Close")
        play(table, "hand:1:1")
        expect(table.locator(".tt-good")).to_contain_text("Solved")
        act(table, "map")
        act(table, "visit", "game:olenon")
        play(table, "hand:1")
        expect(table.locator(".tt-turn").nth(2)).to_be_attached()
        act(table, "map")
        expect(table.locator(".tt-chapter").first).to_contain_text("2 of")
        assert [error for error in page.errors if "Failed to load resource" not in error] == []
