"""The course alone, as `tabletop-widgets learn` serves it, and a notebook in Voila."""

import shutil
import sys

import psutil
import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import act, play, play_a_first_move
from tests.support.browser.installs import JUST_PLAY, VOILA_FLAGS
from tests.support.browser.jupyter import server, watched_page
from tests.support.browser.newcomer import COMMAND, Newcomer, first_page, solved_in
from tests.support.games import ROOT
from tests.support.phone import until

pytestmark = pytest.mark.browser


def test_the_course_alone_fills_the_window_and_takes_moves(browser, tmp_path):
    command = [*COMMAND, "learn", "mine", "--port={port}"]
    with first_page(command, tmp_path, "--Voila.browser") as address:
        learners = [Newcomer(browser, address, screen) for screen in ("laptop", "phone")]
        for learner in learners:
            assert learner.reach_the_first_exercise() == 2
            expect(learner.page.get_by_text("The course is starting")).to_be_hidden()
            size = learner.page.viewport_size
            assert learner.page.url.startswith("http://127.0.0.1:")
            assert learner.table.bounding_box() == {"x": 0, "y": 0, **size}
            assert size == learner.page.locator("html").evaluate(
                "page => ({ width: page.scrollWidth, height: page.scrollHeight })"
            )
        learner.solve_it()
        act(learner.table, "map")
        act(learner.table, "visit", "game:olenon")
        play(learner.table, "hand:1")
        expect(learner.table.locator(".tt-turn").nth(2)).to_be_attached()  # A bot has answered.
        learner.page.go_back()
        expect(learner.table.locator(".tt-route")).to_be_visible()
        learner.page.go_forward()
        expect(learner.table.locator(".tt-route")).to_have_count(0)
        learner.page.reload()
        expect(learner.table.locator(".tt-turn").nth(2)).to_be_attached(timeout=60_000)
        elsewhere = learner.page.request.get(learner.page.url, headers={"Host": "other.invalid"})
        assert elsewhere.status == 403
        for learner in learners:
            learner.page.context.close()
    assert solved_in(tmp_path / "mine") == ["olenon-lead"]


@pytest.mark.slow
def test_reloading_the_course_leaves_one_kernel(browser, tmp_path):
    def kernels():
        children = psutil.Process().children(recursive=True)
        (voila,) = (child for child in children if str(tmp_path) in _words(child))
        return voila.children()

    with server([*COMMAND, "learn", tmp_path, "--port={port}", "--no-browser"], tmp_path) as url:
        page = watched_page(browser)
        for _ in range(3):
            page.reload() if url in page.url else page.goto(url)
            expect(page.locator(".tabletop")).to_be_visible(timeout=60_000)
        until(lambda: len(kernels()) == 1)
        page.context.close()


def _words(process):
    try:
        return process.cmdline()
    except psutil.Error:  # One of the browser's, which has just ended.
        return []


@pytest.mark.slow
def test_a_notebook_shows_a_table_and_no_code(tmp_path, page):
    shutil.copy(ROOT / "notebooks" / JUST_PLAY, tmp_path)
    with server([sys.executable, "-m", "voila", JUST_PLAY, *VOILA_FLAGS], tmp_path) as url:
        page.goto(url)
        play_a_first_move(page.locator(".tabletop"))
        assert "import" not in page.locator("body").inner_text()
