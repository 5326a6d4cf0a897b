"""The globe, the page's own language, and a guest's."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import act, make, says
from tests.support.browser.jupyter import watched_page
from tests.support.pseudo import english_in
from tests.support.sheets import week_3

from .test_language import READ
from .test_one_screen import window

pytestmark = pytest.mark.browser


def test_a_table_takes_the_pages_language_and_the_globe_changes_it_in_mid_game(own_lab):
    notebook = own_lab.run("game = Olenon(seed=7)\ngame", "")
    table = notebook.tables.first
    make(table, "1", 1)
    says(table, "Player 1 leads")
    table.locator("[data-on=language]").select_option("ja")
    says(table, "プレイヤー1")
    expect(table).to_have_attribute("lang", "ja")
    act(table, "panel", "rules")
    table.locator("[type=search]").fill("リセットはいつ起きますか")
    found = table.locator(".tt-rule").evaluate_all("rules => rules.map((rule) => rule.dataset.key)")
    notebook.python("set_language('ja')")
    asked = "[rule.id for rule in Olenon.rules.search('リセットはいつ起きますか')]"
    assert found[:3] == notebook.value(asked)[:3]
    notebook.python("set_language(None)")
    notebook.page.evaluate("document.documentElement.lang = 'es-ES'")
    table.evaluate("root => root.remove()")
    says(notebook.run_all().tables.first, "プレイヤー1")  # The choice outlives its table.
    notebook.page.evaluate("localStorage.clear()")
    says(notebook.run_all().tables.first, "Jugador 1")


def test_the_browsers_language_is_the_first_guess(own_lab):
    table = own_lab.run("learn()", locale="es-MX").tables.first
    expect(table).to_have_attribute("lang", "es")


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


def test_an_exported_worksheet_is_wholly_in_its_language(page, tmp_path):
    week_3().export_html(tmp_path / "sheet.html", language="ja")
    page.goto((tmp_path / "sheet.html").as_uri())
    table = page.locator(".tabletop")
    act(table, "visit", "stage:7")
    for move in ("1", "5"):
        make(table, move, 1)
        table.press("End")
        assert english_in(table.evaluate(READ), ["A", "B", "Week", "OLENON"]) == []
    expect(table.locator(".tt-good")).to_be_visible()
