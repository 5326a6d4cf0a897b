"""One real move on the site. The host tests build all of it, and try much more."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import act, play
from tests.support.browser.site import opened, phone, ready, solve_the_first_exercise, static_host
from tools.site import front_page
from tools.site.downloads import download_pyodide

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def test_an_exercise_and_then_a_move_against_bots(browser, tmp_path, monkeypatch):
    monkeypatch.setattr(front_page, "languages", lambda: ["en"])
    front_page.add_front_page(tmp_path / "site", download_pyodide(tmp_path))
    with static_host(tmp_path / "site") as host, phone(browser) as page:
        table = opened(page, host.url)
        solve_the_first_exercise(table)
        act(ready(table), "visit", "game:olenon")
        play(table, "hand:1")
        expect(table.locator(".tt-turn").nth(2)).to_be_attached()
        act(table, "map")
        expect(table.locator(".tt-chapter").first).to_contain_text("1 of")
        assert page.errors == []
