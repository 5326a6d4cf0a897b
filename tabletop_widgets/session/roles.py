"""A role lists the commands that it may send. The page offers no others, and none other runs."""

Role = frozenset[str]

READER = Role()
"""An exported page, which has nobody to send to."""

SPECTATOR = Role({"hello", "sleep", "sync", "step", "narrow", "language", "export", "page"})

PLAYER = SPECTATOR | {"play", "say", "why", "pick", "offers", "hint", "odds"}
"""Somebody who holds one seat: they cannot change it, take a move back, or get the saved game."""

OWNER = PLAYER | {
    *("look", "bots", "reveal", "hide", "branch", "delete", "note", "choices", "compare"),
    *("back", "example", "form", "new", "again", "edit", "open", "save", "kept", "continue"),
    *("set", "rearrange", "edited", "sit"),
    *("review", "think", "study", "make"),
}
"""Whoever runs the notebook."""

# What is left of a role while the table is in use for something else.
EDITING = SPECTATOR - {"export", "page"} | {"set", "rearrange", "edited", "back"}
UNSEATED = SPECTATOR - {"export", "page"} | {"sit", "back"}
REVIEWING = SPECTATOR - {"page"} | {"think", "study", "back"}
RETRYING = REVIEWING | {"play", "why", "pick", "offers"}
PLAYING = OWNER - {"set", "rearrange", "edited", "sit", "think", "study"}
