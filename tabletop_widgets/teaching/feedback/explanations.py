"""How a game explains a miss or an answer, and which pieces of its board an answer means."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from tabletop_widgets.engine.parts import Part
from tabletop_widgets.text.messages import _, ngettext
from tabletop_widgets.text.words import listed, sentences, spelled
from tabletop_widgets.text.you import or_you

from .replay import Replay


class Miss(NamedTuple):
    """Why an attempt failed, and the number of the step at which the table stops to show it.

    >>> Miss("That makes 16, which leaves room for a 3.", step=1).step
    1
    """

    why: str
    step: int


class FailingLine(NamedTuple):
    """The learner's moves to a failure, and their views before the last of them and at the end."""

    moves: tuple[str, ...]
    last_choice: Any
    end: Any


class DeadEnd(NamedTuple):
    """A move that left no solution. The replay runs from its turn to the learner's next move."""

    replay: Replay
    turns_left: int
    ways: Sequence[
        FailingLine
    ]  # Every way to go on from there. There is none if the attempt is over.


def no_way_on(ways: Sequence[FailingLine]) -> str:
    if not ways:
        return ""
    return ngettext(
        "The only way to go on misses the goal.",
        "There are {count} ways to go on, and none meets the goal.",
        len(ways),
        count=spelled(len(ways)),
    )


@dataclass(frozen=True)
class Goal:
    """A challenge's check that can also say why it was missed, and when it is beyond reach."""

    met: Callable[[Any], object]
    missed: Callable[[Replay], Miss]
    lost: Callable[[Any], object] | None = None
    dead_end: Callable[[DeadEnd], Miss | None] | None = None  # None leaves it to the game.

    def __call__(self, game: Any) -> object:
        return self.met(game)


def fired(rule: str) -> Callable[[Any], bool]:
    """A challenge's check: that the last turn called on a rule."""
    return lambda game: rule in game.last_turn.rules


class Explanations(Part):
    """Why an attempt missed, or an answer is right. Each is a sentence or two, for a narrow panel.

    >>> class BriefExplanations(Explanations):
    ...     def miss(self, replay):
    ...         return Miss(replay.steps[-1].text, replay.steps[-1].number)
    """

    def miss(self, replay: Replay) -> Miss:
        """What a line came to, for a goal of which nothing is known."""
        last = replay.steps[-1]
        if replay.after.to_move:
            mine = [told for told in replay.steps if told.moment.player == replay.mover][-1]
            return Miss(mine.text, mine.number)
        return Miss(last.text, last.number)

    def dead_end(self, dead_end: DeadEnd) -> Miss:
        """What a move led to, after which a goal of which nothing is known could not be met."""
        why, step = self.miss(dead_end.replay)
        return Miss(sentences(why, no_way_on(dead_end.ways)), step)

    def allowed(self, view: Any, move: str) -> str:
        """Why a move is legal, from what its player sees before making it."""
        return _("The rules allow it.")

    def to_move(self, replay: Replay) -> str:
        if player := replay.after.to_move:
            return or_you(
                _("The turn goes to {who}.", who=replay.name(player)),
                who=_("The turn comes to you."),
            )
        return _("The game is over, so nobody is to move.")

    def not_to_move(self, replay: Replay, player: int) -> str:
        return or_you(
            _("It is not {who}'s turn.", who=replay.name(player)), who=_("It is not your turn.")
        )

    def result(self, replay: Replay, winners: tuple[int, ...]) -> str:
        if winners:
            return or_you(
                _("The game is won by {names}.", names=listed(map(replay.name, winners))),
                names=(_("You win the game."), _("You and {names} win the game.")),
            )
        return _("The game goes on.") if replay.after.to_move else _("Nobody wins.")

    def result_for(self, replay: Replay, player: int, won: bool) -> str:
        who = replay.name(player)
        return (
            or_you(_("{who} wins.", who=who), who=_("You win."))
            if won
            else or_you(_("{who} does not win.", who=who), who=_("You do not win."))
        )


class AnswerPicks(Part):
    """The picks on the board that stand for an answer. Without any, it is only a button.

    >>> class HandPicks(AnswerPicks):
    ...     def move(self, view, move):
    ...         return (f"hand:{move}",)
    """

    def player(self, player: int) -> tuple[str, ...]:
        return ()

    def move(self, view: Any, move: str) -> tuple[str, ...]:
        return ()
