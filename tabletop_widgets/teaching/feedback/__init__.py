"""Solving a challenge, and telling a learner why they missed."""
