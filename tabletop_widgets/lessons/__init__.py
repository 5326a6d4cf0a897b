"""Lessons that check themselves, worksheets, and the results of a class."""

from .ask import Ask
from .challenge import Challenge
from .classroom import class_results
from .course import Course
from .embed import embed
from .question import Question
from .syllabus import exercises
from .worksheet import Worksheet

__all__ = [
    "Ask",
    "Challenge",
    "Course",
    "Question",
    "Worksheet",
    "class_results",
    "embed",
    "exercises",
]
