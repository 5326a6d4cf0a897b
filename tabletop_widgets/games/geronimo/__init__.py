"""Gerónimooo!!!: lemmings race down a grass path and off the table."""

# Importing a power takes it up.
from . import (  # noqa: F401
    accounts,
    advice,
    aims,
    course,
    drills,
    encoding,
    filling,
    powers,
    prospects,
    questions,
    reasons,
    signs,
    strategy,
    unseen,
)
