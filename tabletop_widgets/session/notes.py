"""A note as one viewer gets it."""

from collections.abc import Mapping, Sequence

from tabletop_widgets.engine.marks import ARROW, in_sight
from tabletop_widgets.engine.notes import Note
from tabletop_widgets.engine.scene import Box
from tabletop_widgets.text.markdown import markdown_html
from tabletop_widgets.text.messages import in_words

from .wire import NoteText


def as_numbers(boxes: Mapping[str, Box]) -> dict[str, list[int]]:
    return {name: [*map(round, box)] for name, box in boxes.items()}


def note_text(note: Note, layouts: Sequence[Mapping[str, Box]]) -> NoteText:
    """In the language now spoken. `layouts` has the viewer's landmarks, if there are any marks."""
    text, marks = in_words(note.text), in_sight(note.marks, layouts[0]) if layouts else []
    named = {name for mark in marks for name in mark.split(ARROW)}
    boxes = [as_numbers({n: box for n, box in one.items() if n in named}) for one in layouts]
    return {
        "text": text,
        "html": markdown_html(text),
        "ask": note.ask,
        "marks": marks,
        "landmarks": boxes if marks else [],
    }
