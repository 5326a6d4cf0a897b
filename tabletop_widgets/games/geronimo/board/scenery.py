"""What never moves: the sky, the lawn on the table, Start, the Graveyard and the drop.

Sky, table and sea go on beyond the picture, so that it fills a space of any shape.
"""

from itertools import pairwise

from tabletop_widgets.drawing.shapes import CHALK, CREAM, INK, WOOD, at, box, fitted, text
from tabletop_widgets.engine.scene import Piece
from tabletop_widgets.text.messages import _, cached_words, pgettext

from ..rules.state import GRAVEYARD, OFF_THE_TABLE, START
from .art import LETTERS, LINE, halo, squeezed, tile
from .layout import NUMBERS, RIM, Area, Layout

_BEYOND = 900
_SKY, _NIGHT, _SEA = "#8fd3f4", "#3b3763", "#2b7fc4"
_LAWN, _MOOR, _APRON = "#79c257", "#565a6e", "#4f3320"
_CLOUD = '<path d="M-16 6a7 7 0 0 1 3-13a10 10 0 0 1 19-2a8 8 0 0 1 9 15z" fill="#fffc"/>'
_MOON = '<path d="M3-11a11 11 0 1 0 8 16a9 9 0 0 1-8-16z" fill="#fff3c2"/>'
_RING = 'fill="none" stroke-width="8" stroke='
_SIGNPOST = (
    f'<g {LINE}><path d="M-2 14V-15h4v29z" fill="{WOOD}"/>'
    f'<path d="M-17-12h26l9 8-9 8h-26z" fill="{CREAM}"/>'
    '<path d="M-11-4H8M3-8l5 4-5 4" fill="none" stroke-width="2.2"/></g>'
)
_TOMBSTONES = (
    f'<g {LINE} fill="#b9b6c6"><path d="M-27 14V4a6 6 0 0 1 12 0v10zM15 14V4a6 6 0 0 1 12 0v10'
    'zM-10 14V-4a10 10 0 0 1 20 0v18z"/><path d="M0-7v13M-4-3h8"/></g>'
)


def _half_ring(front: bool) -> str:
    arc = f'd="M-20-9a20 7 0 0 {int(not front)} 40 0"'
    stripes = 'stroke-dasharray="8 9" stroke-linecap="butt"'
    return f'<path {arc} {_RING}"#fff"/><path {arc} {_RING}"#f0603c" {stripes}/>'


# A life ring waits under the edge. Its front is drawn again over whoever lands in it.
RING_FRONT = _half_ring(True)


