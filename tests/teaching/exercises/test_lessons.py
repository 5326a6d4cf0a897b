import csv
import json
import shutil
from itertools import count

import pytest

from tabletop_widgets import Geronimo, IllegalMove, Olenon
from tabletop_widgets.formats import results as results_file
from tabletop_widgets.lessons import Challenge, Course, Question, class_results, exercises
from tabletop_widgets.teaching.course.drills import drill
from tabletop_widgets.teaching.feedback import solver
from tabletop_widgets.teaching.results.gradebook import Gradebook
from tests.support.games import HANDS, SAMPLES, race
from tests.support.learner import EXERCISES, answer, failing_line
from tests.support.page import Page

CHALLENGES = [exercise for exercise in exercises() if isinstance(exercise, Challenge)]


@pytest.mark.parametrize("challenge", CHALLENGES, ids=lambda challenge: challenge.id)
def test_a_challenge_is_solved_at_par_and_can_be_failed(challenge):
    attempt = challenge.attempt(*challenge.solution())
    assert attempt.verdict == "solved"
    assert challenge._solver().turns_used(attempt.game._record) == challenge.par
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


def test_a_drill_follows_the_learners_mistakes(tmp_path):
    Gradebook(tmp_path / "mine.json").start(EXERCISES["olenon-reboot"]).submit("pass")
    gradebook = Gradebook(tmp_path / "mine.json")
    questions = drill(Olenon, gradebook)
    positions = []
    for _ in range(2):
        trial = gradebook.start(next(questions))
        assert trial.exercise.title == "Drill: Reboot"
        positions.append(trial.record.to_dict())
        answer(trial, right=True)
    assert positions[0] != positions[1]
    assert any(next(questions).title != "Drill: Reboot" for _ in range(3))


def test_results_are_kept_and_resumed(tmp_path):
    gradebook = Gradebook(tmp_path / "mine.json")
    trial = gradebook.start(EXERCISES["olenon-update"])
    with pytest.raises(IllegalMove):
        trial.submit("1")
    assert trial.blamed == ("update",)
    trial.submit("pass")
    with pytest.raises(ValueError, match="attempt is over"):
        trial.submit("5", trial.record.tree.root)
    gradebook.start(trial.exercise).submit("5")
    answer(gradebook.start(EXERCISES["olenon-legal"]), right=False)
    gradebook.start(EXERCISES["olenon-pass"]).show_solution()
    gradebook.start(EXERCISES["olenon-pass"]).submit("pass")
    gradebook.rename("Ana")
    fresh = Gradebook(None)
    for _ in range(2):
        fresh.take_in(results_file.loads((tmp_path / "mine.json").read_bytes()))
    kept = fresh.read()
    assert {key: (s.grade, s.tries) for key, s in kept.exercises.items()} == {
        "olenon-update": ("solved", 2),
        "olenon-legal": ("tried", 1),
        "olenon-pass": ("helped", 1),
    }
    assert (kept.name, kept.rules["olenon", "update"].wrong) == ("Ana", 3)


def test_a_solution_replaces_what_was_tried():
    trial = EXERCISES["olenon-out"].start()
    trial.submit("pass")
    trial.show_solution()
    assert (trial.verdict, trial.playable) == ("shown", False)
    assert [node.move for node in trial.record.tree.root.subtree()][1:] == ["3 3", "1"]


@pytest.mark.parametrize("given", [{}, {"next": "9"}, {"next": ["3"]}, "4"])
def test_a_question_stays_open_until_it_has_a_whole_answer(given):
    trial = EXERCISES["olenon-skip"].start()
    with pytest.raises(ValueError, match=r"(?i)choose .* answer"):
        trial.submit(given)
    assert trial.submit({"next": "3"}) == "solved"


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
            "007",
            "<b>Bo;'@x",
            "'=1+1",
            "Zoë",
        ]
    named = [problem.split(":")[0] for problem in class_results(tmp_path).problems]
    assert named == ["class.csv", "essay.json"]


def test_table_talk_uses_no_turn_of_a_challenge():
    challenge = exercises("olenon")[1]
    assert challenge.attempt("player 1 says 5").verdict == ""
    assert challenge.attempt("player 1 says 5", "5").message == "Solved in one turn!"


