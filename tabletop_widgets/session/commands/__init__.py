"""Everything that a page may ask, grouped by job. Importing a module registers its commands."""

from . import branches, editing, files, games, looking, odds, playing, reviewing  # noqa: F401
