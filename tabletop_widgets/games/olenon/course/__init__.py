"""The game's chapters, drills and puzzles, and what a miss is told."""
