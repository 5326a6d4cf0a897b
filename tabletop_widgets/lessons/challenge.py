"""A position, a goal and a par."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from .. import limits
from ..analysis.bots import Bot, by_seat, check_playable
from ..engine.powers import MoveNames
from ..engine.protocol import Seat
from ..engine.record import Record
from ..engine.steps import IllegalMove
from ..engine.tree import Node
from ..game import Game, game_of, record_of
from ..text.messages import _, ngettext, pgettext
from ..text.reading import free_text, whole
from ..text.words import joined, quoted, sentences, spelled
from .accounts import Accounts, Goal, Miss
from .blame import left_unused, overlooked
from .exercise import Exercise
from .referee import Referee
from .replay import Replay, closing_step, told_apart
from .trial import Trial, Verdict


class Attempt(NamedTuple):
    """A line tried: "solved", "failed" or still open (""), in words too, and as a game.

    It is true only if solved, so that it can be asserted.
    """

    verdict: Verdict
    message: str
    game: Game

    def __bool__(self) -> bool:
        return self.verdict == "solved"

    def __repr__(self) -> str:
        return self.message


class Challenge(Exercise):
    """Reach a goal from a position. Any line that makes `check(game)` true passes.

    The learner is the player to move, and `bots` answers for the others (None: the learner
    plays every seat). `par` is the fewest turns needed, and after `limit` turns (par + 2 unless
    given) the attempt has failed. A failure counts against a rule in `teaches`.

    >>> game = Olenon.position(hands=["1 3 3", "4", "5", "6"], middle="3 3")
    >>> out = Challenge(game, "Win the round.", lambda g: g.to_dict()["score"][0] == 1, par=2)
    >>> out.attempt("3 3", "1").verdict
    'solved'
    """

    def __init__(
        self,
        game: Game,
        goal: str,
        check: Callable[[Any], object],
        par: int = 1,
        *,
        title: str = "",
        hint: str = "",
        teaches: str | Sequence[str] = (),
        limit: int | None = None,
        bots: Bot | None = "greedy",
        seat: Seat | None = None,
        id: str = "",
    ) -> None:
        super().__init__(game, title, teaches, seat)
        self._name(goal, id)
        if not callable(check):
            raise ValueError(
                _("check must be a function of the game, not {value}.", value=quoted(check))
            )
        self.par = whole(par, "par", 0, 100)
        self.limit = self.par + 2 if limit is None else whole(limit, "limit", self.par, 1000)
        self.hint = free_text(hint, _("The hint"), limits.NOTE_CHARS, lines=True)
        self._check = check
        players = record_of(game).engine.players
        self._bots = by_seat([bots] * players, players, people=True)
        check_playable(record_of(game).engine, self._bots)
        self._bots[(game.to_move or 1) - 1] = None
        if self._seat != "all" and self._seat != game.to_move:
            raise ValueError(
                _(
                    "The learner is player {number}, so seat must be that or 'all'.",
                    number=game.to_move,
                )
            )

    def _goal_met(self, record: Record) -> object:
        return self._check(game_of(record, type(self._game)))

    def _goal_lost(self, record: Record) -> object:
        lost = self._check.lost if isinstance(self._check, Goal) else None
        return lost and lost(game_of(record, type(self._game)))

    def _miss(self, record: Record) -> Miss:
        replay = Replay(record, self._seat)
        if isinstance(self._check, Goal):
            why, step = self._check.missed(replay)
            return Miss(sentences(_("Not this time."), why), step)
        why, step = Accounts.of(record.engine).miss(replay)
        if record.state.to_move:
            return Miss(sentences(_("Not this time: your turns are used up."), why), step)
        return Miss(sentences(_("Not this time: the game is over."), why), step)

    def _referee(self) -> Referee:
        return Referee(self._goal_met, self._goal_lost, self.limit, self._bots)

    def start(self) -> Trial:
        return ChallengeTrial(self, self._fresh_record(), self._seat, self._referee(), self._miss)

    def attempt(self, *moves: object) -> Attempt:
        """Try the learner's moves. The result has a `verdict`, a `message` and the `game`.

        >>> from tabletop_widgets.lessons import exercises
        >>> exercises("olenon")[1].attempt("pass")
        Not this time. You took a Hard Pass. ...
        """
        trial = self.start()
        for move in moves:
            if trial.verdict == "solved":
                raise ValueError(
                    _("The attempt was already solved before {move}.", move=quoted(move))
                )
            if trial.verdict:
                raise ValueError(
                    _("The attempt was already failed before {move}.", move=quoted(move))
                )
            trial.submit(move)
        said = trial.explain() if moves else _turns_left(self.limit)
        return Attempt(trial.verdict, said, game_of(trial.record, type(self._game)))

    def solution(self) -> list[str]:
        """A shortest line that meets the goal, found by search. Raises ValueError if none does.

        >>> from tabletop_widgets.lessons import exercises
        >>> exercises("olenon")[1].solution()
        ['5']
        """
        return self._referee().solution(self._fresh_record())


def _praise(used: int, par: int) -> str:
    if not used:
        return _("Solved, using no turn!")
    solved = ngettext("Solved in one turn!", "Solved in {count} turns!", used, count=spelled(used))
    shorter = ngettext(
        "It can be done in one turn.", "It can be done in {count} turns.", par, count=spelled(par)
    )
    return sentences(solved, shorter if used > par else "")


def _turns_left(left: int) -> str:
    if left < 1:
        return ""
    return ngettext(
        "Not there yet: one turn left.",
        "Not there yet: {count} turns left.",
        left,
        count=spelled(left),
    )


class ChallengeTrial(Trial):
    def __init__(
        self,
        challenge: Challenge,
        record: Record,
        seat: Seat,
        referee: Referee,
        miss: Callable[[Record], Miss],
    ) -> None:
        super().__init__(challenge, record, seat)
        self.par = challenge.par
        # Someone who takes turns for several players is none of them.
        if referee.limit <= 1 or referee.bots.count(None) == 1:
            self.learner = record.state.to_move
        self._challenge, self._referee, self._miss = challenge, referee, miss

    def submit(self, answer: object, at: Node | None = None) -> Verdict:
        self._check_open()
        # With all cards open, a learner could step back and choose a bot's reply for it.
        if at and at.state.to_move and self._referee.bots[at.state.to_move - 1]:
            raise ValueError(_("That turn is a bot's. Step to a turn of your own."))
        try:
            self.verdict, self.refusal = self._referee.play(self.record, answer, at), ""
        except IllegalMove as error:
            tried = _("Tried {move}, which is not allowed.", move=quoted(answer))
            self.refusal = sentences(tried, error.refusal.text)
            self._report("refused", [error.rule.id])
            raise
        used, par = self._referee.turns_used(self.record), self._challenge.par
        if self.verdict == "failed":
            self._said, self.deciding_step = self._miss(self.record)
            self._report("failed", left_unused(self.record, self.exercise.teaches))
        elif self.verdict:
            self._said, self.deciding_step = _praise(used, par), closing_step(self.record)
            self.over_par = used > par
            self._report("solved")
        else:
            self._said = _turns_left(self._referee.limit - used)
        return self.verdict

    def moves(self) -> tuple[str, ...]:
        bots = self._referee.bots
        # Any move is the learner's if it is made in their turn, and so is all talk then.
        line = self.record.tree.line
        return tuple(n.move for before, n in pairwise(line) if not bots[before.state.to_move - 1])

    def _named(self, move: str) -> str:
        return MoveNames.of(self.record.engine).name(move, told_apart(self.record.names))

    def hint(self) -> str:
        if self._challenge.hint:
            self._said = sentences(_("Hint:"), self._challenge.hint)
        else:
            first = self._challenge.solution()[0]
            self._said = _("Hint: start with {move}.", move=self._named(first))
        self._report("hinted")
        return self._said

    def show_solution(self) -> None:
        """Replace whatever was tried with a solution, in the same record."""
        line = self._challenge.solution()
        with self.record.changing():
            for tried in [*self.record.tree.root.children]:
                self.record.drop(tried)
            for move in line:
                self._referee.play(self.record, move)
        self.verdict, self.deciding_step = "shown", closing_step(self.record)
        moves = joined(pgettext("between the moves of a line", ", then "), map(self._named, line))
        self._said = _("One solution: {moves}. Now try it yourself.", moves=moves)
        self._report("shown", overlooked(self.record, self.exercise.teaches)[:1])
