"""How a game explains a miss or an answer, and which pieces of its board an answer means."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..engine.powers import Power
from ..text.messages import _
from ..text.words import listed
from .replay import Replay


class Miss(NamedTuple):
    why: str
    step: int


@dataclass(frozen=True)
class Goal:
    """A challenge's check that can also say why it was missed, and when it is beyond reach."""

    met: Callable[[Any], object]
    missed: Callable[[Replay], Miss]
    lost: Callable[[Any], object] | None = None

    def __call__(self, game: Any) -> object:
        return self.met(game)


class Accounts(Power):
    """Each is a sentence or two, for a narrow panel."""

    def miss(self, replay: Replay) -> Miss:
        """What a line came to, for a goal of which nothing is known."""
        last = replay.steps[-1]
        if replay.after.to_move:
            mine = [told for told in replay.steps if told.moment.player == replay.mover][-1]
            return Miss(mine.text, mine.number)
        return Miss(last.text, last.number)

    def allowed(self, view: Any, move: str) -> str:
        """Why a move is legal, from what its player sees before making it."""
        return _("The rules allow it.")

    def to_move(self, replay: Replay) -> str:
        if player := replay.after.to_move:
            return _("The turn goes to {who}.", who=replay.name(player))
        return _("The game is over, so nobody is to move.")

    def not_to_move(self, replay: Replay, player: int) -> str:
        return _("It is not {who}'s turn.", who=replay.name(player))

    def result(self, replay: Replay, winners: tuple[int, ...]) -> str:
        if winners:
            return _("The game is won by {names}.", names=listed(map(replay.name, winners)))
        return _("The game goes on.") if replay.after.to_move else _("Nobody wins.")

    def result_for(self, replay: Replay, player: int, won: bool) -> str:
        who = replay.name(player)
        return _("{who} wins.", who=who) if won else _("{who} does not win.", who=who)


class Pointing(Power):
    """The picks on the board that stand for an answer. Without any, it is only a button."""

    def hand_of(self, pick: str) -> str:
        """Whose a piece is, if every selection from several hands is refused in the same words."""
        return ""

    def player(self, player: int) -> tuple[str, ...]:
        return ()

    def move(self, view: Any, move: str) -> tuple[str, ...]:
        return ()
