"""The course's progress and its first game."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import (
    act,
    choose,
    downloaded,
    make,
    pick,
    play,
    press,
    says,
    settled,
)
from tests.support.browser.reading import read, speaking
from tests.support.pseudo import CODE

pytestmark = pytest.mark.browser


def test_results_are_named_downloaded_resumed_and_kept_apart(host, tmp_path):
    code = f"from tabletop_widgets.lessons import *\npath = {str(tmp_path / 'mine.json')!r}"
    notebook = host.run(
        f"{code}\nCourse(path).show('olenon-out', 'olenon-legal')",
        "Course(path).progress()",  # As another notebook would have it.
        "Course(None).progress()",
        viewport={"width": 1280, "height": 2400},
    )
    table, progress, fresh = (notebook.tables.nth(n) for n in range(3))
    expect(table.locator(".tt-controls *")).to_have_count(0)
    play(table, "hand:1:3", "hand:1:3")
    says(table, "completed the pile")
    play(table, "hand:1:1")
    expect(table.locator(".tt-verdict")).to_contain_text("★★★ Solved in two turns!")
    press(table, "Next exercise")
    pick(table, "hand:1:6")
    press(table, "Check my answer")
    expect(table.locator(".tt-box.tt-good")).to_be_visible()
    expect(progress).to_contain_text("Olenon: 2 of")
    progress.get_by_label("Name").press_sequentially("Ana")
    fresh.locator("[type=file]").set_input_files(downloaded(progress, "Download my results"))
    expect(fresh).to_contain_text("Olenon: 2 of")
    expect(fresh.get_by_label("Name")).to_have_value("Ana")
    progress.get_by_label("Name").fill("Ben")
    press(progress, "Download my results")
    press(progress, "No: keep it apart from mine")
    expect(progress).to_contain_text("Olenon: 0 of")
    assert '"name": "Ana"' in (tmp_path / "results-Ana.json").read_text()
    progress.get_by_role("button", name="Not you?").click()
    press(progress, "I am Ana")
    expect(progress).to_contain_text("Olenon: 2 of")


def test_the_first_game_brings_up_each_rule_once(host, tmp_path):
    table = host.run(f"import os; os.chdir({str(tmp_path)!r})\nlearn()").tables.first
    act(table, "visit", "game:olenon")
    choose(table, "speed", "4")
    play(table, "hand:1")
    tips = []
    while len(tips) < 3:
        waiting = table.locator("[data-act=goOn], [data-act=hint]")
        expect(waiting).to_be_visible()
        tips += table.locator(".tt-tip b").all_inner_texts()
        if waiting.get_attribute("data-act") == "goOn":
            waiting.click()
        else:
            act(table, "hint")
            press(table, "Play it")
            settled(table)
    assert len(set(tips)) == 3


def test_no_english_is_left_in_the_course_or_a_hand_over(host, pseudo_locales, tmp_path):
    notebook = host.run(
        f"import os; os.chdir({str(tmp_path)!r})\n" + speaking(pseudo_locales, "learn()"),
        speaking(pseudo_locales, "Olenon(seed=1).show(hot_seat=True)"),
        "from tabletop_widgets.lessons import Course\nCourse().progress()",
        viewport={"width": 1280, "height": 2400},
    )
    course, hot_seat, progress = (notebook.tables.nth(n) for n in range(3))
    expect(course).to_have_attribute("lang", CODE)
    read(course, ".tt-stop")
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
