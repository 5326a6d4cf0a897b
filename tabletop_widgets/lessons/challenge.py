"""A position, a goal and a par."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import Any, Literal, NamedTuple

from .. import limits
from ..analysis.bots import Bot, by_seat, chooser
from ..engine.chance import bot_rng
from ..engine.protocol import Seat
from ..engine.record import Record
from ..engine.tree import Node
from ..game import Game
from ..text.reading import free_text, whole
from ..text.words import counted, quoted
from .exercise import Exercise

Verdict = Literal["", "solved", "failed", "shown"]
_SEARCH_LINES = 20_000


class Attempt(NamedTuple):
    """A line tried: "solved", "failed" or still open (""), in words too, and as a game."""

    verdict: Verdict
    message: str
    game: Game

    def __repr__(self) -> str:
        return self.message


class Challenge(Exercise):
    """Reach a goal from a position. Any line that makes `check(game)` true passes.

    The learner is the player to move, and `bots` answers for the others (None: the learner
    plays every seat). `par` is the fewest turns needed, and after `limit` turns (par + 2 unless
    given) the attempt has failed. A failure counts against the rules in `teaches`.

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
            raise ValueError(f"check must be a function of the game, not {quoted(check)}.")
        self.par = whole(par, "par", 0, 100)
        self.limit = self.par + 2 if limit is None else whole(limit, "limit", self.par, 1000)
        self.hint = free_text(hint, "The hint", limits.NOTE_CHARS, lines=True)
        self._check = check
        engine = game._record.engine
        self._bots = by_seat([bots] * engine.players, engine.players, people=True)
        self._bots[(game.to_move or 1) - 1] = None
        if self._seat != "all" and self._seat != game.to_move:
            raise ValueError(
                f"The learner is player {game.to_move}, so seat must be that or 'all'."
            )

    def _turns_used(self, record: Record) -> int:
        return sum(
            node.turn > node.parent.turn and not self._bots[node.player - 1]
            for node in record.tree.line
            if node.player and node.parent
        )

    def _play(self, record: Record, move: object, at: Node | None = None) -> Verdict:
        """Play the learner's move and the replies, stopping as soon as the goal is met."""
        engine, game = record.engine, type(self._game)._of(record)
        record.play(move, at)
        rng = bot_rng(record.seed, record.tree.head.depth)
        for _ in range(limits.BOT_MOVES):
            player, choosing = record.state.to_move, engine.mid_turn(record.state)
            if not choosing and self._check(game):
                return "solved"
            if not player:
                break
            bot = self._bots[player - 1]
            if bot is None:
                return "" if choosing or self._turns_used(record) < self.limit else "failed"
            record.play(chooser(engine, bot)(record.state, rng))
        return "failed"

    def _message(self, record: Record, verdict: Verdict) -> str:
        used = self._turns_used(record)
        if verdict == "solved":
            over = f" It can be done in {counted(self.par, 'turn')}." * (used > self.par)
            return f"Solved in {counted(used, 'turn')}!{over}" if used else "Solved, using no turn!"
        if verdict == "failed":
            why = "your turns are used up" if record.state.to_move else "the game is over"
            return f"Not this time: the goal is not met, and {why}."
        return (
            f"Not there yet: {counted(self.limit - used, 'turn')} left."
            if used < self.limit
            else ""
        )

    def attempt(self, *moves: object) -> Attempt:
        """Try the learner's moves. The result has a `verdict`, a `message` and the `game`.

        >>> from tabletop_widgets.lessons import exercises
        >>> exercises("olenon")[1].attempt("pass")
        Not this time: the goal is not met, and your turns are used up.
        """
        record = self._start()
        verdict: Verdict = ""
        for move in moves:
            if verdict:
                raise ValueError(f"The attempt was already {verdict} before {quoted(move)}.")
            verdict = self._play(record, move)
        return Attempt(verdict, self._message(record, verdict), type(self._game)._of(record))

    def _solutions(self, record: Record, turns: int, tried: Iterator[int]) -> Iterator[list[str]]:
        here, engine = record.tree.head, record.engine
        for move in [*record.talk.remarks(here.state), *engine.moves(here.state)]:
            if next(tried) > _SEARCH_LINES:
                raise ValueError(
                    f"No solution turned up in {_SEARCH_LINES:,} lines. Try a smaller position."
                )
            verdict = self._play(record, move, here)
            if verdict == "solved":
                yield [move]
            elif not verdict:
                # Talk uses no turn, but counts here, or the search would never end.
                left = turns - (not engine.mid_turn(record.state))
                if left:
                    yield from ([move, *rest] for rest in self._solutions(record, left, tried))
            record.drop(here.children[-1])

    def solution(self) -> list[str]:
        """A shortest line that meets the goal, found by search. Raises ValueError if none does.

        >>> from tabletop_widgets.lessons import exercises
        >>> exercises("olenon")[1].solution()
        ['5']
        """
        tried = count(1)
        for turns in range(1, max(1, self.limit) + 1):
            if line := next(self._solutions(self._start(), turns, tried), None):
                return line
        raise ValueError(f"No line meets the goal within {counted(self.limit, 'turn')}.")
