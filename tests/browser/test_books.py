"""A game and a worksheet inside other people's pages, and the manual's cells for nbgrader."""

import re
import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import act, at_step, downloaded, make, press
from tests.support.browser.learners import say_who
from tests.support.games import ROOT

pytestmark = pytest.mark.browser
MANUAL = (ROOT / "docs" / "worksheets.md").read_text(encoding="utf-8")
(PAGE,) = re.findall(r"(?s)````markdown\n(.*?)````", MANUAL)


def call(folder, *command):
    done = subprocess.run([sys.executable, "-m", *command], cwd=folder, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()[-2000:]


def write(path, cells):
    book = nbformat.v4.new_notebook(cells=cells)
    book.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(book, path)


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


def test_nbconvert(page, tmp_path):
    cells = re.findall(r"(?s)```\{code-cell\}\n(.*?)```", PAGE)
    write(tmp_path / "lesson.ipynb", [*map(nbformat.v4.new_code_cell, cells)])
    call(tmp_path, "nbconvert", "--to", "html", "--execute", "lesson.ipynb")
    use_both(page, tmp_path / "lesson.html")


def test_sphinx_with_myst(page, tmp_path):
    (tmp_path / "conf.py").write_text('extensions = ["myst_nb"]')
    (tmp_path / "index.md").write_text(PAGE, encoding="utf-8")
    call(tmp_path, "sphinx", "-W", ".", "_build")
    use_both(page, tmp_path / "_build" / "index.html")
    assert page.errors == []


@pytest.mark.hosts
def test_nbgrader_fails_a_wrong_answer(tmp_path):
    from nbgrader.api import Gradebook

    answer, check = re.findall(r"(?s)```python\n(# Autograded .*?)```", MANUAL)
    common = {"schema_version": 3, "locked": False, "task": False}
    kinds = (
        {"grade": False, "solution": True, "grade_id": "answer"},
        {"grade": True, "solution": False, "grade_id": "check", "points": 1, "locked": True},
    )
    cells = [
        nbformat.v4.new_code_cell(source, metadata={"nbgrader": common | kind})
        for source, kind in zip((answer, check), kinds, strict=True)
    ]
    write(tmp_path / "source/week3/cards.ipynb", cells)
    call(tmp_path, "nbgrader", "generate_assignment", "week3")
    for name, moves in (("right", ["0 0"]), ("wrong", ["pass"]), ("illegal", ["5"])):
        handed_out = nbformat.read(tmp_path / "release/week3/cards.ipynb", 4).cells
        assert '0 0"]' not in handed_out[0].source
        handed_out[0].source = f"my_moves = {moves}"
        write(tmp_path / f"submitted/{name}/week3/cards.ipynb", handed_out)
    call(tmp_path, "nbgrader", "autograde", "week3")
    with Gradebook(f"sqlite:///{tmp_path}/gradebook.db") as book:
        scores = {s.student.id: s.score for s in book.assignment_submissions("week3")}
    assert scores == {"right": 1, "wrong": 0, "illegal": 0}
