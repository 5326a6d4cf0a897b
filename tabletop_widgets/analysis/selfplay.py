"""A whole game between bots, with no record kept but what fired."""

from collections.abc import Sequence
from math import floor
from typing import Any, NamedTuple

from .. import limits
from ..engine.chance import bot_rng, shuffle_piles
from ..engine.protocol import DEALER, AnyEngine
from ..engine.trace import Trace
from .bots import Chooser


class Outcome(NamedTuple):
    state: Any
    moves: int
    fired: list[str]


def play_out(
    engine: AnyEngine,
    seed: int,
    choosers: Sequence[Chooser | None],
    most: int = limits.BOT_MOVES,
    start: Any = None,
) -> Outcome:
    """The same game that `autoplay` gives for this seed. A seat with no chooser plays at random."""
    fired: list[str] = []
    trace, rng = Trace(fired.append), bot_rng(seed, 0)
    apply, legal_moves, random = engine.apply, engine.moves, rng.random
    state = engine.start() if start is None else start
    moves = 0
    while True:
        player = state.to_move
        if player and moves < most:
            if choose := choosers[player - 1]:
                move = choose(state, rng)
            else:  # As the random bot does, without the cost of calling it.
                legal = legal_moves(state)
                move = legal[floor(random() * len(legal))]
            state = apply(state, move, trace)
            moves += 1
        elif player == DEALER:
            piles = shuffle_piles(engine.piles(), seed, engine.deal_number(state))
            state = engine.deal(state, piles, trace)
        else:
            return Outcome(state, moves, fired)
