"""Whether costs grow in step with a game's length, on the round of Olenon that never ends."""

import tempfile
import time
import tracemalloc
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from tabletop_widgets import Olenon, load
from tabletop_widgets.games.olenon.parts import OlenonSetup
from tests.support.page import Page

from .report import Row

CYCLE = OlenonSetup.examples["O14"]


def _cycling(moves: int) -> tuple[Olenon, list[str]]:
    return Olenon.position(**CYCLE.position or {}), [*CYCLE.moves] * (moves // len(CYCLE.moves))


def _late_against_early() -> tuple[float, float]:
    """Moves 25 and 505 are the same move of the cycle, played with a table open.

    The first lap fills the pool of pieces, which would hide any growth.
    """
    game, moves = _cycling(520)
    table, costs = game.show(), []
    page = Page(table)
    for move in moves:
        started = time.process_time()
        game.play(move)
        costs.append((time.process_time() - started, page.sizes[-1]))
    table.close()
    return costs[504][0] / costs[24][0], costs[504][1] / costs[24][1]


def _round_trip(moves: int, folder: Path) -> None:
    game, line = _cycling(moves)
    game.after(*line).save(folder / "game.json")
    load(folder / "game.json").export_html(folder / "game.html")


def growth() -> Iterator[Row]:
    seconds, size = map(median, zip(*(_late_against_early() for _ in range(7)), strict=True))
    text = f"{seconds:.2f}× the time, {size:.2f}× the bytes"
    yield Row("A move after 500 against move 25", text, max(seconds, size) <= 2)
    costs = {}
    with tempfile.TemporaryDirectory() as folder:
        for moves in (20, 80, 800, 5000):
            started = time.process_time()
            _round_trip(moves, Path(folder))
            spent = time.process_time() - started
            tracemalloc.start()
            _round_trip(moves, Path(folder))
            costs[moves] = spent / moves, tracemalloc.get_traced_memory()[1] / moves
            tracemalloc.stop()
    for moves in (800, 5000):
        seconds, size = (cost / usual for cost, usual in zip(costs[moves], costs[80], strict=True))
        text = f"{seconds:.2f}× the time, {size:.2f}× the memory ({costs[moves][0] * moves:.1f} s)"
        measure = f"Play, save, load and export: a move of {moves:,} against one of 80"
        yield Row(measure, text, max(seconds, size) <= 2)
