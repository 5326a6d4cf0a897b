"""The same deals under two sets of rules."""

from concurrent.futures import ProcessPoolExecutor
from math import comb
from multiprocessing import get_context

import pytest

from examples.brink import Brink
from tabletop_widgets import Geronimo, Olenon, compare, set_language, simulate
from tabletop_widgets.analysis.intervals import paired
from tabletop_widgets.analysis.readings.paired_games import who_gains
from tabletop_widgets.game import engine_of
from tests.support.sweeps import slow_except

READINGS = {
    f"{game.__name__} {setting.name}={choice}": (game, setting.name, setting.default, choice)
    for game in (Olenon, Geronimo)
    for setting in engine_of(game).settings
    for choice in setting.choices[1:]
    if setting.ruling
}


def story(game):
    return [(turn.move, turn.player) for turn in game.turns]


@pytest.mark.parametrize("bots", ["random", "greedy"])
def test_a_comparison_agrees_with_two_simulations(bots):
    result = compare(Olenon, 30, bots, seed=4, points=1, set_leads=False)
    usual, other = (simulate(Olenon, 30, bots, 4, points=1, set_leads=x) for x in (True, False))
    rows = [*zip(usual.rows, other.rows, strict=True)]
    assert result.flipped == sum(a["winners"] != b["winners"] for a, b in rows) / 30 > 0
    assert (
        result.changed == sum(story(usual.game(n)) != story(other.game(n)) for n in range(30)) / 30
    )
    assert result.difference == [(b - a) / 30 for a, b in zip(usual.wins, other.wins, strict=True)]
    assert result.length == (other.moves - usual.moves) / 30
    assert "Both sides have points=1." in repr(result)
    assert "Player 1 and Player 3: " in repr(result)
    assert result._repr_html_().count("<img") == 3


def test_no_difference_seen_is_not_certainty():
    result = compare(Olenon, 40, "random", taken_count=False)
    assert (result.changed, result.flipped, result.length) == (0, 0, 0)
    assert result.changed.high > 0.05
    assert all(gain.low < -0.05 < 0.05 < gain.high for gain in result.difference)
    assert result.length.low < -1 < 1 < result.length.high
    assert "both sides are the same" in repr(result)
    assert "Went differently" in repr(compare(Olenon, 1, overfill=True))


@pytest.mark.parametrize(
    ("up", "down"), [(0.002, 0), (0.02, 0), (0.028, 0), (0.01, 0.01), (0.06, 0.01), (0.1, 0.08)]
)
def test_the_interval_covers_the_true_difference(up, down):
    games, covered = 100, 0
    for gained in range(30):
        for lost in range(30):
            rest = games - gained - lost
            _value, low, high = paired([1] * gained + [-1] * lost + [0] * rest)
            ways = comb(games, gained) * comb(games - gained, lost)
            chance = ways * up**gained * down**lost * (1 - up - down) ** rest
            covered += chance * (low <= up - down <= high)
    assert covered > 0.93


def test_the_words_never_contradict_the_intervals():
    assert who_gains([[66, 42], [42, 66]] * 2, 500).startswith(
        "The win rate rises for Player 1 and"
    )
    assert "could be luck" in who_gains([[66, 42], [50, 60], [48, 62]], 500)
    assert "No seat clearly" in who_gains([[55, 50], [50, 55]], 500)


def test_a_ruling_gets_the_players_that_it_needs_unless_told_otherwise():
    assert len(compare(Geronimo, 2, "random", safe_start=False).difference) == 5
    said = repr(compare(Geronimo, 2, "random", safe_start=False, players=3))
    assert "Ruling Z3 does not apply with these settings." in said


def test_unfinished_games_are_reported():
    assert "Pairs with one: 3." in repr(compare(Olenon, 3, max_moves=5, overfill=True))


def test_the_result_is_the_same_on_an_executor():
    alone = compare(Geronimo, 20, "random", trigger_moves="lander")
    assert alone != compare(Geronimo, 20, "random", seed=1, trigger_moves="lander")
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert compare(Geronimo, 20, "random", executor=pool, trigger_moves="lander") == alone


@pytest.mark.parametrize(
    ("game", "keywords", "said"),
    [
        (Olenon, {}, "Name a house rule to compare with: set_leads"),
        (Olenon, {"points": 3}, "Other settings hold for both sides"),
        (Olenon, {"taken_cont": True}, "taken_count"),
        (Olenon, {"overfill": "often"}, "overfill must be"),
        (Olenon, {"overfill": True, "games": 0}, "games must be"),
        (Olenon(seed=1), {"overfill": True}, r"use game\.compare"),
        ("Olenon", {"overfill": True}, "needs a game such as Olenon"),
    ],
)
def test_bad_input_is_named(game, keywords, said):
    with pytest.raises(ValueError, match=said):
        compare(game, **keywords)


@pytest.mark.parametrize(
    "reading", slow_except(READINGS, "Olenon taken_count=True", "Olenon sets_on_singles=True")
)
def test_the_example_is_small_and_the_readings_part_there(reading):
    kind, name, default, choice = READINGS[reading]
    game = compare(kind, 1, "random", **{name: choice}).example()
    assert not game.turns
    assert sum(game.view().hand_sizes) <= 10
    results = []
    for value in (default, choice):
        twin = kind.position(**{**game.to_dict(), name: value})
        refused = twin.why_not(game.next_move)
        results.append(None if refused else {**twin.after(game.next_move).to_dict(), name: 0})
    assert results[0] != results[1]
    assert (game.to_dict().get(name, default) == default) == (results[0] is not None)
    both = repr(game.compare(game.next_move, **{name: choice}))
    assert f"{name}={default!r}: " in both
    assert f"{name}={choice!r}: " in both


def test_an_added_game_compares_its_settings():
    result = compare(Brink, 40, "random", brink=15)
    assert result.length.high < 0 < result.flipped
    game = result.example()
    assert game.after(game.next_move).winners == []
    assert Brink.position(**{**game.to_dict(), "brink": 15}).after(game.next_move).winners


def test_a_bots_name_stays_text_and_the_words_are_translated():
    def bot(view):
        return view.legal_moves[0]

    bot.__name__ = "<b>x</b>"
    result = compare(Olenon, 3, bot, overfill=True)
    assert "<b>" not in result._repr_html_()
    set_language("es")
    assert "partidas" in repr(result)
