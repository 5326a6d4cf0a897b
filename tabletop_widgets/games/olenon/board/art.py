"""The cards, name plates, score and prizes of Olenon."""

from functools import cache, lru_cache
from math import cos, pi, sin

from tabletop_widgets.drawing.shapes import (
    CHALK,
    CREAM,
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
def plate(name: str, role: str, team: int, active: bool, width: int, height: int) -> str:
    left, top, size = 28 - width / 2, -height / 2, 15 if width > 120 else 14
    lettering = text(
        fitted(name, width - 32, size), left, top + 14, size, INK if active else CHALK, "start"
    )
    if role:
        role = fitted(role, width - 24, 13)
        lettering += text(role, left, top + 32, 13, INK if active else PALE, "start", bold=False)
    return (
        ring(width - 3, height - 3, 12)
        + box(width, height, GOLD if active else SHADE, 10)
        + at(left - 13, top + (22 if height < 50 else 14), team_badge(team))
        + lettering
    )


@cache
def _star(radius: float, fill: str, more: str = "") -> str:
    reach = (radius, radius * 0.45)
    points = " ".join(
        f"{reach[n % 2] * sin(n * pi / 5):.0f},{-reach[n % 2] * cos(n * pi / 5):.0f}"
        for n in range(10)
    )
    return f'<polygon points="{points}" fill="{fill}"{more}/>'


@lru_cache(64)
def scoreboard(score: tuple[int, int], points: int) -> str:
    """A row for each team, with a star to fill for each point if there is room."""
    art = box(104, 44, SHADE, 10)
    for team, has in enumerate(score):
        row = at(-37, 0, team_badge(team)) + text(has, -16, 0, 16)
        if points > 3:
            row += text(f"/ {points}", -6, 0, 14, PALE, "start", bold=False)
        else:
            won, wanted = _star(8, GOLD), _star(7, "none", f' stroke="{PALE}"')
            row += "".join(at(4 + 17 * n, 0, won if n < has else wanted) for n in range(points))
        art += at(0, 20 * team - 10, row)
    return art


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
    cloth = box(width, height, SHADE, 10, f'stroke="{GOLD}" stroke-width="2"')
    return inert(cloth + at(0, -6, cup, round(height / 160, 2)))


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
