import csv
import json
import shutil
from base64 import b64encode

import pytest

from tabletop_widgets import Geronimo, Olenon
from tabletop_widgets.lessons import Challenge, Course, Question, class_results, exercises
from tabletop_widgets.lessons.drills import question_on

from .helpers import HANDS, SAMPLES, race, send

CHALLENGES = [exercise for exercise in exercises() if isinstance(exercise, Challenge)]


def failing_line(challenge, line=()):
    attempt = challenge.attempt(*line)
    if attempt.verdict:
        return line if attempt.verdict == "failed" else None
    lines = (failing_line(challenge, (*line, move)) for move in attempt.game.legal_moves())
    return next(filter(None, lines), None)


@pytest.mark.parametrize("challenge", CHALLENGES, ids=lambda challenge: challenge.id)
def test_a_challenge_is_solved_at_par_and_can_be_failed(challenge):
    attempt = challenge.attempt(*challenge.solution())
    assert attempt.verdict == "solved"
    assert challenge._turns_used(attempt.game._record) == challenge.par
    assert failing_line(challenge)
    assert not challenge._check(challenge.game)


@pytest.mark.parametrize("kind", [Olenon, Geronimo])
def test_the_course_makes_every_printed_rule_fire(kind):
    mine = [exercise for exercise in exercises() if isinstance(exercise.game, kind)]
    fired = set()
    for exercise in mine:
        if isinstance(exercise, Challenge):
            fired |= set(exercise.game.last_turn.rules)
            fired |= {
                r for turn in exercise.attempt(*exercise.solution()).game.turns for r in turn.rules
            }
    assert {rule.id for rule in kind.rules if rule.printed} <= fired
    assert sum(isinstance(exercise, Challenge) for exercise in mine) >= 12
    assert len({exercise.id for exercise in mine}) == len(mine)


def test_a_longer_line_passes_and_an_impossible_goal_says_so():
    game = Olenon.position(hands=["1 6 6", "0 2", "2 3", "3 4"])
    challenge = Challenge(game, "Play both 6s.", lambda g: 6 not in g.view(1).hand)
    assert challenge.attempt("6").verdict == ""
    assert challenge.attempt("6", "6").message == "Solved in two turns! It can be done in one turn."
    with pytest.raises(ValueError, match="No line meets the goal within one turn"):
        Challenge(game, "Fly.", lambda g: False, limit=1).solution()


def test_answers_come_from_the_engine():
    assert Question(Olenon.position(hands=HANDS), "next", "6", "pass").answer == {
        "Next": "Player 3"
    }
    game = race("red+2", 2, lemmings={"blue": 11}, path={2: "blue+2"})
    assert Question(game, "winners", "red+2").answer == {"Player 1": "no", "Player 2": "yes"}
    assert list(Question(game, "lemmings", "red+2").answer.values()) == [
        "2",
        "jumped",
        "Start",
        "Start",
    ]


@pytest.mark.parametrize(
    ("kind", "rule"),
    [(k, r) for k in (Olenon, Geronimo) for r in k.rules],
    ids=lambda v: getattr(v, "id", ""),
)
def test_every_rule_has_drills(kind, rule):
    question = question_on(kind, rule, seed=1)
    assert question.teaches == (rule.id,)
    assert all(part.right in part.choices for part in question._parts)
    assert question.game.next_move is None or question._start().tree.root.children == []


def answer(host, right):
    parts = host._exercise._parts
    picks = [p.right if right else next(c for c in p.choices if c != p.right) for p in parts]
    send(host, "answer", answers={str(n): pick for n, pick in enumerate(picks)})


def test_a_drill_follows_the_learners_mistakes(tmp_path):
    course = Course(tmp_path / "mine.json")
    send(course.show("olenon-reboot")._host, "play", move="pass")
    host = Course(tmp_path / "mine.json").drill(Olenon)._host
    positions = []
    for _ in range(2):
        lesson = host.status()["lesson"]
        assert lesson["title"] == "Drill: Reboot"
        assert not any(part["right"] for part in lesson["parts"])
        positions.append(host.record.to_dict())
        answer(host, right=True)
        send(host, "advance")
    assert positions[0] != positions[1]
    assert host.status()["lesson"]["title"] != "Drill: Reboot"


def test_results_are_kept_downloaded_and_resumed(tmp_path):
    course = Course(tmp_path / "mine.json")
    host = course.show("olenon-update", "olenon-legal", "olenon-pass")._host
    assert send(host, "play", move="1")["refusal"]["rule"] == "update"
    send(host, "play", move="pass")
    assert "attempt is over" in send(host, "play", node=0, move="5")["error"]
    send(host, "retry")
    send(host, "play", move="5")
    send(host, "advance")
    answer(host, right=False)
    send(host, "advance")
    for command in ("solution", "retry"):
        send(host, command)
    send(host, "play", move="pass")
    text = course.progress()._handle({"do": "download", "name": "Ana"})["download"]["text"]
    fresh = Course(None)
    for _ in range(2):
        fresh.progress()._handle({"do": "resume", "data": b64encode(text.encode())})
    kept = fresh._read()
    assert {key: (s.word, s.tries) for key, s in kept.exercises.items()} == {
        "olenon-update": ("solved", 2),
        "olenon-legal": ("tried", 1),
        "olenon-pass": ("solved with help", 1),
    }
    assert (kept.name, kept.rules["olenon", "update"].wrong) == ("Ana", 3)


def test_a_damaged_results_file_is_never_overwritten(tmp_path):
    (tmp_path / "mine.json").write_text("{")
    with pytest.raises(ValueError, match=r"mine\.json: .*not valid JSON"):
        Course(tmp_path / "mine.json")
    assert (tmp_path / "mine.json").read_text() == "{"


def test_a_class_with_version_1_files_and_a_bad_one(tmp_path):
    sample = json.loads((SAMPLES / "results-v1.json").read_text())
    shutil.copy(SAMPLES / "results-v1.json", tmp_path / "zoe.json")
    for n, name in enumerate(["=1+1", "007", "<b>Bo;@x"]):
        (tmp_path / f"{n}.json.txt").write_text(json.dumps(sample | {"name": name, "rules": []}))
    (tmp_path / "essay.json").write_text("[1, 2")
    results = class_results(tmp_path)
    assert [problem.split(":")[0] for problem in results.problems] == ["essay.json"]
    assert results.learners[-1] == {
        **{"name": "Zoë", "file": "zoe.json", "solved": 1},
        **{"olenon-update": "solved", "geronimo-slide": "tried"},
    }
    assert [(row["rule"], row["times wrong"]) for row in results.rules] == [
        ("slide", 2),
        ("update", 1),
    ]
    assert "<b>" not in results._repr_html_()
    results.to_csv(tmp_path / "class.csv")
    with open(tmp_path / "class.csv", encoding="utf-8-sig", newline="") as file:
        assert [row[0] for row in csv.reader(file)] == [
            "name",
            "'007",
            "'<b>Bo;'@x",
            "'=1+1",
            "Zoë",
        ]
    assert len(class_results(tmp_path).problems) == 1
