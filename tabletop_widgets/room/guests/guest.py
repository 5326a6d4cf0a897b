"""One learner in a room: their place, their work, and the line to their phone."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from time import thread_time
from typing import Any, NamedTuple, Protocol, TypeVar

from tabletop_widgets import limits
from tabletop_widgets.session import wire
from tabletop_widgets.session.command import answer, asked_in
from tabletop_widgets.session.repeats import LatestReplies
from tabletop_widgets.session.seated_game import SeatedGame, seated
from tabletop_widgets.session.session import Cue, Guide
from tabletop_widgets.teaching.course.chapter import Chapter
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.reading import free_text
from tabletop_widgets.text.words import sentences

from ..rate_limit import RateLimit
from ..storage.folder import Folder
from ..threads import HELPERS, SEARCHER, ahead_of_searches
from .own_pace import OwnPace
from .private_errors import errors_to
from .viewers import GUEST, Follower

T = TypeVar("T")
_GROWING = ("play", "say", "answer", "nudge", "solution")


class Placement(NamedTuple):
    """Where the class's activity puts a guest. A `shared` game is other guests' too."""

    guide: Guide
    seated_game: SeatedGame
    shared: bool = False
    cue: Cue | None = None


class Host(Protocol):
    """What guests and their tables know of the room."""

    chapter: Chapter
    folder: Folder
    code: str

    def changed(self) -> None: ...

    def report(self, error: Exception, where: str) -> None:
        """Only the teacher is told."""


class Line(Protocol):
    def wake(self) -> None:
        """There may be something new to send."""

    def dismiss(self, why: str, *, forget: bool = False) -> None:
        """With `forget`, the phone's secret is of no more use."""


def digest(secret: str) -> str:
    """A folder that is passed on must not let anybody into a seat."""
    return sha256(secret.encode(errors="replace")).hexdigest()


def read_name(typed: object) -> str:
    name = " ".join(free_text(typed, _("Your name"), limits.NAME_CHARS).split())
    if not any(letter.isalnum() for letter in name):
        raise ValueError(_("Type your name, so that your teacher knows who you are."))
    return name


class _Viewer(Follower):
    """Whatever is on their table, a guest sees whose place this is."""

    def __init__(self, guest: "Guest", seated_game: SeatedGame) -> None:
        super().__init__(seated_game, guest.own_pace, GUEST)
        self._guest, self.narrow, self.on_change = guest, True, guest.wake

    def status(self) -> wire.Status:
        status, guest = super().status(), self._guest
        status["who"] = {"name": guest.name, "owner": guest.key, "asking": False, "known": []}
        status["trouble"] = sentences(status["trouble"], *guest.notices())
        return status


