"""Felt, lettering and card shapes. Colours are attributes, so a saved SVG needs no stylesheet."""

import unicodedata
from html import escape
from string import digits

from tabletop_widgets.text.messages import in_words

INK = "#22262e"
CREAM = "#fffaf0"
GOLD = "#ffd75e"
CHALK = "#eaf5ee"
FELT = "#1d6047"
SHADE = "#12402f"
WOOD = "#7a4e2d"


def text(
    words: object,
    x: float = 0,
    y: float = 0,
    size: float = 15,
    fill: str = CHALK,
    anchor: str = "middle",
    bold: bool = True,
) -> str:
    """Lettering, centred on y. Whatever the words hold, they stay text.

    >>> text("<b>", size=12)
    '<text y="4.2" font-size="12" fill="#eaf5ee">&lt;b&gt;</text>'
    """
    extra = f' x="{x:g}"' * bool(x) + f' y="{round(y + size * 0.35, 1):g}"'
    extra += f' text-anchor="{anchor}"' * (anchor != "middle") + ' font-weight="400"' * (not bold)
    return f'<text{extra} font-size="{size:g}" fill="{fill}">{escape(in_words(words))}</text>'


def width_of(words: str, size: float) -> float:
    """A generous guess, since the font is the reader's."""

    def em(letter: str) -> float:
        if unicodedata.east_asian_width(letter) in "WF" or letter in "MWmw@%…":
            return 1
        return 0.34 if letter in " iljtfr.,:;'!|" else 0.72 if letter.isupper() else 0.6

    return size * sum(map(em, words))


def fitted(words: str, room: float, size: float) -> str:
    """Cut short if need be. A number at the end stays, as it may be all that tells names apart.

    >>> fitted("Montgomery", 40, 10), fitted("プレイヤー3", 50, 10)
    ('Mont…', 'プレイ…3')
    """
    words = in_words(words)
    if width_of(words, size) <= room:
        return words
    start = words.rstrip(digits)
    end = "…" + words[len(start) :][-2:]
    while start and width_of(start + end, size) > room:
        start = start[:-1]
    return start + end


def box(width: float, height: float, fill: str, radius: float = 7, more: str = "") -> str:
    """A rounded rectangle centred on the origin.

    >>> box(20, 10, "red", radius=2)
    '<rect x="-10" y="-5" width="20" height="10" rx="2" fill="red"/>'
    """
    return (
        f'<rect x="{-width / 2:g}" y="{-height / 2:g}" width="{width:g}" height="{height:g}"'
        f' rx="{radius:g}" fill="{fill}"{" " + more if more else ""}/>'
    )


def ring(width: float, height: float, radius: float = 10) -> str:
    """An outline that shows only while its piece is highlighted, selected or focused.

    >>> "currentColor" in ring(60, 80)
    True
    """
    # Even while it is transparent, it would take taps that are meant for the next piece.
    stroke = 'stroke="currentColor" stroke-width="4" pointer-events="none"'
    return box(width + 7, height + 7, "none", radius, stroke)


def card(width: float, height: float, fill: str = CREAM) -> str:
    """A blank card that can be highlighted.

    >>> card(60, 84).count("<rect")
    2
    """
    return ring(width, height) + box(width, height, fill, 7, 'stroke="#0006"')


def slot(width: float, height: float) -> str:
    """The outline of a place where cards go."""
    dashes = 'fill-opacity=".35" stroke="#fff5" stroke-width="1.5" stroke-dasharray="6 5"'
    return ring(width, height, 13) + box(width, height, SHADE, 10, dashes)


def dashed(width: float, height: float) -> str:
    """The edge of a card that a position did not give. Two tones show on any ground."""
    thick = round(width / 13, 1)
    edge = f'stroke-width="{thick}" pointer-events="none" stroke='
    dark = f'{edge}"{INK}" stroke-dasharray="{2 * thick:g}"'
    return "".join(box(width - 2, height - 2, "none", 5, s) for s in (f'{edge}"{GOLD}"', dark))


def at(x: float, y: float, art: str, scale: float = 1) -> str:
    """Art moved within a piece.

    >>> at(5, 0, "<circle/>")
    '<g transform="translate(5 0)"><circle/></g>'
    """
    scaled = f"scale({scale:g})" if scale != 1 else ""
    return f'<g transform="translate({x:g} {y:g}){scaled}">{art}</g>'


def felt(width: float, height: float) -> str:
    """A table top in a wooden frame, drawn from its top left corner.

    >>> felt(900, 400).startswith("<g")
    True
    """
    glow = "".join(
        f'<ellipse rx="{width * k:.0f}" ry="{height * k:.0f}" fill="#fff" fill-opacity=".022"/>'
        for k in (0.47, 0.4, 0.32, 0.24)
    )
    cloth = box(width - 10, height - 10, FELT, 10, 'stroke="#0005" stroke-width="2"')
    return at(width / 2, height / 2, box(width, height, WOOD, 14) + cloth + glow)


def line_number(number: int, earlier: bool) -> str:
    """The disc that ties a mark on the board to its line of the story."""
    paper, ink = ("#fff", INK) if earlier else (INK, "#fff")
    disc = f'<circle r="9" fill="{paper}" stroke="{ink}" stroke-width="1.5"/>'
    return inert(disc + text(number, size=13, fill=ink))


def inert(art: str) -> str:
    """Art that lets a tap through to whatever lies under it."""
    return f'<g pointer-events="none">{art}</g>'
