"""Making a demo on the table, giving it, and reading it alone."""

import pytest
from playwright.sync_api import expect

from tabletop_widgets import Geronimo, Olenon, load
from tabletop_widgets.game import record_of
from tabletop_widgets.lessons import Ask, embed
from tests.support.browser.axe import accessible
from tests.support.browser.classes import arrive
from tests.support.browser.hands import HANDED, act, at_step, downloaded, make, more, press, slow
from tests.support.browser.screens import Watcher, at_rest, upright, window

pytestmark = pytest.mark.browser
SIZE = "element => parseFloat(getComputedStyle(element).fontSize)"


def keys(table, *pressed):
    for key in pressed:
        table.page.keyboard.press(key)


def marks(table):
    return table.locator(".tt-mark-line > *")


def centre(table, pick):
    box = table.locator(f'[data-pick="{pick}"]').first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(table, start, end, button="left"):
    mouse = table.page.mouse
    mouse.move(*centre(table, start))
    mouse.down(button=button)
    mouse.move(*centre(table, end), steps=4)
    mouse.up(button=button)


def drag_a_finger(table, start, end):
    screen = table.page.context.new_cdp_session(table.page)
    for kind, picks in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        points = [dict(zip("xy", centre(table, pick), strict=True)) for pick in picks]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def give_the_first_question(table):
    """Of Olenon's demo, with keys alone up to it, and then every kind of answer."""
    note = table.locator(".tt-lecture")
    expect(note.locator("strong")).to_have_text("Get rid of all your cards first,")
    expect(marks(table)).to_have_count(2)
    for key, step in (("PageDown", 1), ("PageUp", 0), ("Space", 1), ("ArrowRight", 2), ("End", 2)):
        keys(table, key)
        at_step(table, step)
    keys(table, "PageDown")
    expect(table).to_contain_text("Press again to see the answer")
    assert "with a 6" not in table.text_content()
    make(table, "1", 3)
    expect(table.locator(".tt-refusal")).to_contain_text("a 1 is lower")
    make(table, "pass", 3)
    expect(table.locator(".tt-story")).to_contain_text("Player 3 takes a 4")
    keys(table, "Backspace")
    expect(note).to_contain_text("how can Player 3 beat this 4?")
    make(table, "6", 3)
    expect(table).to_contain_text("That was the move!")
    keys(table, "Space", "Space")
    expect(note).to_contain_text("A 0 on a 6 is a Reboot")


def test_in_jupyterlab_it_takes_the_window_and_the_keys_with_no_click(own_lab):
    notebook = own_lab.run("game = Olenon.demo()\ngame.show(present=True)", "1", **window("720p"))
    table = notebook.tables.first
    at_rest(table)
    assert table.bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 720}
    notebook.page.evaluate("jupyterapp.shell.currentWidget.content.node.focus()")
    give_the_first_question(table)
    keys(table, "Escape")
    expect(table.locator(".tt-turn").first).to_be_attached()
    expect(table.locator(".tt-lecture")).to_have_count(0)
    assert table.bounding_box()["width"] < 1280
    assert notebook.value("game.transcript() == Olenon.demo().transcript()")


def test_an_export_is_the_same_lesson(page, tmp_path):
    Olenon.demo().export_html(tmp_path / "demo.html")
    page.goto((tmp_path / "demo.html").as_uri())
    give_the_first_question(page.locator(".tabletop"))
    accessible(page)
    assert page.errors == []


@pytest.mark.parametrize("kind", [Olenon, Geronimo])
@pytest.mark.parametrize(
    ("screen", "language"),
    [("720p", "es"), slow("1080p", "en"), slow("720p", "ja"), slow("phone", "es")],
)
def test_every_step_fits_and_can_be_read_from_the_back(host, kind, screen, language):
    cell = f"{kind.__name__}.demo().show(present=True, language={language!r})"
    table = host.run(cell, **window(screen)).tables.first
    at_rest(table)
    watch, sizes = Watcher(table, screen), []
    while True:
        watch.look(f"step {table.get_attribute('data-step')}")
        sizes += table.locator(".tt-noted, p.tt-line").evaluate_all(f"all => all.map({SIZE})")
        if table.locator("[data-act=again]").count():
            break
        keys(table, "PageDown")
    watch.verdict()
    at_step(table, record_of(kind.demo()).tree.head.last_step)
    assert screen == "phone" or min(sizes) >= table.page.viewport_size["height"] / 32


