"""Advice that a person can follow at the table, and the moves that it leaves open."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, ClassVar, NamedTuple

from tabletop_widgets.engine.parts import Part
from tabletop_widgets.text.messages import _


class Advice(NamedTuple):
    """`narrow` is the text as code: of some moves it keeps at least one, given a `look`.

    >>> most = Advice("most", "Take many", "Take all you can.", lambda view, moves: [max(moves)])
    >>> most.narrow(None, ["1", "2"])
    ['2']
    """

    id: str
    title: str
    text: str
    narrow: Callable[[Any, Sequence[str]], Sequence[str]]


# Hints, reviews and puzzles all say in these words how a move stands to the advice.


def follows(piece: Advice) -> str:
    return _("It follows the advice “{advice}”.", advice=piece.title)


def against(piece: Advice) -> str:
    return _("That goes against the advice “{advice}”.", advice=piece.title)


def exception_to(piece: Advice) -> str:
    return _("Here it pays to break the advice “{advice}”.", advice=piece.title)


def best_by(moves: Sequence[str], merit: Callable[[str], Any]) -> list[str]:
    """All the moves that tie for the most merit."""
    merits = [*map(merit, moves)]
    most = max(merits)
    return [move for move, its in zip(moves, merits, strict=True) if its == most]


class Coaching(Part):
    """A game's advice, which hints cite and the bot "coached" follows.

    >>> class NimCoaching(Coaching):
    ...     advice = [Advice("few", "Take few", "Take one stone.", lambda view, moves: moves[:1])]
    """

    advice: ClassVar[Sequence[Advice]] = ()  # Where two pieces disagree, the earlier one wins.
    teaching_order: ClassVar[Sequence[str]] = ()

    @classmethod
    def as_taught(cls) -> list[Advice]:
        return sorted(cls.advice, key=lambda piece: cls.teaching_order.index(piece.id))

    def look(self, view: Any) -> Any:
        """What a player works out from the view before they choose."""
        return view

    def advised(self, view: Any, without: Collection[str] = ()) -> Sequence[str]:
        """The moves that follow all of the advice, or all but some pieces."""
        moves: Sequence[str] = view.legal_moves
        seen = self.look(view) if len(moves) > 1 else None
        for piece in self.advice:
            if len(moves) > 1 and piece.id not in without:
                moves = piece.narrow(seen, moves)
        return moves

    def broken_by(self, view: Any, move: str, without: Collection[str] = ()) -> Advice | None:
        """The piece that rules a move out, if any does."""
        moves, seen = view.legal_moves, self.look(view)
        for piece in self.advice:
            if piece.id not in without and move not in (moves := piece.narrow(seen, moves)):
                return piece
        return None

    def favouring(self, view: Any, move: str, others: Iterable[str]) -> Advice | None:
        """For an advised move: the first piece to rule out one of the others, which are tried in
        turn. A piece is passed over if, taken alone, it would not choose the move."""
        seen = self.look(view)
        for other in others:
            piece = self.broken_by(view, other)
            if piece and move in piece.narrow(seen, view.legal_moves):
                return piece
        return None
