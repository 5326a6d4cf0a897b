"""Small races for drills, in which nothing happens but what a question is about."""

from collections.abc import Mapping
from random import Random
from typing import Any

from tabletop_widgets.game import Game
from tabletop_widgets.teaching.exercises.question import Question

from ..rules.state import COLOURS, PATH, START, WHITE
from .new_games import at_position


def cast(rng: Random) -> list[str]:
    """Three regular lemmings, in any order."""
    return rng.sample(COLOURS[:WHITE], 3)


def table(
    rng: Random,
    card: str,
    lemmings: Mapping[str, int],
    path: Mapping[int, str] = {},
    players: int = 4,
    **position: Any,
) -> Game:
    """Any player is to move, and holds the card. The rest of the path ends a chain quietly: it
    has minus cards for the lemmings that stay on Start, as long as there are any."""
    regular = COLOURS[:WHITE]
    mover = position.setdefault("to_move", rng.randint(1, players))
    spare = [f"{colour}+1" for colour in regular]
    hands = [rng.sample(spare, 2) for _player in range(players)]
    hands[mover - 1][0] = card
    pushed = " ".join([card, *path.values()])
    idle = [c for c in regular if lemmings.get(c, START) == START and f"{c}+" not in pushed]
    quiet = {place: f"{rng.choice(idle)}-{rng.randint(1, 2)}" for place in PATH if idle}
    position.setdefault("hands", hands)
    position |= {"players": players, "lemmings": lemmings, "path": {**quiet, **path}}
    return at_position(**position, seed=rng.randrange(10**6))


def predict(
    rng: Random,
    card: str,
    lemmings: Mapping[str, int],
    path: Mapping[int, str] = {},
    **position: Any,
) -> Question:
    return Question(table(rng, card, lemmings, path, **position), "lemmings", card)
