"""A game and its viewers: commands in and frames out, in plain Python."""
