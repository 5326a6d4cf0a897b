"""How often `search` beats `greedy`, with seats rotated, and how long a hint takes."""

import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from statistics import median, quantiles

from tabletop_widgets import Geronimo, Olenon, simulate
from tabletop_widgets.analysis.coach.search import percent
from tabletop_widgets.analysis.intervals import share

from .report import Row


def strength(games: int = 1000) -> Iterator[Row]:
    with ProcessPoolExecutor() as pool:
        wins = 0
        for seat in range(2):
            bots = ["search" if n % 2 == seat else "greedy" for n in range(4)]
            wins += simulate(Olenon, games // 2, bots, seat, executor=pool, points=1).wins[seat]
        rate = share(wins, games // 2 * 2)
        yield Row("Olenon rounds won by a search team", percent(rate), rate.value >= 0.6)
        wins = 0
        for seat in range(4):
            bots = ["search" if n == seat else "greedy" for n in range(4)]
            wins += simulate(Geronimo, games // 4, bots, seat, executor=pool).wins[seat]
        rate = share(wins, games // 4 * 4)
        yield Row("Four-player races won by one search", percent(rate), rate.value >= 0.33)


def hint_seconds(title: str) -> list[float]:
    races = [Geronimo(2 + n % 4, seed=n) for n in range(12)]
    times = []
    for game in [Olenon(seed=n) for n in range(6)] if title == "Olenon" else races:
        for _ in range(8):
            if game.to_move:
                started = time.process_time()
                move = game.hint().move
                times.append(time.process_time() - started)
                game.play(move)
    return times


def hints() -> Iterator[Row]:
    for title in ("Olenon", "Gerónimooo!!!"):
        times = hint_seconds(title)
        slow = quantiles(times, n=20)[-1]
        text = f"median {median(times):.2f} s, 95th percentile {slow:.2f} s"
        yield Row(f"A hint in {title}", text, slow <= 0.25)
