"""What any game has: the engine protocol, rules, steps, the move tree, bots."""
