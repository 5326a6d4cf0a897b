"""A replay of Binder's build, with its versions."""

import os
import re
import sys
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tests.support.browser.classes import BEHIND_A_HUB, NAMES, TOKEN, class_behind
from tests.support.browser.hands import act, make, play_a_first_move
from tests.support.browser.installs import (
    call,
    clean_python,
    play_the_start_page,
)
from tests.support.browser.jupyter import (
    KERNEL,
    Lab,
    lab_flags,
    server,
)
from tests.support.games import ROOT

pytestmark = [pytest.mark.browser, pytest.mark.hosts]
# From repo2docker's lock file for Python 3.12.
BINDER_BASE = (
    *("jupyterlab==4.4.9", "notebook==7.4.7", "ipywidgets==8.1.7", "ipykernel==7.0.1"),
    *("jupyter-server==2.17.0", "jupyter-client==8.6.3", "tornado==6.5.2", "pyzmq==27.1.0"),
    *("ipython==9.6.0", "traitlets==5.14.3", "jupyterhub==5.4.0"),
    *("jupyter-resource-usage==1.2.0", "jupyter-offlinenotebook==0.3.2"),
)


FIRST_MOVE = """from tabletop_widgets import Olenon
game = Olenon(seed=1)
game.show(seat=1, bots="greedy")"""


def first_moves(lab, count):
    """Each in a new kernel, and every tenth in a new page. Gives the tries that went wrong."""
    failures, context = [], "jupyterapp.shell.currentWidget.sessionContext"
    for n in range(count):
        if n % 10 == 0:
            failures += lab.close_all()
            notebook = lab.run(FIRST_MOVE)
        else:
            notebook.page.evaluate(f"{context}.restartKernel()")
            expect(notebook.tables.get_by_role("alert")).to_be_visible()
            notebook.run_all()
        try:
            play_a_first_move(notebook.tables.first)
            assert notebook.value("[turn.player for turn in game.turns].count(1)") == 1
        except AssertionError as error:
            failures.append(f"Try {n + 1}: {error}")
        print(f"{n + 1} first moves, {len(failures)} failures", flush=True)
    return failures + lab.close_all()


@pytest.fixture
def binder(clone, tmp_path):
    """Starts a server as Binder would: its own versions first, then what binder/ asks for."""
    scripts = clean_python(tmp_path / "env", "3.12")
    call(scripts / "pip", "install", *BINDER_BASE)
    call(scripts / "pip", "install", "-r", "binder/requirements.txt", cwd=clone)
    call(scripts / "pip", "check")

    def start(*flags):
        script = f"binder/postBuild && exec jupyter lab {' '.join(lab_flags(*flags))}"
        return server(["bash", "-c", script], clone, scripts / "python")

    return start


def test_binder(binder, clone, browser, page):
    flags = ("--no-build", "--user-id", "1000", "--user-name", "jovyan")
    dockerfile = call(sys.executable, "-m", "repo2docker", *flags, clone)
    # It exits 0 on garbage too, so read what it made of the folder.
    for part in (
        "python=3.12",
        'pip install --no-cache-dir -r "binder/requirements.txt"',
        "binder/postBuild",
    ):
        assert part in dockerfile
    assert dockerfile.index("src/ ${REPO_DIR}") < dockerfile.index('-r "binder/requirements.txt"')
    with binder() as url:
        page.goto(f"{url}/lab")
        play_the_start_page(page)
        assert page.evaluate(f"{KERNEL}.commsOverSubshells") == "disabled"
        assert page.errors == []
        page.close()
        tries = int(os.environ.get("FIRST_MOVES", "3"))
        assert first_moves(Lab(url, clone, browser), tries) == []
    # Binder serves each person under a path of their own, behind a token.
    with binder(*BEHIND_A_HUB) as url, class_behind(url, clone, browser) as together:
        together.work_through_the_worksheet()
        together.vote()
        for chapter in ("olenon", "geronimo"):
            together.play(chapter)
        act(together.desk, "ownPace")
        together.restart_the_kernel()


def test_the_manuals_links_open_straight_into_each_demo(binder, page):
    manual = (ROOT / "docs/class-demo.md").read_text(encoding="utf-8")
    links = [*map(unquote, re.findall(r"\?urlpath=(voila[^`]+)`", manual))]
    with binder(*BEHIND_A_HUB) as url:
        for link, title in zip(links, ("Olenon", "Gerónimooo!!!"), strict=True):
            page.goto(f"{url}/user/t/{link}?token={TOKEN}")
            table = page.locator(".tabletop")
            expect(table.locator(".tt-heading")).to_contain_text(title, timeout=90_000)
            assert table.bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
            expect(page.locator("#jp-MainMenu")).to_have_count(0)
            page.keyboard.press("End")
            page.keyboard.press("PageDown")
            expect(table).to_contain_text("Press again to see the answer")
            make(table, *(("pass", 3) if title == "Olenon" else ("red+1", 2)))
            expect(table).to_contain_text("Trying another move")


def test_on_binder_the_desk_comes_back_after_each_of_thirty_restarts(binder, clone, browser):
    with binder(*BEHIND_A_HUB) as url, class_behind(url, clone, browser) as together:
        together.work_through_the_worksheet()
        for restart in range(1, 31):
            together.restart_the_kernel()
            # The desk hears the kernel again. These clicks show that the kernel hears the desk.
            together.desk.get_by_role("button", name=NAMES[1]).click()
            expect(together.desk.get_by_role("button", name="✗ Chance: 50%")).to_be_visible()
            act(together.desk, "learner", 0)
            act(together.phones[0], "visit", "stage:5")
            print(f"{restart} restarts", flush=True)
