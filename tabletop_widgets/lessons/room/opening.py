"""A room that is open: its parts put together, and the widget that shows it."""

import asyncio
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from ...frontends.widget import Table
from ...game import game_of
from ...session.stills import Page
from ...session.wire import Reply
from ...text.markup import html
from ...text.messages import _, in_words
from .. import course_table  # noqa: F401 - importing the commands registers them.
from ..chapter import Chapter
from . import desk_commands  # noqa: F401
from .folder import Folder, folder_for
from .listener import Listener
from .loop import on_loop, put_replies_first
from .meeting import Meeting
from .projector import Projector

_OPEN: dict[Path, "Opening"] = {}
_GATHER_SECONDS = 0.3  # The teacher's screen hears of all that happens in so long at once.
_IDLE_SECONDS = 10  # And this often regardless, as people get stuck by doing nothing.


class DeskWidget(Table):
    def _answer(self, message: Mapping[str, Any], on_slow: Callable[[], None]) -> Reply:
        return on_loop(lambda: Table._answer(self, message, on_slow))  # noqa: SLF001

    def _take_snapshot(self) -> bytes | None:
        return on_loop(super()._take_snapshot)

    def _still(self) -> Page:
        """A saved notebook keeps neither the code nor any name."""
        assert isinstance(self._viewer, Projector)
        text = _("A room for a live class: {title}", title=self._viewer.meeting.chapter.title)
        return Page(in_words(text), f"<p>{html(text)}</p>")


class Opening:
    """Make it and call it on the rooms' loop."""

    def __init__(self, chapter: Chapter, network: bool, language: str | None) -> None:
        path = folder_for(chapter.title)
        if path in _OPEN:
            _OPEN[path].close(ended=False)  # Its cell has been run again.
        folder = Folder(path)
        try:
            self.meeting = Meeting(chapter, folder, language)
            self._listener = Listener(self.meeting, network)
        except Exception:
            folder.close()
            raise
        self.projector = Projector(self.meeting, self._listener, lambda: self.close(ended=True))
        _OPEN[path] = self
        put_replies_first(True)
        self._timer = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._tell)
        self.meeting.on_change = self._tell_soon
        self.meeting.changed()

    def widget(self) -> DeskWidget:
        return DeskWidget(self.projector, game_of)

    def _tell_in(self, seconds: float) -> None:
        self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._tell)

    def _tell_soon(self) -> None:
        if self._timer.when() > asyncio.get_running_loop().time() + _GATHER_SECONDS:
            self._tell_in(_GATHER_SECONDS)

    def _tell(self) -> None:
        self._tell_in(_IDLE_SECONDS)
        self.projector.on_change()

    def close(self, *, ended: bool) -> None:
        meeting = self.meeting
        if _OPEN.get(meeting.folder.path) is not self:
            return
        del _OPEN[meeting.folder.path]
        meeting.on_change, meeting.ended = lambda: None, ended
        self._timer.cancel()
        self._listener.close()
        meeting.changed()
        meeting.folder.close()
        put_replies_first(bool(_OPEN))
        meeting.ended = True
        self.projector.cover()
        self.projector.on_change()
