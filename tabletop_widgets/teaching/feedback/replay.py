"""The steps that a learner's line or a question's moves led to, as one seat saw them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tabletop_widgets.engine.annotations import moments
from tabletop_widgets.engine.parts import Words
from tabletop_widgets.engine.protocol import DEALER, Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.text.messages import _, pgettext
from tabletop_widgets.text.reading import tidy
from tabletop_widgets.text.words import joined


def told_apart(names: Sequence[str]) -> list[str]:
    """The players' names, with their numbers if any two are alike."""
    if len({tidy(name) for name in names}) == len(names):
        return [*names]
    return [_("{name} (player {number})", name=name, number=n) for n, name in enumerate(names, 1)]


def move_in_words(record: Record, move: str) -> str:
    return Words.of(record.engine).move_name(move, told_apart(record.names))


def moves_in_words(record: Record, moves: Sequence[str]) -> str:
    named = (move_in_words(record, move) for move in moves)
    return joined(pgettext("between the moves of a line", ", then "), named)


class ReplayStep(NamedTuple):
    number: int  # In the record, where the set-up's steps come first.
    moment: Any  # A Moment of the game's view.
    text: str


class Replay:
    """The views `before` and `after` a line, its `mover`, and its `steps`.

    It is built of one seat's views alone, so nothing said about it can give a secret away.

    >>> from tabletop_widgets.game import record_of
    >>> Replay(record_of(Olenon.position(hands=["3 5"]).after("3")), seat=1).steps[0].moment.kind
    'lead'
    """

    def __init__(self, record: Record, seat: Seat, since: Node | None = None) -> None:
        since = since or record.tree.root
        self.names = told_apart(record.names)
        self.mover: int = since.state.to_move
        self.before = record.engine.view(since.state, seat)
        self.after = record.engine.view(record.state, seat)
        end = closing_step(record)
        # A deal that the last move brings about is the beginning of something else.
        self.steps = [
            ReplayStep(number, moment, step.text)
            for node in record.tree.line[since.depth + 1 :]
            for number, (moment, step) in enumerate(moments(record, node, seat), node.first_step)
            if number <= end
        ]

    @property
    def end(self) -> Any:
        """The view as the last move left it, before any new deal."""
        return self.steps[-1].moment.view

    def of_kind(self, *kinds: str) -> list[ReplayStep]:
        return [told for told in self.steps if told.moment.kind in kinds]

    def name(self, player: int) -> str:
        return self.names[player - 1]


def closing_step(record: Record) -> int:
    """The last step of the line, or the last before a deal that its last move brings about."""
    head = record.tree.head
    steps = enumerate(head.events, head.first_step)
    over = [number for number, event in steps if event.state.to_move == DEALER]
    return over[-1] if over and head.parent and head.state.to_move else head.last_step
