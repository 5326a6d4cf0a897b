"""In a pseudo-language, no English is left on any screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import act, make, pick, settled
from tests.support.games import SAMPLES
from tests.support.phone import Phone
from tests.support.pseudo import CODE, english_in

pytestmark = pytest.mark.browser
# Notation in the editor's fields and the line of Python are the same in every language.
READ = """root => {
    const names = ["aria-label", "title", "placeholder", "alt"];
    const said = [root, ...root.querySelectorAll("*")].flatMap(
        (element) => names.map((name) => element.getAttribute(name)));
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        if (!text.parentElement.matches("textarea")) said.push(text.data);
    }
    return said.join(" ");
}"""
# The teams' letters, and the name of a language in the menu.
ALLOWED = ["A", "B", "English"]


def speaking(pseudo_locales, code):
    return (
        "import os, tempfile; os.environ['TABLETOP_WIDGETS_GAMES'] = tempfile.mkdtemp()\n"
        "from tabletop_widgets.text import messages\n"
        f"messages.LOCALES = messages.Path({str(pseudo_locales)!r})\n"
        f"set_language({CODE!r})\ntable = {code}\ntable"
    )


def read(table, waiting_for, allowed=()):
    expect(table.locator(waiting_for).first).to_be_visible()
    table.page.wait_for_timeout(200)  # The description is written once the step is on screen.
    assert english_in(table.evaluate(READ), [*ALLOWED, *allowed]) == []


def panel(table, action, arg, waiting_for):
    act(table, "panel", "more")
    act(table, action, arg)
    read(table, waiting_for)


@pytest.mark.parametrize(
    ("code", "move"), [("Olenon(seed=7)", "1 1"), ("Geronimo(5, seed=135)", "white+2")]
)
def test_a_table(lab, pseudo_locales, code, move):
    notebook = lab.run(speaking(pseudo_locales, f"{code}.show(seat=1, bots='greedy')"))
    table = notebook.tables.first
    expect(table).to_have_attribute("lang", CODE)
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


def test_a_room(lab, pseudo_locales, tmp_path):
    code = "__import__('tabletop_widgets.lessons').lessons.Room('olenon')"
    notebook = lab.run(f"import os; os.chdir({str(tmp_path)!r})\n" + speaking(pseudo_locales, code))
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


def test_the_course_and_a_hand_over(lab, pseudo_locales, tmp_path):
    notebook = lab.run(
        f"import os; os.chdir({str(tmp_path)!r})\n" + speaking(pseudo_locales, "learn()"),
        speaking(pseudo_locales, "Olenon(seed=1).show(hot_seat=True)"),
        "from tabletop_widgets.lessons import Course\nCourse().progress()",
        viewport={"width": 1280, "height": 2400},
    )
    course, hot_seat, progress = (notebook.tables.nth(n) for n in range(3))
    expect(course).to_have_attribute("lang", CODE)
    read(course, ".tt-tile")
    act(course, "panel", "results")
    act(course, "handIn")
    read(course, ".tt-sheet .tt-bad")
    act(course, "panel")
    act(course, "visit", "resume:olenon")
    act(course, "nudge")
    read(course, ".tt-verdict")
    make(course, "1", 1)
    read(course, ".tt-bad")
    act(course, "solution")
    read(course, ".tt-verdict")
    for place in ("drill", "game"):
        act(course, "map")
        act(course, "visit", f"{place}:olenon")
        read(course, ".tt-task p")
    pick(course, "hand:1")
    act(course, "play")
    settled(course)
    read(course, ".tt-tip")
    read(hot_seat, ".tt-cover")
    read(progress, ".tt-progress")
    notebook.page.evaluate(
        "jupyterapp.shell.currentWidget.sessionContext.session.kernel.shutdown()"
    )
    read(hot_seat, "[role=alert]")
    notebook.page.errors.clear()  # JupyterLab logs its own about the lost kernel.
