"""Phones, projectors, screen readers, and things going wrong."""

import pytest
from playwright.sync_api import expect

from tabletop_widgets import Olenon
from tests.support.browser.hands import act, downloaded, make, more, pick, play, press, says, slow
from tests.support.games import HANDS, ROOT

pytestmark = pytest.mark.browser
HANDED = f"game = Olenon.position(hands={HANDS})"
AXE = ROOT / ".ci/node_modules/axe-core/axe.min.js"


@pytest.mark.skipif(not AXE.exists(), reason="axe-core is installed by run.py, if there is Node")
@pytest.mark.parametrize("theme", ["Light", slow("Dark")])
def test_axe_finds_nothing(lab, theme, tmp_path):
    notebook = lab.run(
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
    page.add_script_tag(path=AXE)
    # Without this, the contrast rule checks nothing in JupyterLab.
    page.add_style_tag(content="html,body{height:100%}")
    expect(notebook.tables).to_have_count(5)
    course = notebook.tables.last

    def check(waiting_for):
        expect(page.locator(waiting_for).first).to_be_visible()
        found = page.evaluate("axe.run('.tabletop')")
        assert [(v["id"], v["nodes"][0]["html"]) for v in found["violations"]] == []
        assert "color-contrast" in [rule["id"] for rule in found["passes"]]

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


@pytest.mark.parametrize("fullscreen", [slow(True), False])
def test_a_phone_presents_and_plays_by_touch(own_lab, fullscreen):
    phone = {"viewport": {"width": 390, "height": 720}, "has_touch": True}
    table = own_lab.run("Geronimo(5, seed=135).show(seat=1)", **phone).tables.first
    if not fullscreen:  # As on an iPhone.
        table.page.evaluate("Element.prototype.requestFullscreen = undefined")
    table.get_by_role("button", name="Present").tap()
    expect(table.locator(".tt-board svg").first).to_have_attribute("viewBox", "0 0 360 370")
    expect(table).to_have_css("height", "720px")
    assert table.bounding_box() == {"x": 0, "y": 0, "width": 390, "height": 720}
    for _ in range(2):
        table.locator('[data-pick="hand:1:white+2"]').tap()
    says(table, "Player 1 plays white +2")
    table.get_by_role("button", name="Turns").tap()
    expect(table.locator(".tt-turn").nth(1)).to_contain_text("You")


def test_presenting_fills_the_screen_with_large_type(lab):
    table = lab.run(
        "Geronimo(seed=5).autoplay()", viewport={"width": 1920, "height": 1080}
    ).tables.first
    press(table, "Present")
    table.page.wait_for_function("document.fullscreenElement?.matches('.tabletop')")
    assert (
        table.locator(".tt-annotation").evaluate("p => parseFloat(getComputedStyle(p).fontSize)")
        >= 34
    )
    assert table.evaluate("root => root.scrollHeight <= root.clientHeight")
    table.page.keyboard.press("Home")
    says(table, "twelve grass cards")
    press(table, "Stop presenting")
    table.page.wait_for_function("!document.fullscreenElement")


def test_double_clicks_two_views_and_a_running_cell(lab):
    notebook = lab.run(
        f"{HANDED}.after('5 5')\ntable = game.show()\ntable",
        "table",
        viewport={"width": 1280, "height": 1800},
    )
    one, two = notebook.tables.nth(0), notebook.tables.nth(1)
    one.get_by_role("button", name="Hard Pass").dblclick(delay=150)
    says(two, "Player 2 takes a 5")
    # Both views click in the same instant, so the second is stale when it arrives.
    notebook.page.evaluate("document.querySelectorAll('[data-arg=pass]').forEach(b => b.click())")
    expect(two.locator(".tt-feedback")).to_contain_text("The game had moved on")
    assert notebook.value("[turn.move for turn in game.turns]") == ["5 5", "pass", "pass"]
    one.press("End")
    pick(one, "hand:4:4")
    notebook.page.evaluate(
        """() => { jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute(
            { code: "import time; game.play('1 1'); time.sleep(1)" });
            document.querySelector("[data-act=play]").click() }"""
    )
    expect(two.locator(".tt-turn")).to_have_count(5)
    assert notebook.value("[turn.move for turn in game.turns][3:]") in (["1 1"], ["4"])


def test_a_bots_exception_is_shown(lab):
    table = lab.run(f"{HANDED}\ngame.show(seat=1, bots=lambda view: view.nonsense)").tables.first
    play(table, "hand:1:6")
    expect(table.get_by_role("alert")).to_contain_text("Player 2 failed: AttributeError")
    says(table, "leads a 6")


def test_without_a_kernel_stepping_works_and_the_moves_can_be_taken_away(lab):
    notebook = lab.run(f"{HANDED}.after('5 5', '6 6')\ngame")
    table = notebook.tables.first
    says(table, "beats two 5s")
    notebook.page.evaluate(
        "jupyterapp.shell.currentWidget.sessionContext.session.kernel.shutdown()"
    )
    expect(table.get_by_role("alert")).to_contain_text("The kernel has stopped", timeout=6000)
    press(table, "Previous step")
    says(table, "leads two 5s")
    text = downloaded(table, "Moves as text").read_text(encoding="utf-8")
    assert "Turn 2, Player 2: 6 6" in text
    assert eval(text.splitlines()[-1], {"Olenon": Olenon}).to_dict()["middle"] == [6, 6]
    notebook.page.errors.clear()  # JupyterLab logs its own about the lost kernel.
