"""Lemmings, grass cards and scenery."""

from functools import cache

from ...drawing.parts import CREAM, GOLD, INK, at, box, card, ring, text
from ...text.messages import _, cached_words, pgettext
from .state import COLOURS, HOPS, signed

WIDTH, HEIGHT = 54, 76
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
_LINE = f'stroke="{INK}" stroke-width="1.5"'
_ICONS = {
    "brain": f'<path d="M0-11c-6-5-13 0-11 5c-6 3-5 11 1 11c1 6 8 7 10 3c2 4 9 3 10-3c6 0 7-8 1-11'
    f'c2-5-5-10-11-5v19M-10-2q4-2 6 2M10-2q-4-2-6 2" fill="#f7a8c4" {_LINE}/>',
    "position": f'<path d="M-13-9H4v-5l10 8l-10 8v-5h-17zM13 5H-4v-5l-10 8l10 8v-5h17z"'
    f' fill="#b99cf0" {_LINE}/>',
    "grass": f'<path d="M-12 11Q-12 0-16-6Q-7-3-5 4Q-5-7 0-14Q5-7 5 4Q7-3 16-6Q12 0 12 11z"'
    f' fill="#7ccb5a" {_LINE}/>',
    "approach": f'<path d="M-7 13V4l-7-6l3-3l4 3v-9h4v7v-10h4v10v-8h4v9l3-6l3 2l-4 11v9z"'
    f' fill="#a9c49a" {_LINE}/>',
}
_TUFTS = "".join(
    f"M{x} {y}l-3-7m3 7v-9m0 9l3-7" for x, y in ((-12, -18), (11, -8), (-9, 7), (12, 22), (-12, 29))
)
_LAWN = f'<path d="{_TUFTS}" stroke="#b5e38c" stroke-width="1.6"/>'
BACK = card(WIDTH, HEIGHT, "#e4f2cf") + box(WIDTH - 6, HEIGHT - 6, "#3f8a34", 5) + _LAWN


def shape(lemming: int, y: float = 0, size: float = 1) -> str:
    """Drawn in place: a transform on each of a hundred cards would slow every step's paint."""
    paint = f'fill="{FUR[lemming]}" stroke="{INK}" stroke-width="{1.5 * size:.2g}"'
    if not _CORNERS[lemming]:
        return f'<circle cy="{y:g}" r="{10 * size:g}" {paint}/>'
    numbers = map(int, _CORNERS[lemming].split())
    points = " ".join(f"{round(n * size + y * (i % 2), 1):g}" for i, n in enumerate(numbers))
    return f'<path d="M{points}z" {paint}/>'


@cached_words()
def face(name: str) -> str:
    if name not in HOPS:
        label = text(
            _SHORT_NAMES[name], 0, 22, {"position": 12, "approach": 10.5}.get(name, 14), INK
        )
        return card(WIDTH, HEIGHT) + at(0, -10, _ICONS[name], 1.35) + label
    lemming, steps = HOPS[name]
    return (
        card(WIDTH, HEIGHT)
        + box(WIDTH - 7, HEIGHT - 7, _PALE[lemming], 4)
        + shape(lemming, -16, 1.2)
        + text(signed(steps), 0, 17, 27 if abs(steps) < 10 else 21, INK)
    )


@cache
def mini(name: str) -> str:
    """A card of 26 by 32 that can still be read."""
    if name not in HOPS:
        return box(26, 32, CREAM, 4) + at(0, 0, _ICONS[name], 0.72)
    lemming, steps = HOPS[name]
    number = text(signed(steps), 0, 8, 14, INK)
    return box(26, 32, _PALE[lemming], 4) + shape(lemming, -7, 0.58) + number


@cache
def peeked(name: str) -> str:
    """A face-down card whose face this seat knows."""
    return BACK + f'<g opacity=".85">{at(0, 8, mini(name), 1.15)}</g>' + text("?", 0, -24, 17)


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
        at(0, -23, ring(38, 44, 20))
        + f'<g {_LINE} fill="{fur}"><circle cx="-12" cy="-40" r="5"/><circle cx="12" cy="-40"'
        ' r="5"/><path d="M-14 0a6 4 0 1 1 12 0zM2 0a6 4 0 1 1 12 0z" fill="#f2b9a0"/>'
        f'<path d="M0-44C14-44 19-28 18-16S10-2 0-2S-17-4-18-16S-14-44 0-44z"/>{features}'
        f'<ellipse cy="-11.5" rx="10" ry="8.5" fill="{CREAM}" stroke="none"/></g>'
        + shape(lemming, -11.5, 0.56)
    )


@cache
def identity(colour: str | None) -> str:
    if colour is None:
        return card(30, 38, "#5b3f8f") + text("?", size=20, fill=GOLD)
    return card(30, 38) + shape(COLOURS.index(colour))


@cached_words()
def start_card() -> str:
    return (
        card(WIDTH, HEIGHT, "#e9d3a3")
        + f'<g {_LINE}><path d="M-12 30V-20" stroke-width="3"/>'
        + f'<path d="M-12-20h22l9 10l-9 10h-22z" fill="{CREAM}"/></g>'
        + text(pgettext("on the Start sign, very short", "GO"), 1, -10, 14, INK)
    )


@cached_words()
def graveyard_card() -> str:
    return (
        card(WIDTH, HEIGHT, "#4b4660")
        + f'<path d="M-14 26V-2a14 14 0 0 1 28 0v28z" fill="#b9b6c6" {_LINE}/>'
        + text(pgettext("on a gravestone, very short", "RIP"), 0, 6, 12, INK)
    )


def lawn(width: float, height: float, spooky: bool) -> str:
    """A strip of grass, drawn from its left end, with blades along the top."""
    blades = "l4-7l3 7l4-5l3 5" * int(width // 14)
    return (
        f'<path d="M0 {-height / 2:g}{blades}H{width:g}v{height:g}H8q-8 0-8-8z"'
        f' fill="{"#5d6b58" if spooky else "#63ab45"}"/>'
    )


def drop(width: float, height: float) -> str:
    """What lies beyond the table's edge, drawn from its top left corner."""
    waves = "q6-7 12 0t12 0" * int(width // 24)
    cloud = '<path d="M-16 6a7 7 0 0 1 3-13a10 10 0 0 1 19-2a8 8 0 0 1 9 15z" fill="#fff"/>'
    return (
        f'<rect width="{width:g}" height="{height:g}" rx="10" fill="#bfe3f7"/>'
        + at(width * 0.58, 30, cloud, min(1, width / 80))
        + f'<path d="M0 {height - 34:g}{waves}H{width:g}v24q0 10-10 10H0z" fill="#4a9fd8"/>'
    )
