"""What a person has written on a position: words, marks, and whether to ask for the next move."""

import json
from typing import NamedTuple

from tabletop_widgets import limits
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.reading import free_text, one_of
from tabletop_widgets.text.words import quoted


class Note(NamedTuple):
    """It belongs to the position after its move, and shows at that move's last step."""

    text: str = ""  # Markdown. If it is a message, it is worded for each viewer.
    marks: tuple[str, ...] = ()  # See marks.py.
    ask: bool = False  # For the move that comes next, once there is one.

    def __bool__(self) -> bool:
        return any(self)

    @property
    def saved_size(self) -> int:
        return sum(len(json.dumps(part)) for part in (self.text, *self.marks) if part)


NO_NOTE = Note()


def _read_marks(marks: object) -> tuple[str, ...]:
    given = [marks] if isinstance(marks, str) else marks
    if not isinstance(given, list | tuple):
        raise ValueError(
            _("{what} must be a list, not {value}.", what="marks", value=quoted(marks))
        )
    if len(given) > limits.NOTE_MARKS:
        raise ValueError(
            _(
                "{what} has {length:,} entries; the limit is {most}.",
                what="marks",
                length=len(given),
                most=limits.NOTE_MARKS,
            )
        )
    return tuple(dict.fromkeys(free_text(mark, _("A mark"), limits.MARK_CHARS) for mark in given))


def read_note(text: object, marks: object = (), ask: object = False) -> Note:
    """Checks all that does not depend on the position."""
    return Note(
        free_text(text, _("A note"), limits.NOTE_CHARS, lines=True),
        _read_marks(marks),
        one_of(ask, "ask", (False, True)),
    )
