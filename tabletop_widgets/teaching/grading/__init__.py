"""Reading what a class hands in, and marking it."""
