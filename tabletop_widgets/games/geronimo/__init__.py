"""Gerónimooo!!!: lemmings race down a grass path and off the table."""
