"""The teacher's screen: the desk, and whatever has been put on its table."""

from collections.abc import Callable

from ...engine.record import Record
from ...engine.tree import Node
from ...formats.results import Go
from ...session import roles, wire
from ...session.roles import Role
from ...session.session import Cue, Guide
from ...session.sitting import Sitting, seated
from ...text.languages import asked_for
from ...text.messages import _
from ..gradebook import Gradebook
from ..guide import Exercises
from ..marker import replay
from ..trial import Task
from . import desk
from .listener import Listener
from .meeting import Meeting
from .tables import ClassTable
from .viewers import Follower
from .vote import Vote

TEACHING = Role(
    {
        *("origin", "desk", "lock", "end", "own-pace", "vote", "play-out", "seat-all", "watch"),
        *("learner", "attempt", "rename", "remove", "free", "to-bot"),
    }
)
_WATCHING = roles.SPECTATOR - {"page"}
_TRYING = Role({"play", "say", "why", "pick", "offers", "branch", "answer", "retry"})


class _Watching(Guide):
    def role(self, sitting: Sitting) -> Role:
        return _WATCHING


class _Shown(Exercises):
    """The class can work on from an attempt, unless they are still voting."""

    def __init__(self, item: Task, vote: Vote | None, aside: str) -> None:
        self._vote, self._aside = vote, aside
        super().__init__([item], Gradebook(None))

    def role(self, sitting: Sitting) -> Role:
        return _WATCHING if self._vote and self._vote.open else super().role(sitting)

    def panel(self) -> wire.Lesson:
        return {**super().panel(), "aside": self._aside}

    def play(self, sitting: Sitting, move: str, at: Node) -> Cue:
        self._aside = ""
        return super().play(sitting, move, at)


class Projector(Follower):
    def __init__(self, meeting: Meeting, listener: Listener, end: Callable[[], None]) -> None:
        self.meeting, self.listener, self.end = meeting, listener, end
        self.origin = ""  # Of the teacher's page, which alone knows how a hub is reached.
        self.chosen = 0  # The guest whose details are open.
        self.caption = ""  # Empty while the desk covers the table.
        self.vote: Vote | None = None
        self.played_out = ""
        self._table: ClassTable | None = None
        blank = meeting.chapter.exercises()[0].start().record
        super().__init__(seated(blank, "spectator"), _Watching(), _WATCHING | _TRYING)
        # `set_language` is the teacher's own choice, and does not reach the guests.
        if language := asked_for(meeting.language):
            self.language, self.language_open = language, False

    @property
    def role(self) -> Role:
        return super().role | (set() if self.meeting.ended else TEACHING)

    @property
    def address(self) -> str:
        address = self.listener.address
        return self.origin + address if address.startswith("/") else address

    def status(self) -> wire.Status:
        return {
            **super().status(),
            "caption": self.caption,
            "door": desk.door(self.meeting, self.address, self.listener.reach),
            "desk": desk.desk(self.meeting, self.chosen),
            "poll": desk.poll(self.meeting, self.vote, self.played_out) if self.vote else None,
        }

    def update(self, *, whole: bool = False) -> wire.Update | None:
        if self._table and self._table.record is not self.session.record:
            self.watch(self._table)  # Somebody's name has changed.
        return super().update(whole=whole)

    def _put(self, caption: str, guide: Guide, sitting: Sitting, cue: Cue | None = None) -> None:
        self.caption, self.vote, self._table = caption, None, None
        self.go(guide, sitting, cue)

    def cover(self) -> None:
        blank = self.meeting.chapter.exercises()[0].start().record
        self._put("", _Watching(), seated(blank, "spectator"))

    def watch(self, table: ClassTable) -> None:
        self._put(_("Table {number}", number=table.number), _Watching(), table.watched())
        self._table = table

    def show_game(self, caption: str, record: Record) -> None:
        self._put(caption, _Watching(), seated(record.copy(), 1))

    def show(
        self, caption: str, item: Task, go: Go | None, vote: Vote | None = None, aside: str = ""
    ) -> None:
        guide = _Shown(item, vote, aside)
        start = guide.trial.record.tree.head
        if go:
            replay(guide.trial, go)
        sitting = guide.sitting()
        self._put(caption, guide, sitting, go and guide.playback(sitting, start))
        self.vote = vote

    def show_vote(self, vote: Vote, choice: str = "") -> None:
        go = vote.choices()[choice][1] if choice else None
        self.show(_("Everybody votes"), vote.item, go, vote)
        self.played_out = choice
