"""The strategy chapter: its puzzles, their words, and how they are counted."""

import re
from itertools import islice, pairwise
from random import Random

import pytest

from tabletop_widgets import IllegalMove, learn
from tabletop_widgets.analysis.coach.advice import Coaching
from tabletop_widgets.analysis.coach.puzzle_events import TELLING
from tabletop_widgets.game import game_of, record_of
from tabletop_widgets.lessons import Course, class_results, exercises
from tabletop_widgets.teaching.course.strategy import coached_games, measured
from tabletop_widgets.teaching.course.syllabus import chapter_named
from tabletop_widgets.teaching.exercises.puzzle import AdvicePuzzle, Puzzle
from tabletop_widgets.teaching.results.gradebook import Gradebook
from tabletop_widgets.text.messages import in_words, speaking
from tests.support.learner import all_told
from tests.support.page import Page
from tests.support.pseudo import english_in
from tools import puzzles
from tools.judging import carefully

ALL = {puzzle.id: puzzle for puzzle in exercises("strategy")}
every_game = pytest.mark.parametrize("kind", coached_games()[:2], ids=lambda kind: kind.name)


def test_each_move_has_a_verdict_and_a_reason():
    for puzzle in ALL.values():
        told = {move: puzzle.attempt(move) for move in puzzle.game.legal_moves()}
        assert [move for move in told if told[move]] == puzzle.solution()
        for move, attempt in told.items():
            assert attempt.verdict in ("solved", "failed")
            assert re.search("wins about|goes against", attempt.message), (puzzle.id, move)
            assert attempt.message.count("%") <= 1


def test_a_puzzle_s_figures_bear_out_its_words():
    for puzzle in ALL.values():
        wins = [figures["wins"] for figures in puzzle._figures.values()]
        assert wins == sorted(wins, reverse=True)
        assert ("move tried" in puzzle.praise()) == (len(wins) < len(puzzle.game.legal_moves()))
        assert f"about {wins[0]}% " in puzzle.praise()
        for move in [*puzzle._figures][1:]:
            # What is said of the better move is never said of the worse.
            event, gap = puzzle._telling(move)
            told = puzzle._signs.by_id[event]
            worse = told.rarer if told.welcome else told.likelier
            assert puzzle._sign(move, puzzle._best) == (worse if gap >= TELLING else "")
        for figures in puzzle._figures.values():
            assert max(figures["won"], figures.get("partner", 0)) <= figures["wins"]
            assert figures["lost"] <= 100 - figures["wins"]
        if not isinstance(puzzle, AdvicePuzzle):
            assert puzzle._telling(puzzle._second)[1] >= TELLING, "Its hint points to nothing."


@every_game
def test_the_puzzles_are_clear_cut_and_rise_in_difficulty(kind):
    mined, order = measured(kind, "puzzles"), []
    assert len({entry["seed"] for entry in mined}) == len(mined) >= 30
    for number, entry in enumerate(mined, 1):
        game, best = ALL[f"{kind.name}-puzzle-{number}"].game, puzzles.best_of(entry)
        assert sorted(entry["moves"]) == sorted(game.legal_moves())
        assert len(entry["moves"]) >= 3
        lead = puzzles.lead_of(best, entry["moves"])
        assert lead >= 15
        assert entry["level"] == puzzles.level_of(record_of(game).engine, game.view(), best)
        order.append((entry["level"], -lead))
    assert order == sorted(order)


@every_game
def test_a_position_comes_from_its_game_and_its_figures_from_the_bots(kind):
    mined = measured(kind, "puzzles")
    for entry in mined[::6]:
        (found,) = [
            f for f in puzzles.positions(kind.name, entry["seed"]) if f.move == entry["move"]
        ]
        assert found.position == entry["position"], "Run: python run.py puzzles"
        closest = [*entry["moves"]][:2]
        again = carefully(found.engine, found.view, closest, 100, seed=99)
        assert again[closest[0]]["wins"] > again[closest[1]]["wins"]
        for move in closest:
            assert again[move] == pytest.approx(entry["moves"][move], abs=18)


def test_the_miner_finds_a_shipped_puzzle_again():
    kind = coached_games()[0]
    first = min(measured(kind, "puzzles"), key=lambda entry: entry["seed"])
    met = puzzles.positions(kind.name, first["seed"])
    found = filter(None, (puzzles._puzzle(kind.name, one, [], 1) for one in met))
    assert [*islice(found, 1)] == [first]


