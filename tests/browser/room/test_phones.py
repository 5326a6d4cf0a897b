"""A room that runs inside the test, with no Jupyter, and phones in a browser."""

import pytest
from playwright.sync_api import expect

from examples.brink import Brink
from tabletop_widgets.lessons import Ask, Room, Worksheet
from tests.support.browser.classes import arrive
from tests.support.browser.hands import act, press
from tests.support.phone import Teacher, stop
from tests.support.sheets import week_3

pytestmark = pytest.mark.browser


def test_a_whole_game_of_an_added_game_between_two_phones(browser, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    room = Room(Worksheet("Brink", Ask(Brink(seed=1), "What would you play?")))
    phones = {name: arrive(browser, room.url, name) for name in ("Ana", "Ben")}
    teacher = Teacher(room)
    teacher.do("seat-all", key=teacher.sees("door")["games"][0]["key"])
    moves = 0
    while not (table := teacher.sees("desk")["tables"][0])["over"]:
        phone = next(phones[seat["name"]] for seat in table["seats"] if seat["toMove"])
        expect(phone.locator('[data-pick^="hand:"]')).to_have_count(4 - moves // 2)
        phone.locator('[data-pick^="hand:"]').last.tap()
        act(phone, "play")
        moves += 1
    assert moves >= 3  # No two cards make more than 20.
    for phone in phones.values():
        assert phone.page.viewport_size == {"width": 390, "height": 720}
        expect(phone.locator(".tt-ending")).to_be_visible()
        act(phone, "review")
        expect(phone.locator(".tt-chart")).to_be_visible()
        assert phone.page.errors == []
        phone.page.context.close()
    room.close()


def test_what_a_pupil_has_typed_outlasts_a_restart_of_the_room(room, browser):
    ana = arrive(browser, room.url, "Ana")
    act(ana, "visit", "stage:4")
    box = ana.get_by_label("Your answer")
    box.fill("To keep my")
    stop(room)
    expect(ana).to_contain_text("The link to the room is down")
    box.press("End")
    box.press_sequentially(" 0s.")
    room = Room(week_3())
    expect(ana).not_to_contain_text("The link to the room is down")
    expect(box).to_have_value("To keep my 0s.")
    ana.page.reload()
    expect(box).to_have_value("To keep my 0s.")
    press(ana, "Keep my answer")
    expect(ana).to_contain_text("You wrote: To keep my 0s.")
    assert "To keep my 0s." in week_3().grade(room.results).answers[0].values()
    ana.page.context.close()


def test_back_and_forward_keep_a_guest_in_the_room(room, browser):
    ana = arrive(browser, room.url, "Ana")
    act(ana, "visit", "stage:4")
    address = ana.page.url
    ana.page.reload()
    expect(ana.get_by_label("Your answer")).to_be_visible()
    ana.page.go_back()
    expect(ana.locator(".tt-route")).to_be_visible()
    ana.page.go_forward()
    expect(ana.get_by_label("Your answer")).to_be_visible()
    assert (ana.page.url, ana.page.errors) == (address, [])
    ana.page.context.close()
