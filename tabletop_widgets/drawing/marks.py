"""A note's circles and arrows, for still pictures. js/board/marks.js draws the live ones alike."""

from cmath import rect
from collections.abc import Sequence

from tabletop_widgets.engine.scene import Box

from .shapes import at, box

_PINK, _GAP = "#ff2d95", 5


def _inside(of: Box, toward: Box) -> complex:
    """Halfway from a box's centre to its edge, so that it is plain which box is meant."""
    x, y, width, height = of
    way = complex(toward[0] - x, toward[1] - y) or 1
    sides = zip((width, height), (way.real, way.imag), strict=True)
    part = min(side / 4 / abs(along) for side, along in sides if along)
    return complex(x, y) + way * min(part, 1 / 4)


def _arrow(start: Box, end: Box) -> str:
    tail, tip = _inside(start, end), _inside(end, start)
    bend = (tail + tip) / 2 - 1j * (tip - tail) * (0.2 if tip.real >= tail.real else -0.2)
    heading = (tip - bend) / (abs(tip - bend) or 1)
    left, right = (tip - heading * rect(16, angle) for angle in (0.5, -0.5))
    points = (f"{p.real:.0f} {p.imag:.0f}" for p in (tail, bend, tip, left, tip, right))
    return '<path d="M{}Q{} {}M{}L{} {}" fill="none"/>'.format(*points)


def mark_art(ends: Sequence[Box]) -> str:
    """A ring round one box, or an arrow between two. The white edge shows on any ground."""
    x, y, width, height = map(round, ends[0])
    ring = at(x, y, box(width + 2 * _GAP, height + 2 * _GAP, "none", 14))
    shape = _arrow(*ends) if len(ends) > 1 else ring
    return (
        f'<g stroke="#fff" stroke-width="8">{shape}</g>'
        f'<g stroke="{_PINK}" stroke-width="5">{shape}</g>'
    )
