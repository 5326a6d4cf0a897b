"""The teacher's screen: the desk, and whatever has been put on its table."""

from typing import Protocol

from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.formats.results import LoggedAttempt
from tabletop_widgets.session import roles, wire
from tabletop_widgets.session.command import Commands, by_name
from tabletop_widgets.session.seated_game import SeatedGame, seated
from tabletop_widgets.session.session import Cue, Guide, Role
from tabletop_widgets.teaching.results.gradebook import Gradebook
from tabletop_widgets.teaching.table.commands import GiveAnswer, Retry
from tabletop_widgets.teaching.table.exercise_guide import ExerciseGuide
from tabletop_widgets.teaching.trial import ExerciseLike
from tabletop_widgets.text.languages import asked_for
from tabletop_widgets.text.messages import _

from ..activities.shown_answers import show_solution
from ..activities.tables import GameTable
from ..activities.vote import Vote, VoteOutcome
from ..classroom import Classroom
from ..guests.viewers import MOVING, Follower
from ..network.listener import Listener
from . import status
from .notices import OpeningNews, turned_away

_WATCHING = Role(roles.SPECTATOR)
_TRYING = roles.SPECTATOR | MOVING | by_name(GiveAnswer, Retry)


class Opened(Protocol):
    """The room, which goes on from one class to the next."""

    classroom: Classroom
    listener: Listener
    news: OpeningNews

    def close(self, *, ended: bool) -> None: ...

    def new_class(self) -> None: ...

    def rescue(self) -> bytes: ...


class _Watching(Guide):
    def role(self, seated_game: SeatedGame) -> Role:
        return _WATCHING


class _Shown(ExerciseGuide):
    """The class can work on from an attempt, unless they are still voting."""

    def __init__(self, item: ExerciseLike, vote: Vote | None, aside: str) -> None:
        self._vote, self._aside = vote, aside
        self.judged: tuple[Node, VoteOutcome] | None = None  # A vote's choice, and where it led.
        super().__init__([item], Gradebook(None))

    def role(self, seated_game: SeatedGame) -> Role:
        return _WATCHING if self._vote and self._vote.open else super().role(seated_game)

    def panel(self) -> wire.Lesson:
        panel: wire.Lesson = {**super().panel(), "aside": self._aside}
        if self.judged and self.judged[0] is self.trial.record.tree.head and not self.trial.parts:
            outcome = self.judged[1]
            panel["message"] = outcome.why
            if outcome.standing == "lost":
                panel.update({"verdict": "failed", "playable": False})
        return panel

    def play(self, seated_game: SeatedGame, move: str, at: Node) -> Cue:
        self._aside = ""
        return super().play(seated_game, move, at)


class Projector(Follower):
    def __init__(self, room: Opened, teaching: Commands) -> None:
        self._teaching = Role(teaching)
        self.room = room
        self.origin = ""  # Of the teacher's page, which alone knows how a hub is reached.
        self.chosen = 0  # The guest whose details are open.
        self.caption = ""  # Empty while the desk covers the table.
        self.vote: Vote | None = None
        self._table: GameTable | None = None
        super().__init__(self._blank(), _Watching(), {**_TRYING, **teaching})
        # `set_language` is the teacher's own choice, and does not reach the guests.
        if language := asked_for(self.classroom.language):
            self.language, self.language_open = language, False

    @property
    def classroom(self) -> Classroom:
        return self.room.classroom

    @property
    def role(self) -> Role:
        return super().role | (set() if self.classroom.ended else self._teaching)

    @property
    def address(self) -> str:
        listener = self.room.listener
        return self.origin + listener.address if listener.is_behind_jupyter else listener.address

    def status(self) -> wire.Status:
        refusal = turned_away(self.room.listener, self.origin)
        return {
            **super().status(),
            "caption": self.caption,
            "door": status.door(
                self.classroom, self.address, self.room.listener.reach_at(self.address)
            ),
            "desk": status.desk(self.classroom, self.chosen, self.room.news, refusal),
            "poll": status.poll(self.classroom, self.vote) if self.vote else None,
        }

    def update(self, *, whole: bool = False) -> wire.Update | None:
        if self._table and self._table.record is not self.session.record:
            self.watch(self._table)  # Somebody's name has changed.
        return super().update(whole=whole)

    def _put(
        self, caption: str, guide: Guide, seated_game: SeatedGame, cue: Cue | None = None
    ) -> None:
        self.caption, self.vote, self._table = caption, None, None
        self.go(guide, seated_game, cue)

    def _blank(self) -> SeatedGame:
        """A table must hold some game, even while the desk covers it."""
        return seated(self.classroom.chapter.exercises()[0].start().record, "spectator")

    def cover(self) -> None:
        self._put("", _Watching(), self._blank())

    def watch(self, table: GameTable) -> None:
        self._put(_("Table {number}", number=table.number), _Watching(), table.watched)
        self._table = table

    def show_game(self, caption: str, record: Record) -> None:
        self._put(caption, _Watching(), seated(record.copy(), 1))

    def show(
        self,
        caption: str,
        item: ExerciseLike,
        go: LoggedAttempt | None,
        vote: Vote | None = None,
        aside: str = "",
    ) -> None:
        guide = _Shown(item, vote, aside)
        start = guide.trial.record.tree.head
        if go:
            guide.trial.replay(go)
        if vote and not vote.open:
            guide.judged = (guide.trial.record.tree.head, vote.outcome(go)) if go else None
            guide.gradebook.listeners.append(lambda: self._worked_on(vote, guide))
        seated_game = guide.seated_game()
        self._put(caption, guide, seated_game, go and guide.playback(seated_game, start))
        self.vote = vote

    def _worked_on(self, vote: Vote, guide: _Shown) -> None:
        if guide.trial.verdict in ("solved", "shown"):
            show_solution(vote, self.classroom.chapter, self.classroom.guests.values())

    def show_vote(self, vote: Vote) -> None:
        choice = vote.choices().get(vote.played_out)
        try:
            self.show(_("Everybody votes"), vote.item, choice and choice[1], vote)
        except Exception:  # The teacher's check has raised, which `mishap` tells of.
            self.show(_("Everybody votes"), vote.item, None, vote, aside=self.classroom.mishap)
