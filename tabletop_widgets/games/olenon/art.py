"""The cards and name plates of Olenon."""

from functools import cache

from ...drawing.parts import CHALK, CREAM, GOLD, INK, SHADE, at, box, card, fitted, ring, text
from ...text.messages import _

WIDTH, HEIGHT = 60, 84
_COLOURS = ("#4a5568", "#1f6fc4", "#0b7f78", "#4c7f1c", "#b8600a", "#c8323c", "#7b3fb3")
_TEAM_COLOURS = ("#ffb86b", "#8fd3ff")


@cache
def face(number: int, overlapped: bool = False) -> str:
    """An overlapped card shows only its left edge, so its number moves there."""
    colour = _COLOURS[number]
    if overlapped:
        stripe = f'<path d="M-26 8L26-10V34q0 4-4 4H-22q-4 0-4-4z" fill="{colour}"/>'
        return card(WIDTH, HEIGHT) + stripe + text(number, -15, -21, 32, colour)
    corner = text(number, -21, -31, 15, colour)
    # The bar tells an upside-down 6 from a 9.
    corner += f'<path d="M-25-23h8" stroke="{colour}" stroke-width="1.5"/>' * (number == 6)
    badge = f'<path d="M0-29Q25-14 25 0T0 29Q-25 14-25 0T0-29z" fill="{colour}"/>'
    return f'{card(WIDTH, HEIGHT)}{badge}{corner}<g transform="rotate(180)">{corner}</g>' + text(
        number, size=34, fill=CREAM
    )


BACK = (
    card(WIDTH, HEIGHT)
    + box(WIDTH - 8, HEIGHT - 8, "#27346b", 4)
    + '<path d="M0-30L19 0 0 30-19 0zM0-17L11 0 0 17-11 0z" fill="none" stroke="#8fa3ea"'
    + f' stroke-width="2"/><circle r="4" fill="{GOLD}"/>'
)


def team_badge(team: int) -> str:
    shape = '<circle r="11"' if team == 0 else '<rect x="-10" y="-10" width="20" height="20" rx="3"'
    return f'{shape} fill="{_TEAM_COLOURS[team]}"/>' + text("AB"[team], size=14, fill=INK)


def plate(name: str, team: int, tag: str, active: bool, width: int) -> str:
    room = width - 44 - 7 * len(tag)
    colour = INK if active else CHALK
    return (
        ring(width, 28, 17)
        + box(width, 28, GOLD if active else SHADE, 14)
        + at(15 - width / 2, 0, team_badge(team))
        + text(fitted(name, room, 15), 32 - width / 2, 0, 15, colour, "start")
        + (text(tag, width / 2 - 11, 0, 13, colour, "end", bold=False) if tag else "")
    )


def scoreboard(score: tuple[int, int]) -> str:
    return (
        box(140, 56, SHADE, 10)
        + text(_("Points"), 0, -16, 13, bold=False)
        + at(-48, 9, team_badge(0))
        + text(f"{score[0]} : {score[1]}", 0, 9, 20)
        + at(48, 9, team_badge(1))
    )
