"""Puts the whole course on a widget. Like table.py, it is imported late."""

from tabletop_widgets.frontends.widget import Table
from tabletop_widgets.session.command import Stale
from tabletop_widgets.session.connection import Connection

from ..table.commands import InLesson
from ..table.exercise_widget import guided_table
from ..table.handing_in import HANDING_IN
from .course_guide import CourseGuide, WorksheetGuide


class Visit(InLesson, name="visit"):
    slow = True
    place: str

    def run(self, viewer: Connection) -> None:
        guide = self.guide(viewer)
        if not isinstance(guide, CourseGuide):
            raise Stale
        self.go_to(viewer, guide.visit(self.place))
        viewer.session.earlier.clear()


def course_table(guide: CourseGuide, language: object) -> Table:
    named = isinstance(guide, WorksheetGuide)
    return guided_table(guide, HANDING_IN | {"visit"}, language, named=named)
