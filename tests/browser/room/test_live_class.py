"""A room on the projector and on phones, directly and through the server extension."""

import json
import urllib.error
import urllib.request
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from websocket import WebSocketBadStatusException

from tests.support.browser.axe import accessible
from tests.support.browser.classes import BEHIND_A_HUB, TOKEN, Together, arrive, class_behind
from tests.support.browser.hands import act, press, slow
from tests.support.browser.jupyter import lab_server
from tests.support.browser.relay import Relay
from tests.support.phone import Phone, Refused, Teacher, answer, dial, until

pytestmark = pytest.mark.browser
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def status_of(url):
    try:
        return OPENER.open(url).status
    except urllib.error.HTTPError as error:
        return error.code


def test_a_worksheet_a_vote_and_a_restart(lab, tmp_path):
    together = Together(lab, tmp_path)
    together.work_through_the_worksheet()
    together.vote()
    together.reload_the_notebook()
    act(together.desk, "learner", 2)
    press(together.desk, "✗ Chance: 50%")  # The instruction shows over what is on the table.
    together.restart_the_kernel(as_told=True)
    together.leave()
    assert status_of(f"{lab.url}/room/") == 404  # The extension is off unless it is enabled.
    together.notebook.page.errors.clear()  # JupyterLab logs its own about the restart.


@pytest.mark.slow
@pytest.mark.parametrize("chapter", ["olenon", "geronimo"])
def test_a_whole_game_with_a_reload_in_the_middle(lab, tmp_path, chapter):
    together = Together(lab, tmp_path)
    together.play(chapter)
    together.leave()


@pytest.mark.slow
def test_through_the_extension_a_guest_reaches_the_room_and_nothing_else(browser, tmp_path):
    enabled = "--ServerApp.jpserver_extensions=tabletop_widgets=True"
    strict = "--ServerApp.allow_unauthenticated_access=False"
    with (
        lab_server(tmp_path, flags=(*BEHIND_A_HUB, enabled, strict)) as url,
        class_behind(url, tmp_path, browser) as together,
    ):
        before = json.load(OPENER.open(f"{url}/user/t/api/status?token={TOKEN}"))["last_activity"]
        eve = Phone(together.url, "Eve")
        after = json.load(OPENER.open(f"{url}/user/t/api/status?token={TOKEN}"))["last_activity"]
        assert after > before
        eve.leave()
        together.notebook.python(
            "m = room._open_room.classroom\nroom._on_loop(lambda: m.remove(m.guests[3]))"
        )
        together.work_through_the_worksheet()
        phone = together.phones[0].page
        assert TOKEN not in phone.content() + json.dumps([eve.received, phone.context.cookies()])
        for path in ("api/kernels", "api/contents", "api/terminals"):
            assert phone.request.get(f"{url}/user/t/{path}").status == 403
        assert status_of(f"{url}/user/t/room") == 200
        for code in ("AAAAAA", "../../x", ""):
            with pytest.raises(Refused, match="No room has that code"):
                Phone(f"{url}/user/t/room/#{code}", "Mal")
        with pytest.raises(WebSocketBadStatusException, match="403"):
            dial(together.url, origin="http://elsewhere.example")
        together.restart_the_kernel()


@pytest.mark.parametrize("how", ["cut", slow("silent")])
def test_a_move_is_made_once_over_a_line_that_drops(room, browser, how):
    relay = Relay(room.url, 0)
    ana = arrive(browser, f"{relay.url}/#{room.code}", "Ana")
    act(ana, "visit", "stage:4")
    ana.get_by_label("Your answer").fill("Because.")
    relay.silent = {"down"}
    press(ana, "Keep my answer")
    until(lambda: room.learners[0]["done"])
    if how == "cut":
        relay.cut()
    else:
        expect(ana).to_contain_text("The link to the room is down")
        relay.silent = set()
    expect(ana).to_contain_text("You wrote: Because.")
    assert room._open_room.classroom.guests[1].gradebook.read().exercises["Passing"].tries == 1
    ana.page.context.close()
    relay.close()


