"""The Odds switch, as a learner meets it."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.axe import accessible
from tests.support.browser.hands import act, pick, press, says, slow
from tests.support.browser.reading import read, speaking
from tests.support.browser.screens import opened
from tests.support.pseudo import CODE

pytestmark = pytest.mark.browser
small_screens = pytest.mark.parametrize("screen", [slow("laptop"), "phone"])
FIVES = "Olenon.position(hands=['0 1 2 3 5 5 6']).show(seat=1, bots='greedy')"
RACE = (
    "Geronimo.position(hands=['red+1 blue+2', *['? ?'] * 4], identities='red', seed=1,"
    " lemmings={'red': 10, 'blue': 8, 'green': 6}).show(seat=1, bots='greedy')"
)


@small_screens
def test_how_likely_a_pile_is_to_be_beaten(show, screen):
    _, table, watch = show(FIVES)
    switch, odds = table.get_by_role("button", name="Odds"), table.locator(".tt-odds")
    expect(switch).to_have_attribute("aria-pressed", "false")
    switch.press("Enter")
    expect(table.locator(".tt-prompt")).to_contain_text("Pick a move to see its odds.")
    watch.look("switched on")
    pick(table, "hand:1:5", "hand:1:6")
    expect(table.get_by_role("button", name="Play 5 6")).to_be_visible()
    expect(odds).to_have_count(0)
    act(table, "unpick")
    pick(table, "hand:1:5", "hand:1:5")
    expect(odds).to_contain_text("The chance that Player 2 can beat it is 18%.")
    watch.look("two 5s")
    press(table, "Odds")
    expect(odds).to_have_count(0)
    press(table, "Odds")
    expect(odds).to_contain_text("18%")
    act(table, "play")
    says(table, "You lead two 5s")
    expect(odds).to_have_count(0)
    table.press("End")
    expect(switch).to_have_attribute("aria-pressed", "true")
    watch.look("the next turn")
    watch.verdict()


@small_screens
def test_a_preview_goes_past_the_face_down_card(show, screen):
    _, table, watch = show(RACE)
    pick(table, "hand:1:red+1")
    expect(table.locator(".tt-preview")).to_contain_text("who knows?")
    press(table, "Odds")
    expect(table.locator(".tt-odds")).to_contain_text("Your chance to win at once is")
    expect(table.locator(".tt-board text", has_text="%").first).to_be_visible()
    watch.look("the odds")
    press(table, "Details")
    expect(table.locator(".tt-chance").first).to_contain_text("Your lemming ends up")
    watch.look("every ending")
    press(table, "Close")
    act(table, "unpick")
    expect(table.locator(".tt-board text", has_text="%")).to_have_count(0)
    watch.verdict()


@pytest.mark.parametrize(
    ("screen", "code", "seat"),
    [
        ("phone", "Olenon(seed=7, points=1)", 1),
        slow("phone", "Geronimo(5, seed=1)", "all"),
        slow("laptop", "Geronimo(5, seed=1)", "all"),
    ],
)
def test_the_odds_of_a_whole_game_fit_the_screen(show, screen, code, seat):
    notebook, table, watch = show(f"game = {code}\ngame.show({seat!r}, bots='greedy')")
    table.press("End")
    press(table, "Odds")

    def look():
        expect(table.locator(".tt-odds")).to_be_visible()
        watch.look("picked")

    while moves := notebook.value("game.legal_moves()"):
        watch.look("to move")
        watch.make(next((m for m in ("brain", "grass") if m in moves), moves[0]), 1, look)
    watch.verdict()


def test_axe_finds_nothing_in_the_odds(host):
    notebook, table, _ = opened(host, "720p", RACE)
    pick(table, "hand:1:red+1")
    for name, shown in (("Odds", ".tt-odds"), ("Details", ".tt-chance")):
        press(table, name)
        expect(table.locator(shown).first).to_be_visible()
        accessible(notebook.page)


def test_no_english_is_left_and_an_exercise_has_no_switch(host, pseudo_locales):
    notebook = host.run(
        speaking(pseudo_locales, RACE),
        "from tabletop_widgets.lessons import Course\nCourse(None).show('olenon-lead')",
        viewport={"width": 1280, "height": 1800},
    )
    table, exercise = notebook.tables.first, notebook.tables.nth(1)
    expect(table).to_have_attribute("lang", CODE)
    act(table, "odds")
    read(table, ".tt-prompt .tt-small")
    pick(table, "hand:1:red+1")
    act(table, "panel", "odds")
    read(table, ".tt-chance")
    pick(exercise, "hand:1")
    expect(exercise.locator("[data-act=unpick]")).to_be_visible()
    expect(exercise.locator("[data-act=odds]")).to_have_count(0)
