"""axe finds nothing wrong, in either theme."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.axe import accessible
from tests.support.browser.hands import (
    HANDED,
    act,
    make,
    more,
    play,
    press,
    slow,
)

pytestmark = pytest.mark.browser


@pytest.mark.parametrize(("where", "theme"), [("host", "Light"), slow("lab", "Dark")])
def test_axe_finds_nothing(request, where, theme, tmp_path):
    notebook = request.getfixturevalue(where).run(
        f"{HANDED}.after('5 5')\ngame",
        "Geronimo(5, seed=3).show(hot_seat=True)",
        "from tabletop_widgets.lessons import *\ncourse = Course(None)\n"
        "course.show('geronimo-chain')",
        "course.progress()",
        f"import os; os.chdir({str(tmp_path)!r})\nlearn()",
        viewport={"width": 1280, "height": 5000},  # axe skips contrast if a table is cut off.
        reduced_motion="reduce",
    )
    page, table = notebook.page, notebook.tables.first
    notebook.theme(theme)
    expect(notebook.tables).to_have_count(5)
    course = notebook.tables.last

    def check(waiting_for):
        expect(page.locator(waiting_for).first).to_be_visible()
        assert "color-contrast" in accessible(page)

    play(table, "hand:2:6")
    check(".tt-refusal")
    press(table, "Why?")
    check(".tt-aside")
    press(table, "Rules")
    press(notebook.tables.nth(1), "I am Player 1: show my cards")
    act(course, "visit", "resume:olenon")
    act(course, "move", "pass")
    check(".tt-rules")
    press(table, "Close")
    table.press("Escape")
    press(table, "Hint")
    make(course, "1 1", 1)
    check(".tt-hint")
    press(table, "Details")
    act(course, "map")
    check(".tt-ranking")
    press(table, "More")
    press(course, "Your results")
    check(".tt-group")
    more(table, "New game")
    check("[name=game]")
    more(table, "Edit this position")
    check(".tt-editor")
    press(table, "Play on from here")
    expect(table.locator("[aria-live=polite]")).to_contain_text("set up")
    expect(table.locator(".tt-description")).to_contain_text("The middle holds two 5s")
    paper = table.evaluate("root => getComputedStyle(root).backgroundColor")
    assert (paper == "rgb(255, 255, 255)") == (theme == "Light")
    notebook.theme("Light")
