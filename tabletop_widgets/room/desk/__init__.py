"""The teacher's screen."""
