"""The coached bot does what the advice says, from its view alone."""

import json
import re
from random import Random

import pytest

from examples.brink import Brink
from tabletop_widgets import Geronimo, Olenon, simulate
from tabletop_widgets.analysis.coach import search
from tabletop_widgets.analysis.coach.advice import Coaching
from tabletop_widgets.analysis.intervals import share
from tabletop_widgets.engine.parts import Words
from tabletop_widgets.game import record_of
from tabletop_widgets.lessons import Challenge, exercises
from tests.support.games import new_game, walk
from tests.support.page import Page
from tools import advice
from tools.data import data_file


def advised(game, *without):
    return [*Coaching.of(record_of(game).engine).advised(game.view(), without)]


def olenon(hand, left="1 2", partner="3 4", **more):
    return Olenon.position(hands=[hand, left, partner, "0 0"], **more)


def race(hand, lemmings=None, path=None, **more):
    """You are red, and the grass does nothing that the test does not ask for."""
    grass = dict.fromkeys(range(1, 13), "yellow-1") | (path or {})
    return Geronimo.position(
        hands=[hand, "green+1 blue+1", "green+1 blue+1", "green+1 blue+1"],
        identities=["red", "blue", "green", "yellow"],
        lemmings=lemmings or {},
        path=grass,
        **more,
    )


@pytest.mark.parametrize(
    ("piece", "game", "follows", "otherwise"),
    [
        ("play", olenon("1 5", middle="4"), ["5"], ["5", "pass"]),
        ("low", olenon("1 5 5"), ["1"], ["1", "5 5"]),
        ("all", olenon("1 1 5"), ["1 1"], ["1", "1 1"]),
        ("six", olenon("1 6 6", partner="3"), ["6"], ["1"]),
        ("pair", olenon("0 6", left="2", middle="6"), ["6"], ["0"]),
        ("pair", olenon("1 4 4 6", left="2", partner="3"), ["4 4"], ["6"]),
        ("high", olenon("1 3 5", left="2"), ["5"], ["1"]),
        ("lead", race("blue+1 green+3"), ["blue+1"], ["blue+1", "green+3"]),
        ("save", race("red+3 blue+1"), ["blue+1"], ["red+3"]),
        ("save", race("red+3 blue+1", {"red": 7}), ["red+3"], ["red+3"]),
        ("steal", race("brain green+1", {"blue": 9}), ["brain"], ["brain", "green+1"]),
        ("steal", race("brain blue+1", {"blue": 6}), ["blue+1"], ["brain"]),
        ("edge", race("red+3 blue-1", {"red": 7, "blue": 9}), ["blue-1"], ["red+3"]),
        ("edge", race("red+3 blue-1", {"red": 10, "blue": 9}), ["red+3"], ["red+3"]),
    ],
)
def test_a_piece_of_advice_means_what_it_says(piece, game, follows, otherwise):
    assert (advised(game), advised(game, piece)) == (follows, otherwise)


def test_the_exceptions_in_olenon():
    assert advised(olenon("6 6", partner="3")) == ["6 6"]
    assert advised(olenon("1 3 5", left="2", passed=[None, 4, None, None])) == ["1"]
    assert advised(olenon("1 6", partner="3", passed=[None, None, 4, None])) == ["1"]


def test_a_card_is_planted_just_ahead_of_the_pack():
    places = {"red": 4, "blue": 5, "green": 6}
    assert advised(race("grass red+1 red+3 blue+3", places).after("grass")) == ["replace 7 red+3"]


def test_the_trade_is_with_whoever_pushed_the_leader():
    game = race("yellow-1 brain", {"blue": 8}).after("yellow-1", "green+1", "blue+1", "green+1")
    assert advised(game) == ["brain"]
    assert advised(game.after("brain")) == ["trade player 3"]


@pytest.mark.parametrize(
    "game",
    [
        Olenon(seed=1),
        Olenon(seed=2, set_leads=False, overfill=True),
        *(Geronimo(n, seed=n, wins=2, out_of_cards="leader") for n in range(2, 6)),
    ],
    ids=repr,
)
def test_coached_plays_only_advised_moves_in_any_game(game):
    replay = game.after()
    for turn in game.after().autoplay("coached").turns:
        assert turn.move in advised(replay)
        replay.push(turn.move)
    assert replay.to_move is None


@pytest.mark.parametrize("kind", [Olenon, Geronimo])
def test_other_hidden_cards_change_nothing(kind):
    game, rng = kind(seed=3), Random(0)
    while game.to_move:
        record = record_of(game)
        guess = record.engine.sampler(game.view())(rng)
        here = record.fork(record.state._replace(hands=guess.hands))
        assert advised(type(game)._of(here)) == advised(game)
        game.push(advised(game)[0])


