"""Puts the whole course on a widget. It is imported late, as it loads Jupyter."""

from tabletop_widgets.frontends.widget import Table

from ..table.exercise_widget import guided_table
from .commands import COURSE_COMMANDS
from .course_guide import CourseGuide


def course_table(guide: CourseGuide, language: object) -> Table:
    return guided_table(guide, language, more=COURSE_COMMANDS)
