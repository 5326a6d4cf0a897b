"""A whole game between bots, with no record kept but what fired."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tabletop_widgets import limits
from tabletop_widgets.engine.chance import bot_rng, shuffle_piles
from tabletop_widgets.engine.protocol import DEALER, AnyEngine
from tabletop_widgets.engine.trace import Trace

from .coach.bots import Chooser
from .playouts import Playouts


class PlayedOut(NamedTuple):
    state: Any
    moves: int
    fired: list[str]


def play_out(
    engine: AnyEngine,
    seed: int,
    choosers: Sequence[Chooser] | None = None,
    most: int = limits.BOT_MOVES,
    start: Any = None,
) -> PlayedOut:
    """The same game that `autoplay` gives for this seed. With no choosers, all play at random."""
    fired: list[str] = []
    trace, rng = Trace(fired.append), bot_rng(seed, 0)
    state = engine.start() if start is None else start
    moves = 0
    while (player := state.to_move) is not None:
        if player == DEALER:
            piles = shuffle_piles(engine.piles(), seed, engine.deal_number(state))
            state = engine.deal(state, piles, trace)
        elif moves == most:
            break
        elif choosers:
            state = engine.apply(state, choosers[player - 1](state, rng), trace)
            moves += 1
        else:
            state, made = Playouts.of(engine).at_random(state, trace, rng, most - moves)
            moves += made
    return PlayedOut(state, moves, fired)
