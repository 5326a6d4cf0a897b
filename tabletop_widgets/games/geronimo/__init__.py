"""Gerónimooo!!!: lemmings race down a grass path and off the table."""

# Importing a power takes it up.
from . import powers  # noqa: F401
from .coach import advice, encoding, puzzle_events, reasons  # noqa: F401
from .course import drills, feedback, questions, stages, strategy, teacher_goals  # noqa: F401
from .odds import deals, endings  # noqa: F401
from .setup import filled_in  # noqa: F401
