"""Runs of moves of which only the last state matters."""

from collections.abc import Sequence
from random import Random
from typing import Any

from tabletop_widgets.engine.chance import pick
from tabletop_widgets.engine.parts import Part
from tabletop_widgets.engine.trace import UNTRACED, Trace


class Playouts(Part):
    """Quicker ways to search and simulate, as by going on without building each state.

    Both runs stop at the next deal, at the end, or after `most` moves.

    >>> class NimPlayouts(Playouts):
    ...     def shortlist(self, view):
    ...         return view.legal_moves[:3]
    """

    def shortlist(self, view: Any) -> Sequence[str]:
        """The legal moves that deserve a search."""
        legal: Sequence[str] = view.legal_moves
        return legal

    def at_random(self, state: Any, trace: Trace, rng: Random, most: int) -> tuple[Any, int]:
        """The state after random moves, and how many were made."""
        made = 0
        while state.to_move and made < most:
            state = self.engine.apply(state, pick(self.engine.moves(state), rng), trace)
            made += 1
        return state, made

    def playout(self, state: Any, player: int, rng: Random, most: int) -> Any:
        """The state after the engine's `playout_move`s."""
        apply, choose = self.engine.apply, self.engine.playout_move
        for _ in range(most):
            if not state.to_move:
                break
            state = apply(state, choose(state, player, rng), UNTRACED)
        return state
