"""From the command to a live exercise, starting at the page that the command itself opens."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.browser.jupyter import Notebook, server
from tests.support.browser.newcomer import (
    COMMAND,
    LAB,
    Newcomer,
    first_page,
    solved_in,
    three_clicks_and_a_solution,
)
from tests.support.games import ROOT, SAMPLES

pytestmark = pytest.mark.browser


def test_the_tutorials_lead_to_an_exercise_in_three_clicks(browser, tmp_path, monkeypatch):
    # And that although Jupyter's config names another folder, in each way that it can.
    elsewhere = tmp_path / "config"
    elsewhere.mkdir()
    roots = dict.fromkeys(("root_dir", "preferred_dir"), str(elsewhere))
    config = dict.fromkeys(("ServerApp", "ContentsManager", "FileContentsManager"), roots)
    (elsewhere / "jupyter_server_config.json").write_text(json.dumps(config))
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", str(elsewhere))
    with first_page([*COMMAND, "tutorials", *LAB], tmp_path) as address:
        learner = Newcomer(browser, address)
        three_clicks_and_a_solution(learner)
        learner.page.context.close()
    assert solved_in(tmp_path / "tabletop-tutorials") == ["olenon-lead"]


@pytest.mark.slow
def test_binders_two_links(browser, tmp_path):
    for folder in ("binder", "notebooks"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    # As it stands, it would let guests into every server of the environment that runs the tests.
    script = tmp_path / "binder" / "postBuild"
    script.write_text(script.read_text().replace("--sys-prefix", "--user"))
    start = f"binder/postBuild && exec jupyter lab --no-browser {' '.join(LAB)}"
    with server(["bash", "-c", start], tmp_path) as url:
        learner = Newcomer(browser, f"{url}/lab")
        three_clicks_and_a_solution(learner)
        learner.page.context.close()
        learner = Newcomer(browser, f"{url}/voila/render/notebooks/app/learn.ipynb")
        assert learner.reach_the_first_exercise() == 2
        learner.solve_it()
        learner.page.context.close()


@pytest.mark.slow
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
