"""Notebook 7 and marimo, each proven by playing a move."""

import shutil
import sys

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import play_a_first_move
from tests.support.browser.installs import JUST_PLAY
from tests.support.browser.jupyter import (
    LAB_FLAGS,
    Notebook,
    server,
)
from tests.support.games import ROOT

pytestmark = [pytest.mark.browser, pytest.mark.hosts]


def test_notebook_7(tmp_path, page):
    shutil.copy(ROOT / "notebooks" / JUST_PLAY, tmp_path)
    flags = [*LAB_FLAGS[:5], "--JupyterNotebookApp.expose_app_in_browser=True"]
    with server([sys.executable, "-m", "notebook", *flags], tmp_path) as url:
        page.goto(f"{url}/notebooks/{JUST_PLAY}")
        play_a_first_move(Notebook(page).run_all().tables.first)


def marimo(app):
    flags = ["--headless", "--no-token", "--host=127.0.0.1", "--port={port}"]
    return server([sys.executable, "-m", "marimo", "run", app, *flags], ROOT)


def test_marimo(page):
    with marimo("examples/marimo_app.py") as url:
        page.goto(url)
        play_a_first_move(page.locator(".tabletop"))


SIDE_BY_SIDE = """import marimo
app = marimo.App(width="full")

@app.cell
def _():
    import marimo as mo
    from tabletop_widgets import Olenon
    seed = mo.ui.slider(1, 9)
    return mo, Olenon, seed

@app.cell
def _(mo, Olenon, seed):
    names = ["Player 1", f"Deal {seed.value}", "Player 3", "Player 4"]
    tables = [Olenon(seed=seed.value, names=names).show(seat=1, bots="greedy") for _ in range(2)]
    mo.hstack([*tables, seed])
"""


def test_marimo_with_tables_side_by_side_in_a_cell_that_runs_again(tmp_path, page):
    (tmp_path / "app.py").write_text(SIDE_BY_SIDE)
    with marimo(tmp_path / "app.py") as url:
        page.goto(url)
        for deal in ("Deal 1", "Deal 2"):
            for table in (page.locator(".tabletop").nth(n) for n in range(2)):
                expect(table.locator(".tt-board")).to_contain_text(deal)
                box = table.bounding_box()
                assert box["width"] > 400
                assert box["x"] + box["width"] <= 1280
                play_a_first_move(table)
            page.locator("marimo-slider").get_by_role("slider").press("ArrowRight")
        assert page.errors == []
