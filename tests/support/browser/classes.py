"""A teacher in JupyterLab, and two guests with phones."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.games import ROOT

from .hands import act, make, pick, press, settled
from .jupyter import Lab, watched_page
from .screens import Watcher, window

TOKEN = "only-the-teacher-has-this"
BEHIND_A_HUB = ("--ServerApp.base_url=/user/t/", f"--IdentityProvider.token={TOKEN}")
NAMES = ("Ana", "<b>Ben</b> $x$")
CELL = f"""import os, sys
os.chdir({{folder!r}})
from tabletop_widgets.lessons import Room
sys.path.append({str(ROOT)!r})
from tests.support.sheets import week_3
sheet = week_3()"""
ROOM_CELL = "room = Room(sheet)\nroom"


def arrive(browser, url, name):
    page = watched_page(browser, **window("phone"))
    page.goto(url)
    page.get_by_label("Your name").fill(name)
    press(page, "Join")
    table = page.locator(".tt-table")
    expect(table).to_be_visible()
    return table


class Together:
    def __init__(self, lab, folder):
        self.notebook = lab.run(CELL.format(folder=str(folder)), ROOM_CELL, **window("laptop"))
        self.desk = self.notebook.tables.first
        self.desk.evaluate("root => root.scrollIntoView({ block: 'center' })")
        link = self.desk.locator(".tt-doorway a")
        expect(link).to_have_attribute("href", re.compile(r"^http://127\.0\.0\.1:\d+/.*#\w{6}$"))
        self.url = link.get_attribute("href")
        self.phones = [arrive(lab.browser, self.url, name) for name in NAMES]
        self.watchers = [Watcher(self.desk, "laptop"), Watcher(self.phones[0], "phone")]

    def look(self, where):
        for watcher in self.watchers:
            watcher.look(where)

    def leave(self):
        errors = [e for phone in self.phones for e in phone.page.errors if "WebSocket" not in e]
        for phone in self.phones:
            phone.page.context.close()
        assert not errors, errors
        for watcher in self.watchers:
            watcher.verdict()

    def work_through_the_worksheet(self):
        desk, (ana, ben) = self.desk, self.phones
        act(ana, "visit", "stage:5")
        make(ana, "5", 1)
        make(ana, "5", 1)
        expect(desk.locator(".tt-stuck")).to_contain_text("Could use help with “Reboot”")
        self.look("stuck")
        make(ana, "0 0", 1)
        expect(ana.locator(".tt-good")).to_contain_text("Solved")
        act(ben, "visit", "stage:1")
        ben.get_by_label("Your answer").fill("1/2")
        act(ben, "answer")
        ben.page.reload()
        expect(ben.locator(".tt-bad")).to_contain_text("You said 1/2")
        expect(desk.locator(".tt-learner").last).to_contain_text("1 of 7")
        desk.get_by_role("button", name=NAMES[1]).click()
        self.look("a learner")
        press(desk, "✗ Chance: 50%")
        expect(desk.locator(".tt-bad")).to_contain_text("You said 1/2")
        self.look("an attempt")
        act(desk, "desk")
        act(desk, "learner", 0)

    def vote(self):
        desk, (ana, ben) = self.desk, self.phones
        act(desk, "tab", "vote")
        act(desk, "vote", "One card")
        for phone in self.phones:
            expect(phone.locator(".tt-status")).to_contain_text("Everybody votes")
        pick(ana, "hand:1:0", "hand:1:0")
        press(ana, "Vote: Reboot with two 0s")
        press(ben, "Hard Pass")
        expect(desk.locator(".tt-poll")).to_contain_text("2 of 2 have voted")
        expect(desk.locator(".tt-vote b")).to_have_text(["1", "1"])
        expect(desk.locator(".tt-vote-right, .tt-vote-wrong")).to_have_count(0)
        self.look("voting")
        desk.get_by_role("button", name="Two 0s").click()
        expect(desk.locator(".tt-annotation")).to_contain_text("Reboot")
        expect(ana.locator(".tt-good")).to_contain_text("The vote is over")
        expect(ben.locator(".tt-bad")).to_contain_text("You chose “Hard Pass”. No solution")
        expect(desk.locator(".tt-vote-right")).to_contain_text("Two 0s")
        expect(desk.locator(".tt-vote-wrong")).to_contain_text("Hard Pass")
        self.look("played out")
        act(desk, "ownPace")
        expect(ana.locator(".tt-good")).to_contain_text("Solved")

    def play(self, chapter):
        """A whole game, with a reload in the middle, and a review."""
        desk, phones = self.desk, self.phones
        act(desk, "tab", "play")
        act(desk, "seatAll", chapter)
        self.look("the tables")
        act(desk, "watchTable", 1)
        table = "room._open_room.classroom.tables.all[0]"
        state = f"[(r := {table}.record).state.to_move, r.legal_moves(r.state), r.names,"
        state += " r.tree.head.last_step]"
        moves = 0
        while (now := self.notebook.value(state))[0]:
            player, legal, names, step = now
            phone = phones[NAMES.index(names[player - 1])]
            if (moves := moves + 1) == 2:
                phone.page.reload()
            self.catch_up(phone, step)
            make(phone, max(legal, key=lambda move: (move != "pass", len(move))), player)
        assert moves > 1
        for screen in (desk, *phones):
            expect(screen.locator(".tt-turn").last).to_be_attached()
            screen.press("End")
            expect(screen.locator(".tt-ending")).to_be_visible(timeout=60_000)
        self.look("the end")
        act(phones[0], "review")
        expect(phones[0].locator(".tt-chart")).to_be_visible(timeout=90_000)
        act(desk, "desk")

    def catch_up(self, phone, step):
        for _ in range(100):
            phone.press("End")
            if phone.get_attribute("data-step") == str(step):
                return settled(phone)
            phone.page.wait_for_timeout(100)
        raise AssertionError(phone.inner_text())

    def reload_the_notebook(self):
        """Nobody has saved it. The desk comes back, and a pupil's pick outlasts another run."""
        ben, page = self.phones[1], self.notebook.page
        act(ben, "map")
        act(ben, "visit", "stage:7")
        pick(ben, "hand:1:5")
        page.reload()
        self.notebook.wait_idle()
        expect(self.desk).to_contain_text("The class (2 here)")
        self.notebook.run_all()
        expect(self.desk).to_contain_text("This is the class that began")
        self.desk.evaluate("root => root.scrollIntoView({ block: 'center' })")
        self.look("the class came back")
        press(self.desk, "Go on with this class")
        expect(ben.locator('[data-pick^="hand:1:5"][aria-pressed=true]')).to_have_count(1)

    def restart_the_kernel(self, as_told=False):
        """Then all cells are run, or the desk's instruction is followed to the letter."""
        ana, page = self.phones[0], self.notebook.page
        goal = ana.locator(".tt-goal b").inner_text()
        page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        expect(ana).to_contain_text("The link to the room is down")
        told = self.desk.get_by_text(
            "Click here, choose Run ▸ Run All Above Selected Cell, and then press Shift+Enter."
        )
        expect(told).to_be_visible()
        if as_told:
            self.notebook.wait_idle()
            told.click()
            page.get_by_role("menuitem", name="Run", exact=True).click()
            page.get_by_role("menuitem", name="Run All Above Selected Cell").click()
            page.keyboard.press("Shift+Enter")
        else:
            self.notebook.run_all()
        expect(self.desk).to_contain_text("The class (2 here)")
        expect(ana).not_to_contain_text("The link to the room is down")
        expect(ana.locator(".tt-goal b")).to_have_text(goal)
        act(ana, "map")
        expect(ana.locator(".tt-map")).to_contain_text("1 of 7 done")
        press(self.desk, "Go on with this class")
        assert self.notebook.value("room.url") == self.url


@contextmanager
def class_behind(url, folder, browser):
    """On a server that was started with BEHIND_A_HUB."""
    lab = Lab(f"{url}/user/t", folder, browser, token=TOKEN)
    together = Together(lab, folder)
    assert together.url.startswith(f"{url}/user/t/room/#")
    yield together
    together.leave()
    lab.close_all()
