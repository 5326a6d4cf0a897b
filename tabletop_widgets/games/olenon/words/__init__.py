"""What the game says: its rules, each step, and each refusal."""
