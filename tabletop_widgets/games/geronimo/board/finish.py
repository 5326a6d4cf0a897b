"""The end of a race: the splash, and a banner for whoever won."""

from collections.abc import Sequence
from functools import cache
from random import Random

from tabletop_widgets.drawing.shapes import (
    CHALK,
    CREAM,
    GOLD,
    INK,
    SHADE,
    at,
    box,
    fitted,
    inert,
    text,
    width_of,
)
from tabletop_widgets.engine.addressing import you_in
from tabletop_widgets.engine.scene import Piece
from tabletop_widgets.engine.steps import Moment
from tabletop_widgets.text.messages import _, in_words, ngettext
from tabletop_widgets.text.words import listed

from ..rules.state import COLOURS, OFF_THE_TABLE
from ..rules.view import View
from . import art
from .layout import Layout

_ENDINGS = frozenset(["jump", "leader-wins", "zombie-win", "out-of-cards"])
_CROWN = f'<path d="M-10-43l-3-14 7 6 6-9 6 9 7-6-3 14z" fill="#ffb300" {art.LINE}/>'
_SPLASH = (
    '<path d="M-10 0Q-16-14-28-16Q-20-8-22 2zM10 0Q16-14 28-16Q20-8 22 2z" fill="#fff"/>'
    '<path d="M-30-24h.1M-20-27h.1M30-24h.1M21-28h.1M-18 3H18" stroke="#fff" stroke-width="5"/>'
)


def is_over(m: Moment[View]) -> bool:
    return m.kind in _ENDINGS or not m.view.to_move


def winners(m: Moment[View]) -> Sequence[int]:
    """Of the game, or else of the race that has just ended."""
    scores = enumerate(zip(m.before.score, m.view.score, strict=True), 1)
    scored = [player for player, (before, now) in scores if now > before]
    return m.view.winners or m.facts.get("winners") or scored


def _verdict(m: Moment[View], match: bool, room: float) -> str:
    won = winners(m)
    if not won:
        return _("Nobody wins this race")
    champions = match and m.view.winners
    if you_in(m) in won:
        return _("You are the champion!") if champions else _("You win the race!")
    who = listed(fitted(m.name(player), room / len(won), art.LETTERS) for player in won)
    if champions:
        return ngettext("{who} is the champion!", "{who} are the champions!", len(won), who=who)
    return ngettext("{who} wins the race!", "{who} win the race!", len(won), who=who)


@cache
def _confetti(width: float, height: float) -> str:
    rng, paths = Random(1), ""
    for fur in art.FUR:
        scraps = "".join(
            f"M{rng.uniform(-0.47, 0.47) * width:.0f} {edge * rng.uniform(0.28, 0.42) * height:.0f}"
            f"l{rng.choice([-3, 3])} {rng.choice([-2, 2])}"
            for edge in (1, -1) * int(width // 140)
        )
        paths += f'<path d="{scraps}" stroke="{fur}"/>'
    return f'<g stroke-width="4">{paths}</g>'


def _banner(m: Moment[View], layout: Layout, match: bool) -> Piece:
    tray, view, won = layout.tray, m.view, winners(m)
    width, height = tray.width - 8, tray.height - 8
    colours = [colour for player in won if (colour := view.identities[player - 1])]
    taken = 44 + 14 * len(colours) if colours else 0
    room = width - taken - 12
    words = in_words(_verdict(m, match, room - 115))
    size = max(art.LETTERS, min(28, int(room / width_of(words, 1))))
    picture = box(width, height, GOLD if won else SHADE, 8)
    picture += _confetti(width, height) if won else ""
    left = max(-width / 2 + 6, -(width_of(words, size) + taken) / 2)
    for n, colour in enumerate(colours):
        figure = art.lemming_art(COLOURS.index(colour), colour in view.zombies)
        picture += at(round(left + 26 + 14 * n), 28, figure + _CROWN)
    picture += text(fitted(words, room, size), taken / 2, 0, size, INK if won else CHALK)
    return Piece("banner", inert(picture), tray.x, tray.y)


def pieces(m: Moment[View], layout: Layout, match: bool) -> Sequence[Piece]:
    found = [_banner(m, layout, match)]
    if OFF_THE_TABLE in m.view.lemmings.values():
        x, y = layout.feet(OFF_THE_TABLE)
        found.append(Piece("splash", inert(_SPLASH), x, y - 6, scale=layout.lemming_scale))
        cry, size = _("Gerónimooo!!!"), 13 if layout.narrow else 18
        width = round(width_of(in_words(cry), size)) + 6
        bubble = box(width, size + 9, CREAM, 10, art.LINE) + text(cry, size=size, fill=INK)
        x = (layout.edge + 10 if layout.narrow else layout.width - 4) - width / 2
        y = layout.places[OFF_THE_TABLE].y
        found.append(Piece("cry", inert(bubble), x, y, turn=-6))
    return found
