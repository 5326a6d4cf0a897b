"""The turn so far, numbered as its story is: an arrow where cards go, and a pin on a seat."""

from collections import Counter
from collections.abc import Iterator, Mapping
from math import dist

from tabletop_widgets.drawing.shapes import line_number
from tabletop_widgets.engine.scene import Piece
from tabletop_widgets.engine.steps import Moment

from ..rules.state import PLAYERS
from ..rules.view import View
from . import art
from .layout import Layout, Place, Way
from .pile import PLAYS


def seats_named(step: Moment[View]) -> list[int]:
    """The players that a step speaks of, if it moves no card to or from the middle."""
    named: list[int | None] = []
    if step.kind == "skip":
        named = [step.facts["skipped"]]
    elif step.kind == "take-back":
        named = [player for player in PLAYERS if step.before.passed[player - 1] is not None]
    elif step.kind in ("empty-middle", "new-lead", "lead-again"):
        named = [step.view.to_move]
    elif step.kind in ("talk", "go-out"):
        named = [step.player]
    return [player for player in named if player]


def _way(step: Moment[View], layout: Layout, places: Mapping[int, Place]) -> Way | None:
    if step.kind in ("four-of-a-kind", "reset"):
        return layout.way_out
    if not step.player or step.kind not in (*PLAYS, "hard-pass"):
        return None
    seat, pile = places[step.player].way
    return (pile, seat) if step.kind == "hard-pass" else (seat, pile)


def arrows(m: Moment[View], layout: Layout, places: Mapping[int, Place]) -> Iterator[Piece]:
    pins: Counter[int] = Counter()
    for step in (*m.earlier, m) if m.number else ():
        disc, key = line_number(step.number, step is not m), f"line{step.number}"
        if way := _way(step, layout, places):
            (x, y), (to_x, to_y) = way
            drawn = art.arrow(to_x - x, to_y - y, step is not m)
            yield Piece(f"arrow{step.number}", drawn, x, y, motion="stay")
            # On a short arrow the number keeps back, and leaves the head in sight.
            part = 0.25 if dist(*way) < 60 else 0.6
            yield Piece(key, disc, x + (to_x - x) * part, y + (to_y - y) * part, motion="stay")
        for player in seats_named(step):
            x, y, width, height = places[player].plate
            # Under the name, or it would be read as the player's number.
            right, level = x + width // 2 - 11, y - height // 2 + 33
            yield Piece(f"{key}-{player}", disc, right - 20 * pins[player], level, motion="stay")
            pins[player] += 1
