"""How long the smallest example of a rule takes, counted in hints."""

import time
from collections.abc import Iterator
from statistics import median

from tabletop_widgets import Geronimo, Olenon

from .report import Row
from .strength import hint_seconds

_MOST_HINTS = 20


def smallest() -> Iterator[Row]:
    for game, title in ((Olenon, "Olenon"), (Geronimo, "Gerónimooo!!!")):
        hint, hints = median(hint_seconds(title)), {}
        for rule in game.rules:
            started = time.process_time()
            game.example(rule, smallest=True, progress=False)
            hints[rule.id] = (time.process_time() - started) / hint
        slowest = max(hints, key=hints.__getitem__)
        text = f"median {median(hints.values()):.1f} hints, most {hints[slowest]:.1f} ({slowest})"
        yield Row(f"The smallest example of a rule in {title}", text, hints[slowest] <= _MOST_HINTS)
