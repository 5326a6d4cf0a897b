"""One learner in a room, and what they may see and send."""
