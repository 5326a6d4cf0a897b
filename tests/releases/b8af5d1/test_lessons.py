"""docs/teaching.md."""
# Errors are pinned by type, as their wording is free.
# ruff: noqa: PT011

import csv
import shutil
from pathlib import Path

import ipywidgets
import pytest

from tabletop_widgets import Geronimo, Olenon
from tabletop_widgets.lessons import Challenge, Course, Question, class_results, exercises

from .common import FILES, holds, in_order, moves


def start():
    return Olenon.position(hands=["1 3 3", "4", "5", "6"], middle="3 3")


def won(game):
    return game.to_dict()["score"][0] == 1


def test_the_course():
    """Each exercise keeps its id and its chapter. The teaching order may improve."""
    assert {e.id for e in exercises("olenon")} >= {
        "olenon-lead",
        "olenon-update",
        "olenon-count",
        "olenon-legal",
        "olenon-olenon",
        "olenon-four",
        "olenon-pass",
        "olenon-skip",
        "olenon-reset",
        "olenon-who-leads",
        "olenon-reboot",
        "olenon-talk",
        "olenon-out",
        "olenon-partner",
        "olenon-win",
    }
    assert {e.id for e in exercises("geronimo")} >= {
        "geronimo-move",
        "geronimo-back",
        "geronimo-trigger",
        "geronimo-reveal",
        "geronimo-slide",
        "geronimo-chain",
        "geronimo-jump",
        "geronimo-combination",
        "geronimo-brain",
        "geronimo-position",
        "geronimo-grass",
        "geronimo-nobody",
        "geronimo-spoil",
        "geronimo-center",
        "geronimo-turbo",
    }
    assert {e.id for e in exercises(chapter="zombies")} >= {
        "zombies-rise",
        "zombies-infect",
        "zombies-slide",
        "zombies-stack",
        "zombies-fall",
        "zombies-approach",
        "zombies-win",
    }
    by_id = {e.id: e for e in exercises()}
    assert in_order(by_id, ["olenon-lead", "geronimo-move", "zombies-win"])
    for exercise in by_id.values():
        assert isinstance(exercise.title, str)
        assert isinstance(exercise.goal, str)
        assert all(rule in exercise.game.rules for rule in exercise.teaches)
    update = by_id["olenon-update"]
    update.game.play("5")
    assert update.game.turns == []
    assert "update" in update.teaches
    assert (update.solution(), update.attempt("5").verdict) == (["5"], "solved")
    update.show().close()


def test_a_challenge():
    mine = Challenge(start(), "Win the round.", won, 2)
    assert (mine.id, mine.goal, mine.par, mine.limit) == (
        "Win the round. #1b08d886",
        "Win the round.",
        2,
        4,
    )
    assert mine.solution() == ["3 3", "1"]
    attempt = mine.attempt("3 3", "1")
    assert attempt
    assert isinstance(attempt.message, str)
    assert (attempt.verdict, moves(attempt.game)) == ("solved", "3 3, 1")
    assert mine.attempt("3").verdict == ""
    assert Challenge(start(), "Win.", won, title="Mine").id == "Mine"
    full = Challenge(
        game=start(),
        goal="Win.",
        check=won,
        par=1,
        limit=1,
        bots=None,
        hint="Think.",
        title="Mine",
        id="mine-1",
        teaches=["Reboot", "O2"],
        seat=1,
    )
    assert (full.id, full.title, full.hint, full.teaches) == (
        "mine-1",
        "Mine",
        "Think.",
        ("reboot", "O2"),
    )
    assert full.attempt("3").verdict == "failed"
    assert full.show().seat == 1
    with pytest.raises(ValueError):
        full.solution()


def test_questions():
    question = Question(start(), "next", "3 3")
    assert (question.id, question.answer) == (
        "Player 1 chooses “3 3”. Who is to move next? #8f4953bf",
        {"Next": "Player 1"},
    )
    question = Question(start(), "legal", "3", "1", "pass")
    assert (question.id, question.answer) == (
        "Which of these moves may Player 1 make now? #5d49a8f9",
        {"3": "yes", "1": "no", "pass": "yes"},
    )
    game = Olenon.position(hands=["3", "2", "1", "4"], score=[1, 0], names=list("ABCD"))
    question = Question(game, "winners", "3", title="Who?", id="who", teaches="O2", seat=1)
    assert (question.id, question.title, question.teaches, question.answer) == (
        "who",
        "Who?",
        ("O2",),
        {"A": "yes", "B": "no", "C": "yes", "D": "no"},
    )
    game = Geronimo.position(hands=["red+2", "blue+1"], path={2: "red+2", 4: "brain"})
    question = Question(game, "lemmings", "red+2")
    assert (question.id, question.answer) == (
        "Player 1 chooses “red+2”. Where will each lemming end up? #f0f1f931",
        {"red": "4", "blue": "Start", "green": "Start", "yellow": "Start"},
    )
    assert Challenge(game, "Move red.", lambda g: True).id == "Move red. #abf9933a"


def test_a_course_shows_things():
    course = Course(path="mine.json")
    mine = Challenge(start(), "Win.", won, par=2)
    for widget in (
        course.show("olenon-update", "zombies", mine),
        course.drill(Olenon),
        course.drill(Olenon, "reset", "reboot"),
        course.progress(),
        Course().show("olenon"),
        Course(None).show(mine),
    ):
        assert isinstance(widget, ipywidgets.Widget)
        widget.close()
    with pytest.raises(ValueError):
        course.show("no such exercise")


def test_results_that_the_release_saved():
    Path("class").mkdir()
    shutil.copy(FILES / "results-ben.json", "class/ben.json")
    Course("class/ben.json").progress().close()
    course = Course("class/zoe.json")
    course.resume(FILES / "results-zoe.json")
    course.resume(path=FILES / "results-zoe.json")
    with pytest.raises(ValueError):
        course.resume(FILES / "results-ben.json")
    Path("class/broken.json").write_text("{")
    results = class_results(folder="class")
    ben, zoe = results.learners
    assert holds(
        ben,
        {
            "name": "=Ben",
            "file": "ben.json",
            "solved": 0,
            "olenon-update": "tried",
            "geronimo-slide": "",
            "Win the round. #1b08d886": "",
        },
    )
    assert holds(
        zoe,
        {
            "name": "Zoë",
            "file": "zoe.json",
            "solved": 3,
            "olenon-update": "solved",
            "geronimo-slide": "solved with help",
            "Win the round. #1b08d886": "solved",
        },
    )
    counts = ("game", "rule", "learners who got it wrong", "times wrong", "times right")
    assert [tuple(row[key] for key in counts) for row in results.rules] == [
        ("olenon", "update", 2, 2, 1),
        ("geronimo", "slide", 1, 1, 1),
        ("olenon", "O2", 1, 1, 0),
    ]
    (problem,) = results.problems
    assert "broken.json" in problem

    def column(path, name):
        lines = Path(path).read_text(encoding="utf-8-sig").splitlines()
        return [row[name] for row in csv.DictReader(lines)]

    results.to_csv("learners.csv")
    results.to_csv("rules.csv", "rules")
    results.to_csv(path="again.csv", table="learners")
    assert column("learners.csv", "name") == column("again.csv", "name") == ["'=Ben", "Zoë"]
    assert column("rules.csv", "rule") == [row["rule"] for row in results.rules]
