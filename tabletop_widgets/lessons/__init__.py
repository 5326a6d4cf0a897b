"""Lessons that check themselves, and the results of a class."""

from .challenge import Challenge
from .classroom import class_results
from .course import Course
from .question import Question
from .syllabus import exercises

__all__ = ["Challenge", "Course", "Question", "class_results", "exercises"]
