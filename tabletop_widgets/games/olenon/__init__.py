"""Olenon: a climbing card game for two teams of two."""

from . import accounts, course, drills, powers, reasons  # noqa: F401 - importing a power takes it up.
