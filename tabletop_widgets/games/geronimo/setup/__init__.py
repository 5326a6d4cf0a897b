"""Setting a game up from what somebody gives: a position or a deck."""
