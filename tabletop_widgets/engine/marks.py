"""A note's marks: "red" circles something, and "red -> place 7" draws an arrow.

The names are looked up in the picture that a seat is shown, so a mark can show it nothing more.
"""

import re
from collections.abc import Iterable, Mapping

from tabletop_widgets.text.messages import _
from tabletop_widgets.text.reading import tidy
from tabletop_widgets.text.words import did_you_mean, listed, quoted, sentences

from .annotations import moments
from .parts import Board
from .protocol import Seat
from .record import Record
from .scene import Box
from .tree import Node

ARROW = " -> "


def landmarks(
    record: Record, node: Node, seat: Seat, narrow: bool = False, facing: int | None = None
) -> Mapping[str, Box]:
    """What a mark can name once a move is made."""
    moment = moments(record, node, seat)[-1][0]._replace(facing=facing)
    return Board.of(record.engine).landmarks(moment, record.engine.draw(moment, narrow), narrow)


def in_sight(marks: Iterable[str], known: Mapping[str, Box]) -> list[str]:
    return [mark for mark in marks if all(name in known for name in mark.split(ARROW))]


def seen_marks(record: Record, node: Node, seat: Seat) -> list[str]:
    marks = node.note.marks
    return in_sight(marks, landmarks(record, node, seat)) if marks else []


def _spelling(name: str) -> str:
    return re.sub(r"['’]s\b|\bthe\b|\s", "", tidy(name)).replace("centre", "center")


def _read_mark(mark: str, names: Mapping[str, str]) -> str:
    ends = re.split("-+>|→", tidy(mark))
    for end in ends:
        if _spelling(end) not in names:
            raise ValueError(
                sentences(
                    _("Nothing on the table is called {name} here.", name=quoted(end.strip())),
                    did_you_mean(end.strip(), names.values()),
                    _("A mark can name: {names}.", names=listed(names.values())) if names else "",
                )
            )
    found = [names[_spelling(end)] for end in ends]
    if len(found) > 2 or len(set(found)) < len(found):
        raise ValueError(
            _("An arrow joins two different things, and {mark} does not.", mark=quoted(mark))
        )
    return ARROW.join(found)


def read_marks(record: Record, node: Node, marks: Iterable[str], seat: Seat) -> tuple[str, ...]:
    """Each in its usual spelling. A seat can name only what it sees."""
    if not (typed := [*marks]):
        return ()
    # A board with all cards open may have no room for some that their holder is shown.
    seats = [seat, *range(1, record.engine.players + 1)] if seat == "all" else [seat]
    names = {_spelling(name): name for one in seats for name in landmarks(record, node, one)}
    return tuple(dict.fromkeys(_read_mark(mark, names) for mark in typed))
