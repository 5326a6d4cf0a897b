"""Making a demo on the table: notes, their marks, and the Python that would write them."""

from dataclasses import field

from tabletop_widgets.engine.noting import write_note
from tabletop_widgets.text.messages import _

from ..autosave import keep
from ..command import Command, OnMove
from ..connection import Connection
from ..notes import as_numbers
from ..python_source import game_in_python
from ..wire import Reply


class Note(OnMove, name="note"):
    text: str
    marks: list[str] = field(default_factory=list)
    ask: bool = False

    def run(self, viewer: Connection) -> Reply:
        record, node = viewer.session.record, self.at(viewer)
        write_note(record, node, self.text, self.marks, self.ask, viewer.seat)
        keep(viewer.session)
        if self.ask and node.state.to_move and not node.onward():
            return {"notice": _("Now play the move that answers your question.")}
        return {}


class Landmarks(OnMove, name="landmarks"):
    """All that can be marked once this move is made."""

    def run(self, viewer: Connection) -> Reply:
        return {"landmarks": [*map(as_numbers, viewer.frames().landmarks(self.at(viewer)))]}


class AsPython(Command, name="python"):
    slow = True

    def run(self, viewer: Connection) -> Reply:
        if viewer.seat != "all":
            raise ValueError(_("The Python shows every card. First look with all cards open."))
        return {"text": game_in_python(viewer.session.record)}
