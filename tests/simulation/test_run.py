"""Many games at once: what is counted, and where the work is done."""

import re
import sys
import tracemalloc
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pandas
import pytest

from tabletop_widgets import Geronimo, Olenon, simulate
from tests.support.games import cases, race


def lucky(view, rng):
    return rng.choice(view.legal_moves)


def test_a_simulation_agrees_with_its_games():
    result = simulate(Geronimo, games=40, bots=["greedy", lucky, "random"], seed=3, players=3)
    games = [result.game(n) for n in range(40)]
    assert result.wins == [sum(p in game.winners for game in games) for p in (1, 2, 3)]
    assert result.nobody_won == sum(not game.winners for game in games) > 0
    slides = [sum(s.kind == "slide" for turn in game.turns for s in turn.steps) for game in games]
    assert result.rule_counts["slide"] == sum(slides)
    assert result.rule_rates["slide"].value == sum(map(bool, slides)) / 40
    assert list(pandas.DataFrame(result.rows)["moves"]) == [len(game.turns) for game in games]
    assert result._repr_html_().count("<img") == 2


def test_a_simulation_from_a_position_and_an_endless_one():
    assert simulate(race("red+3", lemmings={"red": 11}), games=5).wins == [5, 0, 0, 0]
    cycle = cases("olenon")[-1]
    moves = iter(cycle["moves"] * 10)
    result = simulate(
        Olenon.position(**cycle["position"]), 2, lambda view: next(moves), max_moves=100
    )
    assert (result.unfinished, result.moves, result.wins) == (2, 200, [0] * 4)


def spread_over(executor, games=60):
    return simulate(Geronimo, games, [lucky, "greedy"] * 2, seed=5, executor=executor)


def test_the_result_is_the_same_however_the_work_is_split():
    alone = spread_over(None)
    assert alone != simulate(Geronimo, 60, [lucky, "greedy"] * 2, seed=6)
    assert spread_over(None, 25).rows == alone.rows[:25]
    with ThreadPoolExecutor(3) as threads, ProcessPoolExecutor(2, get_context("spawn")) as pool:
        assert spread_over(threads) == spread_over(pool) == alone


@pytest.mark.slow
def test_dask_gives_the_same_result():
    from distributed import Client

    with Client(
        n_workers=2, threads_per_worker=1, dashboard_address=None, host="127.0.0.1"
    ) as client:
        assert spread_over(client.get_executor()) == spread_over(None)


def test_memory_does_not_grow_with_the_moves_played():
    def peak(points):
        simulate(Olenon, games=40, points=points)  # Fills the bounded cache of leads.
        tracemalloc.start()
        moves = simulate(Olenon, games=40, points=points).moves
        used = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return moves, used

    (few, small), (many, large) = peak(1), peak(6)
    assert large - small < 10 * (many - few)


def test_a_long_run_shows_progress(monkeypatch, capsys):
    import tqdm.std

    clock = iter(range(10**6))
    monkeypatch.setattr(tqdm.std, "time", lambda: next(clock))
    simulate(Geronimo, games=40, progress=False)
    assert not capsys.readouterr().err
    simulate(Geronimo, games=40)
    assert "/40" in capsys.readouterr().err


def test_a_browser_kernel_says_that_it_has_no_executors(monkeypatch):
    simulate(Olenon, games=1)
    monkeypatch.setattr(sys, "platform", "emscripten")
    with ThreadPoolExecutor() as threads, pytest.raises(ValueError, match="JupyterLite"):
        simulate(Olenon, executor=threads)


def test_a_simulation_reports_only_what_it_counts():
    assert "O14" not in simulate(Olenon, 1).rule_counts
    assert re.match("1 game of .*reconstruction", repr(simulate(Geronimo, 1)))
    with pytest.raises(ValueError, match="executor must be"):
        simulate(Olenon, 1, executor=4)


def test_a_rule_cited_for_repeats_is_still_counted_for_its_other_steps(monkeypatch):
    usual = simulate(Olenon, 5).rule_counts["reset"]
    monkeypatch.setitem(Olenon._engine.narration.rules, "repeat", ("O14", "reset"))
    assert simulate(Olenon, 5).rule_counts["reset"] == usual > 0
