"""A review, by clicks alone, on a small laptop and a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.axe import accessible
from tests.support.browser.hands import act, at_step, make, press, settled, slow
from tests.support.browser.reading import read, speaking

pytestmark = pytest.mark.browser
THROWN = "Olenon.position(hands=['5 5', '6', '1', '2']).after('5', '6')"


def wait_for_the_chart(table):
    expect(table.locator(".tt-chart")).to_be_visible(timeout=120_000)


def study(table, page):
    table.locator(f'[data-act=study][data-arg^="{page}:"]').click()
    settled(table)


ROUND, RACE = "Olenon(seed=3, points=1)", "Geronimo(5, seed=2)"


@pytest.mark.parametrize(
    ("screen", "code"),
    [("phone", ROUND), slow("phone", RACE), slow("laptop", RACE)],
)
def test_from_the_ending_through_every_mistake_and_back(show, screen, code):
    notebook, table, watch = show(f"game = {code}.autoplay()\ngame.show(1)")
    ending = table.get_attribute("data-step")
    watch.look("the ending")
    press(table, "Review")
    expect(table.locator("progress")).to_be_visible()
    table.press("ArrowRight")
    at_step(table, 1)
    watch.look("working")
    wait_for_the_chart(table)
    table.press("End")
    watch.look("the round", steps=400)
    column = table.locator(".tt-chart i").nth(5)
    column.click()
    at_step(table, column.get_attribute("data-arg"))
    marked = notebook.value("[m for m in game.review().moves if m.mark]")
    assert marked
    expect(table.locator(".tt-mark")).to_have_count(len(marked))

    table.press("Home")
    for *_, why in marked:
        table.locator(".tt-actions .tt-main").click()
        expect(table.locator(".tt-feedback")).to_contain_text(why)
    study(table, "better")
    expect(table.locator(".tt-task")).to_contain_text("guessed")
    watch.look("the better line")
    table.press("End")
    watch.look("the better line", steps=200)
    study(table, "round")
    table.press("Home")

    for _turn, move, best, *_ in marked:
        for attempt, mood in ((move, ".tt-bad"), (best, ".tt-good")):
            study(table, "try")
            watch.look("a try")
            watch.make(attempt, 1, lambda: watch.look("picked"))
            expect(table.locator(f".tt-task {mood}")).to_be_visible()
            watch.look("tried", steps=20)
    study(table, "round")
    press(table, "Done")
    at_step(table, ending)
    expect(table.locator(".tt-ending")).to_be_visible()
    watch.verdict()


def test_an_earlier_round_in_another_language(host, pseudo_locales):
    table = host.run(
        speaking(pseudo_locales, f"{THROWN}.autoplay(max_moves=3).show(1)")
    ).tables.first
    table.locator(".tt-prompt [data-act=review], .tt-turns [data-act=review]").last.click()
    wait_for_the_chart(table)
    read(table, ".tt-summary")
    table.locator(".tt-actions .tt-main").click()
    read(table, ".tt-bad")
    study(table, "better")
    read(table, ".tt-task .tt-box")
    study(table, "round")
    study(table, "try")
    read(table, ".tt-prompt")
    make(table, "5 5", 1)
    read(table, ".tt-good")
    study(table, "round")
    act(table, "back")
    expect(table.locator(".tt-chart")).to_have_count(0)


def test_axe_finds_nothing_and_keys_are_enough(host):
    notebook = host.run(f"{THROWN}.show(1)", reduced_motion="reduce")
    page, table = notebook.page, notebook.tables.first

    def key(name, waiting_for):
        table.get_by_role("button", name=name, exact=True).first.press("Enter")
        expect(table.locator(waiting_for)).to_be_visible(timeout=60_000)
        settled(table)
        accessible(page)

    key("Review", ".tt-summary")
    key("See why", ".tt-bad")
    notebook.theme("Dark")
    key("See the better move", ".tt-task .tt-box")
    key("Back to the review", ".tt-mark")
    key("Try again", ".tt-prompt")
    notebook.theme("Light")
