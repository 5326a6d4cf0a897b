"""Exercises, the course, worksheets and results, for any game. lessons.py is the public face."""
