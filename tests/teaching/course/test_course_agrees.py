"""An exercise's text, board, hint and solution agree, and a ruling is never passed off as print."""

import json
import re

import pytest

from tabletop_widgets import Geronimo, Olenon
from tabletop_widgets.game import engine_of
from tabletop_widgets.games.geronimo.rules.state import card_name
from tabletop_widgets.lessons import Challenge, Question
from tests.support.games import ROOT, race
from tests.support.learner import EXERCISES, RULE_CHAPTERS, answer
from tools.tutorials import TUTORIALS, notebooks

STAGES = [stage for chapter in RULE_CHAPTERS for stage in chapter.stages()]
every_atlas = pytest.mark.parametrize(
    ("kind", "name"), [(Olenon, "05-olenon-edge-cases"), (Geronimo, "06-geronimo-edge-cases")]
)
# Model-labelled, against the rulebooks' text.
TWO_WAYS = "O1 O2 O3 O4 O5 O7 O9 G1 G14 Z2 Z3 Z4 Z5 Z7 Z10 Z11"


def steps_shown(exercise):
    """Of its solution, or of the line that a question plays out."""
    trial = exercise.start()
    trial.show_solution() if isinstance(exercise, Challenge) else answer(trial, right=True)
    game = exercise.game.after(*(node.move for node in trial.record.tree.line[1:]))
    return [step for turn in game.turns if turn.player for step in turn.steps]


@pytest.mark.parametrize(
    "challenge", [e for e in EXERCISES.values() if isinstance(e, Challenge)], ids=lambda e: e.id
)
def test_what_a_hint_names_is_in_the_solution(challenge):
    told = " ".join(step.text for step in steps_shown(challenge))
    names = [*map(card_name, ("brain", "position", "grass", "approach")), "Reboot", "Hard Pass"]
    named = re.findall("|".join([*names, r"\w+ [+-]\d"]), challenge.hint)
    assert [name for name in named if name not in told] == []
    for colour in re.findall(r"(\w+) cards, marked", challenge.hint):
        assert challenge.solution()[0].startswith(colour.lower())


@pytest.mark.parametrize("exercise", EXERCISES.values(), ids=lambda e: e.id)
def test_words_about_peeking_stand_only_over_a_board_that_lets_you(exercise):
    if re.search("faded|peek|can see|are open", f"{exercise.lesson} {exercise.goal}"):
        assert exercise.start().seat == "all"


def test_an_infection_is_part_of_why_a_lemming_ends_up_where_it_does():
    answer(trial := EXERCISES["zombies-slide"].start(), right=False)
    assert "Red meets a zombie there" in trial.parts[0].why
    game = race("white+2", 5, lemmings={"white": 2, "blue": 4})
    answer(trial := Question(game, "lemmings", "white+2").start(), right=True)
    assert "it infects blue there" in trial.parts[-1].why


def test_a_ruling_says_where_the_rulebook_can_be_read_two_ways():
    rules = [*Olenon.rules, *Geronimo.rules]
    assert [rule.id for rule in rules if "read two ways" in rule.reason] == TWO_WAYS.split()
    assert [rule.id for rule in rules if "does not say" in repr(rule)] == ["G12", "G15"]


def test_a_tutorial_labels_the_rulings_that_each_stage_rests_on():
    cells = [cell.source for name, book in notebooks() if name in TUTORIALS for cell in book.cells]
    for stage in STAGES:
        (cell,) = (cell for cell in cells if stage.text in cell)
        labelled = re.findall(r"\b[OGZ]\d+", cell.partition("*Our rulings")[2])
        assert labelled == [*stage.rulings]
        taught = {r for e in stage.exercises for r in e.teaches if not e.game.rules[r].printed}
        assert taught <= {*labelled}


def sources(name):
    book = json.loads((ROOT / "notebooks" / f"{name}.ipynb").read_text(encoding="utf-8"))
    return ["".join(cell["source"]) for cell in book["cells"]]


@every_atlas
def test_an_atlas_asks_shows_and_answers_each_ruling_and_compares_each_house_rule(kind, name):
    cells = sources(name)
    switches = {setting.ruling: setting.name for setting in engine_of(kind).settings}
    for rule in kind.rules:
        if not rule.printed:
            at = cells.index(f"**Our ruling: {rule.title}.** {rule.text} *Why:* {rule.reason}")
            assert re.fullmatch(rf"### {rule.id}\. .*\?", cells[at - 2])
            compared = re.findall(r"\.compare\(.*?(\w+)=", cells[at - 1])
            assert compared == ([switches[rule.id]] if rule.id in switches else [])


@every_atlas
def test_a_cell_that_asks_why_not_answers_for_a_legal_move_too(kind, name, monkeypatch):
    asking = [cell for cell in sources(name) if ".why_not(" in cell]
    assert asking
    monkeypatch.setattr(kind, "why_not", lambda game, move: None)
    for cell in asking:
        shown = []
        exec(cell, {"display": lambda *these, shown=shown: shown.extend(these)})
        assert shown[0] == "That is allowed."
