"""Exercises, the course, worksheets and results, for any game. lessons.py is the public face.

Each of these imports only those that follow it: embed and learners_course, worksheets, offline and
grading, course, exercises, table, results and feedback, trial.
"""
