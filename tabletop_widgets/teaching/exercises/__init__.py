"""The kinds of exercise, and one go at each."""
