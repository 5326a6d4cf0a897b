"""From the command to a live exercise, starting at the page that the command itself opens."""

import json
import shutil
import sys
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.browser.jupyter import LAB_FLAGS, Notebook, server, watched_page
from tests.support.games import ROOT, SAMPLES

from .test_one_screen import Watcher, window

pytestmark = pytest.mark.browser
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
        self.click(self.table.get_by_role("button", name="Start: Olenon"))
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


def two_clicks_and_a_solution(learner):
    learner.run_the_start_page()
    assert learner.reach_the_first_exercise() == 2
    learner.solve_it()
    expect(learner.page.locator(".Toastify__toast")).to_have_count(0)
    assert learner.page.errors == []


def test_the_tutorials_lead_to_an_exercise_in_two_clicks(browser, tmp_path, monkeypatch):
    # And that although Jupyter's config names another folder, in each way that it can.
    elsewhere = tmp_path / "config"
    elsewhere.mkdir()
    roots = dict.fromkeys(("root_dir", "preferred_dir"), str(elsewhere))
    config = dict.fromkeys(("ServerApp", "ContentsManager", "FileContentsManager"), roots)
    (elsewhere / "jupyter_server_config.json").write_text(json.dumps(config))
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", str(elsewhere))
    with first_page([*COMMAND, "tutorials", *LAB], tmp_path) as address:
        learner = Newcomer(browser, address)
        two_clicks_and_a_solution(learner)
        learner.page.context.close()
    assert solved_in(tmp_path / "tabletop-tutorials") == ["olenon-lead"]


@pytest.mark.hosts
def test_binders_two_links(browser, tmp_path):
    for folder in ("binder", "notebooks"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    start = f"binder/postBuild && exec jupyter lab --no-browser {' '.join(LAB)}"
    with server(["bash", "-c", start], tmp_path) as url:
        learner = Newcomer(browser, f"{url}/lab")
        two_clicks_and_a_solution(learner)
        learner.page.context.close()
        learner = Newcomer(browser, f"{url}/voila/render/notebooks/app/learn.ipynb")
        assert learner.reach_the_first_exercise() == 1
        learner.solve_it()
        learner.page.context.close()


def test_the_course_alone_fills_the_window(browser, tmp_path):
    command = [*COMMAND, "learn", "mine", "--port={port}"]
    with first_page(command, tmp_path, "--Voila.browser") as address:
        learners = [Newcomer(browser, address, screen) for screen in ("laptop", "phone")]
        for learner in learners:
            assert learner.reach_the_first_exercise() == 1
            expect(learner.page.get_by_text("The course is starting")).to_be_hidden()
            size = learner.page.viewport_size
            assert learner.page.url.startswith("http://127.0.0.1:")
            assert learner.table.bounding_box() == {"x": 0, "y": 0, **size}
            assert size == learner.page.locator("html").evaluate(
                "page => ({ width: page.scrollWidth, height: page.scrollHeight })"
            )
        learner.solve_it()
        elsewhere = learner.page.request.get(learner.page.url, headers={"Host": "other.invalid"})
        assert elsewhere.status == 403
        for learner in learners:
            learner.page.context.close()
    assert solved_in(tmp_path / "mine") == ["olenon-lead"]


@pytest.mark.hosts
def test_jupyterlab_itself_tells_of_newer_notebooks(browser, tmp_path):
    shutil.copytree(SAMPLES / "tutorials-v1", tmp_path / "mine")
    with first_page([*COMMAND, "tutorials", "mine", *LAB], tmp_path) as address:
        learner = Newcomer(browser, address)
        page = learner.page
        expect(page.get_by_role("heading", name="There are newer notebooks")).to_be_in_viewport()
        expect(page.get_by_text("python run.py --update")).to_be_in_viewport()
        learner.click(page.get_by_role("link", name="go on with the notebooks that you have"))
        expect(page.get_by_role("heading", name="Start here")).to_be_in_viewport()
        Notebook(page).wait_idle()  # A server is slow to stop while a kernel is starting.
        page.context.close()


def test_a_mistake_in_a_cell_shows_its_sentence_and_is_still_an_error(lab):
    notebook = lab.run("game = Olenon.position(hands=['1 5 5', '2 6 6'])\ngame")
    for cell, shown in {
        "game.after('5 5', '2')": "Move 2, '2', is not allowed.\nThe middle holds two 5s",
        "game.play('pass')": "The move 'pass' is not allowed.\n",
        "Olenon.position(middle='5 6')": "This position is impossible:\n- The middle mixes",
    }.items():
        status = notebook.page.evaluate(
            """async source => {
                const { content } = jupyterapp.shell.currentWidget;
                content.activeCellIndex = 0;
                content.activeCell.model.sharedModel.setSource(source);
                await jupyterapp.commands.execute("notebook:run-cell").catch(() => 0);
                return (await content.activeCell.outputArea.future.done).content.status;
            }""",
            cell,
        )
        assert status == "error"
        error = notebook.page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')
        expect(error).to_contain_text(shown)
        assert error.inner_text().startswith(shown)
        assert len(error.inner_text().splitlines()) == 2