@pytest.mark.parametrize(("game", "least"), [("olenon", 0.56), ("geronimo", 0.28)])
def test_the_chapter_s_figures_are_those_of_this_bot(game, least):
    kept = json.loads(data_file(game, "worth").read_bytes())
    assert kept["wins"][1] >= 100 * least
    assert all(points > 0 for points, _, _ in kept["worth"].values())
    first = advice.wins(game, advice.FIRST, advice.SEED)
    assert "".join(str(int(won)) for won in first) == kept["first"], "Run: python run.py advice"


def test_a_game_without_advice_refuses_the_bot_and_does_not_offer_it():
    game = Brink(seed=1)
    for attempt in (
        lambda: game.autoplay("coached"),
        lambda: game.show(seat=1, bots="coached"),
        lambda: simulate(Brink, 2, "coached"),
        lambda: Challenge(game, "Win.", bool, bots="coached"),
    ):
        with pytest.raises(ValueError, match=r"Brink has no advice.*'greedy' or 'search'"):
            attempt()
    assert game.turns == []


def test_the_form_offers_it_where_it_can_play():
    page = Page(Olenon(seed=1).show(seat=1, bots="coached"))
    form = page.send("form", answers={})["form"]
    assert "coached" in [bot["key"] for bot in form["bots"]]
    assert form["seats"][1]["bot"] == "coached"
    form = page.send("form", answers={"game": "brink", "bot2": "coached"})["form"]
    assert "coached" not in [bot["key"] for bot in form["bots"]]
    assert form["seats"][1]["bot"] == "greedy"


def test_a_hint_teaches_lowest_first_as_the_chapter_does():
    """In the chapter's own positions: on a fresh deal the leads are too close to tell apart."""
    games = {puzzle.id: puzzle.game for puzzle in exercises("strategy")}
    why = games["olenon-advice-low"].hint().reasons[0]
    assert why == "Play a 5, because your higher cards are easier to get rid of later."
    advice = games["olenon-puzzle-6"].hint().reasons[-1]
    assert advice.startswith("It follows the advice “Lowest first”. Play the lowest")


def test_a_hint_finds_the_answer_to_every_olenon_position_of_the_chapter():
    positions = [puzzle for puzzle in exercises("strategy") if isinstance(puzzle.game, Olenon)]
    assert len(positions) > 30
    assert [one.id for one in positions if [one.game.hint().move] != one.solution()] == []


@pytest.mark.parametrize("variants", [["olenon"], ["geronimo-4", "geronimo-5"]], ids=str)
def test_a_hint_says_truly_how_it_stands_to_the_advice(variants, monkeypatch):
    told = set()
    for game in (game for variant in variants for game in walk(new_game(variant, 3))):
        if len(game.legal_moves()) < 2:
            continue
        record, view = record_of(game), game.view()
        monkeypatch.setattr(record.engine, "playouts", 100)
        hint, coaching = game.hint(), Coaching.of(record.engine)
        said, chances = " ".join(hint.reasons), {row.move: row.chance for row in hint.ranking}
        follows = hint.move in advised(game)
        assert "rule of thumb" not in said
        assert follows != bool(re.search("points to|would choose", said))
        for title in re.findall("“(.*?)”", said):
            (piece,) = [piece for piece in coaching.advice if piece.title == title]
            assert (hint.move in piece.narrow(coaching.look(view), view.legal_moves)) == follows
            assert (piece.text in said) == follows
            told.add(follows)
        if not follows:
            name, best = Words.of(record.engine).move_name, chances[hint.move]
            assert any(name(move, record.names) in hint.reasons[-1] for move in advised(game))
            tried = [chances[move] for move in advised(game) if move in chances]
            assert all(one.value < best.value for one in tried)
            assert ("pays to break" in said) == (
                bool(tried) and max(one.high for one in tried) < best.low
            )
    assert told == {True, False}


def test_a_hint_and_a_puzzle_never_differ_on_whether_a_move_breaks_the_advice(monkeypatch):
    agreed = 0
    for puzzle in exercises("strategy"):
        monkeypatch.setattr(record_of(puzzle.game).engine, "playouts", 150)
        hint = puzzle.game.hint()
        if [hint.move] == puzzle.solution():
            broken = re.findall("break the advice (“.*?”)", puzzle.answer_told())
            assert re.findall("(?:break the|The) advice (“.*?”)", hint.reasons[-1]) == broken
            agreed += 1
    assert agreed > 50


def test_the_details_on_the_table_round_as_their_words_do():
    assert search.percents(share(449, 450)) == [99.8, 98.8, 100]
    assert search.percents(share(225, 450)) == [50, 45, 55]
    hint = Page(Olenon(seed=7).show(seat=1)).send("hint")["hint"]
    assert f" in {hint['ranking'][0]['percents'][0]}% of " in " ".join(hint["reasons"])
