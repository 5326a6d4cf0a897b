"""Whether a review's marks hold, and what a review costs beside a hint."""

import time
from collections.abc import Callable, Iterator
from random import Random
from statistics import mean, median
from typing import Any

from tabletop_widgets import Geronimo, Olenon
from tabletop_widgets.analysis.coach.move_comparison import compare
from tabletop_widgets.analysis.coach.review import MARKS, RoundReview, mark_for, rounds_of, scout
from tabletop_widgets.analysis.coach.search import percent
from tabletop_widgets.analysis.intervals import share
from tabletop_widgets.analysis.playouts import Playouts
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.game import Game, record_of

from .report import Row
from .strength import hint_seconds

GAMES: dict[str, Callable[[int], Game]] = {
    "Olenon": lambda seed: Olenon(seed=seed, points=1),
    "Gerónimooo!!!": lambda seed: Geronimo(2 + seed % 4, seed=seed),
}


def _played(title: str, seed: int) -> Game:
    """Player 1 is a learner who makes half their moves at random. The others are `greedy`."""
    game = GAMES[title](seed)
    engine = record_of(game).engine

    def learner(view: Any, rng: Random) -> str:
        return str(rng.choice([engine.greedy(view)[0], rng.choice(view.legal_moves)]))

    return game.autoplay([learner, *["greedy"] * (engine.players - 1)])


def _erratic(engine: AnyEngine) -> AnyEngine:
    """The same game, but in its playouts everybody makes one move in three at random."""

    class Erratic(type(engine)):  # type: ignore[misc]
        # Its own playouts would skip `playout_move`.
        __parts__ = dict(engine.__parts__) | {Playouts: Playouts}

        def playout_move(self, state: Any, player: int, rng: Random) -> Any:
            if rng.random() < 1 / 3:
                return rng.choice(self.moves(state))
            return super().playout_move(state, player, rng)

    return Erratic(**engine.options)


def marks(rounds: int = 20) -> Iterator[Row]:
    for title in GAMES:
        held, same, other, ahead, count = 0, 0, 0, 0, 0
        for seed in range(rounds):
            record = record_of(_played(title, seed))
            engine, review = record.engine, RoundReview(record, rounds_of(record)[0], 1)
            [*review.work()]
            for n in review.marked:
                judged, view, rng = review.moves[n], review.view_before(n), Random(f"{seed}/{n}")
                playouts, deals = review.effort[n]
                best = scout(engine, view, judged.move, rng, 5 * playouts)[0]
                mark = mark_for(compare(engine, view, judged.move, best, rng, 5 * deals).loss)
                held += MARKS.get(mark, 0) >= MARKS[judged.mark]
                same += mark == judged.mark
                loss = compare(_erratic(engine), view, judged.move, judged.best, rng, deals).loss
                other += loss.value >= MARKS["inaccuracy"]
                ahead += loss.value > 0
                count += 1
        yield Row(
            f"{title}: marks as grave or graver with another seed and five times the samples",
            f"{held} of {count}, {percent(share(held, count))}; {same} the very same",
            held >= 0.9 * count,
        )
        yield Row(
            f"{title}: marked moves that still lose 5 points with erratic playouts",
            f"{other} of {count}, {percent(share(other, count))}; {ahead} lose something",
        )


def cost(rounds: int = 8) -> Iterator[Row]:
    for title in GAMES:
        hint, times = median(hint_seconds(title)), []
        for seed in range(rounds):
            game = _played(title, seed)
            started = time.process_time()
            game.review(seat=1)
            times.append(time.process_time() - started)
        text = (
            f"mean {mean(times):.1f} s ({mean(times) / hint:.0f} hints), slowest {max(times):.1f} s"
        )
        yield Row(f"A review in {title}", text)
