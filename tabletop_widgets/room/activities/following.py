"""The phones follow a demo that is on the projector."""

from collections.abc import Sequence
from dataclasses import replace

from tabletop_widgets.engine.notes import Note
from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.session import wire
from tabletop_widgets.session.seated_game import SeatedGame, seated
from tabletop_widgets.session.session import Cue, Guide, Role
from tabletop_widgets.text.messages import _

from ..guests.guest import Guest, Placement


class _Watching(Guide):
    def role(self, seated_game: SeatedGame) -> Role:
        return Role({"hello", "language"})

    def status(self, seated_game: SeatedGame) -> wire.Status:
        last = seated_game.record.tree.head.id
        return {
            "caption": _("Following the demo"),
            "demo": {"last": last, "found": 0, "kind": "following", "phones": ""},
        }


class Following:
    """It has a game of its own, which gains each move as it is shown. So no phone is sent more."""

    def __init__(self, start: Record, seat: Seat) -> None:
        self.record, self._seat, self._step = start, seat, 0
        self._places: dict[Guest, Placement] = {}

    def show(self, moves: Sequence[tuple[str, Note]], step: int) -> None:
        record, node = self.record, self.record.tree.root
        with record.changing():
            for move, note in moves:
                node = node.child(move) or record.play(move, node)
                if node.note != note:
                    record.set_note(node, note)
            record.go_to(node)
        self._step = step
        for guest, place in self._places.items():
            if guest.place is place:
                guest.viewer.cue(Cue(step))

    def place_of(self, guest: Guest) -> Placement:
        if guest not in self._places or guest.place is not self._places[guest]:
            seated_game = replace(seated(self.record, self._seat), by_name=True)
            self._places[guest] = Placement(_Watching(), seated_game, True, Cue(self._step))
        return self._places[guest]
