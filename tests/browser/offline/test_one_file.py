"""The course and a worksheet as one file, with no kernel and no network."""

import os
import re
import sys

import pytest
from playwright.sync_api import expect

import run
from tabletop_widgets.lessons import Ask, Course, Worksheet, exercises
from tabletop_widgets.teaching.results.gradebook import Gradebook
from tests.support.browser.hands import act, downloaded, make, press
from tests.support.browser.jupyter import server, watched_page
from tests.support.browser.learners import come_back, say_who
from tests.support.browser.reading import READ
from tests.support.browser.screens import Watcher, window
from tests.support.games import SAMPLES
from tests.support.learner import solve
from tests.support.pseudo import english_in
from tests.support.sheets import SIXES, week_3

pytestmark = pytest.mark.browser


def type_in(table, text):
    table.get_by_label("Your answer").fill(text)
    act(table, "answer")


def work_through(table, look=lambda: None):
    """Week 3, with a slip at most items. It earns 3 of 6, and 10 stars."""

    def says(text):
        expect(table.locator(".tt-feedback")).to_contain_text(text)
        look()

    say_who(table)
    act(table, "visit", "resume:worksheet")
    type_in(table, "18")
    says("Do you mean 18%?")
    expect(table.get_by_label("Your answer")).to_have_value("18")
    type_in(table, "0,18")
    says("Right! It takes two 6s.")
    press(table, "Next")
    for choice, told in (("A 5", "A 5 is lower. That is a Reboot."), ("Two 0s", "Right!")):
        act(table, "choose", choice)
        act(table, "answer")
        says(told)
        act(table, "retry")
    table.locator("[data-act=map]").click()
    act(table, "visit", "stage:4")
    type_in(table, "<i>To help</i> $my$ partner")
    says("You wrote: <i>To help</i> $my$ partner")
    press(table, "Next")
    make(table, "5", 1)
    says("Not allowed.")
    make(table, "0 0", 1)
    table.press("End")
    says("Solved in one turn!")
    act(table, "map")
    act(table, "visit", "stage:7")
    act(table, "nudge")
    says("Hint")
    make(table, "5", 1)
    table.press("End")
    expect(table.get_by_role("img", name="Stars: 2 of 3")).to_be_visible()
    press(table, "Next")
    expect(table.locator(".tt-map")).to_contain_text("5 of 7 done")


def results_file(table):
    press(table, "Your results")
    return downloaded(table, "Download my results")


def check_the_grade(file, folder):
    (folder / "in").mkdir()
    (folder / "in" / "ana.json").write_bytes(file.read_bytes())
    grades = week_3().grade(folder / "in")
    assert (grades.scores[0]["score"], grades.scores[0]["stars"], grades.problems) == (3, 10, [])
    assert grades.answers[0]["answer"] == "<i>To help</i> $my$ partner"


@pytest.fixture
def sheet_file(tmp_path):
    week_3().export_html(tmp_path / "week3.html")
    return tmp_path / "week3.html"


@pytest.mark.parametrize("screen", ["phone", "laptop"])
def test_a_worksheet_is_done_from_a_web_host_and_graded(browser, sheet_file, tmp_path, screen):
    page = watched_page(browser, **window(screen))
    host = [sys.executable, "-m", "http.server", "-b", "127.0.0.1", "{port}"]
    with server(host, tmp_path) as url:
        page.goto(f"{url}/week3.html")
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        table = page.locator(".tabletop")
        watch = Watcher(table, "laptop")
        work_through(table, lambda: watch.look("the worksheet"))
        watch.verdict()
        assert asked == []
        page.reload()
    come_back(table)
    expect(table.locator(".tt-map")).to_contain_text("5 of 7 done")
    check_the_grade(file := results_file(table), tmp_path)
    course = Course(tmp_path / "mine.json")
    course.resume(file)
    assert course._gradebook.read().stars("olenon-update") == 2
    assert page.errors == []
    page.context.close()


def test_the_same_worksheet_in_a_notebook_then_discussed(host, tmp_path):
    ours = SAMPLES.parent.parent
    notebook = host.run(
        f"import os, sys; sys.path.append({str(ours)!r}); os.chdir({str(tmp_path)!r})\n"
        "from tests.support.sheets import week_3\nsheet = week_3()\nsheet",
        reduced_motion="reduce",
    )
    work_through(notebook.tables.first)
    check_the_grade(results_file(notebook.tables.first), tmp_path)
    notebook.python("sheet.grade('in').show()")
    expect(notebook.tables.nth(1)).to_contain_text("1 of 1 answered: A 5")


