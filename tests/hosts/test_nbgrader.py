"""The manual's cells for nbgrader."""

import re

import nbformat
import pytest

from tests.support.browser.books import MANUAL, run_module, write

pytestmark = pytest.mark.hosts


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
    run_module(tmp_path, "nbgrader", "generate_assignment", "week3")
    for name, moves in (("right", ["0 0"]), ("wrong", ["pass"]), ("illegal", ["5"])):
        handed_out = nbformat.read(tmp_path / "release/week3/cards.ipynb", 4).cells
        assert '0 0"]' not in handed_out[0].source
        handed_out[0].source = f"my_moves = {moves}"
        write(tmp_path / f"submitted/{name}/week3/cards.ipynb", handed_out)
    run_module(tmp_path, "nbgrader", "autograde", "week3")
    with Gradebook(f"sqlite:///{tmp_path}/gradebook.db") as book:
        scores = {s.student.id: s.score for s in book.assignment_submissions("week3")}
    assert scores == {"right": 1, "wrong": 0, "illegal": 0}
