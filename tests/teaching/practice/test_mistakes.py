"""A learner's own mistakes come back as puzzles."""

import json
from base64 import b64encode

import pytest

from tabletop_widgets import Geronimo, Olenon, learn
from tabletop_widgets.analysis.coach.review import RoundReview, rounds_of
from tabletop_widgets.engine.parts import Setup
from tabletop_widgets.formats import results, saved_game
from tabletop_widgets.formats.practice import Mistake
from tabletop_widgets.game import record_of
from tabletop_widgets.games.geronimo.engine import GeronimoEngine
from tabletop_widgets.games.olenon.engine import OlenonEngine
from tabletop_widgets.teaching.course.syllabus import chapter_named
from tabletop_widgets.teaching.practice.due import due_today
from tabletop_widgets.teaching.practice.mistake_puzzle import MistakePuzzle
from tabletop_widgets.teaching.practice.mistakes import game_before, mistakes_in
from tabletop_widgets.teaching.results.gradebook import Gradebook
from tests.support.games import SAMPLES, race
from tests.support.page import Page

PROMISE = "Tomorrow, Practise will have a puzzle from this game."


@pytest.fixture(autouse=True)
def _few_playouts(monkeypatch):
    monkeypatch.setattr(OlenonEngine, "playouts", 100)
    monkeypatch.setattr(GeronimoEngine, "playouts", 40)


def two_fives(others=("6", "1", "2")):
    """Playing both wins, and playing one lets the next player out."""
    return Olenon.position(hands=["5 5", *others], points=1)


def mistakes_of(game):
    record = record_of(game)
    review = RoundReview(record, rounds_of(record)[0], 1)
    assert [*review.work()]
    return mistakes_in(review, review.marked)


def kept():
    return Gradebook("my-results.json").read().schedule.mistakes()


def in_the_course(game, **seating):
    game.show(**seating or {"seat": 1, "bots": "greedy"}).close()
    page = Page(learn("olenon"))
    page.send("visit", place="game:olenon")
    assert "error" not in page.open(saved_game.dumps(record_of(game)).encode())
    return page


def summary_of_review(page):
    assert page.send("review") == {}
    while "progress" in page.status["review"]:
        assert page.send("think") == {}
    return page.status["review"]["summary"]


def after_a_blunder():
    page = in_the_course(two_fives())
    page.send("play", move="5")
    return page


def practising():
    page = Page(learn("olenon"))
    page.send("visit", place="drill:olenon")
    return page


def test_a_reviewed_mistake_is_tomorrows_puzzle_even_after_a_restart(calendar):
    assert summary_of_review(after_a_blunder())[-1] == PROMISE
    assert practising().status["lesson"]["title"].startswith("Drill")
    calendar.day += 1
    page = practising()
    assert (page.status["lesson"]["title"], page.status["seat"]) == ("Your own game", 1)
    assert "refusal" in page.send("play", move="6")
    page.send("play", move="5 5")
    lesson = page.status["lesson"]
    assert lesson["verdict"] == "solved"
    assert "Two 5s would have emptied your hand" in lesson["message"]
    assert lesson["rest"].startswith("That's all for today.")
    mine = Gradebook("my-results.json").read()
    assert mine.schedule.recalls[kept()[0]].wait(calendar.day) == 3
    assert mine.exercises == {}


@pytest.mark.parametrize(
    ("first", "given"), [("play", {"move": "5"}), ("nudge", {}), ("solution", {})]
)
def test_a_miss_or_help_brings_it_back_the_next_day(calendar, first, given):
    summary_of_review(after_a_blunder())
    calendar.day += 1
    page = practising()
    assert page.send(first, **given) == {}
    page.send("retry")
    page.send("play", move="5 5")
    assert page.status["lesson"]["rest"].endswith("Your next practice is tomorrow.")


def test_the_sample_opens_whole_and_its_puzzle_can_be_solved():
    text = (SAMPLES / "results-v4-practice.json").read_text(encoding="utf-8")
    sample = results.loads(text.encode())
    assert json.loads(results.dumps(sample)) | {"version": 4} == json.loads(text)
    (mistake,) = sample.schedule.mistakes()
    assert MistakePuzzle(mistake, print).start().submit("0") == "solved"


def test_reviewing_a_game_again_adds_nothing(calendar):
    summary_of_review(after_a_blunder())
    assert PROMISE not in summary_of_review(after_a_blunder())
    assert len(kept()) == 1


def test_what_is_kept_does_not_depend_on_the_hidden_cards():
    one, other = (mistakes_of(two_fives(hands).after("5", "6")) for hands in ("612", "634"))
    assert one == other != []


