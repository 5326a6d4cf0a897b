"""Olenon: a climbing card game for two teams of two."""

from . import powers  # noqa: F401 - importing them takes them up.
