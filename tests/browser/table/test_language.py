"""No English is left in another language, and the globe changes it."""

import pytest
from playwright.sync_api import expect

from tabletop_widgets import Olenon
from tabletop_widgets.engine.parts import Words
from tabletop_widgets.engine.rulebook import Rulebook
from tabletop_widgets.game import record_of
from tabletop_widgets.text import messages
from tests.support.browser.hands import act, choose, make, says
from tests.support.browser.reading import READ, read, speaking
from tests.support.games import SAMPLES
from tests.support.pseudo import CODE, english_in

pytestmark = pytest.mark.browser


def panel(table, action, arg, waiting_for):
    act(table, "panel", "more")
    act(table, action, arg)
    read(table, waiting_for)


@pytest.mark.parametrize(
    ("code", "move"), [("Olenon(seed=7)", "1 1"), ("Geronimo(5, seed=135)", "white+2")]
)
def test_a_table(host, pseudo_locales, code, move):
    notebook = host.run(speaking(pseudo_locales, f"{code}.show(seat=1, bots='greedy')"))
    table = notebook.tables.first
    expect(table).to_have_attribute("lang", CODE)
    if "Olenon" in code:  # In the race, any card may be played.
        act(table, "move", "pass")
        read(table, ".tt-refusal")
    act(table, "panel", "why")
    read(table, ".tt-rule")
    act(table, "panel", "rules")
    read(table, "[type=search]")
    act(table, "panel")
    act(table, "hint")
    act(table, "panel", "hint")
    read(table, ".tt-ranking")
    act(table, "panel")
    make(table, move, 1, lambda: read(table, "[aria-pressed=true]"))
    read(table, "[data-act=skip]")
    table.press("End")
    panel(table, "panel", "note", "textarea")
    panel(table, "panel", "delete", "[data-act=delete]")
    panel(table, "kept", "", ".tt-sheet p")
    panel(table, "form", "", "[name=game]")
    table.locator("[name=seed]").fill("?")
    act(table, "start")
    read(table, ".tt-sheet .tt-bad")
    panel(table, "choices", "", ".tt-choices")
    table.locator("[data-act=compare]").first.click()
    read(table, ".tt-comparison img")
    panel(table, "edit", "", "[data-act=editAnyway]")
    act(table, "editAnyway")
    table.locator(".tt-editor input").first.fill("99")
    read(table, ".tt-feedback li")
    act(table, "back")
    notebook.python("table.game.autoplay('greedy')")
    read(table, ".tt-ending")
    act(table, "panel", "more")
    read(table, ".tt-group")
    table.locator("[type=file]").set_input_files(SAMPLES / "geronimo-v1.json")
    expect(table.locator("[data-act=watch]")).to_be_visible()
    names = notebook.value("table.game._record.names")
    assert english_in(table.locator(".tt-sheet").evaluate(READ), names) == []


def test_a_table_takes_the_pages_language_and_the_globe_changes_it_in_mid_game(host):
    notebook = host.run("game = Olenon(seed=7)\ngame")
    table = notebook.tables.first
    make(table, "1", 1)
    says(table, "Player 1 leads")
    choose(table, "language", "ja")
    says(table, "プレイヤー1")
    expect(table).to_have_attribute("lang", "ja")
    act(table, "panel", "rules")
    table.locator("[type=search]").fill("リセットはいつ起きますか")
    found = table.locator(".tt-rule").evaluate_all("rules => rules.map((rule) => rule.dataset.key)")
    # The page searches the rules as they stand in this game, without their other readings.
    in_force = Words.of(record_of(Olenon(seed=7)).engine).rules_in_force()
    book = Rulebook(*in_force, keywords=Olenon.rules.keywords)
    with messages.speaking("ja"):
        assert found[:3] == [rule.id for rule in book.search("リセットはいつ起きますか")[:3]]
    assert "reset" in found[:3]
    notebook.page.evaluate("document.documentElement.lang = 'es-ES'")
    notebook.python("Olenon(seed=7)")
    says(notebook.tables.nth(1), "プレイヤー1")  # The choice outlives its table.
    notebook.page.evaluate("localStorage.clear()")
    notebook.python("Olenon(seed=7)")
    says(notebook.tables.nth(2), "Jugador 1")


def test_the_browsers_language_is_the_first_guess(host):
    table = host.run("learn()", locale="es-MX").tables.first
    expect(table).to_have_attribute("lang", "es")
