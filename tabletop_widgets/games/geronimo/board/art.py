"""Lemmings and cards."""

from functools import cache

from tabletop_widgets.drawing.shapes import CREAM, GOLD, INK, at, box, inert, text, width_of
from tabletop_widgets.text.messages import _, cached_words, in_words, pgettext

from ..rules.state import COLOURS, HOPS, signed

WIDTH = 40
TAP = 42  # The least that a finger needs, each way.
LETTERS = 13  # The least that can be read.
FUR = ("#e5484d", "#3d8bf2", "#35b35f", "#f7c531", "#f4f1ea")
SHAPE_NAMES = (
    _("red circle"),
    _("blue square"),
    _("green triangle"),
    _("yellow diamond"),
    _("white cross"),
)
_SHORT_NAMES = {
    "brain": pgettext("on a card, very short", "Brain"),
    "position": pgettext("on a card, very short", "Position"),
    "grass": pgettext("on a card, very short", "Grass"),
    "approach": pgettext("on a card, very short", "Approach"),
}
_CORNERS = (
    "",
    "-9 -9 9 -9 9 9 -9 9",
    "0 -11 11 9 -11 9",
    "0 -12 11 0 0 12 -11 0",
    "-4 -10 4 -10 4 -4 10 -4 10 4 4 4 4 10 -4 10 -4 4 -10 4 -10 -4 -4 -4",
)
_PALE = ("#ffe0de", "#dcebff", "#dbf5e1", "#fff3c2", "#e6e2ee")
LINE = f'stroke="{INK}" stroke-width="1.5"'
_ICONS = {
    "brain": f'<path d="M0-11c-6-5-13 0-11 5c-6 3-5 11 1 11c1 6 8 7 10 3c2 4 9 3 10-3c6 0 7-8 1-11'
    f'c2-5-5-10-11-5v19M-10-2q4-2 6 2M10-2q-4-2-6 2" fill="#f7a8c4" {LINE}/>',
    "position": f'<path d="M-13-9H4v-5l10 8l-10 8v-5h-17zM13 5H-4v-5l-10 8l10 8v-5h17z"'
    f' fill="#b99cf0" {LINE}/>',
    "grass": f'<path d="M-12 11Q-12 0-16-6Q-7-3-5 4Q-5-7 0-14Q5-7 5 4Q7-3 16-6Q12 0 12 11z"'
    f' fill="#7ccb5a" {LINE}/>',
    "approach": f'<path d="M-7 13V4l-7-6l3-3l4 3v-9h4v7v-10h4v10v-8h4v9l3-6l3 2l-4 11v9z"'
    f' fill="#a9c49a" {LINE}/>',
}
_TUFTS = ((-10, -0.16), (9, -0.05), (-5, 0.32), (11, 0.36))


def tappable(art: str, width: float, height: float, y: float = 0) -> str:
    """Art that takes the taps in one rectangle, and none that are meant for a neighbour."""
    area = f'x="{-width / 2:g}" y="{y - height / 2:g}" width="{width:g}" height="{height:g}"'
    return f'<rect {area} fill="#0000"/>{inert(art)}'


def squeezed(
    words: str, room: float, x: float, y: float, size: float, fill: str, bold: bool = True
) -> str:
    """Lettering that is made narrower, not smaller or shorter, if it would not fit."""
    lettering = text(words, x, y, size, fill, bold=bold)
    if width_of(in_words(words), size) <= room:
        return lettering
    return lettering.replace(" ", f' textLength="{room:g}" lengthAdjust="spacingAndGlyphs" ', 1)


def halo(width: float, height: float, radius: float = 7) -> str:
    """Like the shared `ring`, but close enough for cards that nearly touch."""
    return box(width + 2, height + 2, "none", radius, 'stroke="currentColor" stroke-width="4"')


def tile(width: float, height: float, fill: str, edge: str = CREAM) -> str:
    border = f'stroke="{edge}" stroke-width="2"'
    return halo(width, height) + box(width - 2, height - 2, fill, 5, border)


def shape(lemming: int, y: float = 0, size: float = 1, x: float = 0) -> str:
    """Drawn in place: a transform on each of a hundred cards would slow every step's paint."""
    paint = f'fill="{FUR[lemming]}" stroke="{INK}" stroke-width="{1.5 * size:.2g}"'
    if not _CORNERS[lemming]:
        across = f' cx="{x:g}"' * bool(x)
        return f'<circle{across} cy="{y:g}" r="{10 * size:g}" {paint}/>'
    numbers = map(int, _CORNERS[lemming].split())
    points = " ".join(
        f"{round(n * size + (y if i % 2 else x), 1):g}" for i, n in enumerate(numbers)
    )
    return f'<path d="M{points}z" {paint}/>'


def _design(name: str, height: int, scale: float) -> str:
    """What a card shows. A special card bears its name, unless it is tiny."""
    if name not in HOPS:
        if scale < 0.75:
            return _ICONS[name]
        size = round(LETTERS / scale + 0.05, 1)
        icon = at(0, -size / 2, _ICONS[name], round(min(1, (height - size - 5) / 30), 2))
        y = round(min(18, height / 2 - size / 2 - 2.5), 1)
        return icon + squeezed(_SHORT_NAMES[name], WIDTH - 4, 0, y, size, INK, bold=False)
    lemming, steps = HOPS[name]
    if height < 40:
        return shape(lemming, 0, 0.55, -12) + text(
            signed(steps), 6, 0, 17 - 2 * (steps**2 > 99), INK
        )
    if height == 40:
        return shape(lemming, -10, 0.62) + text(signed(steps), 0, 8, 20, INK)
    apart = height // 4
    return shape(lemming, 1 - apart, 0.85) + text(signed(steps), 0, apart - 1, 20, INK)


