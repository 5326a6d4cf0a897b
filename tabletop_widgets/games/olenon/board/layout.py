"""Where things go on the Olenon table, and how a hand of any size fits its place."""

from math import ceil, floor
from typing import NamedTuple

from .art import HEIGHT, WIDTH

Point = tuple[int, int]
Way = tuple[Point, Point]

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
    """A seat. Its hand is folded into its plate if it has no area of its own.

    `way` leads from it to the middle. A hand with room to spare lies as near to `centre` as it can.
    """

    plate: Area
    hand: Area | None
    status: Point
    way: Way
    centre: int = 0


class Layout(NamedTuple):
    size: Point
    places: tuple[Place, ...]  # The near seat, then to its left, opposite and to its right.
    middle: Area
    discards: Point
    score: Point
    way_out: Way  # From the middle to the discards.


class Spread(NamedTuple):
    """The places of some cards, their scale, and their height before it."""

    points: list[tuple[float, float]]
    scale: float
    height: int = HEIGHT


WIDE = Layout(
    (640, 390),
    (
        Place(
            Area(78, 362, 140, 44),
            Area(396, 344, 472, 80),
            (58, 322),
            ((320, 306), (320, 262)),
            320,
        ),
        Place(Area(76, 126, 140, 44), Area(76, 236, 144, 102), (54, 166), ((112, 166), (158, 166))),
        Place(
            Area(200, 31, 140, 44), Area(386, 34, 220, 60), (196, 71), ((320, 66), (320, 106)), 320
        ),
        Place(
            Area(564, 126, 140, 44), Area(564, 236, 144, 102), (586, 166), ((528, 166), (482, 166))
        ),
    ),
    Area(320, 184, 336, 168),
    (30, 36),
    (568, 31),
    ((200, 124), (60, 56)),
)


def narrow_layout(cards: int) -> Layout:
    """The near hand takes as many rows as a finger needs, and the middle takes the rest."""
    rows = ceil(cards / _TAPS_IN_A_ROW)
    tall = 72 if rows < 2 else 88 if rows == 2 else (TAP + 1) * rows
    top, bottom = 104, 314 - tall
    discards = min(top + 28, (top + bottom) // 2)
    near_way = (22, bottom - 8), (62, bottom - 22)
    return Layout(
        (360, 370),
        (
            Place(
                Area(60, 344, 112, 44), Area(180, 319 - tall // 2, 344, tall), (168, 344), near_way
            ),
            *(
                Place(Area(x, 37, 114, 66), None, (x - 14, 87), ((x + 44, 76), (x + 44, 114)))
                for x in (61, 180, 299)
            ),
        ),
        Area(206, (top + bottom) // 2, 300, bottom - top),
        (26, discards),
        (288, 344),
        ((100, discards), (50, discards)),
    )


def drawn_to(centre: int, spread: Spread, area: Area) -> Spread:
    """The same cards, moved left toward a point as far as their area allows."""
    edge = min((x for x, _y in spread.points), default=area.x) - WIDTH * spread.scale / 2
    by = max(0, min(area.x - centre, floor(edge - area.x + area.width / 2)))
    return spread._replace(points=[(x - by, y) for x, y in spread.points])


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
    pitch = min(size * 0.45, (area.width - beside - size) / max(1, backs - 1))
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
