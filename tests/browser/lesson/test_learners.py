"""Several learners on one device, what they have typed, and handing in where no file can go."""

import json
from html import escape

import pytest
from playwright.sync_api import expect

from tabletop_widgets.lessons import Ask, Worksheet
from tests.support.browser.classes import arrive
from tests.support.browser.hands import act, downloaded, press, settled
from tests.support.browser.learners import come_back, hand_on, say_who, working
from tests.support.games import SAMPLES
from tests.support.phone import Teacher
from tests.support.sheets import CHANCE, SIXES, WORDS, week_3

pytestmark = pytest.mark.browser
SHEET = Worksheet("Two", WORDS, CHANCE)


def opened(page, sheet, path):
    if not path.exists():
        sheet.export_html(path)
    page.goto(path.as_uri())
    return page.locator(".tabletop")


def field_of(table, item=1):
    if not table.locator(".tt-map").count():
        act(table, "map")
    act(table, "visit", f"stage:{item}")
    return table.get_by_label("Your answer")


def write(table, text):
    field_of(table).fill(text)
    press(table, "Keep my answer")
    expect(table).to_contain_text(f"You wrote: {text}")


def results_of(table):
    settled(table)
    if not table.locator(".tt-map").count():
        act(table, "map")
    act(table, "panel", "results")


def hand_in(table, folder, button="Download my results"):
    with table.page.expect_download() as download:
        press(table, button)
    file = download.value.suggested_filename
    expect(table).to_contain_text(f"Look for {file} in your downloads")
    download.value.save_as(folder / "in" / file)
    press(table, "Close")


def written(folder):
    grades = SHEET.grade(folder / "in")
    assert grades.problems == []
    return {row["name"]: row["answer"] for row in grades.answers}


def test_two_pupils_and_two_tabs_share_a_browser(page, tmp_path):
    path = tmp_path / "two.html"
    his = opened(page, SHEET, path)
    expect(his.get_by_role("button", name="Start")).to_have_count(0)
    press(his, "That is me")
    expect(his).to_contain_text("Type your name first")
    say_who(his, "Ben")
    write(his, "His")
    field_of(his, 2).fill("0,1")

    hers = opened(page.context.new_page(), SHEET, path)
    hers.get_by_label("Your name").fill("ben")
    hers.get_by_label("Your name").press("Enter")
    expect(hers).to_contain_text("add your surname to your name")
    say_who(hers, "Ben Ito")
    expect(hers).to_contain_text("0 of 2 done")
    expect(field_of(hers, 2)).to_have_value("")
    write(hers, "Hers")
    hers.page.close()

    # His tab is still his, and what he sent can be read and changed.
    expect(field_of(his)).to_have_value("His")
    his.get_by_label("Your answer").fill("\nHis <b>second")
    page.reload()
    come_back(his, "Ben")
    results_of(his)
    expect(his).to_contain_text("What you typed for “Passing” is not in your results yet.")
    press(his, "Close")
    expect(field_of(his, 2)).to_have_value("0,1")
    expect(field_of(his)).to_have_value("\nHis <b>second")
    press(his, "Keep my answer")
    press(his, "Change my answer")
    expect(his).to_contain_text("This is the answer that you sent.")
    results_of(his)
    expect(his).not_to_contain_text("“Passing”")
    his.get_by_label("Name").fill("Ben Ames")
    press(his, "Download my results")
    hand_in(his, tmp_path, "Yes: change the name on it")
    expect(field_of(his, 2)).to_have_value("0,1")

    hand_on(his)
    come_back(his, "Ben Ito")
    results_of(his)
    hand_in(his, tmp_path)
    assert written(tmp_path) == {"Ben Ames": "His <b>second", "Ben Ito": "Hers"}
    assert page.errors == []


def test_two_sheets_with_one_title_share_no_progress_and_no_draft(page, tmp_path):
    for n, question in enumerate(("Why pass?", "Why lead?")):
        sheet = Worksheet("Homework", Ask(SIXES, question, title="Question 1"))
        table = opened(page, sheet, tmp_path / f"{n}.html")
        (come_back if n else say_who)(table)
        expect(table).to_contain_text("0 of 1 done")
        expect(field_of(table)).to_have_value("")
        write(table, "Sent")
        field_of(table).fill("Not sent")


