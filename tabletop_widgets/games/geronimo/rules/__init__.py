"""What a position is, what each move does, and what a seat may see."""
