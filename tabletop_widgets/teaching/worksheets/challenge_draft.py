"""A challenge made of a position and of a line that was played from it."""

from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from tabletop_widgets import limits
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.game import game_of
from tabletop_widgets.text.messages import _

from ..exercises.challenge import Challenge
from ..feedback.dead_ends import line_to
from ..feedback.replay import Replay
from .teacher_goals import TeacherGoal, TeacherGoals


class ChallengeTerms(NamedTuple):
    """All that makes the challenge, besides the game."""

    aim: str
    title: str
    par: int
    limit: int
    bots: str | None
    seat: int | None


def line_alone(record: Record, end: Node) -> Record:
    """The position at the start, and the moves as far as a node."""
    alone = record.fork(record.tree.root.state)
    for move in line_to(end):
        alone.play(move)
    return alone


class ChallengeDraft:
    """`record` holds one line. With no `bots`, the learner is to play every seat."""

    def __init__(self, record: Record, bots: str | None, seat: int | None) -> None:
        self.record, self._bots, self._seat = record, bots, seat
        line = record.tree.line
        if len(line) == 1:
            raise ValueError(
                _("Play the solution first. To set a position up, use “Edit this position”.")
            )
        self._replay = Replay(record, "all")
        own = [
            (before, node)
            for before, node in pairwise(line)
            if not bots or before.state.to_move == self._replay.mover
        ]
        self.moves = [node.move for _before, node in own]
        self.turns = sum(node.turn > before.turn for before, node in own)
        if self.turns > limits.MADE_TURNS:
            raise ValueError(
                _(
                    "A challenge begins where this game did, and may take {most} turns. Go to the"
                    " step where it should begin, use “Edit this position”, and play on from"
                    " there.",
                    most=limits.MADE_TURNS,
                )
            )

    def aims(self) -> dict[str, TeacherGoal]:
        met = TeacherGoals.of(self.record.engine).met(self._replay, self.record.state.winners)
        return {aim.key: aim for aim in met}

    def challenge(self, terms: ChallengeTerms) -> Challenge:
        aim = self.aims().get(terms.aim)
        if aim is None:
            raise ValueError(_("These moves do not meet the goal {goal}.", goal=repr(terms.aim)))
        return Challenge(
            game_of(self.record.fork(self.record.tree.root.state)),
            aim.words,
            aim.check,
            terms.par,
            title=terms.title,
            teaches=aim.teaches,
            limit=terms.limit,
            bots=terms.bots,
            seat=terms.seat,
        )

    def _terms(self, aim: str, title: str = "") -> ChallengeTerms:
        return ChallengeTerms(aim, title, self.turns, self.turns, self._bots, self._seat)

    def solves(self, aim: str) -> bool:
        """Whether it takes the whole line to meet a goal, against the bots that will answer."""
        with suppress(ValueError):
            return bool(self.challenge(self._terms(aim)).attempt(*self.moves))
        return False

    def terms(self, aim: str, title: str) -> ChallengeTerms:
        """Par is lower than the teacher's own turns if the engine finds a quicker way."""
        terms = self._terms(aim, title)
        if self.turns > 1:
            with suppress(ValueError):
                quicker = self.challenge(terms._replace(par=1, limit=self.turns - 1))
                played = quicker.attempt(*quicker.solution()).game.turns
                mine = {
                    t.number for t in played if not self._bots or t.player == self._replay.mover
                }
                return terms._replace(par=min(self.turns, len(mine - {0})))
        return terms
