"""A learner's way through the exercises, kept in a results file."""

from typing import TYPE_CHECKING

from tabletop_widgets.formats import results
from tabletop_widgets.formats.files import FilePath, load_file, write_atomically
from tabletop_widgets.game import Game
from tabletop_widgets.text.languages import asked_for, read_language
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import quoted

from .course.drills import drill
from .course.syllabus import chosen, exercises
from .exercises.exercise import Exercise
from .results.gradebook import Gradebook

if TYPE_CHECKING:
    from tabletop_widgets.frontends.widget import Table

    from .course.progress_widget import ProgressPanel


class Course:
    """Shows exercises and keeps a learner's results in a file, or in memory if `path` is None.

    >>> course = Course("my-results.json")
    >>> course.show("olenon-update")
    Update: Beat the 3 with a higher number.
    """

    def __init__(self, path: FilePath | None = "my-results.json") -> None:
        self._gradebook = Gradebook(path)

    def show(
        self, *wanted: str | Exercise | list[Exercise], language: str | None = None
    ) -> "Table":
        """A table that goes through exercises: by id, by chapter, or your own.

        >>> Course().show("zombies")
        Out of the Graveyard: ...
        """
        from .table.exercise_widget import lesson_table

        return lesson_table(chosen(wanted) or exercises(), self._gradebook, language)

    def drill(self, game: type[Game], *rules: str) -> "Table":
        """Endless fresh questions on some rules, or else on those that this learner gets wrong.

        >>> Course().drill(Olenon, "reset")
        Drill: Reset: ...
        """
        from .table.exercise_widget import lesson_table

        if not (isinstance(game, type) and issubclass(game, Game)):
            raise ValueError(
                _("A drill needs a game such as Olenon, not {value}.", value=quoted(game))
            )
        asked = [game.rules[rule] for rule in rules]
        return lesson_table(drill(game, self._gradebook, asked), self._gradebook)

    def progress(self) -> "ProgressPanel":
        """A panel with what is solved, and buttons to download the results or resume from them.

        >>> Course().progress()
        Your progress, with buttons to download it or to resume from a file.
        """
        from .course.progress_widget import ProgressPanel

        return ProgressPanel(self._gradebook, asked_for(None))

    def export_html(self, path: FilePath, *, language: str | None = None) -> None:
        """Write every chapter, an added game's too, as one page. It holds nobody's results."""
        from .offline.one_file import course_page

        write_atomically(path, course_page(read_language(language)), ".html", ".htm")

    def resume(self, path: FilePath) -> None:
        """Add a downloaded results file to these results. Nothing that is here is lost.

        >>> Course("here.json").resume("missing.json")
        Traceback (most recent call last):
        tabletop_widgets.formats.files.FileProblem: Cannot read missing.json: ...
        """
        self._gradebook.take_in(load_file(path, results.loads))
