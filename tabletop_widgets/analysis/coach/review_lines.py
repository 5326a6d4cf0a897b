"""Short games that a review shows: the round as it was, and what might have been."""

from collections.abc import Iterable
from typing import Any

from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.referee import Referee
from tabletop_widgets.engine.trace import Trace
from tabletop_widgets.engine.tree import Tree

from .move_comparison import line_from
from .reasons import Reasons
from .review import RoundReview

_TRIES, _ENOUGH = 200, 6


class _OneDeal(Referee):
    """It stops where the round does, so nothing of the next deal can show."""

    def after(self, state: Any, move: str, trace: Trace) -> Any:
        return self.engine.apply(state, move, trace)


def _sketch(review: RoundReview, state: Any, moves: Iterable[str] = ()) -> Record:
    record = Record(review.engine, 0, review.names, state)
    record.referee = _OneDeal(review.engine, 0, {}, state)
    record.tree = Tree(state, record.referee.account)
    for move in moves:
        record.play(move)
    return record


def as_played(review: RoundReview) -> Record:
    """The round alone. Each move's id is its place in the review."""
    return _sketch(review, review.nodes[0].state, (node.move for node in review.nodes[1:]))


def _guessed(review: RoundReview, n: int, guess: Any, moves: Iterable[str] = ()) -> Record:
    state = Reasons.of(review.engine).remembering(guess, review.nodes[n - 1].state)
    return _sketch(review, state, moves)


def before(review: RoundReview, n: int) -> Record:
    """The table before a move, with all that the mover had not seen dealt afresh."""
    return _guessed(review, n, review.engine.sampler(review.view_before(n))(review.rng("try", n)))


def better_line(review: RoundReview, n: int) -> Record:
    """The better move played out on a guessed deal: a short one on which it alone wins, if any."""
    engine, judged, rng = review.engine, review.moves[n], review.rng("line", n)
    sample = engine.sampler(review.view_before(n))
    telling = []
    for _ in range(_TRIES):
        guess = sample(rng)
        moves, wins = line_from(engine, guess, judged.best, rng)
        if wins and not line_from(engine, guess, judged.move, rng)[1]:
            telling.append((guess, moves))
        if len(telling) == _ENOUGH:
            break
    guess, moves = min(telling, key=lambda line: len(line[1]), default=(guess, moves))
    return _guessed(review, n, guess, moves)
