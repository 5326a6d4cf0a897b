"""What users keep: saved games and results, read with care and written whole."""
