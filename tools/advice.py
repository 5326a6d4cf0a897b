"""Measures the coached bot against greedy, whole and with each piece of advice left out.

It writes each game's worth.json, from which the strategy chapter takes its figures.
"""

import json
import sys
from collections.abc import Collection
from typing import Any

from tabletop_widgets.analysis.coach.advice import Coaching
from tabletop_widgets.analysis.coach.bots import chooser, coached
from tabletop_widgets.analysis.intervals import Estimate, mean, share
from tabletop_widgets.analysis.selfplay import play_out
from tabletop_widgets.engine.chance import game_seed
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.registry import ENGINES

from .data import data_file

GAMES = 10_000
SEED = 2027  # No advice was chosen or tuned on these deals.
FIRST = 100  # The results of so many games are kept, so that a test can tell if the bots change.
# One round or race, and how many sides play it. Seats that are so many apart are partners.
CONTESTS: dict[str, tuple[dict[str, int], int]] = {
    "olenon": ({"points": 1}, 2),
    "geronimo": ({"players": 4}, 4),
}


def wins(name: str, games: int, seed: int, without: Collection[str] = ()) -> list[bool]:
    """Whether the coached side won each game. It moves on by one seat from game to game."""
    options, sides = CONTESTS[name]
    engine: AnyEngine = ENGINES[name](**options)
    ours, theirs = coached(engine, without), chooser(engine, "greedy")
    won = []
    for number in range(games):
        side = number % sides
        bots = [ours if seat % sides == side else theirs for seat in range(engine.players)]
        won.append(side + 1 in play_out(engine, game_seed(seed, number), bots).state.winners)
    return won


def _points(estimate: Estimate) -> list[float]:
    return [round(100 * number, 1) for number in estimate]


def measured(name: str, games: int = GAMES) -> dict[str, Any]:
    """In percentage points, each with its 95% interval. Every run meets the same deals."""
    whole, worth = wins(name, games, SEED), {}
    for piece in Coaching.of_kind(ENGINES[name]).as_taught():
        rest = wins(name, games, SEED, [piece.id])
        worth[piece.id] = _points(mean([a - b for a, b in zip(whole, rest, strict=True)]))
    return {
        "games": games,
        "seed": SEED,
        "wins": _points(share(sum(whole), games)),
        "worth": worth,
        "first": "".join(str(int(won)) for won in whole[:FIRST]),
    }


if __name__ == "__main__":
    for game in sys.argv[1:] or CONTESTS:
        text = json.dumps(measured(game))
        data_file(game, "worth").write_text(text + "\n", encoding="utf-8")
        print(game, text, flush=True)
