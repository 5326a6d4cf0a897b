"""Olenon: a climbing card game for two teams of two."""

# Importing a power takes it up.
from . import accounts, advice, aims, course, drills, encoding, powers, reasons, signs, strategy  # noqa: F401
