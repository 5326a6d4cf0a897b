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
    """What a card shows. A special card bears its name wherever that would be legible."""
    if name not in HOPS:
        title = _SHORT_NAMES[name]
        if width_of(in_words(title), LETTERS) > WIDTH * scale + 1:
            return at(0, 0, _ICONS[name], 0.9 if height < 40 else 1)
        size = round(LETTERS / scale + 0.05, 1)
        icon = at(0, -size / 2, _ICONS[name], round(min(1, (height - size - 6) / 30), 2))
        return icon + text(title, 0, height / 2 - size / 2 - 3, size, INK, bold=False)
    lemming, steps = HOPS[name]
    if height < 40:
        return shape(lemming, 0, 0.55, -12) + text(
            signed(steps), 6, 0, 17 - 2 * (steps**2 > 99), INK
        )
    top = shape(lemming, -10, 0.62) if height == 40 else shape(lemming, -11, 0.9)
    return top + text(signed(steps), 0, 8 if height == 40 else 12, 20, INK)


def _paper(name: str) -> str:
    return _PALE[HOPS[name][0]] if name in HOPS else CREAM


def _card(art: str, height: int) -> str:
    # A low card also takes the taps on the number under it.
    return tappable(art, TAP, max(TAP, height), 5 * (height < 40))


@cached_words()
def face(name: str, height: int, scale: float) -> str:
    """A card that is 32, 40 or 52 high, and will be shown at this scale."""
    return _card(tile(WIDTH, height, _paper(name)) + _design(name, height, scale), height)


@cache
def back(height: int) -> str:
    tufts = "".join(f"M{x} {y * height:.0f}l-3-5m3 5v-7m0 7l3-5" for x, y in _TUFTS)
    lawn = f'<path d="{tufts}" stroke="#b5e38c" stroke-width="1.3"/>'
    return _card(tile(WIDTH, height, "#276a2b", "#e4f2cf") + lawn, height)


@cache
def peeked(name: str, height: int, scale: float) -> str:
    """A face-down card whose face this seat knows."""
    # A veil over the design is quicker to paint than a see-through group.
    paper, veil = (
        box(WIDTH - 7, height - 7, _paper(name), 3, f'fill-opacity="{part}"') for part in (0.9, 0.3)
    )
    faded = paper + at(0, 0, _design(name, height, 0), 0.88) + veil
    mark = '<circle r="7" fill="#1c5220" stroke="#e4f2cf"/>' + text("?", size=LETTERS)
    corner = at(WIDTH / 2 - 5, 4 - height / 2, mark, round(1 / scale + 0.005, 2))
    return _card(tile(WIDTH, height, "#276a2b", "#e4f2cf") + faded + corner, height)


@cache
def mini(name: str) -> str:
    """A card of 22 by 26 that can still be read."""
    paper = box(22, 26, _paper(name), 4)
    if name not in HOPS:
        return inert(paper + at(0, 0, _ICONS[name], 0.62))
    lemming, steps = HOPS[name]
    return inert(paper + shape(lemming, -6.5, 0.44) + text(signed(steps), 0, 6, LETTERS, INK))


@cache
def identity(colour: str | None) -> str:
    if colour is None:
        return inert(tile(19, 22, "#5b3f8f", "#b99cf0") + text("?", size=14, fill=GOLD))
    return inert(tile(19, 22, CREAM) + shape(COLOURS.index(colour), 0, 0.62))


@cache
def lemming_art(lemming: int, zombie: bool) -> str:
    """A lemming whose feet are at the origin, with its shape on its belly."""
    fur = FUR[lemming]
    if zombie:
        features = (
            '<ellipse cy="-30" rx="13" ry="9" fill="#a9c49a" stroke="none"/>'
            '<path d="M-9-36l6 6m0-6l-6 6M-6-25h12m-9-2v4m3-4v4m3-4v4M15-22h9l1 3M-15-22h-9l-1 3"'
            ' fill="none"/><circle cx="6" cy="-33" r="4.2" fill="#fff59e"/>'
            f'<circle cx="6" cy="-33" r=".8" fill="{INK}"/>'
        )
    else:
        features = (
            '<circle cx="-5" cy="-33" r="4.4" fill="#fff"/><circle cx="6" cy="-33" r="4.4"'
            ' fill="#fff"/><path d="M-3.5-33h.1M7.5-33h.1M1-27.5h.1" stroke-width="3.6"/>'
            '<path d="M-1.5-25h5v4h-5z" fill="#fff" stroke-width="1"/>'
            '<path d="M-1-44l-2-4m4 4l1-5" fill="none"/>'
        )
    return (
        f'<g {LINE} fill="{fur}"><circle cx="-12" cy="-40" r="5"/><circle cx="12" cy="-40"'
        ' r="5"/><path d="M-14 0a6 4 0 1 1 12 0zM2 0a6 4 0 1 1 12 0z" fill="#f2b9a0"/>'
        f'<path d="M0-44C14-44 19-28 18-16S10-2 0-2S-17-4-18-16S-14-44 0-44z"/>{features}'
        f'<ellipse cy="-11.5" rx="10" ry="8.5" fill="{CREAM}" stroke="none"/></g>'
        + shape(lemming, -11.5, 0.56)
    )
