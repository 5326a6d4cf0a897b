"""SVG parts that the games share, and the one renderer."""