def test_playing_on_an_exercises_game_leaves_the_exercise_alone():
    exercises("olenon")[1].game.play("pass")
    assert exercises("olenon")[1].solution() == ["5"]


def test_a_question_keeps_to_what_its_seat_knows():
    game = race("grass green-2", path={3: "?blue+2"})
    assert "green" not in Question(game, "next", "grass", "replace 3 green-2", seat=2).goal
    with pytest.raises(ValueError, match="depends on player 1's hand"):
        Question(game, "legal", "grass", seat=2)


def test_untitled_exercises_keep_their_results_apart():
    def ids():
        games = [Olenon.position(hands=[hand]) for hand in ("1 2", "1 3")]
        questions = [Question(game, "legal", move) for game in games for move in "12"]
        return [e.id for e in (*questions, *(Challenge(game, "Win.", bool) for game in games))]

    assert len(set(ids())) == 6
    assert ids() == ids()


@pytest.mark.parametrize("teaches", ["Hard Pass", Olenon.rules["hard-pass"], ["hard-pass"]])
def test_the_rule_taught_may_be_named_in_any_way(teaches):
    assert Question(Olenon(seed=1), "legal", "pass", teaches=teaches).teaches == ("hard-pass",)


def test_a_course_shows_a_list_of_exercises():
    assert repr(Course(None).show(exercises("olenon")[1:3])).startswith("Update: Beat")


def test_another_learners_file_is_not_taken_in(tmp_path):
    gradebook = Gradebook(tmp_path / "mine.json")
    gradebook.rename("Bob")
    with pytest.raises(ValueError, match="results of Zoë, and these are of Bob"):
        Course(tmp_path / "mine.json").resume(SAMPLES / "results-v1.json")
    assert (gradebook.read().name, gradebook.read().exercises) == ("Bob", {})


def test_a_learner_who_hands_in_twice_counts_once(tmp_path):
    sample = json.loads((SAMPLES / "results-v1.json").read_text(encoding="utf-8"))
    for name, changes in {"later": {}, "same": {}, "sooner": {"rules": []}}.items():
        (tmp_path / name).write_text(json.dumps(sample | changes))
    results = class_results(tmp_path)
    assert [row["file"] for row in results.learners] == ["same"]
    assert results.rules[0]["learners who got it wrong"] == 1
    assert results.problems[1] == "sooner: it has the same name as same, and nothing more in it."


def test_an_attempt_is_true_only_if_solved():
    challenge = EXERCISES["olenon-out"]
    lines = [("3 3", "1"), ("3 3",), failing_line(challenge)]
    assert [bool(challenge.attempt(*line)) for line in lines] == [True, False, False]


def test_a_search_gives_up_on_slow_lines(monkeypatch):
    monkeypatch.setattr(solver, "monotonic", count().__next__)
    checked = []
    with pytest.raises(ValueError, match="in 8 seconds"):
        Challenge(Geronimo(seed=1), "Fly.", checked.append, par=2, bots=None).solution()
    assert len(checked) <= 8


def test_lemmings_are_read_before_the_next_race_is_dealt():
    game = race("red+2", lemmings={"red": 11, "blue": 4}, wins=2)
    answer = Question(game, "lemmings", "red+2").answer
    assert (answer["red"], answer["blue"]) == ("jumped", "4")


def test_players_of_one_name_are_told_apart():
    game = Olenon.position(hands=["3"], score=[1, 0], names=["Sam", "Sam", "Al", "Bo"])
    answer = Question(game, "winners", "3").answer
    assert [*answer.items()][:2] == [("Sam (player 1)", "yes"), ("Sam (player 2)", "no")]
    trial = Question(game, "next", "3").start()
    assert len({choice.label for choice in trial.parts[0].choices}) == 5


def test_a_learner_cannot_step_back_and_move_for_a_bot():
    game = Olenon.position(hands=["1 2 3", "4 4 6", "5 5 6", "0 6 6"])
    page = Page(Challenge(game, "Go out.", lambda g: False, limit=3, seat="all").show())
    page.send("play", move="1")
    head = page.status["head"]
    bots_turn = next(n for n, move in page.script.moves.items() if move["move"] == "1")
    assert "a bot's" in str(page.send("play", move="pass", node=bots_turn))
    assert page.status["head"] == head
