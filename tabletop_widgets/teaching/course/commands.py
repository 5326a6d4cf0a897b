"""What a page may ask in a course or a worksheet. Nothing here needs Jupyter."""

from tabletop_widgets.session.command import Stale, by_name
from tabletop_widgets.session.connection import Connection

from ..table.commands import LEARNING, InLesson
from ..table.handing_in import HANDING_IN
from .course_guide import CourseGuide


class Visit(InLesson, name="visit"):
    slow = True
    place: str

    def run(self, viewer: Connection) -> None:
        guide = self.guide(viewer)
        if not isinstance(guide, CourseGuide):
            raise Stale
        self.go_to(viewer, guide.visit(self.place))
        viewer.session.earlier.clear()


COURSE_COMMANDS = LEARNING | HANDING_IN | by_name(Visit)
