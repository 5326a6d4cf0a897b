"""Finding a case that somebody asks for, and shrinking it."""
