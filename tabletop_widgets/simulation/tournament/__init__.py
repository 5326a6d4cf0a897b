"""Whose bot is better? Every pair of bots plays the same deals, from both sides."""
