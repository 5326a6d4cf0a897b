"""Numbered arrows that show lemmings' moves: those of the turn so far, or of a preview."""

from cmath import rect
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, product
from typing import NamedTuple

from tabletop_widgets.drawing.shapes import INK, line_number
from tabletop_widgets.engine.scene import Piece
from tabletop_widgets.engine.steps import Moment

from ..rules.state import OFF_THE_TABLE
from ..rules.view import View
from .art import FUR
from .layout import Layout

_BADGE = 9  # The radius of an arrow's number.


class Arrow(NamedTuple):
    """`number` is that of the line which tells of it, or 0 for none."""

    number: int
    lemming: int
    origin: int
    place: int
    lit: bool = False


class _Arc(NamedTuple):
    """An arrow's curve within one row. Its number is `along` it, and perhaps a little `below`."""

    start: complex
    end: complex
    rise: float = 0
    along: float = 0.5
    below: float = 0

    @property
    def badge(self) -> complex:
        return self.at(self.along) + self.below * 1j

    @property
    def span(self) -> float:
        return abs(self.end - self.start)

    @property
    def bend(self) -> complex:
        return complex((self.start.real + self.end.real) / 2, self.start.imag - 2 * self.rise)

    def at(self, part: float) -> complex:
        rest = 1 - part
        return rest**2 * self.start + 2 * part * rest * self.bend + part**2 * self.end


def of_the_turn(m: Moment[View]) -> list[Arrow]:
    """The moves up to this step. Its own are lit."""
    found: list[Arrow] = []
    for step in (*m.earlier, m):
        count = {"move": 1, "slide": 1, "approach": 1, "switch": 2}.get(step.kind)
        for lemming, origin, place in step.facts["hops"][-count:] if count else ():
            # A slide's hop begins where the move did, but its arrow where the move's ends.
            start = found[-1].place if step.kind == "slide" and found else origin
            found.append(Arrow(step.number, lemming, start, place, step is m))
    return found


def _height(layout: Layout) -> float:
    """Of an arrow's ends above the cards: over the lemmings' heads, if there is room."""
    return min(50 * layout.lemming_scale - 4, layout.headroom - 17)


def _ends(layout: Layout, origin: int, place: int) -> list[_Arc]:
    """An arrow to another row leaves by one side of the picture and comes in at the other."""
    way = 1 if place > origin else -1

    def beside(at: int, aside: float) -> complex:
        area = layout.places[at]
        return complex(round(area.x + way * aside), round(area.top - _height(layout)))

    short = 16 * layout.lemming_scale if layout.narrow else 6  # Of the lemming's face.
    start, end = beside(origin, -4 if layout.narrow else 4), beside(place, -short)
    if layout.row_of(origin) is layout.row_of(place):
        return [_Arc(start, end + 18j * (place == OFF_THE_TABLE))]
    out, back = (layout.width - 3, 3)[::way]
    if abs(end.real - back) < 32:  # Or the number would hide the arrow's head.
        end = complex(back + 32 * way, end.imag)
    if abs(start.real - out) < 32:
        start = complex(out - 32 * way, start.imag)
    return [_Arc(start, complex(out, start.imag)), _Arc(complex(back, end.imag), end)]


def _clear_of(arc: _Arc, others: Sequence[_Arc], most: float) -> _Arc:
    """The height, and the spot for the number, that keep farthest from the arrows before."""
    natural = min(most, 9 + arc.span / 7)

    near = [
        (other.badge, [other.at(n / 8) for n in range(9)])
        for other in others
        if abs(other.at(0.5) - arc.at(0.5)) < (other.span + arc.span) / 2 + 4 * _BADGE
    ]

    def crowding(tried: _Arc) -> float:
        badge, top = tried.badge, tried.at(0.5)
        return abs(tried.below) + sum(
            8 * max(0, 2 * _BADGE - abs(badge - theirs))
            + max(0, 14 - min(abs(top - point) for point in curve))
            for theirs, curve in near
        )

    rises = natural, min(most, natural + 15), max(2, natural - 15), most, -6
    alongs = (0.5, 0.33, 0.62, 0.18) if arc.span > 44 else (0.2, 0)
    options = [
        _Arc(arc.start, arc.end, round(rise), along, below)
        for below, along, rise in product((0, 13, -13), alongs, rises)
    ]
    return min(options, key=crowding) if crowding(options[0]) else options[0]


def _xy(point: complex) -> str:
    return f"{point.real:.0f} {point.imag:.0f}"


@lru_cache(1024)
def _curve(end: complex, rise: float, lemming: int) -> str:
    """Drawn from its own start, so that like arrows are sent once. It glows while it is lit."""
    bend = _Arc(0, end, rise).bend
    heading = (end - bend) / abs(end - bend)
    wings = " ".join(_xy(end - heading * rect(12, angle)) for angle in (0.55, -0.55))
    line = f'<path d="M0 0Q{_xy(bend)} {_xy(end - heading * 7)}" stroke'
    return (
        f'<g pointer-events="none" fill="none" stroke="{INK}">'
        f'{line}="currentColor" stroke-width="13"/>{line}-width="6"/>'
        f'<path d="M{_xy(end)} {wings}z" fill="{FUR[lemming]}"/>'
        f'{line}="{FUR[lemming]}" stroke-width="4"/></g>'
    )


@lru_cache(1024)
def _arcs(layout: Layout, hops: tuple[tuple[int, int], ...]) -> Sequence[Sequence[_Arc]]:
    """An arrow depends only on those before it, so it holds still as the turn goes on."""
    if not hops:
        return []
    earlier = _arcs(layout, hops[:-1])
    others = [*chain(*earlier)]
    most = max(12, layout.headroom - _height(layout) - _BADGE)
    return [*earlier, [_clear_of(arc, others, most) for arc in _ends(layout, *hops[-1])]]


@lru_cache(1024)
def _drawn(layout: Layout, arrow: Arrow, arc: _Arc, name: str) -> tuple[Piece, Piece]:
    curve, start = _curve(arc.end - arc.start, arc.rise, arrow.lemming), arc.start
    x = max(_BADGE + 1, min(round(arc.badge.real), layout.width - _BADGE - 1))
    badge = line_number(arrow.number, earlier=not arrow.lit)
    return (
        Piece(f"arc{name}", curve, start.real, start.imag, lit=arrow.lit, motion="mark"),
        Piece(f"link{name}", badge, x, round(arc.badge.imag), motion="mark"),
    )


def arrows(layout: Layout, moves: Sequence[Arrow], foreseen: bool = False) -> list[Piece]:
    moves = [arrow for arrow in moves if arrow.origin != arrow.place]
    placed = _arcs(layout, tuple((arrow.origin, arrow.place) for arrow in moves))
    curves: list[Piece] = []
    badges = []
    for arrow, arcs in zip(moves, placed, strict=True):
        for arc in arcs:
            curve, badge = _drawn(layout, arrow, arc, f"{len(curves)}{'?' * foreseen}")
            curves.append(curve)
            badges += [badge] * bool(arrow.number)
    return curves + badges
