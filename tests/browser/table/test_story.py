"""The turn as a story: its lines, where they lead, and the stop at the end of a round."""

import re

import pytest
from playwright.sync_api import expect

from tabletop_widgets import Geronimo, Olenon
from tests.support.browser.hands import act, at_step, make

pytestmark = pytest.mark.browser

LAPTOP, PHONE = {"width": 1366, "height": 650}, {"width": 390, "height": 720}
_IN_SIGHT = """async (list) => {
    await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
    const box = list.getBoundingClientRect();
    const line = list.querySelector("[aria-current]").getBoundingClientRect();
    return line.height > 0 && line.top >= box.top - 1 && line.bottom <= box.bottom + 1;
}"""


def exported(page, game, tmp_path):
    game.export_html(tmp_path / "game.html")
    page.set_viewport_size(LAPTOP)
    page.emulate_media(reduced_motion="reduce")
    page.goto((tmp_path / "game.html").as_uri())
    return page.locator(".tabletop")


def four_of_a_kind():
    """Steps 1 to 3 are a lead, the pile's clearing, and the next lead."""
    return Olenon.position(hands=["33334", "15", "56", "12"]).after("3 3 3 3")


def numbers(table):
    return table.locator(".tt-number:visible")


def test_lines_come_one_by_one_and_only_the_new_one_is_announced(page, tmp_path):
    game = four_of_a_kind()
    table = exported(page, game, tmp_path)
    table.press("Home")
    for number, step in enumerate(game.last_turn.steps, 1):
        table.press("ArrowRight")
        expect(numbers(table)).to_have_text([str(n + 1) for n in range(number)])
        expect(table.locator(".tt-line[aria-current]")).to_contain_text(step.text)
        expect(table.locator(".tt-story [aria-live]")).to_have_text(step.text)


def test_pointing_at_a_line_shows_its_step_and_a_tap_goes_there(page, tmp_path):
    table = exported(page, four_of_a_kind(), tmp_path)
    table.press("End")
    pile, first = table.locator('[data-pick="middle:3"]'), table.locator(".tt-line").first
    first.hover()
    expect(pile).to_have_count(4)
    at_step(table, 3)
    page.mouse.move(0, 0)
    expect(pile).to_have_count(0)
    first.click()
    at_step(table, 1)
    expect(pile).to_have_count(4)
    expect(numbers(table)).to_have_text(["1", "2", "3"])
    page.keyboard.press("ArrowRight")
    at_step(table, 2)


def test_what_came_of_the_turns_since_ones_own_can_be_read(page, tmp_path):
    hands = ["1366", "33345", "256", "1246"]
    game = Olenon.position(hands=hands).after("3", "3 3 3")
    table = exported(page, game.after("5", "6"), tmp_path)
    table.press("End")
    expect(table.locator(".tt-line")).to_contain_text("Player 3")
    rest = " ".join(step.text for step in game.last_turn.steps[1:])
    expect(table.locator(".tt-sequel")).to_have_text(rest)


def test_the_current_line_is_in_sight_after_a_step_a_jump_and_in_a_new_layout(page, tmp_path):
    table = exported(page, Geronimo(5, seed=3, wins=2).autoplay(), tmp_path)
    turns = table.locator(".tt-turns")
    for key in ("End", "ArrowUp", "Home", *["ArrowRight"] * 30, "ArrowDown", "End"):
        table.press(key)
        assert turns.evaluate(_IN_SIGHT), key
    turns.evaluate("list => list.scrollTo(0, 0)")
    assert not turns.evaluate(_IN_SIGHT)
    table.press("ArrowLeft")
    assert turns.evaluate(_IN_SIGHT)
    page.set_viewport_size(PHONE)
    expect(table).to_have_attribute("data-layout", "phone")
    assert turns.evaluate(_IN_SIGHT)


@pytest.mark.parametrize("skipping", [False, True])
def test_the_table_waits_at_the_end_of_a_round(host, skipping):
    code = 'Olenon.position(hands=["1", "2", "3", "4"]).show(seat=1, bots="greedy")'
    table = host.run(code, viewport=LAPTOP, reduced_motion="reduce").tables
    table.page.clock.install()
    make(table, "1", 1)
    if skipping:
        act(table, "skip")
    table.page.clock.run_for(20_000)
    at_step(table, 2)
    expect(table.locator("[data-key=won]")).to_have_text("Your team wins the round!")
    expect(table.locator(".tt-turns")).not_to_contain_text(
        re.compile("Round 2|Player 3"), use_inner_text=True
    )
    table.locator(".tt-actions .tt-main").click()
    table.page.clock.run_for(60_000)
    expect(table.locator(".tt-prompt")).to_contain_text("your turn", ignore_case=True)