def _sea(left: float, level: float, right: float, bottom: float) -> str:
    waves = "q5-6 10 0t10 0" + "t10 0" * int((right - left) // 10 - 2)
    return f'<path d="M{left:g} {level:g}{waves}V{bottom:g}H{left:g}z" fill="{_SEA}"/>'


def _table(left: float, top: float, right: float, bottom: float) -> str:
    """Seen from the side. Its top juts out over the drop."""
    return (
        f'<path d="M{left:g} {top:g}H{right - 10:g}V{bottom:g}H{left:g}z" fill="{_APRON}"/>'
        f'<path d="M{left:g} {top + RIM / 2:g}H{right - 2:g}" stroke="#b07a48"'
        f' stroke-width="{RIM}"/>'
    )


def _lawn(left: float, right: float, area: Area, fill: str) -> str:
    """The ground that a row's cards lie on, with blades along its top."""
    first = max(left, -160)
    blades = "l3-6 3 6 4-4 3 4" * int((right - first) // 13)
    return (
        f'<path d="M{left:g} {area.top - 2:g}H{first:g}{blades}H{right:g}'
        f'V{area.bottom + NUMBERS:g}H{left:g}z" fill="{fill}"/>'
    )


def _night(layout: Layout) -> str:
    """It is always night behind Start."""
    last = layout.places[START - 1]
    if layout.narrow:
        outline = f"H{layout.width + _BEYOND}V{last.bottom:g}"
    else:
        outline = f"V-400Q{last.right:g}-200 {last.right:g} {last.bottom:g}"
    sky = f'<path d="M-{_BEYOND}-{_BEYOND}{outline}H-{_BEYOND}z" fill="{_NIGHT}"/>'
    y = round(last.top - layout.headroom + 17)
    stars = "".join(
        f"M{last.right * x:.0f} {y + dy}h.1" for x, dy in ((0.1, -4), (0.3, 4), (0.6, -6), (0.8, 5))
    )
    moon = at(round(last.right * 0.42), y, _MOON, 0.8 if layout.narrow else 1.1)
    return f'{sky}<path d="{stars}" stroke="#fff9" stroke-width="2.5"/>{moon}'


def _sky(layout: Layout) -> str:
    sky = at(layout.width / 2, 0, box(layout.width + 2 * _BEYOND, 2 * _BEYOND, _SKY, 0))
    first = layout.places[START]
    if not layout.narrow:
        hills = "q70-60 150-14q90-70 200 0q70-40 130 0q70-44 150 14"
        left = layout.edge - 630
        sky += f'<path d="M{left} {first.top + 8:g}{hills}z" fill="#a9e0c4"/>'
    y = round(first.top - layout.headroom * 0.66)
    for across, down, size in ((0.36, 0, 1), (0.68, -4, 0.8), (0.95, 6, 1.1)):
        sky += at(
            round(layout.width * across), y + down, _CLOUD, size * (0.7 if layout.narrow else 1)
        )
    return sky + (_night(layout) if GRAVEYARD in layout.places else "")


def _ground(layout: Layout) -> str:
    art = ""
    for row in layout.rows:
        area = layout.places[row[0]]
        right = layout.edge if row is layout.rows[-1] else layout.width + _BEYOND
        if layout.narrow and row is not layout.rows[-1]:
            # The blades stop at the picture's side, and the ground goes on.
            fill = _MOOR if row[0] < START else _LAWN
            band = box(2 * _BEYOND, area.height + NUMBERS + 2, fill, 0)
            art += at(layout.width, area.y + NUMBERS / 2 - 1, band)
            art += _lawn(-_BEYOND, layout.width + 26, area, fill)
        elif row[0] < START:
            border = layout.places[START].left
            art += _lawn(-_BEYOND, border, area, _MOOR) + _lawn(border, right, area, _LAWN)
        else:
            art += _lawn(-_BEYOND, right, area, _LAWN)
    far, deep = layout.width + _BEYOND, layout.height + _BEYOND
    sea = _sea(layout.edge - 20, layout.sea_level, layout.width + 160, deep)
    sea += at(far, layout.sea_level + _BEYOND / 2, box(2 * _BEYOND - 280, _BEYOND, _SEA, 0))
    # On a narrow table the tray needs the whole width, so the sea ends behind it.
    table = _table(-_BEYOND, layout.table_top, layout.edge, deep)
    if layout.narrow:
        table += at(0, layout.tray.top + _BEYOND / 2, box(2 * far, _BEYOND, _APRON, 0))
    ring = at(*layout.feet(OFF_THE_TABLE), _half_ring(False) + RING_FRONT, layout.lemming_scale)
    return sea + table + art + ring


def _trail(layout: Layout, end: Area, start: Area) -> str:
    """From the end of one row, back under it, and into the start of the next."""
    low, x, into = end.bottom + NUMBERS + 1, layout.width - 6, start.left + 1
    way = f"M{end.right:g} {end.y:g}H{x - 6}q6 0 6 6V{low - 6:g}q0 6-6 6"
    if start.left > 12:
        way += f"H11q-6 0-6 6V{start.y - 6:g}q0 6 6 6"
        head = f"M{into - 8:g} {start.y - 6:g}l8 6-8 6z"
    else:
        way += f"H14q-6 0-6 6V{start.top - 8:g}"
        head = f"M2 {start.top - 9:g}l6 8 6-8z"
    return (
        f'<path d="{way}" fill="none" stroke="#8a6a3a" stroke-width="5"/>'
        f'<path d="{way}" fill="none" stroke="{CREAM}" stroke-width="2.5" stroke-dasharray="5 5"/>'
        f'<path d="{head}" fill="{CREAM}" {LINE}/>'
    )


def _markings(layout: Layout) -> str:
    """Each place's number or name, and between them the way to go."""
    names = {START: pgettext("on the sign of the first place", "Start"), GRAVEYARD: _("Graveyard")}
    words, chevrons = "", ""
    for row in layout.rows:
        for place in row:
            area, ink = layout.places[place], CHALK if place < START else INK
            y = area.bottom + NUMBERS / 2 - layout.narrow
            name = names.get(place) or str(place).replace("-", "−")
            words += squeezed(name, area.width - 8, area.x, y, LETTERS, ink)
            chevrons += f"M{area.right - 1:.0f} {y - 3:.0f}l3 3-3 3" * (place != row[-1])
    trails = "".join(
        _trail(layout, layout.places[upper[-1]], layout.places[lower[0]])
        for upper, lower in pairwise(layout.rows)
    )
    return f'{trails}{words}<path d="{chevrons}" fill="none" stroke="#fffc" stroke-width="2"/>'


@cached_words()
def backdrop(layout: Layout) -> Piece:
    x, y = layout.pile
    played = text(fitted(_("Played"), 58, LETTERS), x, y - 31, LETTERS, bold=False)
    pile = at(x, y, box(38, 38, "#0004", 6)) + played
    return Piece("felt", _sky(layout) + _ground(layout) + _markings(layout) + pile)


def broad_place(place: int, area: Area) -> str:
    """Start or the Graveyard."""
    picture, fill = (_SIGNPOST, "#e9d3a3") if place == START else (_TOMBSTONES, "#39344d")
    size = round(min(1.4, (area.height - 6) / 30, (area.width - 12) / 56), 2)
    return tile(area.width - 3, area.height, fill) + at(0, 0, picture, size)


def drop(area: Area) -> str:
    """Nothing but air, which is outlined when it is pointed at."""
    return halo(area.width - 10, area.height)
