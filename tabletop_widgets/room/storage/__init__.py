"""What a room keeps on disk."""
