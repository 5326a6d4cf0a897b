"""Where things go on the Olenon table, and how a hand of any size fits its place."""

from math import ceil, floor
from typing import NamedTuple

from .art import HEIGHT, WIDTH

Point = tuple[int, int]

TAP = 42  # A fingertip, on the narrow table.
_TAPS_IN_A_ROW = 8
_GAP = 4
_SMALLEST_SCALE = 0.29  # Any smaller, and a card's number could not be read.


class Area(NamedTuple):
    """A rectangle, by its centre."""

    x: int
    y: int
    width: int
    height: int


class Place(NamedTuple):
    """A seat. Its hand is folded into its plate if it has no area of its own."""

    plate: Area
    hand: Area | None
    status: Point


class Layout(NamedTuple):
    size: Point
    places: tuple[Place, ...]  # The near seat, then to its left, opposite and to its right.
    middle: Area
    discards: Point
    score: Point


class Spread(NamedTuple):
    """The places of some cards, their scale, and their height before it."""

    points: list[tuple[float, float]]
    scale: float
    height: int = HEIGHT


WIDE = Layout(
    (640, 390),
    (
        Place(Area(320, 360, 160, 44), Area(320, 294, 608, 80), (452, 360)),
        Place(Area(90, 128, 156, 44), Area(90, 203, 156, 98), (90, 88)),
        Place(Area(320, 30, 160, 44), Area(320, 75, 344, 40), (452, 30)),
        Place(Area(550, 128, 156, 44), Area(550, 203, 156, 98), (550, 88)),
    ),
    Area(320, 174, 284, 148),
    (36, 40),
    (576, 34),
)


def narrow_layout(cards: int) -> Layout:
    """The near hand takes as many rows as a finger needs, and the middle takes the rest."""
    rows = ceil(cards / _TAPS_IN_A_ROW)
    tall = 74 if rows < 2 else 88 if rows == 2 else (TAP + 1) * rows
    top, bottom = 106, 312 - tall
    return Layout(
        (360, 370),
        (
            Place(Area(82, 341, 148, 44), Area(180, 316 - tall // 2, 344, tall), (202, 341)),
            *(Place(Area(x, 41, 112, 66), None, (x, 90)) for x in (64, 180, 296)),
        ),
        Area(180, (top + bottom) // 2, 236, bottom - top),
        (34, (top + bottom) // 2),
        (300, 341),
    )


def in_line(count: int, centre: float, room: float, size: float, gap: float) -> list[float]:
    """Centres along a line, closer than `gap` if the room is short."""
    pitch = min(size + gap, (room - size) / max(1, count - 1))
    return [centre + (n - (count - 1) / 2) * pitch for n in range(count)]


def _in_rows(count: int, rows: int, area: Area, scale: float, height: int) -> Spread:
    across = ceil(count / rows)
    points = [
        (x, y)
        for row, y in enumerate(in_line(rows, area.y, area.height, height * scale, _GAP))
        for x in in_line(min(across, count - row * across), area.x, area.width, WIDTH * scale, _GAP)
    ]
    return Spread(points, scale, height)


def _scale_for(across: int, rows: int, area: Area, height: int) -> float:
    wide = ((area.width + 2) / max(1, across) - 2) / WIDTH
    return floor(100 * min(wide, ((area.height + 2) / rows - 2) / height)) / 100


def laid_out(count: int, area: Area, largest: float) -> Spread:
    """Cards side by side, as large as they can be. They turn square only if that gains a lot."""
    ways = [
        (min(largest, _scale_for(ceil(count / rows), rows, area, height)), rows, height)
        for rows in range(1, 6)
        for height in (HEIGHT, WIDTH)
    ]
    legible = [way for way in ways if way[0] >= _SMALLEST_SCALE]
    scale, rows, height = max(legible, key=lambda way: way[0] * (1 if way[2] == HEIGHT else 0.7))
    return _in_rows(count, rows, area, scale, height)


def for_fingers(count: int, area: Area) -> Spread:
    """Cards side by side, none smaller than a fingertip."""
    least = TAP / WIDTH
    if count > _TAPS_IN_A_ROW:
        return _in_rows(count, ceil(count / _TAPS_IN_A_ROW), area, least, WIDTH)
    scale = _scale_for(count, 1, area._replace(width=area.width - 2 * count), HEIGHT)
    return _in_rows(count, 1, area, max(least, scale), HEIGHT)


def fanned(backs: int, faces: int, area: Area, scale: float) -> Spread | None:
    """One row in which only the backs overlap, if there is room for it."""
    size = WIDTH * scale
    beside = faces * (size + 2)
    pitch = min(size * 0.55, (area.width - beside - size) / max(1, backs - 1))
    if pitch < 4 or not backs:
        return None
    xs = [n * pitch for n in range(backs)]
    xs += [xs[-1] + (n + 1) * (size + 2) for n in range(faces)]
    return Spread([(area.x + x - xs[-1] / 2, area.y) for x in xs], scale)


def folded_rows(count: int) -> int:
    return 1 if count <= 11 else 2


def folded(count: int, plate: Area) -> tuple[list[tuple[float, float]], int]:
    """The places and the width of a hand's digits, along the bottom of its plate."""
    room, rows = plate.width - 10, folded_rows(count)
    across = max(1, ceil(count / rows))
    pitch = min(14, room // across)
    left, low = plate.x - (across - 1) * pitch // 2, plate.y + plate.height // 2 - 13
    points = [
        (left + n % across * pitch, low - 19 * (rows - 1 - n // across)) for n in range(count)
    ]
    return [*points], pitch - 1
