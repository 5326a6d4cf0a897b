"""Lessons that check themselves, worksheets, live classes, and their results."""

from .ask import Ask
from .challenge import Challenge
from .classroom import class_results
from .course import Course
from .embed import embed
from .question import Question
from .room.room import Room
from .syllabus import exercises
from .worksheet import Worksheet

__all__ = [
    "Ask",
    "Challenge",
    "Course",
    "Question",
    "Room",
    "Worksheet",
    "class_results",
    "embed",
    "exercises",
]
