"""Arrows that show lemmings' hops."""

from cmath import rect
from collections.abc import Sequence
from functools import lru_cache

from tabletop_widgets.drawing.shapes import INK, inert, text
from tabletop_widgets.engine.scene import Piece

from ..rules.state import GRAVEYARD, OFF_THE_TABLE, START
from .art import FUR, LETTERS
from .layout import Layout

Hop = tuple[int, int, int]


def _middle(layout: Layout, place: int) -> complex:
    """The middle of a lemming that stands there."""
    x, y = layout.feet(place)
    return complex(x, y if place == OFF_THE_TABLE else y - 20 * layout.lemming_scale)


def _xy(point: complex) -> str:
    return f"{point.real:.0f} {point.imag:.0f}"


@lru_cache(1024)
def _arrow(layout: Layout, hop: Hop, n: int, foreseen: bool) -> tuple[Piece, complex]:
    """An arrow, and its middle. Every second one bends less, so that two stay apart."""
    start, end = _middle(layout, hop[1]), _middle(layout, hop[2])
    way = (end - start) / abs(end - start)
    bulge = way * (-1j if way.real > 0 else 1j) * min(44, 14 + abs(end - start) / 5)
    bend = (start + end) / 2 + bulge * layout.lemming_scale * (0.4 if n % 2 else 1)
    bend = complex(min(bend.real, layout.width - 12), bend.imag)
    heading = (end - bend) / abs(end - bend)
    # Short of the lemming's face, or of the crowd that it joins.
    crowd = layout.places[hop[2]].width / 2 * abs(way.real) if hop[2] in (GRAVEYARD, START) else 0
    end -= heading * max(21 * layout.lemming_scale, crowd - 4)
    if foreseen and abs(end - start) > 40:  # The lemming has not left yet.
        start += (bend - start) / abs(bend - start) * 16 * layout.lemming_scale
    wings = [end - heading * rect(9, angle) for angle in (0.6, -0.6)]
    line = f'd="M{_xy(start)}Q{_xy(bend)} {_xy(end)}M{_xy(wings[0])} {_xy(end)} {_xy(wings[1])}"'
    faint = ' opacity=".85"' * foreseen
    art = (
        f'<g pointer-events="none" fill="none"{faint}>'
        f'<path {line} stroke="{INK}" stroke-width="6"/>'
        f'<path {line} stroke="{FUR[hop[0]]}" stroke-width="3.5"/></g>'
    )
    return Piece(f"arc{n}{'?' * foreseen}", art), (start + end) / 4 + bend / 2


def arrows(layout: Layout, hops: Sequence[Hop], foreseen: bool) -> list[Piece]:
    """The links of a chain that is foreseen are numbered, if there are several."""
    moves = [hop for hop in hops if hop[1] != hop[2]]
    drawn = [_arrow(layout, hop, n, foreseen) for n, hop in enumerate(moves)]
    pieces = [piece for piece, _ in drawn]
    for n, (_, middle) in enumerate(drawn if foreseen and len(drawn) > 1 else (), 1):
        badge = f'<circle r="8" fill="#fff" stroke="{INK}"/>' + text(n, size=LETTERS, fill=INK)
        pieces.append(Piece(f"link{n}?", inert(badge), middle.real, middle.imag))
    return pieces
