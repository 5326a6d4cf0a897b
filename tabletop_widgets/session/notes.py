"""A note as one viewer gets it."""

from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.text.markdown import markdown_html
from tabletop_widgets.text.messages import in_words

from .wire import NoteText


def note_text(record: Record, node: Node, seat: Seat) -> NoteText:
    """In the language now spoken."""
    note = node.note
    text = in_words(note.text)
    return {"text": text, "html": markdown_html(text), "ask": note.ask, "marks": [*note.marks]}
