"""Olenon: a climbing card game for two teams of two."""

# Importing a power takes it up.
from . import accounts, course, drills, encoding, powers, reasons  # noqa: F401
