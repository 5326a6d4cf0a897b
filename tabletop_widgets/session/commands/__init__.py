"""Everything that a page may ask, grouped by job. roles.py lists who may ask what."""
