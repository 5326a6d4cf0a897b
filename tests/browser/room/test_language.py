"""A room in other languages."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import act
from tests.support.browser.jupyter import watched_page
from tests.support.browser.reading import READ, read, speaking
from tests.support.browser.screens import window
from tests.support.phone import Phone
from tests.support.pseudo import english_in

pytestmark = pytest.mark.browser


def test_a_room(host, pseudo_locales, tmp_path):
    code = "__import__('tabletop_widgets.lessons').lessons.Room('olenon')"
    notebook = host.run(
        f"import os; os.chdir({str(tmp_path)!r})\n" + speaking(pseudo_locales, code)
    )
    desk, (url, room_code) = notebook.tables.first, notebook.value("[table.url, table.code]")
    ours = re.findall("[A-Z]+", room_code)
    read(desk, ".tt-doorway", ours)
    phone = Phone(url, "花子")
    phone.send("visit", place="resume:olenon")
    for _ in range(2):
        phone.send("play", move="pass")
    read(desk, ".tt-stuck", ours)
    for clicks, waiting_for in (
        ([("learner", 1), ("asking", "remove:")], "[data-act=remove]"),
        ([("tab", "vote")], "[data-act=vote]"),
        ([("vote", "olenon-update")], ".tt-vote"),
        ([("playOut",)], "[data-act=ownPace]"),
        ([("desk",), ("tab", "play"), ("seatAll", "zombies")], ".tt-class-tables li"),
        ([("watchTable", 1)], ".tt-turn"),
    ):
        for click in clicks:
            act(desk, *click)
        read(desk, waiting_for, ours)


def test_a_guest_starts_in_their_browsers_language_and_keeps_their_choice(room, browser):
    page = watched_page(browser, **window("phone"), locale="ja-JP")
    page.goto(room.url)
    expect(page.locator("h1")).to_be_visible()
    assert english_in(page.locator("main").evaluate(READ), ["English", "Espa", "ol"]) == []
    page.locator("[name=name]").fill("花子")
    page.locator("[name=name]").press("Enter")
    table = page.locator(".tt-table")
    expect(table).to_have_attribute("lang", "ja")
    table.locator("[data-on=language]").select_option("es")
    expect(table).to_have_attribute("lang", "es")
    page.reload()
    expect(table).to_have_attribute("lang", "es")
    assert page.errors == []
    page.context.close()
