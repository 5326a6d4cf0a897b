"""Where things lie on the Gerónimooo!!! table, and the arcs between them."""

from collections.abc import Iterator, Sequence
from math import atan2, ceil, degrees

from ...drawing.parts import INK, at, text
from ...engine.scene import Piece
from . import art
from .state import GRAVEYARD, OFF_THE_TABLE, START
from .view import View

Point = tuple[float, float]


class Layout:
    """From the top: the players, the discards (and the Graveyard), the path, and one hand.

    A narrow table breaks the path into lanes, read like lines of text.
    """

    def __init__(self, view: View, narrow: bool) -> None:
        players = len(view.hands)
        self.narrow = narrow
        self.width = 360 if narrow else 900
        self.edge = 306 if narrow else 818
        self.scale = 0.82 if narrow else 1
        self.pitch = 48 if narrow else 61
        self.left = 36 if narrow else 50
        self.columns = 2 if narrow else players
        self.panel_width = ((self.width if narrow else self.edge) - 14) // self.columns - 6
        self.minis = (self.panel_width - 6) // 28
        rows = ceil(max(*view.hand_sizes, 40 // players) / self.minis) if view.seat == "all" else 0
        self.panel_height = 48 + 34 * rows
        top = 12 + (self.panel_height + 6) * ceil(players / self.columns)
        lane = 138 if narrow else 150
        five = players == 5
        self.shelf = top + (40 if narrow or not five else 62)
        self.lanes: list[tuple[range, float]] = []
        y = top + (44 if narrow else 20)
        if five:
            y = y + lane - 14 if narrow else top + 104
            self.lanes.append((range(GRAVEYARD, START), y))
            y += 0 if narrow else 12
        elif not narrow:
            y += 4
        for places in (range(7), range(7, 13)) if narrow else (range(13),):
            y += lane
            self.lanes.append((places, y))
        self.tray = y + (72 if narrow else 80)

    def card(self, place: int) -> Point:
        if place == OFF_THE_TABLE:
            return (self.edge + self.width) / 2 - 9, self.lanes[-1][1] + 46 * self.scale
        places, y = next(lane for lane in self.lanes if place in lane[0])
        return self.left + self.pitch * (place - places[0]), y

    def feet(self, place: int) -> Point:
        x, y = self.card(place)
        return x, y - (art.HEIGHT / 2 - 2) * self.scale

    def panel(self, player: int) -> Point:
        """The top left corner of a player's panel."""
        row, column = divmod(player - 1, self.columns)
        return 10 + column * (self.panel_width + 6), 12 + row * (self.panel_height + 6)

    def arcs(self, hops: Sequence[tuple[int, int, int]], dashed: bool = False) -> Iterator[Piece]:
        """A numbered arrow for each link of a chain."""
        numbers = []
        for n, (lemming, origin, place) in enumerate(hops):
            if origin == place:
                continue
            (x1, y1), (x2, y2) = self.feet(origin), self.feet(place)
            # From shoulder to shoulder, so that no arrow crosses its own lemming's face.
            side = (17 if x2 > x1 else -17) * self.scale
            x1, y1, x2, y2 = x1, y1 - 44 * self.scale, x2 - side, y2 - 44 * self.scale
            roomy = len(self.lanes) == 1
            rise = 30 + (n % 3 * 26 if roomy else n % 2 * 10)
            bend_x, bend_y = (x1 + x2) / 2, min(y1, y2) - rise * self.scale
            curve = f'<path d="M{x1:.0f} {y1:.0f}Q{bend_x:.0f} {bend_y:.0f} {x2:.0f} {y2:.0f}"'
            curve += ' fill="none"' + ' stroke-dasharray="3 8"' * dashed
            fur = art.FUR[lemming]
            tip = (
                f'<path transform="rotate({degrees(atan2(y2 - bend_y, x2 - bend_x)):.0f})"'
                f' d="M4 0l-12-6v12z" fill="{fur}" stroke="{INK}"/>'
            )
            badge = f'<circle r="9" fill="#fff" stroke="{INK}"/>' + text(n + 1, size=13, fill=INK)
            lines = f'{curve} stroke="{INK}" stroke-width="6"/>'
            lines += f'{curve} stroke="{fur}" stroke-width="3.5"/>'
            yield Piece(f"arc{n}{'?' * dashed}", lines + at(round(x2), round(y2), tip))
            top = (y1 + y2) / 4 + bend_y / 2
            numbers.append(Piece(f"link{n}{'?' * dashed}", badge, bend_x, top))
        yield from numbers
