"""The screen has few controls, none is dead, and they stay where they are."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import act, advance, pick, settled
from tests.support.browser.screens import FIT, at_rest, window

pytestmark = pytest.mark.browser
# Pieces and the story's lines are the game itself, and what lies under a panel is not seen.
_CONTROLS = """root => [...root.querySelectorAll("button, select, input, summary")]
    .filter((one) => one.checkVisibility() && !one.closest("[inert], .tt-board, .tt-turns button"))
    .map((one) => one.ariaLabel ?? one.textContent)"""
# What each screen once had. It must have fewer.
_TOO_MANY = {
    "laptop": {"playing": 19, "watching": 15, "map": 18, "exercise": 9, "question": 12},
    "phone": {"playing": 12, "watching": 8, "map": 17, "exercise": 6, "question": 8},
}
FIVES = "Olenon.position(hands=['0 1 2 3 5 5 6'], seed=1).show(seat=1, bots='greedy')"


@pytest.mark.parametrize("screen", _TOO_MANY)
def test_no_screen_is_crowded_with_controls(host, screen):
    notebook = host.run(
        "Olenon(seed=7).show(seat=1, bots='greedy', step=-1)",
        "Geronimo(seed=104).after('red+2').show(seat='spectator')",
        "learn()",
        **window(screen),
    )
    playing, watching, course = (notebook.tables.nth(n) for n in range(3))
    found = {}

    def count(name, table):
        at_rest(table)
        found[name] = table.evaluate(_CONTROLS)

    count("playing", playing)
    count("watching", watching)
    count("map", course)
    act(course, "visit", "resume:olenon")
    count("exercise", course)
    while not course.locator("[data-act=tick]").count():
        advance(course)
    count("question", course)
    print({name: len(seen) for name, seen in found.items()})
    crowded = {name: seen for name, seen in found.items() if len(seen) >= _TOO_MANY[screen][name]}
    assert not crowded


@pytest.mark.parametrize("screen", ["laptop", "phone"])
@pytest.mark.parametrize("code", [FIVES, "Geronimo(seed=1).show(seat=1, bots='greedy', step=-1)"])
def test_no_action_is_dead_or_moves_as_cards_are_picked(host, screen, code):
    table = host.run(code, **window(screen)).tables.first
    at_rest(table)

    def places():
        expect(table.locator(".tt-actions [aria-disabled]")).to_have_count(0)
        origin = table.bounding_box()["y"]
        boxes = [aid.bounding_box() for aid in table.locator(".tt-aid").all()]
        return [{**box, "y": box["y"] - origin} for box in boxes]

    before = places()
    assert len(before) == 2
    for _ in range(2):
        pick(table, "hand:1")
        expect(table.locator("[data-act=play]")).to_be_visible()
        assert places() == before


def test_after_a_move_by_keyboard_the_focus_is_on_what_comes_next(host):
    notebook = host.run(FIVES, "learn()", reduced_motion="reduce")
    table, keys = notebook.tables.first, notebook.page.keyboard
    table.locator('[data-pick="hand:1:0"]').press("Enter")
    table.locator("[data-act=play]").press("Enter")
    settled(table)
    expect(table).to_be_focused()
    expect(table.locator('[data-pick^="hand:1"]:focus')).to_have_count(1, timeout=30_000)
    course = notebook.tables.last
    act(course, "visit", "resume:olenon")
    for _ in range(2):
        course.locator('[data-pick="hand:1:1"][aria-pressed=false]').first.press("Enter")
    course.locator("[data-act=play]").press("Enter")
    expect(course.locator("[data-act=advance]")).to_be_focused()
    title = course.locator(".tt-goal").inner_text()
    keys.press("Enter")
    expect(course.locator(".tt-goal")).not_to_have_text(title)
    expect(course.locator(".tt-board :focus")).to_have_count(1)


@pytest.mark.parametrize(("width", "height"), [(920, 650), (1366, 900)])
def test_the_race_has_the_whole_width(host, width, height):
    size = {"width": width, "height": height}
    table = host.run("Geronimo(seed=1)", viewport=size).tables.first
    at_rest(table)
    assert table.locator(".tt-stage").bounding_box()["width"] > table.bounding_box()["width"] - 20


@pytest.mark.parametrize(("width", "height"), [(568, 270), (390, 330)])
def test_a_question_can_be_read_on_a_low_screen(host, width, height):
    """A small phone held sideways, and one whose keyboard is up."""
    code = "from tabletop_widgets.lessons import Course\nCourse(None).show('olenon-legal')"
    table = host.run(code, viewport={"width": width, "height": height}, has_touch=True).tables.first
    at_rest(table)
    assert table.bounding_box()["height"] <= height
    expect(table.locator(".tt-goal")).to_be_in_viewport(ratio=1)
    expect(table.locator("[data-act=answer]")).to_be_in_viewport(ratio=1)
    assert table.locator(".tt-side").bounding_box()["height"] > 150
    assert not [c for c in table.evaluate(FIT)["complaints"] if c.startswith("Outside")]