@pytest.mark.parametrize("name", ["Ana", ""])
def test_progress_that_the_release_kept_in_a_browser_opens_whole(page, tmp_path, name):
    ((key, text),) = json.loads((SAMPLES / "browser-storage-v2.json").read_bytes()).items()
    text = text.replace('"name":"Ana"', f'"name":"{name}"')
    table = opened(page, week_3(), tmp_path / "week3.html")
    page.evaluate(
        "([key, text]) => { localStorage.clear(); localStorage[key] = text }", [key, text]
    )
    page.reload()
    table.get_by_label("Your name").fill("Ben")
    press(table, "That is me")
    if not name:
        press(table, "No: keep it apart from mine")
    expect(table).to_contain_text("0 of 7 done")
    hand_on(table)
    table.get_by_label("Your name").fill("Ana")
    press(table, "That is me")
    press(table, "That was me" if name else "Yes: put my name on it")
    expect(table).to_contain_text("5 of 7 done")
    expect(field_of(table, 4)).to_have_value("<i>To help</i> $my$ partner")
    results_of(table)
    hand_in(table, tmp_path)
    (tmp_path / "before").mkdir()
    (tmp_path / "before/results-Ana.json").write_text(text.replace('"name":""', '"name":"Ana"'))
    now, before = (week_3().grade(tmp_path / folder) for folder in ("in", "before"))
    assert (now.scores, now.answers, now.scores[0]["stars"]) == (before.scores, before.answers, 9)


def test_a_sandboxed_frame_hands_in_as_text_and_resumes_from_it(page, tmp_path):
    SHEET.export_html(tmp_path / "two.html")
    inner = escape((tmp_path / "two.html").read_text(encoding="utf-8"))
    (tmp_path / "platform.html").write_text(
        f'<meta charset="utf-8"><iframe sandbox="allow-scripts" width="900" height="600"'
        f' srcdoc="{inner}"></iframe><textarea></textarea>',
        encoding="utf-8",
    )
    page.goto((tmp_path / "platform.html").as_uri())
    table, box = page.frame_locator("iframe").locator(".tabletop"), page.locator("textarea")
    say_who(table, "陽菜")
    field_of(table).fill("「パス」する {so}")
    expect(field_of(table)).to_have_value("「パス」する {so}")
    press(table, "Keep my answer")
    results_of(table)
    press(table, "Download my results")
    expect(table).to_contain_text("If it is not there, press “Hand in as text”.")
    press(table, "Hand in as text")
    press(table, "Copy")
    expect(table).to_contain_text("Copied.")
    box.press("ControlOrMeta+v")
    (tmp_path / "in").mkdir()
    (tmp_path / "in/pasted.txt").write_text(text := box.input_value(), encoding="utf-8")
    assert written(tmp_path) == {"陽菜": "「パス」する {so}"}

    page.reload()
    say_who(table, "Hina")
    write(table, "Later")
    results_of(table)
    press(table, "Resume from text")
    for pasted, told in (("results", "Paste all of the text"), (f"Sent:\n{text}", "of 陽菜")):
        table.get_by_label("Paste the text").fill(pasted)
        press(table, "Resume")
        expect(table).to_contain_text(told)
    press(table, "Yes: put it together")
    working(table, "陽菜")
    press(table, "Hand in as text")
    both = table.get_by_label("Copy all of this text").input_value()
    assert ("Later" in both, "{so}" in both) == (True, True)


@pytest.mark.slow
def test_a_draft_outlasts_a_reload_and_a_restart_in_jupyterlab(own_lab, tmp_path):
    notebook = own_lab.run(
        f"import os; os.chdir({str(tmp_path)!r})\n"
        "from tabletop_widgets.lessons import Ask, Worksheet\n"
        "Worksheet('One', Ask(Olenon(seed=7), 'Why?'))"
    )
    table = notebook.tables.first
    say_who(table)
    field_of(table).fill("Half an ans")
    notebook.page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    notebook.page.reload()
    expect(table.get_by_label("Your answer")).to_have_value("Half an ans")
    notebook.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    notebook.run_all()
    say_who(table, "Ben")
    expect(field_of(table)).to_have_value("")
    hand_on(table)
    say_who(table)
    expect(field_of(table)).to_have_value("Half an ans")
    press(table, "Keep my answer")
    results_of(table)
    assert "Half an ans" in downloaded(table, "Download my results").read_text(encoding="utf-8")
    notebook.page.errors.clear()  # JupyterLab logs its own about the restart.


def test_a_draft_in_a_room_outlasts_a_vote_and_a_reload(browser, room):
    phone, teacher = arrive(browser, room.url, "Ana"), Teacher(room)
    field_of(phone, 4).fill("Half an ans")
    room.vote(WORDS)
    expect(phone).to_contain_text("Everybody votes")
    expect(phone.get_by_label("Your answer")).to_have_value("")
    phone.get_by_label("Your answer").fill("My vote")
    teacher.send("own-pace")
    expect(phone.get_by_label("Your answer")).to_have_value("Half an ans")
    phone.page.reload()
    expect(phone.get_by_label("Your answer")).to_have_value("Half an ans")
    press(phone, "Keep my answer")
    expect(field_of(phone, 4)).to_have_value("Half an ans")
    expect(phone).to_contain_text("This is the answer that you sent.")
    phone.page.context.close()
