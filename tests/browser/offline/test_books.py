"""A game and a worksheet inside other people's pages."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from tests.support.browser.books import MANUAL, run_module, write
from tests.support.browser.hands import act, at_step, downloaded, make, press
from tests.support.browser.learners import say_who

pytestmark = pytest.mark.browser
(PAGE,) = re.findall(r"(?s)````markdown\n(.*?)````", MANUAL)


def use_both(page, path):
    page.route("http*://**", lambda route: route.abort())
    page.goto(path.as_uri())
    game, sheet = (page.locator("iframe").nth(n).content_frame.locator(".tabletop") for n in (0, 1))
    game.get_by_label("Next step").click()
    at_step(game, 1)
    page.locator("iframe").last.scroll_into_view_if_needed()
    say_who(sheet)
    act(sheet, "visit", "resume:worksheet")
    make(sheet, "5", 1)
    expect(sheet.locator(".tt-good")).to_contain_text("Solved")
    act(sheet, "map")
    press(sheet, "Your results")
    assert '"olenon-update"' in downloaded(sheet, "Download my results").read_text()


@pytest.mark.slow
def test_nbconvert(page, tmp_path):
    cells = re.findall(r"(?s)```\{code-cell\}\n(.*?)```", PAGE)
    write(tmp_path / "lesson.ipynb", [*map(nbformat.v4.new_code_cell, cells)])
    run_module(tmp_path, "nbconvert", "--to", "html", "--execute", "lesson.ipynb")
    use_both(page, tmp_path / "lesson.html")


@pytest.mark.slow
def test_sphinx_with_myst(page, tmp_path):
    (tmp_path / "conf.py").write_text('extensions = ["myst_nb"]')
    (tmp_path / "index.md").write_text(PAGE, encoding="utf-8")
    run_module(tmp_path, "sphinx", "-W", ".", "_build")
    use_both(page, tmp_path / "_build" / "index.html")
    assert page.errors == []
