"""Why a move is good, or worse than another, in words that need no numbers to be believed."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from ..engine.powers import MoveNames, Power
from ..engine.protocol import AnyEngine
from ..engine.trace import UNTRACED
from ..text.messages import _
from ..text.words import capital, sentences

_DEALS = 200
_MOVES_AHEAD = 20
# A difference in what happens soon is told only if it is far beyond the luck of the deals.
_CLEAR = 0.2


class Contrast:
    """A move that was made and a better one, with the mover's view and nothing more."""

    def __init__(
        self, engine: AnyEngine, view: Any, move: str, best: str, names: Sequence[str]
    ) -> None:
        self.engine, self.view, self.names = engine, view, names
        self.move, self.best = move, best
        self.better = MoveNames.of(engine).name(best, names)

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

    def _soon(self, move: str) -> tuple[float, float]:
        """How often it is lost before the mover's next turn, and won by the end of that turn."""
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
        return lost / _DEALS, won / _DEALS

    def soon(self) -> str:
        """What is likely to happen within one turn of the table, if the moves differ in that."""
        (lost, won), (lost_else, won_else) = self._soon(self.move), self._soon(self.best)
        if max(lost - lost_else, won_else - won) < _CLEAR:
            return ""
        if lost - lost_else >= won_else - won:
            return _(
                "After that, you lose before your next turn about {often} times in 10."
                " After {better}, it is {seldom} in 10.",
                often=round(10 * lost),
                seldom=round(10 * lost_else),
                better=self.better,
            )
        return _(
            "After {better}, you win by your next turn about {often} times in 10."
            " After your move, it is {seldom} in 10.",
            often=round(10 * won_else),
            seldom=round(10 * won),
            better=self.better,
        )


class Reasons(Power):
    """What a game can tell a learner about its moves. All of it must follow from the view."""

    # Whether the sampler also takes the view of a player who is not to move.
    guesses_out_of_turn: ClassVar[bool] = False

    def hint(self, view: Any, move: str, names: Sequence[str]) -> str:
        """The move and its reason, in one sentence."""
        name = MoveNames.of(self.engine).name(move, names)
        if purpose := self.engine.purpose(view, move):
            return sentences(_("Try {move}.", move=name), purpose)
        if len(view.legal_moves) == 1:
            return _("Try {move}, because it is your only move.", move=name)
        return _("Try {move}, because no other move won more practice games.", move=name)

    def fault(self, contrast: Contrast) -> str:
        """What was wrong with a move."""
        if soon := contrast.soon():
            return soon
        better = capital(_("{better} wins more often.", better=contrast.better))
        return sentences(better, self.engine.purpose(contrast.view, contrast.best))

    def remembering(self, guess: Any, state: Any) -> Any:
        """A guessed state in which the mover still remembers all that they did in the real one."""
        return guess
