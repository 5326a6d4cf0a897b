"""What the site shows while its engine loads: the map, and every exercise worked out beforehand."""

from tabletop_widgets.frontends.page import ExportPage
from tabletop_widgets.session.command import by_name
from tabletop_widgets.session.commands import files, games, looking, rulings
from tabletop_widgets.teaching.course.course_guide import CourseGuide
from tabletop_widgets.teaching.course.syllabus import opening_chapter
from tabletop_widgets.teaching.offline.one_file import parcels_for
from tabletop_widgets.teaching.results.gradebook import Gradebook
from tabletop_widgets.text.languages import said_in
from tabletop_widgets.text.messages import _

from .links import ListLinks

# These have their buttons from the start, and wait for the engine.
_WAITING = by_name(
    *(looking.Language, games.ShowExample, rulings.ShowRuling),
    *(files.Export, ExportPage, ListLinks),
)


def first_screen(language: str) -> list[str]:
    gradebook = Gradebook(None)
    return parcels_for(
        CourseGuide(gradebook, opening_chapter(gradebook.read())), language, _WAITING
    )


def words_on_failure(language: str) -> list[str]:
    failed = _("The course could not be loaded. Check your connection.")
    return [said_in(language, failed), said_in(language, _("Try again"))]
