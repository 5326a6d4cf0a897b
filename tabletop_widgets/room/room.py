"""The public face of a live class."""

import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.frontends.display import Displayed
from tabletop_widgets.game import Game
from tabletop_widgets.teaching.course.chapter import Chapter
from tabletop_widgets.teaching.course.syllabus import chapter_named, chosen
from tabletop_widgets.teaching.exercises.exercise import Exercise
from tabletop_widgets.teaching.grading.tables import Rows
from tabletop_widgets.teaching.results.item_matching import SHEET
from tabletop_widgets.teaching.worksheets.worksheet import Worksheet, chapter_of
from tabletop_widgets.text.languages import read_language
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.reading import one_of
from tabletop_widgets.text.words import quoted

if TYPE_CHECKING:
    from tabletop_widgets.frontends.widget import Table


def _chapter(lesson: object) -> Chapter:
    if isinstance(lesson, Worksheet):
        blurb = _("Work through these in any order. Your teacher sees how you are getting on.")
        return Chapter(SHEET, lesson.title, blurb, chapter_of(lesson).stages)
    if isinstance(lesson, str):
        return chapter_named(lesson)
    raise ValueError(_("Give a worksheet or a chapter's name, not {value}.", value=quoted(lesson)))


class Room(Displayed):
    """A live class on a worksheet or a chapter, which learners join in any browser.

    Only this computer can reach it, unless `network` is true or the server extension is on.
    Until `close()` ends the class, a `Room` on the same lesson and language goes on with it.

    >>> room = Room("olenon")
    >>> room.url == f"{room.url.partition('#')[0]}#{room.code}", room.learners
    (True, [])
    >>> room.close()
    """

    def __init__(
        self, lesson: Worksheet | str, *, network: bool = False, language: str | None = None
    ) -> None:
        if sys.platform == "emscripten":
            raise ValueError(
                _(
                    "JupyterLite runs inside your browser, where no phone can reach it, so it"
                    " cannot hold a room. Hand out a worksheet instead:"
                    " Worksheet(…).export_html(…) writes one file that needs no server."
                )
            )
        from .open_room import open_room
        from .threads import on_loop

        chapter, network = _chapter(lesson), one_of(network, "network", (False, True))
        chapter.stages()  # Building them takes a moment, which other rooms should not wait for.
        self._on_loop, language = on_loop, read_language(language)
        self._open_room = on_loop(lambda: open_room(chapter, network, language))

    @staticmethod
    def held(lesson: Worksheet | str) -> Rows:
        """The classes on a lesson, the latest first. It opens no room.

        Each row has the folder of `results`, when it was `begun`, the `learners`, the `language`,
        and whether it has `ended`.

        >>> Room.held("zombies")
        []
        """
        from .storage.class_file import LessonKey
        from .storage.classes import classes_on

        chapter = _chapter(lesson)
        return [
            {
                "results": one.path / "results",
                "begun": datetime.fromtimestamp(one.kept["begun"], UTC).astimezone(),
                "learners": one.names,
                "language": (one.kept["lesson"] and one.kept["lesson"].language) or None,
                "ended": one.kept["ended"],
            }
            for one in classes_on(LessonKey(chapter.id, str(chapter.title), ""), Path.cwd())
            if one.names
        ]

    @property
    def code(self) -> str:
        """What learners type to get in."""
        return self._open_room.classroom.code

    @property
    def url(self) -> str:
        """The link with the code in it. On a hub it lacks its host until the room is on screen."""
        from .desk.status import url_of

        return url_of(self._open_room.projector.address, self._open_room.classroom)

    @property
    def results(self) -> Path:
        """The folder of the learners' results, for `grade` or `class_results`."""
        return self._open_room.classroom.folder.results

    @property
    def learners(self) -> Rows:
        """A row for each: `name`, `here`, `where`, items `done`, `stuck`, and on which `rule`."""
        from .desk.status import learner

        classroom = self._open_room.classroom
        rows = self._on_loop(lambda: [learner(classroom, one) for one in classroom.guests.values()])
        return [
            {k: str(v) if isinstance(v, str) else v for k, v in row.items() if k != "number"}
            for row in rows
        ]

    def vote(self, position: Game | Exercise | str, seat: Seat | None = None) -> None:
        """Put a game's next move, an exercise, or a built-in one's id to the vote.

        A game is seen by the player to move, unless `seat` is "all".
        """
        from .activities.vote import Position

        if self._open_room.classroom.ended:
            raise ValueError(_("This room is closed. Run its cell again."))
        items = [Position(position, seat)] if isinstance(position, Game) else chosen([position])
        if len(items) != 1 or not (seat is None or isinstance(position, Game)):
            raise ValueError(
                _("A vote is on one game, with or without a seat, or on one exercise.")
            )
        opened = self._open_room
        self._on_loop(lambda: opened.projector.show_vote(opened.classroom.begin_vote(items[0])))
        opened.classroom.folder.writer.flush()

    def close(self) -> None:
        """End the class. Its files stay, and the next class gets a new folder.

        While some work is neither saved nor downloaded, it raises an error and stays open.
        """
        self._on_loop(lambda: self._open_room.close(ended=True))

    def __repr__(self) -> str:
        return str(
            _("A room for a live class: {title}", title=self._open_room.classroom.chapter.title)
        )

    def _display_(self) -> "Table":
        return self._open_room.widget()
