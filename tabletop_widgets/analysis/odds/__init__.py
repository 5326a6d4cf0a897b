"""Chances and leaks: what follows from the deals that fit what a seat has seen."""