class Guest:
    def __init__(self, number: int, name: str, host: Host, bookmark: dict[str, Any]) -> None:
        self.number, self.name, self.secret = number, name, ""
        self.key = f"{host.code} {number}"  # No other guest of any class has it.
        self.bookmark = bookmark
        self.vacant = False  # Whether whoever joins under this name next takes this place.
        self.unconfirmed = False  # Whether they took it so, and have done nothing since.
        self._host, folder = host, host.folder
        self.line: Line | None = None
        self.behind = False  # Whether anything may have changed since their last update.
        self.rate_limit = RateLimit(limits.GUEST_RATE, limits.GUEST_BURST)
        self.turn = asyncio.Lock()  # Held while a command of theirs runs, or an update is made.
        self.replies = LatestReplies()
        self.own_pace = OwnPace(host.chapter)
        self.place: Placement | None = None  # None is at their own pace.
        self._folder, self._file = folder, f"results/learner-{number}.json"
        self._kept_bytes = 0
        self._drawn: object = None
        self.gradebook = self.own_pace.gradebook
        self.gradebook.take_in(folder.results_in(self._file))
        self.gradebook.listeners.append(lambda: folder.keep(self._file, self._results))
        self.rename(name)
        self._game = f"learner-{number}"
        if record := folder.game(self._game):
            self.own_pace.take_up(seated(record, 1, "greedy"))
        self._kept_head = record and record.tree.head
        try:
            seated_game = self.own_pace.go_to(bookmark)
        except Exception:  # The item's check may have been rewritten since.
            seated_game = self.own_pace.go_to({})
        self.viewer = _Viewer(self, seated_game)
        self._own = [self.viewer.session.seated_game]

    def _results(self) -> str:
        text = self.gradebook.download()[1]
        self._kept_bytes = len(text)
        return text

    def rename(self, name: str) -> None:
        self.name = name
        self.gradebook.rename(name)
        self.wake()

    def set_apart(self) -> None:
        """Out of the results that are graded."""
        among_others, self._file = self._file, f"removed/learner-{self.number}.json"
        self._folder.writer.keep(among_others, self._results, move_to=self._file)

    def notices(self) -> Sequence[str]:
        taken = _(
            "Welcome back, {name}: your earlier work is here. If that was another {name}, press"
            " “Not you?” and add an initial to your name.",
            name=self.name,
        )
        unsaved = _(
            "Your teacher's computer cannot save just now. Go on: the room holds your work, and"
            " keeps trying."
        )
        return [taken] * self.unconfirmed + [unsaved] * bool(self._folder.writer.unsaved)

    def wake(self) -> None:
        self.behind = True
        if line := self.line:
            line.wake()

    def move_to(self, place: Placement | None) -> None:
        """Their own work waits, just as they left it."""
        session, chapter = self.viewer.session, self._host.chapter
        if self.place is None:
            self._own = [*session.earlier, session.seated_game]
        moved = place is not self.place
        if self.own_pace.chapter is not chapter:
            self.behind = True
            if seated_game := self.own_pace.change_to(chapter):
                self._own, moved = [seated_game], moved or place is None
        if not moved:
            return
        self.place, self.behind = place, True
        if place:
            fresh = place.shared and len(place.seated_game.record.tree.line) == 1
            cue = place.cue or (Cue(0, 10**6) if fresh else None)
            self.viewer.go(place.guide, place.seated_game, cue)
        else:
            self.viewer.go(self.own_pace, self._own[-1])
            session.earlier = self._own[:-1]

    def _report(self, error: Exception) -> None:
        heading = self.viewer.session.guide.heading()
        self._host.report(error, heading[0] if heading else self.own_pace.title)

    def _carry_out(self, message: Mapping[str, Any]) -> wire.Reply:
        full = len(self.viewer.session.record.tree.nodes) > limits.GUEST_MOVES
        full |= self.place is None and self._kept_bytes > limits.GUEST_RESULTS_BYTES
        if full and message.get("do") in _GROWING:
            with self.viewer.attending():
                return wire.worded(wire.Reply(error=_("The room can keep no more of these.")))
        reply = answer(self.viewer, message, screen=lambda: errors_to(self._report))
        self.bookmark = self.own_pace.bookmark()
        record = self.own_pace.first_game
        if record and record.tree.head is not self._kept_head:
            self._kept_head = record.tree.head
            self._folder.keep_game(self._game, record)
        return reply

    def _update(self) -> wire.Update | None:
        self.behind = False
        if self._shares:
            # Kept, so that coming back from a review or a dropped link draws nothing again.
            self._drawn = self.viewer.frames()
        return self.viewer.update()

    @property
    def reviewing(self) -> bool:
        return bool(self.viewer.session.seated_game.review_screen)

    @property
    def _shares(self) -> bool:
        return bool(self.place and self.place.shared and not self.reviewing)

    async def update(self) -> wire.Update | None:
        """A review has a whole round to draw."""
        return await self._run(self._update, long=self.reviewing)

    async def carry_out(self, message: Mapping[str, Any]) -> wire.Reply:
        """Nothing is acknowledged until the disk has it, or the guest is told that it has not."""
        command, writer = message.get("do"), self._folder.writer
        before = writer.latest
        # The right owner can still claim a place in which a namesake has done nothing.
        self.unconfirmed &= command in ("hello", "language")
        self.vacant = self.unconfirmed
        # Back may lead from a review to a shared game.
        if command in ("hello", "back"):
            reply = self._carry_out(message)
        else:
            long = asked_in(message, GUEST).searches
            reply = await self._run(lambda: self._carry_out(message), long=long)
        self._host.changed()
        if writer.latest is not before:
            await writer.written()
        return reply

    async def _run(self, deed: Callable[[], T], *, long: bool) -> T:
        """What touches nobody else runs on another thread, as a bot or a search may take long."""
        loop = asyncio.get_running_loop()
        if long and not self._shares:
            return await loop.run_in_executor(SEARCHER, deed)
        with ahead_of_searches():
            if not self._shares:
                return await loop.run_in_executor(HELPERS, deed)
            began, done = thread_time(), deed()
        # Everybody waits for this, so nobody may go on taking more than a fifth of the time.
        self.rate_limit.spend(5 * (thread_time() - began) * limits.GUEST_RATE)
        return done
