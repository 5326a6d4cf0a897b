"""What any game has: the engine protocol, rules, steps, dealing and the move tree."""
