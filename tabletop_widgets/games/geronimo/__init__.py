"""Gerónimooo!!!: lemmings race down a grass path and off the table."""

# Importing a power takes it up.
from . import accounts, course, drills, encoding, powers, prospects, questions, reasons, unseen  # noqa: F401
