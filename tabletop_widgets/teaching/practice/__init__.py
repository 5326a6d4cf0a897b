"""Practise: what is due, and the puzzles that a learner's own mistakes make."""
