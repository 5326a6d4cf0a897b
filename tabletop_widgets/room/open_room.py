"""A room that is open: its parts put together, from one class to the next."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.formats.files import FileProblem
from tabletop_widgets.game import game_of
from tabletop_widgets.session.audience import OPEN_ROOMS, Audience
from tabletop_widgets.teaching.course.chapter import Chapter
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import sentences

from .classroom import Classroom, lesson_key
from .demo_audience import DemoAudience
from .desk import notices
from .desk.commands import TEACHING
from .desk.projector import Projector
from .desk.widget import DeskWidget
from .network.listener import Listener
from .storage import class_file
from .storage.class_file import LessonKey
from .storage.classes import classes_on, folder_for, unused_folder
from .storage.folder import Folder
from .threads import put_replies_first

_OPEN: dict[tuple[Path, LessonKey], "OpenRoom"] = {}
_GATHER_SECONDS = 0.3  # The teacher's screen hears of all that happens in so long at once.
_IDLE_SECONDS = 10  # And this often regardless, as people get stuck by doing nothing.
_RETRY_SECONDS = 2  # What the disk would not take is offered to it again this often.


def open_room(chapter: Chapter, network: bool, language: str | None) -> "OpenRoom":
    """If it is open already, its cell has been run again, and guests must notice nothing."""
    key = Path.cwd(), lesson_key(chapter, language)
    if key not in _OPEN:
        return OpenRoom(key, chapter, network)
    _OPEN[key].take_over(chapter, network)
    return _OPEN[key]


class OpenRoom:
    """Make it and call it on the rooms' loop."""

    def __init__(self, key: tuple[Path, LessonKey], chapter: Chapter, network: bool) -> None:
        self._key, self._network = key, network
        self._widget: DeskWidget | None = None
        self._open(chapter, folder_for(key[1], key[0]))
        self.projector = Projector(self, TEACHING)

    def _open(self, chapter: Chapter, path: Path) -> None:
        beside, lesson = self._key
        others = (one for one in classes_on(lesson, beside) if one.path != path and one.names)
        earlier = next(others, None)
        folder = Folder(path)
        try:
            classroom = Classroom(chapter, folder, lesson.language or None)
            moved = self._listen(classroom, self._network)
        except Exception:
            folder.close()
            raise
        self.classroom, self.news = classroom, notices.OpeningNews(moved=moved, earlier=earlier)
        self._say_who_came_back()
        self._rescued: object = None  # What the disk lacked when the teacher downloaded it.
        _OPEN[self._key] = self
        OPEN_ROOMS.append(self._audience)
        put_replies_first(True)
        self._timer = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._tell)
        self._retry(failing=False)
        classroom.on_change = self._tell_soon
        classroom.changed()
        folder.writer.flush()  # So that the next room to open knows whose folder this is.

    def _audience(self, record: Record, seat: Seat, on_change: Callable[[], None]) -> Audience:
        return DemoAudience(self.classroom, record, seat, on_change)

    def _tell_screens(self) -> None:
        self.projector.on_change()
        for listener in [*self.classroom.demo_listeners]:
            listener()

    def _say_who_came_back(self) -> None:
        other_items = notices.work_on_other_items(self.classroom)
        self.news = self.news._replace(
            came_back=bool(self.classroom.guests), other_items=other_items
        )

    def _listen(self, classroom: Classroom, network: bool) -> bool:
        """Whether the guests that it has must find it at a new address."""
        port, address = classroom.port, classroom.address
        self.listener = Listener(classroom, network)
        self._network, classroom.address = network, self.listener.address
        moved = address != classroom.address if address else port not in (0, classroom.port)
        if moved:
            classroom.free_everybody()
        return moved and bool(classroom.guests)

    def take_over(self, chapter: Chapter, network: bool) -> None:
        classroom = self.classroom
        if network != self._network:
            self.listener.close()
            try:
                self.news = self.news._replace(moved=self._listen(classroom, network))
            except ValueError:
                self._listen(classroom, self._network)
                raise
        classroom.change_to(chapter)
        self._say_who_came_back()
        # A page that has been reloaded may not know the old widget.
        (self._widget or self.projector).close()
        self._widget, self.projector = None, Projector(self, TEACHING)

    def new_class(self) -> None:
        self.close(ended=True)
        self._open(self.classroom.chapter, unused_folder(self._key[1], self._key[0]))
        self.projector.chosen = 0

    def widget(self) -> DeskWidget:
        self._widget = self._widget or DeskWidget(self.projector, game_of)
        return self._widget

    def _retry(self, failing: bool) -> None:
        writer = self.classroom.folder.writer
        if failing or writer.unsaved:
            writer.retry()
            self.classroom.begin(self.classroom.activity)  # Everybody is told how it stands.
        self._retrying = asyncio.get_running_loop().call_later(
            _RETRY_SECONDS, self._retry, bool(writer.unsaved)
        )

    def rescue(self) -> bytes:
        writer = self.classroom.folder.writer
        writer.flush()
        self._rescued = self._unsaved_work()
        return writer.archive()

    def _unsaved_work(self) -> dict[str, str | None]:
        held_back = self.classroom.folder.writer.held_back()
        return {name: text for name, text in held_back.items() if name != class_file.NAME}

    def _tell_in(self, seconds: float) -> None:
        self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._tell)

    def _tell_soon(self) -> None:
        if self._timer.when() > asyncio.get_running_loop().time() + _GATHER_SECONDS:
            self._tell_in(_GATHER_SECONDS)

    def _tell(self) -> None:
        self._tell_in(_IDLE_SECONDS)
        self._tell_screens()

    def close(self, *, ended: bool) -> None:
        """Raises FileProblem, and stays open, rather than lose work."""
        classroom, writer = self.classroom, self.classroom.folder.writer
        if _OPEN.get(self._key) is not self:
            return
        classroom.ended = ended
        classroom.changed()
        writer.retry()
        writer.flush()
        if writer.unsaved and self._unsaved_work() != self._rescued:
            classroom.ended = False
            classroom.changed()
            raise FileProblem(sentences(_("The room is still open."), notices.unsaved(classroom)))
        del _OPEN[self._key]
        OPEN_ROOMS.remove(self._audience)
        classroom.on_change = lambda: None
        self._timer.cancel()
        self._retrying.cancel()
        self.listener.close()
        classroom.folder.close()
        put_replies_first(bool(_OPEN))
        classroom.ended = True
        self.projector.cover()
        self._tell_screens()
