"""The cards, name plates, score and prizes of Olenon."""

from cmath import rect
from functools import cache
from math import cos, pi, sin

from tabletop_widgets.drawing.shapes import (
    CHALK,
    CREAM,
    FELT,
    GOLD,
    INK,
    SHADE,
    at,
    box,
    card,
    fitted,
    inert,
    ring,
    text,
    width_of,
)
from tabletop_widgets.text.messages import cached_words, in_words

WIDTH, HEIGHT = 60, 84
SMALLEST_TEXT = 13
PALE = "#bfdccd"
_CORNER = 15
_COLOURS = ("#4a5568", "#1f6fc4", "#0b7f78", "#4c7f1c", "#b8600a", "#c8323c", "#7b3fb3")
_TEAM_COLOURS = ("#ffb86b", "#8fd3ff")
_NAVY = "#27346b"
_GREY = "#4d5654"


@cache
def cloth(width: int, height: int) -> str:
    """The felt goes on far beyond the picture, so that it fills any stage."""
    glow = "".join(
        f'<ellipse rx="{width * k:.0f}" ry="{height * k:.0f}" fill="#fff" fill-opacity=".025"/>'
        for k in (0.7, 0.55, 0.4)
    )
    return at(width / 2, height / 2, box(5 * width, 5 * height, FELT, 0) + glow)


@cache
def face(number: int, scale: float = 1, height: int = HEIGHT) -> str:
    """A card to be shown at some scale. The smaller it is, the more of it is the number."""
    colour = _COLOURS[number]
    if scale < 0.6 or height < HEIGHT:
        return card(WIDTH, height) + box(50, height - 10, colour, 5) + text(number, 0, 0, 46, CREAM)
    badge = f'<path d="M0-31Q26-15 26 0T0 31Q-26 15-26 0T0-31z" fill="{colour}"/>'
    corner = text(number, -21, -31, _CORNER, colour) * (_CORNER * scale >= SMALLEST_TEXT)
    return card(WIDTH, HEIGHT) + badge + corner + text(number, size=36, fill=CREAM)


@cache
def back(height: int = HEIGHT) -> str:
    tip = height // 2 - 12
    return (
        box(WIDTH, height, CREAM, 7, 'stroke="#0006"')
        + box(WIDTH - 8, height - 8, _NAVY, 4)
        + f'<path d="M0-{tip}L17 0 0 {tip}-17 0z" fill="none" stroke="#8fa3ea" stroke-width="3"/>'
        + f'<circle r="5" fill="{GOLD}"/>'
    )


@cache
def chip(number: int | None, width: int) -> str:
    """A card of a folded hand: no more than its digit."""
    if number is None:
        return inert(box(width, 18, _NAVY, 2, f'stroke="{CREAM}"'))
    edge = 'stroke="currentColor" stroke-width="2"'
    return inert(box(width, 18, CREAM, 2, edge) + text(number, 0, 0, 14, _COLOURS[number]))


def team_badge(team: int) -> str:
    shape = '<circle r="9"' if team == 0 else '<rect x="-8" y="-8" width="16" height="16" rx="3"'
    return f'{shape} fill="{_TEAM_COLOURS[team]}"/>' + text("AB"[team], size=13, fill=INK)


def squeezed(words: str, room: float, size: int, y: float = 0, fill: str = CHALK) -> str:
    """Lettering that shrinks to fit, and is cut short rather than become too small to read."""
    words = in_words(words)
    size = max(SMALLEST_TEXT, min(size, int(room / max(1, width_of(words, 1)))))
    return text(fitted(words, room, size), 0, y, size, fill)


@cached_words(256)
def plate(name: str, role: str, team: int, look: str, width: int, height: int) -> str:
    """`look` is "active", "passed" or nothing."""
    left, top, size = 28 - width / 2, -height / 2, 15 if width > 120 else 14
    ink, soft = (INK, INK) if look == "active" else (CHALK, PALE)
    lettering = text(fitted(name, width - 32, size), left, top + 14, size, ink, "start")
    if role:
        role = fitted(role, width - 24, 13)
        lettering += text(role, left, top + 32, 13, soft, "start", bold=False)
    edge = f'stroke="{PALE}" stroke-dasharray="3 5"' * (look == "passed")
    return (
        ring(width - 3, height - 3, 12)
        + box(width, height, {"active": GOLD, "passed": _GREY}.get(look, SHADE), 10, edge)
        + at(left - 13, top + (22 if height < 50 else 14), team_badge(team))
        + lettering
    )


def shadow(width: int, height: int) -> str:
    """Lies over a card of a player who sits out."""
    return box(width, height, _GREY, width / 9, 'fill-opacity=".5" pointer-events="none"')


@cached_words(64)
def tag(words: str, room: int, bright: bool) -> str:
    """How a player stands."""
    width = round(min(room, width_of(in_words(words), 13) + 14))
    paper, ink = (GOLD, INK) if bright else (_GREY, CHALK)
    return inert(box(width, 22, paper, 11) + squeezed(words, room - 6, 13, fill=ink))


def standing(art: str) -> str:
    """The score and the turn, which a question that is only about cards leaves out."""
    return f'<g class="tt-standing">{art}</g>'


CROWN = inert(f'<path d="M-9 7l-2-12 6 4 5-8 5 8 6-4-2 12z" fill="{GOLD}" stroke="{INK}"/>')


