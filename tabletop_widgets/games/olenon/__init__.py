"""Olenon: a climbing card game for two teams of two."""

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
    reasons,
    signs,
    strategy,
)
