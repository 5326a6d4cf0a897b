"""Why a move is good, or worse than another, in words that need no numbers to be believed."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar, NamedTuple

from tabletop_widgets.engine.parts import Part, Words
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.trace import UNTRACED
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import sentences

from .advice import Coaching, against

_DEALS = 200
_MOVES_AHEAD = 20
# A difference between two moves is told only if it is far beyond the luck of the deals.
CLEAR = 20


class Wins(NamedTuple):
    """How many of 100 deals a move wins, and a better one."""

    made: int
    best: int


class Contrast:
    """A move that was made and a better one, with the mover's view and nothing more."""

    def __init__(
        self, engine: AnyEngine, view: Any, move: str, best: str, names: Sequence[str], wins: Wins
    ) -> None:
        self.engine, self.view, self.names = engine, view, names
        self.move, self.best, self.wins = move, best, wins
        self.better = Words.of(engine).move_name(best, names)

    @cached_property
    def guesses(self) -> list[Any]:
        sample, rng = self.engine.sampler(self.view), Random(0)
        return [sample(rng) for _n in range(_DEALS)]

    def after_turn(self, move: str) -> list[Any]:
        """Each guessed deal once the turn is over, with any choice in it made simply."""
        engine, rng, states = self.engine, Random(0), []
        for guess in self.guesses:
            state = engine.apply(guess, move, UNTRACED)
            while state.to_move and engine.mid_turn(state):
                choice = engine.playout_move(state, guess.to_move, rng)
                state = engine.apply(state, choice, UNTRACED)
            states.append(state)
        return states

    def _soon(self, move: str, wins: int) -> tuple[int, int]:
        """In 100 deals: lost before the mover's next turn, and won by the end of that turn."""
        engine, player, rng = self.engine, self.view.to_move, Random(0)
        lost = won = 0
        for guess, state in zip(self.guesses, self.after_turn(move), strict=True):
            moved_again = False
            for _n in range(_MOVES_AHEAD):
                if not state.to_move or (moved_again and not engine.mid_turn(state)):
                    break
                moved_again |= state.to_move == player
                state = engine.apply(state, engine.playout_move(state, player, rng), UNTRACED)
            if not state.to_move:
                won += engine.won(guess, state, player)
                lost += not (moved_again or engine.won(guess, state, player))
        # `wins` rests on more deals, and neither part can be larger than its whole.
        return min(100 * lost // _DEALS, 100 - wins), min(100 * won // _DEALS, wins)

    def soon(self) -> str:
        """What is likely to happen within one turn of the table, if the moves differ in that."""
        lost, won = self._soon(self.move, self.wins.made)
        lost_else, won_else = self._soon(self.best, self.wins.best)
        if max(lost - lost_else, won_else - won) < CLEAR:
            return ""
        reasons = Reasons.of(self.engine)
        if lost - lost_else >= won_else - won:
            return reasons.lost_soon(lost)
        return reasons.won_soon(won_else, self.better)

    def advice(self) -> str:
        """The piece of advice that the move breaks, if the better move follows them all."""
        coaching = Coaching.of(self.engine)
        broken = coaching.broken_by(self.view, self.move)
        if not broken or coaching.broken_by(self.view, self.best):
            return ""
        return sentences(against(broken), broken.text)

    def unexplained(self) -> str:
        """When no fact tells the moves apart, it is better to say so than to repeat the figures."""
        return self.advice() or _("No single reason stands out.")


def for_no_one_reason(play: str) -> str:
    """A hint that has no reason. `play` is the move as an order, such as "Play a 5"."""
    return _("{play}: in trial games, no move did better.", play=play)


class Reasons(Part):
    """What a game can tell a learner about its moves. All of it must follow from the view.

    >>> class NimReasons(Reasons):
    ...     def hint(self, view, move, names):
    ...         return f"Take {move}, to leave a multiple of three."
    """

    # Whether the sampler also takes the view of a player who is not to move.
    guesses_out_of_turn: ClassVar[bool] = False

    def hint(self, view: Any, move: str, names: Sequence[str]) -> str:
        """The move and its reason, in one sentence."""
        name = Words.of(self.engine).move_name(move, names)
        if purpose := self.engine.purpose(view, move):
            return sentences(_("Try {move}.", move=name), purpose)
        if len(view.legal_moves) == 1:
            return _("Try {move}, because it is your only move.", move=name)
        return for_no_one_reason(_("Try {move}", move=name))

    def fault(self, contrast: Contrast) -> str:
        """What was wrong with a move."""
        if soon := contrast.soon():
            return soon
        if purpose := self.engine.purpose(contrast.view, contrast.best):
            return sentences(_("Consider {move}.", move=contrast.better), purpose)
        return contrast.unexplained()

    # A game with teams words these two itself, as the seat's partner may be the one who wins.

    def lost_soon(self, often: int) -> str:
        return _(
            "After that move, you lose before your next turn about {often}% of the time.",
            often=often,
        )

    def won_soon(self, often: int, better: str) -> str:
        return _(
            "After {better}, you win by your next turn about {often}% of the time.",
            often=often,
            better=better,
        )

    def remembering(self, guess: Any, state: Any) -> Any:
        """A guessed state in which the mover still remembers all that they did in the real one."""
        return guess
