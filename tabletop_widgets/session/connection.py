"""One viewer of a session: their role, seat and language, and what they have been sent."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import read_seat
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.text.messages import ENGLISH, speaking

from . import forms
from .frames import Frames, SentSoFar, Viewpoint, frames_for
from .game_info import game_info
from .python_source import source_of
from .session import Cue, Role, Session
from .wire import Status, Update, worded


class Connection:
    """Viewers who need seats of their own each have a session, round the same record."""

    def __init__(
        self, session: Session, commands: Mapping[str, type], language: str | None = None
    ) -> None:
        self.session = session
        self.commands = commands  # All that they may ever send, from `command.by_name`.
        self.language = language or ENGLISH
        self.language_open = not language  # Whether the page's own language is to decide.
        self.narrow = False
        self.step = session.record.tree.head.last_step
        self.number = 0  # Of the latest update.
        self.cued = 0  # The number of the latest update that moved the page to a step.
        self.watching = False  # Whether the table is on any screen.
        self.on_change: Callable[[], None] = lambda: None
        self._head = session.record.tree.head
        self._until = 0
        self._moved = False  # Whether the page has yet to be told of a cue.
        self._frames: dict[Viewpoint, tuple[Frames, SentSoFar]] = {}
        self._status: dict[str, Any] = {}
        self._about: object = None
        session.join(self._follow)

    def close(self) -> None:
        self.session.leave(self._follow)
        self.rest()

    def start_afresh(self) -> None:
        """Make the next update a whole one."""
        self._status = {}

    def rest(self) -> None:
        """Nobody is looking, so let go of the frames."""
        self.watching, self._frames = False, {}
        self.start_afresh()

    @contextmanager
    def attending(self) -> Iterator[None]:
        """Hold the game still, and put words into this viewer's language."""
        with self.session.record.lock, speaking(self.language, self.you):
            yield

    # Who this is

    @property
    def role(self) -> Role:
        return self.session.guide.role(self.session.seated_game).intersection(self.commands)

    @property
    def seat(self) -> Seat:
        return self.session.seated_game.seat

    @property
    def you(self) -> int:
        """The seat that the table calls "you", or 0. On a shared screen, players go by name."""
        seated_game = self.session.seated_game
        if seated_game.hot_seat or seated_game.by_name:
            return 0
        return self.seat if isinstance(self.seat, int) else seated_game.learner or 0

    def look_as(self, seat: object) -> None:
        seated_game = self.session.seated_game
        seated_game.seat = read_seat(seat, seated_game.record.engine.players)
        seated_game.record.seat_plan = seated_game.plan

    # Where in the game they are

    def cue(self, cue: Cue) -> None:
        self.step, self._until = cue
        self._moved, self._head = True, self.session.record.tree.head

    def _follow(self) -> None:
        head = self.session.record.tree.head
        if head is not self._head:
            self.cue(self.arriving_at(head.last_step, self._head.last_step))
        self.on_change()

    def arriving_at(self, last_step: int, before: int) -> Cue:
        """How a move that was made elsewhere is shown."""
        return Cue(last_step)

    # What they are sent

    def status(self) -> Status:
        session, seat, role = self.session, self.seat, self.role
        seated_game, record = session.seated_game, session.record
        state, screen = record.state, seated_game.review_screen
        return {
            "game": session.number,
            "script": f"{session.number}/{seat}/{self.language}/{self.narrow:d}",
            "names": [*record.names],
            "seat": seat,
            "you": self.you or None,
            "head": record.tree.head.id,
            # With the seed or the position in hand, any card can be worked out.
            "python": source_of(record) if seat == "all" and "save" in role else "",
            "may": sorted(role),
            "languageOpen": self.language_open,
            "hotSeat": seated_game.hot_seat,
            "handOver": seated_game.hand_over_to if "reveal" in role else None,
            "botToMove": seated_game.bot_to_move,
            "winners": None if state.to_move else [*state.winners],
            "canGoBack": bool(session.earlier),
            "showing": seated_game.showing,
            "trouble": seated_game.trouble,
            "editor": seated_game.editor.panel() if seated_game.editor and "set" in role else None,
            "unseated": forms.seating_form(seated_game) if "sit" in role else None,
            "review": screen.panel() if screen and seat in ("all", screen.review.player) else None,
            "lesson": None,
            "course": None,
            **(seated_game.demo.status() if seated_game.demo else {"demo": None, "poll": None}),
            **session.guide.status(seated_game),
        }

    @property
    def _viewpoint(self) -> Viewpoint:
        facing = self.session.seated_game.facing
        return Viewpoint(self.seat, self.language, self.narrow, self.you, facing)

    def frames(self) -> Frames:
        viewpoint = self._viewpoint
        frames = frames_for(self.session.record, viewpoint)
        if self._frames.get(viewpoint, (None,))[0] is not frames:
            self._frames[viewpoint] = frames, SentSoFar()
        return frames

    def _may_move_at(self, node: Node) -> bool:
        return "play" in self.role and self.seat in ("all", node.state.to_move)

    def update(self, *, whole: bool = False) -> Update | None:
        """What has changed since the last call, or with `whole`, all that a fresh page needs."""
        with self.attending():
            record, viewpoint = self.session.record, self._viewpoint
            whole = whole or not self._status
            if self._status.get("game") != self.session.number:
                self._frames = {}
            frames = self.frames()
            frames.catch_up()
            if self._may_move_at(record.tree.head):
                frames.add_offers(record.tree.head)
            status: Any = worded(self.status())
            changed: Any = {k: v for k, v in status.items() if self._status.get(k, ...) != v}
            sent, facts = self._frames[viewpoint][1], (record.engine, self.language)
            update: Update = {"status": status if whole else changed}
            if whole or sent != frames.extent:
                update["news"] = frames.news(SentSoFar() if whole else sent)
            if whole or self._about != facts:
                update["about"] = game_info(record.engine)
            if changed or sent != frames.extent or self._moved:
                self.number += 1
            elif not whole:
                return None
            if self._moved:
                self.cued = self.number
            if self._moved or whole:
                update["cue"] = [self.step, self._until, self.cued]
            self._frames[viewpoint] = frames, frames.extent
            self._status, self._about, self._moved = status, facts, False
            update["number"] = self.number
            if whole:
                update["whole"] = True
            return update
