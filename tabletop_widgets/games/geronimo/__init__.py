"""Gerónimooo!!!: lemmings race down a grass path and off the table."""

from . import accounts, course, drills, powers, questions, reasons  # noqa: F401 - importing a power takes it up.