@every_game
def test_each_piece_of_advice_decides_its_position_and_shows_its_measured_worth(kind):
    taught = Coaching.of_kind(kind).as_taught()
    for n, piece in enumerate(taught, 1):
        lesson, later = ALL[f"{kind.name}-advice-{piece.id}"], [one.id for one in taught[n:]]
        advised, view = Coaching.of(record_of(lesson.game).engine).advised, lesson.game.view()
        assert [*advised(view)] == [*advised(view, later)] == lesson.solution()
        assert [*advised(view, [piece.id, *later])] != lesson.solution()
        assert piece.text == lesson.goal != lesson.hint
        assert f" {measured(kind, 'worth')['worth'][piece.id][0]} more" in lesson.background


def test_other_hidden_cards_change_no_verdict_and_no_word():
    rng = Random(0)
    for puzzle in ALL.values():
        if isinstance(puzzle, AdvicePuzzle):
            continue
        record = record_of(puzzle.game)
        guess = record.engine.sampler(puzzle.game.view())(rng)
        other = game_of(record.fork(guess._replace(match=record.state.match)))
        assert other.view() == puzzle.game.view()
        twin = Puzzle(other, puzzle._figures, id="twin", title=puzzle.title)
        twin.hint = puzzle.hint if twin._rule_one_out("") == puzzle.hint else twin.hint
        unlucky = [
            [text.removesuffix(" This time you were lucky.") for text in all_told(one)]
            for one in (puzzle, twin)
        ]
        assert unlucky[0] == unlucky[1]


def test_the_table_shows_a_puzzle_from_the_mover_s_seat_alone():
    for name in ("olenon-puzzle-30", "geronimo-puzzle-30"):
        page = Page(Course(None).show(name))
        assert page.status["seat"] == ALL[name].game.to_move
        assert "error" in page.send("look", seat="all")
        assert "error" in page.send("save")
        assert "error" in page.send("hint")


def test_every_word_is_translated(pseudo_language):
    said = [text for puzzle in ALL.values() for text in all_told(puzzle)]
    with speaking(pseudo_language):
        assert [text for text in said if english_in(in_words(text))] == []


def test_talk_and_a_refused_move_leave_a_puzzle_open():
    puzzle = ALL["olenon-puzzle-1"]
    game, trial = puzzle.game, puzzle.start()
    with pytest.raises(IllegalMove):
        trial.submit("1 2 3")
    assert trial.submit(f"player {game.to_move} says {game.view().hand[0]}") == ""
    assert trial.submit(puzzle.solution()[0]) == "solved"


def test_a_miss_costs_a_star_and_counts_against_no_rule():
    book, puzzle = Gradebook(None), ALL["olenon-puzzle-1"]
    wrong = next(move for move in puzzle.game.legal_moves() if [move] != puzzle.solution())
    book.start(puzzle).submit(wrong)
    book.start(puzzle).submit(*puzzle.solution())
    assert (book.read().stars(puzzle.id), book.read().rules) == (2, {})


def test_no_hint_comes_twice_running():
    for stage in chapter_named("strategy").stages():
        assert all(one.hint != other.hint for one, other in pairwise(stage.exercises))


def test_strategy_is_counted_apart_from_the_rules(tmp_path):
    assert not ALL.keys() & {exercise.id for exercise in exercises()}
    book = Gradebook(tmp_path / "ana.json")
    book.start(exercises()[1]).submit("5")
    assert "strategy solved" not in class_results(tmp_path).learners[0]
    for name in ("olenon-advice-low", "geronimo-puzzle-2"):
        book.start(ALL[name]).submit(*ALL[name].solution())
    results = class_results(tmp_path)
    assert (results.learners[0]["solved"], results.learners[0]["strategy solved"]) == (1, 2)
    assert repr(results).endswith("1 solved, and 2 in strategy")


def test_the_course_goes_through_the_chapter_and_back_to_the_map(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = Page(learn("strategy"))
    page.send("visit", place="resume:strategy")
    for puzzle in ALL.values():
        assert page.status["lesson"]["title"] == puzzle.title
        assert page.status["lesson"]["background"]
        assert not page.status["lesson"]["intro"]
        page.send("play", move=puzzle.solution()[0])
        page.send("advance")
    course = page.status["course"]
    summaries = [chapter["summary"] for chapter in course["results"]["chapters"]]
    assert (course["page"], course["next"], course["ended"]) == ("map", "", True)
    assert summaries[-1] == f"{len(ALL)} of {len(ALL)} solved"
    assert all(summary.startswith("0 of") for summary in summaries[:-1])