def _paper(name: str) -> str:
    return _PALE[HOPS[name][0]] if name in HOPS else CREAM


@cached_words()
def face(name: str, height: int, scale: float) -> str:
    """A card that is at least 32 high, and will be shown at this scale."""
    return tile(WIDTH, height, _paper(name)) + _design(name, height, scale)


@cache
def back(height: int) -> str:
    tufts = "".join(f"M{x} {y * height:.0f}l-3-5m3 5v-7m0 7l3-5" for x, y in _TUFTS)
    lawn = f'<path d="{tufts}" stroke="#b5e38c" stroke-width="1.3"/>'
    return tile(WIDTH, height, "#276a2b", "#e4f2cf") + lawn


@cached_words()
def peeked(name: str, height: int, scale: float) -> str:
    """A face-down card whose face this seat knows."""
    # A veil over the design is quicker to paint than a see-through group.
    paper, veil = (
        box(WIDTH - 7, height - 7, _paper(name), 3, f'fill-opacity="{part}"') for part in (0.9, 0.3)
    )
    faded = paper + at(0, 0, _design(name, height, scale * 0.88), 0.88) + veil
    mark = '<circle r="7" fill="#1c5220" stroke="#e4f2cf"/>' + text("?", size=LETTERS)
    corner = at(WIDTH / 2 - 5, 4 - height / 2, mark, round(1 / scale + 0.005, 2))
    return tile(WIDTH, height, "#276a2b", "#e4f2cf") + faded + corner


@cache
def mini(name: str, width: int) -> str:
    """A card that is 26 high and can still be read."""
    paper = box(width, 26, _paper(name), 3, 'stroke="#0007"')
    if name not in HOPS:
        return inert(paper + at(0, 0, _ICONS[name], round(width / 34, 2)))
    lemming, steps = HOPS[name]
    number = squeezed(signed(steps), width, 0, 6, LETTERS, INK)
    return inert(paper + shape(lemming, -6.5, 0.44) + number)


@cache
def identity(colour: str | None) -> str:
    if colour is None:
        return inert(tile(19, 22, "#5b3f8f", "#b99cf0") + text("?", size=14, fill=GOLD))
    return inert(tile(19, 22, CREAM) + shape(COLOURS.index(colour), 0, 0.62))


_BODY = "M0-44C13-44 18-30 18-17S10-2 0-2S-18-4-18-17S-13-44 0-44z"
_PINK, _PALLOR = "#f7b9a6", "#b3c79c"


def _alive(fur: str) -> str:
    """It looks the way that it is going, with its teeth out."""
    return (
        f'<g {LINE} fill="{fur}"><path d="M-16-9q-8 1-7-7q4 0 6 1M-4-43l-2-6 5 3 2-5 2 5 4-2-2 5"/>'
        '<circle cx="-12" cy="-40" r="5.5"/><circle cx="12" cy="-40" r="5.5"/>'
        f'<path d="M-13 0a6 4 0 1 1 12 0zM3 0a6 4 0 1 1 12 0z" fill="{_PINK}"/><path d="{_BODY}"/>'
        f'<g stroke="none" fill="{CREAM}"><ellipse cy="-11" rx="10" ry="8.5"/>'
        '<ellipse cx="3" cy="-26" rx="8" ry="4.5"/></g>'
        '<g fill="#fff" stroke-width="1"><circle cx="-3" cy="-33" r="4.6"/>'
        '<circle cx="8" cy="-33" r="4.6"/><path d="M.5-24.5h5v4h-5zM3-24v3"/></g>'
        '<path d="M-1.5-33h.1M9.5-33h.1M2.5-28h1" stroke-width="4"/>'
        '<path d="M-2-26q2 2.5 5 1q3 1.5 5-1M-13-19q-2 5 2 6M14-19q2 5-2 6" fill="none"'
        ' stroke-width="1.2"/>'
        f'<path d="M-13-41h.1M13-41h.1M-10-26h1M13-26h.1" stroke="{_PINK}" stroke-width="4"/></g>'
    )


def _undead(fur: str) -> str:
    """Green, stitched and with its arms out. Its colour is left only on its rags and one ear."""
    return (
        f'<g {LINE} fill="{_PALLOR}" transform="skewX(-6)">'
        f'<circle cx="-13" cy="-38" r="5.5" fill="{fur}"/>'
        '<path d="M-13 0a6 4 0 1 1 12 0zM3 0a6 4 0 1 1 12 0zM10-27h13l2 6-4-2h-11"/>'
        f'<path d="{_BODY}"/>'
        '<path d="M-6-43q-1-7 5-6q4-3 7 1q6 0 4 8l-4-2-3 2-4-3zM0-48q3 1 2 4" fill="#f78fb5"/>'
        f'<path d="M-18-21l6 3 5-3 7 2 7-2 5 3 6-3q1 10-2 17l-5-2-4 5-7-2-6 2-5-5-4 2q-4-8-3-17z"'
        f' fill="{fur}"/><path d="M11-18h13l2 6-4-2h-11"/>'
        '<circle cx="7" cy="-33" r="5.5" fill="#fff36b"/>'
        '<path d="M-10-36l6 6m0-6l-6 6M-7-24l14-1M-4-26v4M0-26v4M4-27v4" fill="none"/>'
        '<path d="M8-32h.1" stroke="#d1242f" stroke-width="3"/>'
        f'<circle cx="-1" cy="-11" r="7.5" fill="{CREAM}" stroke="none"/></g>'
    )


@cache
def lemming_art(lemming: int, zombie: bool) -> str:
    """A lemming whose feet are at the origin, with its shape on its belly."""
    return (_undead if zombie else _alive)(FUR[lemming]) + shape(lemming, -11, 0.54)