def test_a_demo_is_made_with_no_python_and_drawn_on_for_the_moment(host):
    notebook = host.run(f"{HANDED}\ngame", **window("laptop"))
    table = notebook.tables.first
    make(table, "5 5", 1)
    more(table, "Add a note")
    table.get_by_label("Your note").fill("Beat **this**")
    listed = table.get_by_label("Circles and arrows")
    notebook.page.wait_for_timeout(300)  # For the names of what is on the table.
    for pick in ("seat:2", "seat:3", "seat:3"):
        notebook.page.mouse.click(*centre(table, pick))
    drag(table, "hand:2:6", "mat:")
    expect(listed).to_have_value("player 2, player 2's 6 -> middle")
    table.get_by_label("Ask for the next move").check()
    press(table, "Close")
    more(table, "Add a note")
    press(table, "Save the note")
    expect(table).to_contain_text("Now play the move that answers your question.")
    expect(table.locator(".tt-noted strong")).to_have_text("this")
    make(table, "6 6", 2)
    note = ("Beat **this**", ("player 2", "player 2's 6 -> middle"), True)
    assert record_of(load(downloaded(table, "Download the game"))).tree.line[1].note == note
    more(table, "As Python")
    exec(table.get_by_role("textbox").input_value(), names := {})
    assert record_of(names["game"]).tree.line[1].note == note
    press(table, "Close")

    press(table, "Present")
    expect(table.locator(".tt-actions")).to_have_text("Next")
    at_rest(table)
    drag(table, "seat:1", "seat:3", button="right")
    act(table, "pen")
    notebook.page.mouse.click(*centre(table, "hand:1:1"))
    expect(marks(table)).to_have_count(2)
    keys(table, "PageDown", "PageUp")
    expect(marks(table)).to_have_count(0)


@pytest.mark.slow
def test_an_unsaved_note_outlasts_a_reload_and_stays_with_its_move_and_seat(own_lab):
    notebook = own_lab.run("game = Olenon(seed=7).autoplay(max_moves=2)\ngame")
    table = notebook.tables.first
    text, listed = table.get_by_label("Your note"), table.get_by_label("Circles and arrows")

    def reopen(code):
        cell = "jupyterapp.shell.currentWidget.model.cells.get(0).sharedModel"
        notebook.page.evaluate(f"code => {cell}.setSource(code)", code)
        notebook.run_all()
        more(table, "Add a note")

    more(table, "Add a note")
    text.fill("Half a thought")
    listed.fill("middle")
    notebook.page.reload()
    notebook.wait_idle()
    reopen("Olenon(seed=7).autoplay(max_moves=2).show(seat=1)")
    expect(text).to_have_value("")
    reopen("Olenon(seed=7).autoplay(max_moves=3)")
    expect(text).to_have_value("")
    reopen("Olenon(seed=7).autoplay(max_moves=2)")
    expect(text).to_have_value("Half a thought")
    expect(listed).to_have_value("middle")
    press(table, "Discard changes")
    more(table, "Add a note")
    expect(text).to_have_value("")


def test_a_finger_draws_and_a_wrong_name_loses_nothing(host):
    notebook = host.run("game = Geronimo(seed=1)\ngame", **window("phone"))
    table = notebook.tables.first
    upright(table)
    more(table, "Add a note")
    table.get_by_label("Your note").fill("Go!")
    listed = table.get_by_label("Circles and arrows")
    listed.fill("purple")
    press(table, "Save the note")
    expect(table.locator(".tt-bad")).to_contain_text("A mark can name: red, blue")
    listed.fill("")
    drag_a_finger(table, "place:2", "place:7")
    expect(listed).to_have_value("place 2 -> place 7")
    press(table, "Save the note")
    expect(table.locator(".tt-noted")).to_have_text("Go!")
    expect(marks(table)).to_have_count(1)


@pytest.mark.slow
def test_one_click_asks_the_phones_and_they_follow(host):
    room = "from tabletop_widgets.lessons import Room\nroom = Room('geronimo')"
    notebook = host.run(room, "Geronimo.demo().show(present=True)", **window("720p"))
    table, phone = notebook.tables.first, arrive(host.browser, notebook.value("room.url"), "Ana")
    at_rest(table)
    keys(table, "End")
    press(table, "Ask the phones")
    expect(phone).to_contain_text("which card sends blue to place 3?")
    make(phone, "red+1", 2)
    expect(table).to_contain_text("1 of 1 have voted")
    watchers = Watcher(table, "720p"), Watcher(phone, "phone")
    watchers[0].look("the vote")
    act(table, "playOut", "red+1")
    expect(phone.locator(".tt-story")).to_contain_text("Player 2 plays red +1")
    keys(table, "Backspace")
    expect(phone.locator(".tt-lecture")).to_contain_text("which card sends blue")
    watchers[1].look("following")
    for watcher in watchers:
        watcher.verdict()
    keys(table, "Escape")
    expect(phone.locator(".tt-route")).to_be_visible()
    phone.page.context.close()


def test_an_embedded_ask_opens_on_its_question(page, tmp_path):
    ask = Ask(Olenon(seed=7), "Who leads?", choices=["Player 1", "Player 2"], answer="Player 1")
    (tmp_path / "book.html").write_text(f"<meta charset=utf-8>{embed(ask).html}", "utf-8")
    page.goto((tmp_path / "book.html").as_uri())
    table = page.frame_locator("iframe").locator(".tabletop")
    expect(table.locator(".tt-goal")).to_have_text("Who leads?")
    expect(table.locator(".tt-sheet, [data-act=map]")).to_have_count(0)
    table.locator(".tt-question").get_by_role("button", name="Player 1").click()
    act(table, "answer")
    expect(table.locator(".tt-verdict")).to_contain_text("Right!")
    press(table, "Try again")
    expect(table.locator(".tt-good")).to_have_count(0)
    assert page.errors == []
