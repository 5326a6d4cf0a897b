"""A position, a goal and a par."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

from tabletop_widgets import limits
from tabletop_widgets.analysis.coach.bots import Bot, by_seat, check_playable
from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.steps import IllegalMove
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.game import Game, game_of, record_of
from tabletop_widgets.text.messages import _, ngettext
from tabletop_widgets.text.reading import free_text, whole
from tabletop_widgets.text.words import quoted, sentences, spelled

from ..feedback.blame import left_unused, overlooked
from ..feedback.dead_ends import Continuations, DeadEndSearch, line_to
from ..feedback.explanations import Goal
from ..feedback.misses import MissExplainer
from ..feedback.replay import closing_step, move_in_words, moves_in_words
from ..feedback.solver import Solver
from ..trial import Judgement, Trial, Verdict
from .exercise import Exercise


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
        self.chosen_solution: list[str] = []  # Shown in place of the first that is found.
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

    def _solver(self) -> Solver:
        return Solver(self._goal_met, self._goal_lost, self.limit, self._bots)

    @cached_property
    def _search(self) -> DeadEndSearch:
        """Table talk multiplies the lines, so it is searched only if the goal calls for it."""
        searching = partial(DeadEndSearch, self._fresh_record, self._solver(), self._seat)
        talk = record_of(self._game).talk.rule
        if talk and talk not in self.teaches:
            silent = searching(remarks=0)
            if (start := silent.continuations(())) is None or start.solution:
                return silent
        return searching(remarks=1)

    def _misses(self) -> MissExplainer:
        return MissExplainer(self._search, self._solver(), self._seat, self._check)

    def start(self) -> Trial:
        record, seat = self._fresh_record(), self._seat_on_table
        return ChallengeTrial(self, record, seat, self._solver(), self._misses)

    def judge(self, move: object) -> Judgement:
        """Whether a solution remains after one first move, and why. Raises IllegalMove.

        >>> from tabletop_widgets.lessons import exercises
        >>> exercises("olenon")[-3].judge("3 3")
        Judgement(verdict='open', why='A solution remains: go on with a 1.')
        """
        trial = self.start()
        trial.submit(move)
        return trial.judgement()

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
        said = trial.explain() or _turns_left(self.limit - self._solver().turns_used(trial.record))
        return Attempt(trial.verdict, said, game_of(trial.record, type(self._game)))

    def solution(self) -> list[str]:
        """A shortest line that meets the goal, found by search. Raises ValueError if none does.

        >>> from tabletop_widgets.lessons import exercises
        >>> exercises("olenon")[1].solution()
        ['5']
        """
        return [*self.chosen_solution] or self._solver().solution(self._fresh_record())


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
    _failed_at: Node | None  # The end of a line that failed, until its account is made.

    def __init__(
        self,
        challenge: Challenge,
        record: Record,
        seat: Seat,
        solver: Solver,
        misses: Callable[[], MissExplainer],
    ) -> None:
        super().__init__(challenge, record, seat)
        self.par = challenge.par
        # Someone who takes turns for several players is none of them.
        if solver.limit <= 1 or solver.bots.count(None) == 1:
            self.learner = record.state.to_move
        self._challenge, self._solver, self._misses = challenge, solver, misses

    def _account_for_failure(self) -> None:
        """It takes a search, so it waits until it is wanted: grading never wants it."""
        if self._failed_at:
            self._said, self.deciding_step = self._misses().of(line_to(self._failed_at))

    @property
    def deciding_step(self) -> int | None:
        self._account_for_failure()
        return self._deciding_step

    @deciding_step.setter
    def deciding_step(self, step: int | None) -> None:
        self._deciding_step, self._failed_at = step, None

    def explain(self) -> str:
        self._account_for_failure()
        return self._said

    def submit(self, answer: object, at: Node | None = None) -> Verdict:
        self._check_open()
        # With all cards open, a learner could step back and choose a bot's reply for it.
        if at and at.state.to_move and self._solver.bots[at.state.to_move - 1]:
            raise ValueError(_("That turn is a bot's. Step to a turn of your own."))
        try:
            self.verdict, self.refusal = self._solver.play(self.record, answer, at), ""
        except IllegalMove as error:
            tried = _("Tried {move}, which is not allowed.", move=quoted(answer))
            self.refusal = sentences(tried, error.refusal.text)
            self._report("refused", [error.rule.id])
            raise
        used, par = self._solver.turns_used(self.record), self._challenge.par
        if self.verdict == "failed":
            self._failed_at = self.record.tree.head
            self._report("failed", left_unused(self.record, self.exercise.teaches))
        elif self.verdict:
            self._said, self.deciding_step = _praise(used, par), closing_step(self.record)
            self.over_par = used > par
            self._report("solved")
        elif self.record.engine.mid_turn(self.record.state):
            self._said = ""  # The table asks for the choice.
        else:
            self._said = _turns_left(self._solver.limit - used)
        return self.verdict

    def moves(self) -> tuple[str, ...]:
        line = self.record.tree.line
        return tuple(line[n + 1].move for n in self._solver.own_moves(self.record))

    def judgement(self) -> Judgement:
        said = self.explain()  # So the account of a miss is ready too, when a table asks for it.
        if self.verdict == "solved":
            return Judgement("solved", said)
        line, misses = line_to(self.record.tree.head), self._misses()
        after = Continuations() if self.verdict else misses.search.continuations(line)
        if after is None:
            unsure = _("There are too many lines to tell if a solution remains.")
            return Judgement("unknown", unsure)
        if after.solution:
            rest = moves_in_words(self.record, after.solution)
            return Judgement("open", _("A solution remains: go on with {moves}.", moves=rest))
        why = misses.why(line, 0, after.ways).why
        return Judgement("lost", sentences(_("No solution remains."), why))

    def hint(self) -> str:
        self._account_for_failure()
        if self._challenge.hint:
            self._said = sentences(_("Hint:"), self._challenge.hint)
        else:
            first = self._challenge.solution()[0]
            self._said = _("Hint: start with {move}.", move=move_in_words(self.record, first))
        self._report("hinted")
        return self._said

    def show_solution(self) -> None:
        """Replace whatever was tried with a solution, in the same record."""
        line = self._challenge.solution()
        with self.record.changing():
            self._clear()
            for move in line:
                self._solver.play(self.record, move)
        self.verdict, self.deciding_step = "shown", closing_step(self.record)
        moves = moves_in_words(self.record, line)
        self._said = _("One solution: {moves}. Now try it yourself.", moves=moves)
        self._report("shown", overlooked(self.record, self.exercise.teaches)[:1])
