"""Putting a note on a move."""

from .marks import read_marks, seen_marks
from .notes import read_note
from .protocol import Seat
from .record import Record
from .tree import Node


def write_note(
    record: Record, node: Node, text: object, marks: object, ask: object, seat: Seat = "all"
) -> None:
    """Replaces the note, but for any marks that the writer's seat cannot see."""
    note = read_note(text, marks, ask)
    with record.lock:
        seen = node.note.marks if seat == "all" else seen_marks(record, node, seat)
        unseen = [mark for mark in node.note.marks if mark not in seen]
        checked = read_marks(record, node, note.marks, seat)
        record.set_note(node, read_note(note.text, [*checked, *unseen], note.ask))
