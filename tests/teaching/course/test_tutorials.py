"""Notebooks 1 to 4 and 11 are built from the course, and 1 to 4 in every language."""

import json
import re

import pytest

from tabletop_widgets.teaching.course.syllabus import chapters
from tests.support.games import ROOT
from tests.support.learner import RULE_CHAPTERS
from tools.tutorials import TUTORIALS, notebooks


def test_each_chapter_has_a_tutorial():
    ours = [chapter.id for chapter in chapters() if chapter.id != "brink"]
    assert [t.chapter for t in TUTORIALS.values()] == ours


def test_the_tutorials_are_up_to_date():
    made = dict(notebooks())
    assert len(made) == 5 + 4 + 4
    for name, notebook in made.items():
        saved = json.loads((ROOT / "notebooks" / name).read_text(encoding="utf-8"))["cells"]
        sources = ["".join(cell["source"]) for cell in saved]
        assert sources == [cell.source for cell in notebook.cells], "Run: python run.py refresh"
        assert "Run All" not in str(sources)


def test_a_stage_is_a_few_plain_sentences():
    stages = [stage for chapter in chapters() for stage in chapter.stages()]
    assert len({stage.id for stage in stages}) == len(stages)
    for stage in stages:
        assert stage.exercises
        assert len(stage.text) <= 225
        assert not re.search(r"[*_`#<\[\n]", stage.text)


@pytest.mark.parametrize("chapter", RULE_CHAPTERS, ids=lambda chapter: chapter.id)
def test_a_first_game_can_be_won_and_brings_up_most_of_its_chapter(chapter):
    game = chapter.first_game()
    fired = {*game.last_turn.rules}
    fired |= {rule for turn in game.autoplay("greedy").turns for rule in turn.rules}
    taught = {r for e in chapter.exercises() for r in e.teaches if game.rules[r].printed}
    assert 1 in game.winners
    assert len(taught & fired) >= 0.7 * len(taught)


@pytest.mark.parametrize("chapter", RULE_CHAPTERS, ids=lambda chapter: chapter.id)
def test_no_first_move_is_a_first_game_s_last(chapter):
    game = chapter.first_game()
    bots = [None, *["greedy"] * (len(game.view().hands) - 1)]
    for move in game.autoplay(bots).legal_moves():
        assert game.after(move).autoplay(bots).to_move == 1
