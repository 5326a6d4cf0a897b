"""Lessons that check themselves, worksheets, live classes, and their results."""

from .room.room import Room
from .teaching.course.syllabus import exercises
from .teaching.embed import embed
from .teaching.exercises.ask import Ask
from .teaching.exercises.challenge import Challenge
from .teaching.exercises.question import Question
from .teaching.grading.class_results import class_results
from .teaching.grading.made_up import MADE_UP_HAND_INS
from .teaching.learners_course import Course
from .teaching.worksheets.worksheet import Worksheet

__all__ = [
    "MADE_UP_HAND_INS",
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
