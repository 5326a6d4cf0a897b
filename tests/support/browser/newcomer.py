"""Somebody who has just run the command, and clicks only what they can see."""

import json
import sys
import time
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.browser.jupyter import LAB_FLAGS, Notebook, server, watched_page
from tests.support.browser.screens import Watcher, window

COMMAND = [sys.executable, "-c", "import sys, tabletop_widgets.cli as c; sys.exit(c.main())"]
# With no settings of the tests' own, the page is as a newcomer gets it.
LAB = [*(flag for flag in LAB_FLAGS if flag != "--no-browser"), "--LabApp.user_settings_dir=none"]


@contextmanager
def first_page(command, folder, browser_option="--ServerApp.browser"):
    """The address that a command hands to the browser."""
    noted = folder / "address"
    (folder / "browser.sh").write_text(f'echo "$1" > {noted}.new && mv {noted}.new {noted}')
    with server([*command, f"{browser_option}=sh {folder}/browser.sh %s"], folder):
        deadline = time.monotonic() + 30
        while not noted.exists() and time.monotonic() < deadline:
            time.sleep(0.1)
        yield noted.read_text().strip()


class Newcomer:
    """Clicks only what is wholly in view and uncovered. Playwright's own click would scroll."""

    def __init__(self, browser, address, screen="laptop"):
        self.page = watched_page(browser, **window(screen), is_mobile=screen == "phone")
        self.page.goto(address)
        self.screen, self.clicks = screen, 0
        self.table = self.page.locator(".tabletop")

    def click(self, target):
        expect(target).to_be_in_viewport(ratio=0.99, timeout=60_000)
        box = target.bounding_box()
        self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.clicks += 1

    def run_the_start_page(self):
        expect(self.page.get_by_text("To start the course, press ▶").first).to_be_in_viewport()
        Notebook(self.page).wait_idle()
        expect(self.page.locator("#filebrowser")).to_be_hidden()
        self.click(self.page.locator('[data-command="notebook:run-cell-and-select-next"]').first)

    def reach_the_first_exercise(self):
        self.click(self.table.locator(".tt-next").filter(has_text="Start"))
        self.click(self.table.locator("[data-act=begin]"))
        expect(self.table).to_contain_text("Play two equal cards")
        watcher = Watcher(self.table, self.screen)
        watcher.look("The first exercise")
        watcher.verdict()
        return self.clicks

    def solve_it(self):
        for _card in range(2):
            self.click(self.table.locator('[data-pick="hand:1:1"][aria-pressed=false]').last)
        self.click(self.table.locator("[data-act=play]"))
        expect(self.table).to_contain_text("Solved")


def solved_in(folder):
    kept = json.loads((folder / "my-results.json").read_text())
    return [exercise["id"] for exercise in kept["exercises"] if exercise["solved"]]


def three_clicks_and_a_solution(learner):
    learner.run_the_start_page()
    assert learner.reach_the_first_exercise() == 3
    learner.solve_it()
    expect(learner.page.locator(".Toastify__toast")).to_have_count(0)
    assert learner.page.errors == []
