"""A game given as a demo. It runs on a copy, so leaving the script changes nothing."""

from collections.abc import Callable

from tabletop_widgets.analysis.odds.side_lines import shown_to
from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.text.messages import _

from . import wire
from .audience import OPEN_ROOMS, Audience


class Demo:
    def __init__(self, game: Record, seat: Seat, branches: object = False) -> None:
        self.game, self.seat = game, seat
        self.record = shown_to(game, seat, branches)
        self.record.advises = False
        self.record.go_to(self.record.tree.head.leaf())
        self.script = [*self.record.tree.line]
        self.found = 0
        self.audience: Audience | None = None
        self._shown = self.script[0], self.first_step  # What the projector has on screen.

    @property
    def first_step(self) -> int:
        return self.script[0].last_step

    def on_script(self, node: Node) -> bool:
        return node in self.script[node.depth : node.depth + 1]

    def play(self, move: str, at: Node) -> Node:
        """The script's own move leaves the rest of the script to come."""
        node = self.record.play(move, at)
        self.found = node.id if self.on_script(node) else 0
        if self.found:
            self.record.go_to(self.script[-1])
        return node

    def return_to_script(self) -> Node:
        """Gives the move at which it was left."""
        fork = next(node for node in reversed(self.record.tree.line) if self.on_script(node))
        self.record.go_to(self.script[-1])
        self.found = 0
        return fork

    def show(self, step: int) -> None:
        line = self.record.tree.line
        shown = next(node for node in reversed(line) if node.first_step <= step), step
        if self.audience and self.audience.following and shown != self._shown:
            self.audience.show(*shown)
        self._shown = shown

    def phones(self, on_change: Callable[[], None]) -> Audience:
        """Those of the latest room. They follow from now on."""
        if not OPEN_ROOMS:
            raise ValueError(_("This room is closed. Run its cell again."))
        if not (self.audience and self.audience.following):
            self.audience = OPEN_ROOMS[-1](self.record, self.seat, on_change)
            self.audience.show(*self._shown)
        return self.audience

    def release_phones(self) -> None:
        if self.audience:
            self.audience.release()

    def status(self) -> wire.Status:
        following = self.audience and self.audience.following
        node, step = self._shown
        return {
            "demo": {
                "last": self.script[-1].id,
                "found": self.found,
                "kind": "live",
                "phones": "following" if following else "away" if OPEN_ROOMS else "",
            },
            "poll": self.audience.poll(node) if self.audience and step == node.last_step else None,
        }
