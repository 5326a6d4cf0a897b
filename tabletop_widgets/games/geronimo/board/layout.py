"""Where things lie on the Gerónimooo!!! table, whose size never changes."""

from functools import cache
from typing import NamedTuple

from ..rules.state import GRAVEYARD, LAST_PLACE, OFF_THE_TABLE, START

Point = tuple[float, float]

NUMBERS = 16  # The strip under a row's cards that holds their places' numbers.
RIM = 5  # The thickness of the table top.
LEMMING_HEIGHT = 48
HAND_HEIGHT, MINI_HEIGHT = 40, 26
_SINK = 4  # How far into its card a lemming stands.
_MARGIN = 4
_LINK = 18  # Room at the end of a row, and the start of the next, for the trail between them.


class Area(NamedTuple):
    """A rectangle, by its centre."""

    x: float
    y: float
    width: float
    height: float

    @property
    def left(self) -> float:
        return self.x - self.width / 2

    @property
    def right(self) -> float:
        return self.x + self.width / 2

    @property
    def top(self) -> float:
        return self.y - self.height / 2

    @property
    def bottom(self) -> float:
        return self.y + self.height / 2


class Layout:
    """From the top: the seats, any open hands, the path, and a tray with one hand.

    The path is one row, or on a narrow table several. Each runs from left to right.
    """

    def __init__(self, players: int, narrow: bool, open_hands: bool) -> None:
        self.narrow, self.open_hands = narrow, open_hands
        self.width, self.height = (360, 370) if narrow else (900, 300)
        self.seats = _seats(players, self.width - 2 * _MARGIN, 42 if narrow else 38)
        self.rows = _rows(players, narrow)
        zombies = players == 5
        self.pitch = 46 if narrow else 43 if zombies else 58
        self.scale = round((self.pitch - 2) / 40, 2)
        self.edge = self.width - (66 if narrow or zombies else 96)

        # Two players hold twenty cards, which on a phone take three rows.
        deep = 70 if not narrow else 128 if players == 2 else 86
        broad = 298 if narrow else self.edge - 72
        self.tray = Area(_MARGIN + broad / 2, self.height - 1 - deep / 2, broad, deep)
        self.pile: Point = round(self.tray.right + 29), round(self.tray.y + 9)
        self.table_top = self.tray.top - RIM
        self.sea_level = self.table_top - 12 if narrow else self.height - 34

        top = self.seats[0].bottom + (MINI_HEIGHT + 2) * open_hands
        lane = (self.table_top - top) / len(self.rows)
        if narrow:
            self.card_height = 32 if zombies else 40 if players == 2 else 48
        else:
            self.card_height = 62 if zombies else 48
        high = round(self.card_height * self.scale)
        self.headroom = int(lane - high - NUMBERS)
        fitting = (self.headroom + _SINK - 2) / LEMMING_HEIGHT
        # Arrows pass over the lemmings' heads, wherever there is room for both.
        largest = 0.8 if narrow else 1 if open_hands else 1.2
        self.lemming_scale = round(min(largest, self.pitch / 42, fitting), 2)

        self.places: dict[int, Area] = {}
        for n, row in enumerate(self.rows, 1):
            y = round(top + lane * n - NUMBERS - high / 2)
            x = self.edge if LAST_PLACE in row else self.width - _LINK
            for place, width in reversed(self._widths(row, x - _MARGIN).items()):
                self.places[place] = Area(round(x - width / 2), y, width, high)
                x -= width
        last, drop = self.places[LAST_PLACE], self.width - self.edge
        self.places[OFF_THE_TABLE] = Area(self.edge + drop // 2, last.y, drop, high)

    def _widths(self, row: range, room: int) -> dict[int, int]:
        """Crowds gather on Start and the Graveyard, so these share what the cards leave."""
        broad = [place for place in row if place in (GRAVEYARD, START)]
        spare = room - self.pitch * (len(row) - len(broad))
        return {place: spare // len(broad) if place in broad else self.pitch for place in row}

    def row_of(self, place: int) -> range:
        return next(row for row in self.rows if min(place, LAST_PLACE) in row)

    def feet(self, place: int) -> Point:
        area = self.places[place]
        return area.x, round(self.sea_level + 5 if place == OFF_THE_TABLE else area.top + _SINK)


def _seats(players: int, room: int, height: int) -> list[Area]:
    """The players' plates, then those of the identity cards in the center."""
    spare = [58] * (4 - players)
    widths = [(room - sum(spare)) // players] * players + spare
    left = _MARGIN + (room - sum(widths)) // 2
    return [
        Area(round(left + sum(widths[:n]) + width / 2), 4 + height / 2, width - 3, height)
        for n, width in enumerate(widths)
    ]


def _rows(players: int, narrow: bool) -> list[range]:
    if not narrow:
        return [range(GRAVEYARD if players == 5 else START, OFF_THE_TABLE)]
    rows = [range(START, 7), range(7, OFF_THE_TABLE)]
    return [range(GRAVEYARD, START), *rows] if players == 5 else rows


@cache
def layout_for(players: int, narrow: bool, all_open: bool) -> Layout:
    """Always the same object, so that it can key a cache. A phone has no room for open hands."""
    return Layout(players, narrow, all_open and not narrow)
