"""A chapter's opening and ceremony, and the browser's Back and Forward."""

import pytest
from playwright.sync_api import expect

from tabletop_widgets.lessons import exercises
from tabletop_widgets.teaching.results.gradebook import Gradebook
from tests.support.browser.axe import accessible
from tests.support.browser.hands import act, advance, make, press
from tests.support.browser.learners import come_back, say_who
from tests.support.learner import solve
from tests.support.sheets import week_3

pytestmark = pytest.mark.browser

MOVING = "table => table.querySelector('.tt-film').getAnimations({subtree: true}).length"


def at_exercise(table, exercise):
    expect(table.locator(".tt-map")).to_have_count(0)
    expect(table.locator(".tt-title")).to_have_text(exercise.title)


def test_the_opening_comes_once_and_is_still_if_motion_is_reduced(page, course_file):
    page.emulate_media(reduced_motion="no-preference")
    page.goto(course_file.as_uri())
    table = page.locator(".tabletop")
    table.get_by_role("button", name="Start").click()
    expect(table.locator(".tt-opening [role=status]")).to_contain_text("partners sit opposite")
    assert table.evaluate(MOVING) > 0
    page.keyboard.press("Enter")
    at_exercise(table, exercises("olenon")[0])
    act(table, "map")
    table.get_by_role("button", name="Start").click()
    at_exercise(table, exercises("olenon")[0])
    act(table, "map")
    page.emulate_media(reduced_motion="reduce")
    table.get_by_role("button", name="See the opening").click()
    assert table.evaluate(MOVING) == 0
    page.go_back()
    expect(table.locator(".tt-route")).to_be_visible()
    assert page.errors == []


def test_back_is_the_map_and_forward_and_reload_are_the_exercise(page, course_file):
    page.goto(course_file.as_uri())
    table, second = page.locator(".tabletop"), exercises("zombies")[1]
    act(table, "visit", "map:zombies")
    act(table, "visit", "resume:zombies")
    advance(table)
    for _ in range(2):
        page.go_back()
        expect(table.locator(".tt-tab[aria-pressed=true]")).to_contain_text("Zombies")
        page.go_forward()
        at_exercise(table, second)
        page.reload()
        at_exercise(table, second)
    page.go_back()
    page.go_back()
    assert (page.url, page.errors) == ("about:blank", [])


def test_a_reloaded_worksheet_keeps_the_place_for_its_owner_alone(page, tmp_path):
    (sheet := week_3()).export_html(tmp_path / "sheet.html")
    page.goto((tmp_path / "sheet.html").as_uri())
    table = page.locator(".tabletop")
    say_who(table)
    act(table, "visit", "stage:5")
    page.reload()
    come_back(table)
    at_exercise(table, sheet.items[4])
    page.reload()
    say_who(table, "Ben")
    expect(table.locator(".tt-route")).to_be_visible()


def test_the_history_of_a_notebook_or_of_a_page_round_a_frame_is_left_alone(host, page, tmp_path):
    week_3().export_html(tmp_path / "sheet.html")
    (tmp_path / "book.html").write_text('<iframe src="sheet.html" width="900" height="600">')
    page.goto((tmp_path / "book.html").as_uri())
    say_who(framed := page.frame_locator("iframe").locator(".tabletop"))
    live = host.run(f"import os; os.chdir({str(tmp_path)!r})\nlearn()").tables.first
    for table, place in ((framed, "stage:5"), (live, "resume:olenon")):
        before = table.evaluate("() => [history.length, history.state]")
        act(table, "visit", place)
        expect(table.locator(".tt-goal")).to_be_visible()
        assert table.evaluate("() => [history.length, history.state]") == before


def test_the_last_exercise_brings_the_ceremony_which_leads_on(page, course_file, tmp_path):
    gradebook, (last, *rest) = Gradebook(tmp_path / "mine.json"), exercises("olenon")
    for exercise in rest:
        solve(gradebook.start(exercise))
    page.goto(course_file.as_uri())
    table = page.locator(".tabletop")
    press(table, "Your results")
    table.locator("[type=file]").set_input_files(tmp_path / "mine.json")
    expect(table.locator(".tt-lead")).to_contain_text(f"Exercises done: {len(rest)}")
    expect(table.locator(".tt-progress li").first).to_be_hidden()
    press(table, "Close")
    act(table, "visit", "resume:olenon")
    make(table, last.solution()[0], 1)
    table.press("End")
    press(table, "Next")
    stars = 3 * (len(rest) + 1)
    expect(table.locator(".tt-ceremony")).to_contain_text(f"You earned {stars} of {stars} stars.")
    for theme in ("dark", "light"):
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        assert "color-contrast" in accessible(page)
    act(table, "onward")
    expect(table.locator(".tt-opening")).to_contain_text("One of them is secretly yours.")


@pytest.mark.parametrize("live", [False, True])
def test_a_wrong_answer_on_a_worksheet_is_done_but_gets_no_tick(host, page, tmp_path, live):
    if live:
        table = host.run("from tests.support.sheets import week_3\nweek_3()").tables.first
    else:
        week_3().export_html(tmp_path / "sheet.html")
        page.goto((tmp_path / "sheet.html").as_uri())
        table = page.locator(".tabletop")
    say_who(table)
    table.locator(".tt-stop").first.click()
    table.locator("[data-on=typed]").fill("90%")
    table.locator("[data-on=typed]").press("Enter")
    expect(table.locator(".tt-bad")).to_be_visible()
    act(table, "map")
    expect(table.locator(".tt-stop.tt-done .tt-badge")).to_have_text(["✗"])
