"""A table's game and seating, shared by everybody who looks at it."""

from collections.abc import Callable
from typing import NamedTuple

from tabletop_widgets.analysis.coach.review import RoundReview
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.tree import Node

from .seated_game import SeatedGame
from .wire import Status

_GAMES_KEPT = 20

Role = frozenset[str]
"""The names of the commands that may be sent."""


class Cue(NamedTuple):
    """The step to show, and the step to play on to."""

    step: int
    until: int = 0


class Guide:
    """Leads a session, as a lesson does. With no lesson, the guide is `roles.FreePlay`."""

    def role(self, seated_game: SeatedGame) -> Role:
        """The most that anybody may do now."""
        raise NotImplementedError

    def take_up(self, seated_game: SeatedGame) -> None:
        """A kept game is about to be continued."""

    def judges(self, seated_game: SeatedGame) -> bool:
        """Whether this game is an exercise, rather than somebody's own."""
        return False

    def play(self, seated_game: SeatedGame, move: str, at: Node) -> Cue:
        if seated_game.demo:
            node = seated_game.demo.play(move, at)
            return Cue(node.first_step, node.last_step)
        first = seated_game.record.play(move, at).first_step
        seated_game.run_bots()
        return Cue(first, seated_game.record.tree.head.last_step)

    def reviewed(self, review: RoundReview) -> str:
        """A review is ready. Gives anything that should be said with it."""
        return ""

    def status(self, seated_game: SeatedGame) -> Status:
        return {}

    def heading(self) -> tuple[str, str] | None:
        """A title and a goal for the still picture."""
        return None


class Session:
    def __init__(self, seated_game: SeatedGame, guide: Guide) -> None:
        self.seated_game = seated_game
        self.guide = guide
        self.earlier: list[SeatedGame] = []
        self.number = 0  # Counts the games shown, so that a click on an earlier one is known stale.
        self.warned = False  # Whether it has been said that games cannot be kept.
        self.shelves = True  # Whether its games are kept on this computer's shelf.
        self._viewers: list[Callable[[], None]] = []
        seated_game.run_bots()
        self._head = self.record.tree.head

    @property
    def record(self) -> Record:
        return self.seated_game.record

    def join(self, viewer: Callable[[], None]) -> None:
        """Have a viewer told of every change, whether a table or a cell makes it."""
        if not self._viewers:
            self.record.listeners.append(self.announce)
        self._viewers.append(viewer)

    def leave(self, viewer: Callable[[], None]) -> None:
        if viewer in self._viewers:
            self._viewers.remove(viewer)
            if not self._viewers:
                self.record.listeners.remove(self.announce)
                self._release_phones()

    def _release_phones(self) -> None:
        if self.seated_game.demo:
            self.seated_game.demo.release_phones()

    def announce(self) -> None:
        """Saying this when nothing has changed is harmless."""
        before, self._head = self._head, self.record.tree.head
        if before is not self._head:
            self.seated_game.cover(before.state)
        for viewer in [*self._viewers]:
            viewer()

    def switch_to(self, seated_game: SeatedGame) -> None:
        """Put another game on the table, in place of this one."""
        self._release_phones()
        if self._viewers:
            self.record.listeners.remove(self.announce)
            seated_game.record.listeners.append(self.announce)
        self.seated_game, self._head = seated_game, seated_game.record.tree.head
        self.number += 1

    def detour_to(self, seated_game: SeatedGame) -> None:
        """Like `switch_to`, with a way back, though not to an example or a half-made position."""
        left = self.seated_game
        if not (left.showing or left.editor or left.unseated):
            self.earlier = [*self.earlier, left][-_GAMES_KEPT:]
        self.switch_to(seated_game)
