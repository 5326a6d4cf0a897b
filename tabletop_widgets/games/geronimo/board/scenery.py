"""What never moves: the felt, the lawn, Start, the Graveyard and the drop beyond the edge."""

from itertools import pairwise

from tabletop_widgets.drawing.shapes import (
    CHALK,
    CREAM,
    INK,
    SHADE,
    WOOD,
    at,
    box,
    felt,
    fitted,
    text,
)
from tabletop_widgets.engine.scene import Piece
from tabletop_widgets.text.messages import _, cached_words, pgettext

from ..rules.state import GRAVEYARD, OFF_THE_TABLE, START
from .art import LETTERS, LINE, TAP, halo, tappable, tile
from .layout import NUMBERS, Area, Layout

_LAWN, _MOOR = "#66b04a", "#565a6e"
_CLOUD = '<path d="M-16 6a7 7 0 0 1 3-13a10 10 0 0 1 19-2a8 8 0 0 1 9 15z" fill="#fff"/>'


def _strip(layout: Layout, places: list[int]) -> str:
    """The ground under some places of one lane, with blades along its top."""
    first, last = layout.places[places[0]], layout.places[places[-1]]
    left, width = first.left - 1, last.left + last.width - first.left + 2
    blades = "l3-6 3 6 4-4 3 4" * int(width // 13)
    return (
        f'<path d="M{left:g} {first.top - 3:g}{blades}H{left + width:g}'
        f'v{first.height + NUMBERS - 2:g}q0 5-5 5H{left + 5:g}q-5 0-5-5z"'
        f' fill="{_MOOR if places[0] < START else _LAWN}"/>'
    )


def _bend(layout: Layout, upper: int) -> str:
    """The ground that leads down from the end of one lane to the next."""
    a, b = layout.places[upper], layout.places[upper + 1]
    ground = box(a.width + 2, b.y - a.y, _MOOR if upper < START else _LAWN, 0)
    return at(a.x, (a.y + b.y) / 2, ground)


def _markings(layout: Layout) -> str:
    """Each place's number, and between them the way to go."""
    numbers, chevrons = "", ""
    for place, area in layout.places.items():
        y = area.top + area.height + NUMBERS / 2
        if place not in (GRAVEYARD, START, OFF_THE_TABLE):
            ink = CHALK if place < START else INK
            numbers += text(str(place).replace("-", "−"), area.x, y, LETTERS, ink)
        onward = layout.places.get(place + 1)
        if onward and onward.y != area.y:
            chevrons += f"M{area.x - 5:g} {y + 10:.0f}l5 4 5-4"
        elif onward and place + 1 != OFF_THE_TABLE:
            way = 3 if onward.x > area.x else -3
            x = area.x + area.width * way / 6 - way / 2
            chevrons += f"M{x:.0f} {y - 3:.0f}l{way} 3 {-way} 3"
    return f'{numbers}<path d="{chevrons}" fill="none" stroke="#fffc" stroke-width="2"/>'


@cached_words()
def felt_for(layout: Layout) -> Piece:
    art = felt(layout.width, layout.height)
    for upper, lower in pairwise(layout.lanes):
        art += _bend(layout, max(upper)) if max(upper) + 1 in lower else ""
    for lane in layout.lanes:
        behind = [place for place in lane if place < START]
        ahead = [place for place in lane if START <= place < OFF_THE_TABLE]
        art += "".join(_strip(layout, places) for places in (behind, ahead) if places)
    tray = layout.tray
    art += at(tray.x, tray.y, box(tray.width, tray.height, SHADE, 9))
    x, y = layout.pile
    played = fitted(_("Played"), layout.width - tray.width - 14, LETTERS)
    art += at(x, y, box(38, 38, SHADE, 6)) + text(played, x, y - 32, LETTERS, bold=False)
    return Piece("felt", art + _markings(layout))


def _ground(area: Area, picture: str, fill: str, name: str, ink: str) -> str:
    """A broad place, which reaches down over the strip of numbers."""
    width, height = area.width - 4, area.height + NUMBERS - 3
    size = 15 if width > 100 else LETTERS
    art = tile(width, height, fill) + at(0, -8, picture, round(min(1.4, (height - 21) / 30), 2))
    art += text(fitted(name, width - 4, size), 0, height / 2 - 11, size, ink)
    return tappable(at(0, (height - area.height) / 2, art), width, max(TAP, height), 6)


def start(area: Area) -> str:
    sign = (
        f'<g {LINE}><path d="M-2 14V-15h4v29z" fill="{WOOD}"/>'
        f'<path d="M-17-12h26l9 8-9 8h-26z" fill="{CREAM}"/>'
        '<path d="M-11-4H8M3-8l5 4-5 4" fill="none" stroke-width="2.2"/></g>'
    )
    return _ground(area, sign, "#e9d3a3", pgettext("on the sign of the first place", "Start"), INK)


def graveyard(area: Area) -> str:
    stones = (
        f'<g {LINE} fill="#b9b6c6"><path d="M-27 14V4a6 6 0 0 1 12 0v10zM15 14V4a6 6 0 0 1 12 0v10'
        'zM-10 14V-4a10 10 0 0 1 20 0v18z"/><path d="M0-7v13M-4-3h8"/></g>'
    )
    return _ground(area, stones, "#39344d", _("Graveyard"), CHALK)


def drop(area: Area, headroom: float) -> str:
    """Sky and sea beyond the table's edge, which is on the right."""
    width, height = area.width - 4, round(area.height + NUMBERS + headroom - 6)
    left, bottom = -width / 2, height / 2
    waves = "q4-5 8 0t8 0" * int(width // 16)
    art = (
        halo(width, height)
        + box(width, height, "#bfe3f7", 7)
        + at(round(left + 24), round(18 - bottom), _CLOUD, 0.8)
        + f'<path d="M{left:g} {bottom - height * 0.3:.0f}{waves}H{-left:g}V{bottom:g}H{left + 7:g}'
        'q-7 0-7-7z" fill="#3f93d1"/>'
        + f'<path d="M{-left + 1:g} {bottom - area.height - NUMBERS - 4:g}h-12v7h5V{bottom:g}h7z"'
        f' fill="{WOOD}"/>'
    )
    y = area.height / 2 + NUMBERS - bottom
    return tappable(at(0, y, art), width, height, y)