def test_a_deal_that_goes_against_the_verdict_is_called_luck():
    def told(hidden, move):
        game = race("red+1 blue+3", lemmings={"red": 10, "blue": 12}, path={11: f"?{hidden}"})
        engine = record_of(game).engine
        setup = {
            "options": Setup.of(engine).saved(),
            "position": engine.to_dict(record_of(game).state),
        }
        other = "blue+3" if move == "red+1" else "red+1"
        made, best = (move, other) if hidden == "red+3" else (other, move)
        trial = MistakePuzzle(Mistake("geronimo", json.dumps(setup), made, best), print).start()
        return trial.submit(move), trial.explain().rpartition(". ")[2]

    assert told("red+3", "red+1") == ("failed", "This time you were lucky.")
    assert told("red-2", "blue+3") == ("solved", "This time you were unlucky.")


def test_a_move_as_good_as_the_best_solves_a_race_puzzle():
    hands = ["red+2 red+3 blue+3 green-1", *["blue+3"] * 3]
    (mistake,) = mistakes_of(
        race("", hands=hands, lemmings={"red": 11, "blue": 10}).after("blue+3")
    )
    verdicts = {
        move: MistakePuzzle(mistake, print).start().submit(move)
        for move in ("red+2", "red+3", "blue+3")
    }
    assert verdicts == {"red+2": "solved", "red+3": "solved", "blue+3": "failed"}


@pytest.mark.parametrize("game", [Olenon(seed=2, points=1), Geronimo(5, seed=2)], ids=["o", "g"])
def test_a_whole_game_gives_a_few_puzzles_that_can_be_solved(game, monkeypatch):
    monkeypatch.setattr(GeronimoEngine, "playouts", 150)
    others = ["random" if isinstance(game, Olenon) else "greedy"] * (len(game.view().hands) - 1)
    mistakes = mistakes_of(game.after().autoplay(["random", *others]))
    assert 1 <= len(mistakes) <= 3
    for mistake in mistakes:
        puzzle = MistakePuzzle(mistake, print)
        assert puzzle.start().submit(mistake.best) == "solved"
        assert puzzle.start().submit(mistake.made) == "failed"


def test_moves_that_came_in_a_file_or_from_a_shared_table_are_not_the_learners():
    assert PROMISE not in summary_of_review(in_the_course(two_fives().after("5", "6")))
    page = in_the_course(two_fives(), seat="all", bots=[None, "greedy", None, "greedy"])
    page.send("play", move="5")
    assert PROMISE not in summary_of_review(page)
    assert kept() == []


@pytest.mark.parametrize("shared", [False, True])
def test_a_kept_game_is_the_learners_unless_others_work_here(shared):
    after_a_blunder().widget.close()
    if shared:
        gradebook = Gradebook("my-results.json")
        gradebook.rename("Ana")
        gradebook.keep_mistakes([Mistake("olenon", "{}", "1", "2")])
        gradebook.hand_over("Ben")
    page = Page(learn("olenon"))
    page.send("continue", key=page.send("kept", count=5)["kept"][0]["key"])
    assert (PROMISE in summary_of_review(page)) == (not shared)


def test_puzzles_go_with_their_owner(calendar):
    summary_of_review(after_a_blunder())
    page = Page(learn("olenon"))
    file = page.send("hand-in", name="Ana", as_text=True)["text"]
    page.send("name", name="Ben")
    assert kept() == []
    page.send("name", name="Ana", choice="back")
    assert len(kept()) == 1
    (elsewhere := Gradebook(None)).take_in(results.loads(file.encode()))
    calendar.day += 1
    assert due_today(chapter_named("olenon"), elsewhere.read()) == kept()


@pytest.mark.parametrize(
    "change",
    [{"game": "chess"}, {"setup": "{"}, {"setup": "[]"}, {"setup": "[" * 3000}, {"best": "6 6"}],
)
def test_a_puzzle_that_cannot_be_played_is_kept_but_not_asked(calendar, change):
    summary_of_review(after_a_blunder())
    document = json.loads(Gradebook("my-results.json").download()[1])
    document["mistakes"].append(document["mistakes"][0] | change)
    page = Page(learn("olenon"))
    page.send("take-in", data=b64encode(json.dumps(document).encode()).decode())
    assert sorted(game_before(mistake) is None for mistake in kept()) == [False, True]
    calendar.day += 1
    assert practising().status["lesson"]["aside"] == "Today's practice: 1 of 1."