def test_a_browser_that_keeps_nothing_says_so_and_still_downloads(page, sheet_file, tmp_path):
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('no') }")
    page.goto(sheet_file.as_uri())
    table = page.locator(".tabletop")
    work_through(table)
    expect(table).to_contain_text("This browser does not keep your results.")
    check_the_grade(results_file(table), tmp_path)


def test_results_from_a_notebook_resume_in_the_page(page, sheet_file):
    page.goto(sheet_file.as_uri())
    table = page.locator(".tabletop")
    say_who(table)
    press(table, "Your results")
    for file, told in (
        (SAMPLES / "deck.csv", "cannot be read as results"),
        (SAMPLES / "olenon-v2.json", "not a file of results"),
        (SAMPLES / "results-v2.json", "5 of 7 done"),
        (SAMPLES / "results-v2.json", "Your earlier results are back."),
    ):
        table.locator("[type=file]").set_input_files(file)
        expect(table).to_contain_text(told)
    text = downloaded(table, "Download my results").read_text(encoding="utf-8")
    assert text.count('"at"') == (SAMPLES / "results-v2.json").read_text().count('"at"')


@pytest.mark.skipif(os.name != "posix", reason="Elsewhere the command runs as a child.")
def test_what_needs_the_engine_says_where_to_find_it(page, course_file, monkeypatch):
    page.goto(course_file.as_uri())
    table = page.locator(".tabletop")
    act(table, "visit", "map:geronimo")
    expect(table.locator(".tt-go button")).to_have_count(1)  # Neither Practise nor a free game.
    act(table, "visit", "game:geronimo")
    expect(told := table.get_by_role("status").last).to_contain_text("the full course")
    (words,) = re.findall("“python run.py (.*)”", told.inner_text())
    # test_first_page.py goes on from the command that this hands over to.
    monkeypatch.setattr(run, "install", lambda extras: None)
    monkeypatch.setattr(os, "execv", lambda program, command: sys.exit(command[1]))
    with pytest.raises(SystemExit, match="learn"):
        run.main(words.split())


def test_a_finished_chapter_leads_to_what_the_page_can_do(page, course_file, tmp_path):
    gradebook = Gradebook(tmp_path / "mine.json")
    for exercise in exercises("olenon"):
        solve(gradebook.start(exercise))
    page.goto(course_file.as_uri())
    table = page.locator(".tabletop")
    press(table, "Your results")
    table.locator("[type=file]").set_input_files(tmp_path / "mine.json")
    expect(table).to_contain_text("Your earlier results are back.")
    press(table, "Close")
    press(table, "Next Gerónimooo!!!")
    expect(table.locator(".tt-opening")).to_contain_text("Four lemmings race")
    act(table, "begin")
    expect(table.locator(".tt-goal")).to_contain_text(exercises("geronimo")[0].goal)


def test_a_teachers_words_stay_text(page, tmp_path):
    mean = '</script><img src=x onerror="window.caught=1">'
    ask = Ask(SIXES, mean, choices=[mean, "__proto__"], answer=mean, why=mean, title=mean)
    Worksheet(mean, ask).export_html(tmp_path / "mean.html")
    page.goto((tmp_path / "mean.html").as_uri())
    table = page.locator(".tabletop")
    say_who(table, mean[:40])
    act(table, "visit", "resume:worksheet")
    act(table, "choose", "__proto__")
    act(table, "answer")
    said = f"You said __proto__. Right answer: {mean} {mean}"
    expect(table.locator(".tt-box.tt-bad")).to_contain_text(said)
    assert (page.title(), page.locator("img").count(), page.errors) == (mean, 0, [])


def test_an_exported_worksheet_is_wholly_in_its_language(page, tmp_path):
    week_3().export_html(tmp_path / "sheet.html", language="ja")
    page.goto((tmp_path / "sheet.html").as_uri())
    table = page.locator(".tabletop")
    table.locator("[name=who]").fill("あおい")
    act(table, "sayWho")
    act(table, "visit", "stage:7")
    for move in ("1", "5"):
        make(table, move, 1)
        table.press("End")
        assert english_in(table.evaluate(READ), ["A", "B", "Week", "OLENON"]) == []
    expect(table.locator(".tt-good")).to_be_visible()
