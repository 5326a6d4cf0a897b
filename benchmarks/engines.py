"""Moves a second and import time, beside the peers. Rounds are interleaved, in CPU time."""

import compileall
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

import tabletop_widgets
from tabletop_widgets import Geronimo, Olenon, simulate
from tabletop_widgets.game import Game

from .report import Row

ROUNDS = 21


def _uno(seed: int) -> int:
    from rlcard.games.uno.game import UnoGame

    game, choose, moves = UnoGame(), random.Random(seed).choice, 0
    game.np_random.seed(seed)
    for _ in range(400):
        game.init_game()
        while not game.is_over():
            game.step(choose(game.get_legal_actions()))
            moves += 1
    return moves


def _crazy_eights(seed: int) -> int:
    import pyspiel

    game, choose, moves = pyspiel.load_game("crazy_eights"), random.Random(seed).choice, 0
    for _ in range(400):
        state = game.new_initial_state()
        while not state.is_terminal():
            moves += not state.is_chance_node()
            state.apply_action(choose(state.legal_actions()))
    return moves


def _pushed(kind: type[Game], games: int, seed: int) -> int:
    choose, moves = random.Random(seed).choice, 0
    for number in range(games):
        game = kind(seed=seed * games + number)
        while game.to_move:
            game.push(choose(game.legal_moves()))
            moves += 1
    return moves


def _ratio(ours: list[float], theirs: list[float]) -> float:
    return median(a / b for a, b in zip(ours, theirs, strict=True))


def moves_a_second() -> Iterator[Row]:
    runs: dict[str, Callable[[int], int]] = {
        "Olenon": lambda seed: simulate(Olenon, 500, seed=seed, progress=False).moves,
        "uno": _uno,
        "Gerónimooo!!!": lambda seed: simulate(Geronimo, 1200, seed=seed, progress=False).moves,
        "eights": _crazy_eights,
        "Olenon pushed": lambda seed: _pushed(Olenon, 200, seed),
        "Gerónimooo!!! pushed": lambda seed: _pushed(Geronimo, 600, seed),
    }
    rates: dict[str, list[float]] = {name: [] for name in runs}
    for seed in range(-1, ROUNDS):
        for name, run in runs.items():
            started = time.process_time()
            moves = run(abs(seed))
            if seed >= 0:  # The first round warms up.
                rates[name].append(moves / (time.process_time() - started))
    for name, target in (("Olenon", 2), ("Gerónimooo!!!", 1)):
        uno, eights = (_ratio(rates[name], rates[peer]) for peer in ("uno", "eights"))
        text = f"{uno:.2f}× Uno, {eights:.2f}× crazy_eights ({median(rates[name]):,.0f} a second)"
        yield Row(f"{name} moves a second", text, uno >= target)
    for name, least in (("Olenon", 0.5), ("Gerónimooo!!!", 0.3)):
        pushed = rates[f"{name} pushed"]
        uno = _ratio(pushed, rates["uno"])
        text = f"{uno:.2f}× Uno ({median(pushed):,.0f} a second)"
        yield Row(f"{name}: `legal_moves()` and `push()` in a loop", text, uno >= least)


def import_time() -> Iterator[Row]:
    # As pip does for an installed package, and did for the peer.
    compileall.compile_dir(Path(tabletop_widgets.__file__).parent, quiet=1)

    def seconds(modules: str) -> float:
        code = f"from time import process_time as t; a = t(); import {modules}; print(t() - a)"
        return float(subprocess.check_output([sys.executable, "-c", code]))

    pairs = [
        (seconds("tabletop_widgets"), seconds("chess, chess.svg, chess.pgn")) for _ in range(ROUNDS)
    ]
    ours, theirs = map(list, zip(*pairs, strict=True))
    ratio = _ratio(ours, theirs)
    yield Row(
        "Import time", f"{ratio:.2f}× python-chess ({median(ours) * 1000:.0f} ms)", ratio <= 1
    )
