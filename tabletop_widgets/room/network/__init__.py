"""How a phone reaches a room."""
