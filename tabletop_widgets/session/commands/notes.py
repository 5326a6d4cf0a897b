"""Making a demo on the table: notes, their marks, and the Python that would write them."""

import json
from dataclasses import field
from zlib import crc32

from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.engine.write_note import write_note
from tabletop_widgets.text.messages import ENGLISH, _, in_words, speaking

from ..autosave import keep
from ..command import Command, OnMove
from ..connection import Connection
from ..notes import as_numbers
from ..python_source import game_in_python
from ..stills.still import pictured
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


def _draft_name(record: Record, node: Node, seat: Seat) -> str:
    """It is made of what the seat sees, so it outlasts the kernel and gives no card away."""
    with speaking(ENGLISH):
        scene, told, _note = pictured(record, node, seat, node.last_step - node.first_step)
        seen = [seat, node.depth, *map(in_words, (told.text, *scene.description))]
    return f"{crc32(json.dumps(seen).encode()):x}"


class Landmarks(OnMove, name="landmarks"):
    """All that can be marked once this move is made, and a name for its unsaved note."""

    def run(self, viewer: Connection) -> Reply:
        node = self.at(viewer)
        return {
            "landmarks": [*map(as_numbers, viewer.frames().landmarks(node))],
            "draft": _draft_name(viewer.session.record, node, viewer.seat),
        }


class AsPython(Command, name="python"):
    slow = True

    def run(self, viewer: Connection) -> Reply:
        if viewer.seat != "all":
            raise ValueError(_("The Python shows every card. First look with all cards open."))
        return {"text": game_in_python(viewer.session.record)}
