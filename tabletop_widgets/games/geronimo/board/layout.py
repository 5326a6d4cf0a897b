"""Where things lie on the Gerónimooo!!! table, whose size never changes."""

from functools import cache
from typing import NamedTuple

from ..rules.state import GRAVEYARD, OFF_THE_TABLE, START

Point = tuple[float, float]

MARGIN = 8
NUMBERS = 15  # The strip under a lane's cards that holds their places' numbers.
LEMMING_HEIGHT = 48
MINI_PITCH = 23, 28
_SINK = 4  # How far into its card a lemming stands.
# A crowd can gather on these, or a lemming make a splash, so they take two columns.
_BROAD = (GRAVEYARD, START, OFF_THE_TABLE)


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
    def top(self) -> float:
        return self.y - self.height / 2


class Layout:
    """From the top: the seats, any open hands, the winding path, and a tray with one hand."""

    def __init__(self, players: int, narrow: bool, open_hands: bool) -> None:
        self.narrow, self.open_hands = narrow, open_hands
        self.width, self.height = (360, 370) if narrow else (640, 390)
        inner = self.width - 2 * MARGIN
        self.seats = _seats(players, inner, 42 if narrow else 38)
        # Two players hold twenty cards, which on a phone take three rows.
        deep = 80 if not narrow else 131 if players == 2 else 88
        broad = 298 if narrow else 566
        self.tray = Area(6 + broad / 2, self.height - 6 - deep / 2, broad, deep)
        self.pile: Point = (self.width + broad) // 2, round(self.tray.y + 8)

        top = self.seats[0].top + self.seats[0].height + 2 * MINI_PITCH[1] * open_hands + 1
        self.lanes = _lanes(players, narrow)
        self.pitch = inner // sum(1 + (place in _BROAD) for place in self.lanes[-1])
        lane = (self.tray.top - 2 - top) / len(self.lanes)
        self.scale = 1 if narrow else 1.25 if players == 5 else 1.6
        self.card_height = next((h for h in (52, 40) if h * self.scale + NUMBERS + 34 <= lane), 32)
        high = self.card_height * self.scale
        self.headroom = lane - high - NUMBERS
        self.lemming_scale = round(min(1.05, (self.headroom + _SINK) / LEMMING_HEIGHT), 2)

        self.places: dict[int, Area] = {}
        left = (self.width - inner // self.pitch * self.pitch) // 2
        for row, places in enumerate(self.lanes):
            x, y = left, round(top + lane * row + self.headroom + high / 2)
            for place in places:
                span = self.pitch * (1 + (place in _BROAD))
                self.places[place] = Area(round(x + span / 2), y, span, high)
                x += span

    def feet(self, place: int) -> Point:
        area = self.places[place]
        return area.x, area.top + _SINK


def _seats(players: int, room: int, height: int) -> list[Area]:
    """The players' plates, then those of the identity cards in the center."""
    spare = [58] * (4 - players)
    widths = [(room - sum(spare)) // players] * players + spare
    left = MARGIN + (room - sum(widths)) // 2
    return [
        Area(round(left + sum(widths[:n]) + width / 2), 7 + height / 2, width - 3, height)
        for n, width in enumerate(widths)
    ]


def _lanes(players: int, narrow: bool) -> list[range]:
    """Each lane's places from left to right. The path turns back at the end of a lane."""
    if players == 5 and not narrow:
        return [range(GRAVEYARD, 4), range(OFF_THE_TABLE, 3, -1)]
    lanes = [range(START, 7), range(OFF_THE_TABLE, 6, -1)]
    return [range(-1, GRAVEYARD - 1, -1), *lanes] if players == 5 else lanes


@cache
def layout_for(players: int, narrow: bool, all_open: bool) -> Layout:
    """Always the same object, so that it can key a cache. A phone has no room for open hands."""
    return Layout(players, narrow, all_open and not narrow)
