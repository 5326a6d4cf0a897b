"""axe finds nothing wrong, in either theme."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.axe import accessible
from tests.support.browser.hands import (
    HANDED,
    act,
    advance,
    make,
    more,
    pick,
    play,
    press,
    slow,
)
from tests.support.browser.screens import at_rest, window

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
    play(course, "hand:1:1", "hand:1:3")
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
    expect(table.locator(".tt-stage .tt-description")).to_contain_text("The middle holds two 5s")
    paper = table.evaluate("root => getComputedStyle(root).backgroundColor")
    assert (float(paper.split()[1]) > 0.5) == (theme == "Light"), paper  # color(srgb R G B)
    notebook.theme("Light")


# Every pair of screen, language and theme.
@pytest.mark.parametrize(
    ("screen", "language", "theme"),
    [
        slow("phone", "en", "Light"),
        slow("phone", "es", "Light"),
        ("phone", "ja", "Dark"),
        slow("laptop", "en", "Dark"),
        slow("laptop", "es", "Dark"),
        slow("laptop", "ja", "Light"),
    ],
)
def test_the_main_screens_are_accessible_and_still(host, screen, language, theme):
    options = window(screen)
    options["viewport"]["height"] = 2400  # axe skips contrast if a table is cut off.
    notebook = host.run(
        f"set_language({language!r})",
        "Olenon(seed=7).show(seat=1, bots='greedy', step=-1)",
        "Geronimo(seed=104).after('red+2').show(step=-1)",
        "learn()",
        **options,
    )
    notebook.theme(theme)
    olenon, race, course = (notebook.tables.nth(n) for n in range(3))

    def check():
        at_rest(course)
        assert "color-contrast" in accessible(notebook.page)
        assert notebook.page.evaluate("document.getAnimations().length") == 0

    pick(olenon, "hand:1")
    act(race, "odds")
    check()
    act(olenon, "hint")
    act(race, "panel", "more")
    course.locator(".tt-next").click()
    expect(course.locator(".tt-opening")).to_be_visible()
    check()
    act(course, "begin")
    make(course, "1 1", 1)
    course.press("End")
    check()
    while not course.locator("[data-act=tick]").count():
        advance(course)
    act(course, "tick", 0)
    act(course, "answer")
    course.press("End")
    act(olenon, "panel", "hint")
    check()
