"""Leading a table through exercises: the guide, and the commands that a learner sends."""