def mat(width: int, height: int, team: int | None) -> str:
    """The middle, edged in the colour of the team whose pile it holds."""
    edge = "#fff3" if team is None else _TEAM_COLOURS[team]
    paint = f'fill-opacity=".7" stroke="{edge}" stroke-width="2.5"'
    return ring(width, height, 15) + box(width, height, SHADE, 12, paint)


@cache
def gaps(centres: tuple[int, ...], scale: float) -> str:
    """Room on the pile for each card. That for the last is starred."""
    outline = box(round((WIDTH - 4) * scale), round((HEIGHT - 4) * scale), "none")
    dashes = f'stroke="{PALE}" stroke-opacity=".6" stroke-width="1.5" stroke-dasharray="5 5"'
    star = at(centres[-1], 0, _star(16 * scale, GOLD, ' opacity=".45"'))
    return inert(f"<g {dashes}>{''.join(at(x, 0, outline) for x in centres)}</g>{star}")


def pile_label(owner: str, count: str, team: int, width: int) -> str:
    """Whose pile it is on the left, and how full it is on the right."""
    room = width - width_of(in_words(count), 14) - 42
    owner = fitted(owner, room, 14)
    wide = round(width_of(owner, 14) + 36)
    left = -width // 2
    return inert(
        at(left + wide / 2, 0, box(wide, 24, _TEAM_COLOURS[team], 12))
        + at(left + 16, 0, CROWN)
        + text(owner, left + 15 + wide / 2 - 3, 0, 14, INK)
        + text(count, -left - 2, 0, 14, anchor="end")
    )


@cache
def arrow(across: int, down: int, earlier: bool) -> str:
    """From the origin."""
    tip = complex(across, down)
    wings = [tip - tip / abs(tip) * rect(9, angle) for angle in (0.6, -0.6)]
    head = "".join(f"M{across} {down}L{wing.real:.0f} {wing.imag:.0f}" for wing in wings)
    line = f'<path d="M0 0L{across} {down}{head}" stroke='
    outer, inner, colour = (5, 2.5, PALE) if earlier else (7, 4, GOLD)
    return inert(f'{line}"{INK}" stroke-width="{outer}"/>{line}"{colour}" stroke-width="{inner}"/>')


@cache
def _star(radius: float, fill: str, more: str = "") -> str:
    reach = (radius, radius * 0.45)
    points = " ".join(
        f"{reach[n % 2] * sin(n * pi / 5):.0f},{-reach[n % 2] * cos(n * pi / 5):.0f}"
        for n in range(10)
    )
    return f'<polygon points="{points}" fill="{fill}"{more}/>'


def score_row(name: str, team: int, has: int, points: int) -> str:
    """A star to fill for each point, if there is room."""
    row = at(-53, 0, team_badge(team))
    if points > 2:
        tally = f"{has}/{points}"
        room = 98 - width_of(tally, 14)
        row += text(tally, 62, 0, 14, anchor="end")
    else:
        won, wanted = _star(9, GOLD), _star(8, "none", f' stroke="{PALE}"')
        row += "".join(at(37 + 18 * n, 0, won if n < has else wanted) for n in range(points))
        room = 70
    return row + text(fitted(name, room, 13), -40, 0, 13, anchor="start")


def scoreboard(upper: str, lower: str) -> str:
    return inert(
        standing(ring(131, 43, 12) + box(134, 46, SHADE, 10) + at(0, -11, upper) + at(0, 11, lower))
    )


def ribbon(words: str, team: int, width: int) -> str:
    edge = width // 2
    tails = f"M-{edge}-12H{edge}l-11 17 11 17H-{edge}l11-17z"
    return inert(
        f'<path d="{tails}" fill="{_TEAM_COLOURS[team]}"/>'
        + box(width - 40, 36, CREAM, 6, 'stroke="#0006"')
        + squeezed(words, width - 48, 20, fill=INK)
    )


def trophy(width: int, height: int) -> str:
    """A cup on a cloth that covers the last pile."""
    tips = [f"{70 * cos(n * pi / 12):.0f} {70 * sin(n * pi / 12):.0f}" for n in range(24)]
    rays = "".join(f"M0 0L{tips[n]} {tips[n + 1]}z" for n in range(0, 24, 2))
    cup = (
        f'<path d="{rays}" fill="{GOLD}" opacity=".22"/>'
        f'<path d="M-24-32h-16q0 28 22 30M24-32h16q0 28-22 30" fill="none" stroke="#e0a92e"'
        ' stroke-width="6"/>'
        f'<path d="M-27-42h54v16q0 30-21 38v14h14v10h-40v-10h14v-14q-21-8-21-38z" fill="{GOLD}"/>'
        + at(0, -19, _star(13, "#b8600a"))
    )
    cover = box(width, height, SHADE, 12, f'stroke="{GOLD}" stroke-width="2"')
    return inert(cover + at(0, -6, cup, round(height / 160, 2)))


@cache
def confetti(width: int, height: int) -> str:
    """Scattered round the origin by the golden angle, so that it is the same every time."""
    colours = (GOLD, *_TEAM_COLOURS, "#ff8fa3")
    paths = [""] * len(colours)
    for n in range(72):
        reach, angle = 0.5 + 0.5 * n / 72, n * 2.39996
        x, y = reach * cos(angle) * width / 2, reach * sin(angle) * height / 2
        paths[n % 4] += f"M{x:.0f} {y:.0f}l{5 * cos(n):.0f} {5 * sin(n):.0f}"
    drawn = (f'<path d="{d}" stroke="{c}"/>' for d, c in zip(paths, colours, strict=True))
    return inert(f'<g stroke-width="4">{"".join(drawn)}</g>')
