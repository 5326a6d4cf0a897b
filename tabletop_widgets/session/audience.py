"""The phones that a demo can reach. A room provides them for as long as it is open."""

from collections.abc import Callable
from typing import Protocol

from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.tree import Node

from .wire import Poll


class Audience(Protocol):
    """A room's phones, for one demo. No method waits for the room, which may want the table."""

    following: bool

    def show(self, node: Node, step: int) -> None:
        """Put a step on every phone, and end any vote."""

    def ask(self, node: Node) -> None:
        """Put the move after this one to the vote."""

    def poll(self, node: Node) -> Poll | None:
        """The votes on the move after this one. Each bar's key is a move."""

    def release(self) -> None:
        """The phones go back to what they were doing."""


OPEN_ROOMS: list[Callable[[Record, Seat, Callable[[], None]], Audience]] = []
"""Each is given the game, the seat, and what to call when the votes change. The latest is last."""
