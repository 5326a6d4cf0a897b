"""Puts the whole course on a widget. Like table.py, it is imported late."""

from tabletop_widgets.frontends.widget import Table
from tabletop_widgets.session.command import Stale
from tabletop_widgets.session.connection import Connection

from ..results.handing_in import HANDING_IN
from .commands import InLesson
from .course_guide import Journey, SheetJourney
from .exercise_widget import guided_table


class Visit(InLesson, name="visit"):
    slow = True
    place: str

    def run(self, viewer: Connection) -> None:
        guide = self.guide(viewer)
        if not isinstance(guide, Journey):
            raise Stale
        self.go_to(viewer, guide.visit(self.place))
        viewer.session.earlier.clear()


def course_table(journey: Journey, language: object) -> Table:
    named = isinstance(journey, SheetJourney)
    return guided_table(journey, HANDING_IN | {"visit"}, language, named=named)