def test_the_form_refuses_in_words_and_a_second_tab_takes_over(room, browser, page):
    page.goto(room.url.partition("#")[0])
    page.get_by_label("Your name").fill("Ana")
    for code, told in (("abc234", "No room has that code"), (room.code.lower(), "0 of 7 done")):
        page.get_by_label("The code").fill(code)
        press(page, "Join")
        expect(page.locator("main")).to_contain_text(told)
    second = page.context.new_page()
    second.goto(room.url)
    press(second, "I am Ana")
    expect(second.locator(".tt-map")).to_be_visible()
    expect(page.locator("main")).to_contain_text("opened the room somewhere else")
    press(page, "I am Ana")
    expect(page.locator(".tt-map")).to_be_visible()
    Teacher(room).do("remove", guest=1)
    expect(page.locator("main")).to_contain_text("Your teacher has removed you")


def test_pupils_who_share_a_browser_each_say_who_they_are(room, page):
    def join_as(name):
        page.get_by_label("Your name").fill(name)
        press(page, "Join")

    def is_in(name, done):
        expect(page.get_by_role("button", name="Not you?")).to_contain_text(name)
        expect(page.locator(".tt-map")).to_contain_text(f"{done} of 7 done")

    ana = Phone(room.url, "Ana")
    ana.send("visit", place="stage:2")
    answer(ana, "Two 0s")
    ana.send("visit", place="map:worksheet")
    ana.leave()
    page.goto(room.url.partition("#")[0])
    # The form in which a browser once kept its one place.
    held = json.dumps({"code": room.code, "name": "Ana", "secret": ana.secret})
    page.evaluate("held => localStorage.setItem('tabletop-widgets room /', held)", held)
    page.goto("about:blank")
    page.goto(room.url)
    expect(page.get_by_label("Your name")).to_have_value("")
    join_as("ana")
    expect(page.locator("main")).to_contain_text("If that is you, press “I am Ana”. If not, add")
    join_as("Ana B")
    is_in("Ana B", 0)
    Teacher(room).do("rename", guest=2, name="Bea")
    is_in("Bea", 0)
    page.reload()
    is_in("Bea", 0)
    page.get_by_role("button", name="Not you?").click()
    page.reload()
    press(page, "I am Ana")
    is_in("Ana", 1)
    page.goto("about:blank")
    page.goto(room.url)
    expect(page.locator("[data-known]")).to_have_text(["I am Bea", "I am Ana"])
    Teacher(room).do("free", guest=1)
    press(page, "I am Ana")
    expect(page.locator("main")).to_contain_text("Your place in the room is gone. Join again.")
    press(page, "Join")
    is_in("Ana", 1)


def test_the_teachers_controls_by_clicks_and_by_axe(host, tmp_path):
    together = Together(host, tmp_path)
    desk, (ana, ben), page = together.desk, together.phones, together.notebook.page

    act(desk, "learner", 2)
    accessible(page)
    desk.get_by_label("Name").fill("Ben")
    desk.get_by_label("Name").press("Enter")
    expect(desk.locator(".tt-learner b")).to_have_text(["Ana", "Ben"])
    press(desk, "Lock the room")
    expect(desk).to_contain_text("Locked")
    expect(desk.locator(".tt-doorway")).to_have_count(0)
    act(desk, "doorway")
    expect(desk.locator(".tt-doorway")).to_contain_text("Locked: let people in again")
    with pytest.raises(Refused, match="locked"):
        Phone(together.url, "Cy")
    act(desk, "tab", "vote")
    act(desk, "vote", "Sixes")
    accessible(page)
    act(desk, "desk")
    act(desk, "tab", "play")
    act(desk, "seatAll", "olenon")
    desk.get_by_role("button", name="Hand to a bot").click()
    expect(desk).to_contain_text("a bot is playing")
    accessible(page)
    idle = ana if "Ana a bot" in desk.inner_text() else ben
    press(idle, "Take my seat back")
    expect(desk).not_to_contain_text("a bot is playing")
    results = tmp_path / "Week-3-room/results"
    (results / "learner-1.json").chmod(0o444)
    together.notebook.python("room._open_room.classroom.guests[1].rename('Anna')")
    expect(desk).to_contain_text("press “Download the class's work”")
    accessible(page)
    with page.expect_download() as download:
        press(desk, "Download the class's work")
    with ZipFile(download.value.path()) as archive:
        assert json.loads(archive.read("Week-3-room/results/learner-1.json"))["name"] == "Anna"
    press(desk, "End the class")
    press(desk, "End the class")
    expect(desk).to_contain_text("Its results and games are in the folder Week-3-room.")
    expect(ben.page.locator("main")).to_contain_text("The class has ended")
    expect(ben.page.get_by_role("heading")).to_have_text("Well played, Ben!")
    accessible(page)
    together.watchers.clear()
    together.leave()
