"""The tray below the path, with what there is to pick from, and the discard pile beside it."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from tabletop_widgets.drawing.shapes import CREAM, INK, at, box, fitted, inert, text
from tabletop_widgets.engine.addressing import near_seat, you_in
from tabletop_widgets.engine.scene import Piece
from tabletop_widgets.engine.steps import Moment
from tabletop_widgets.text.messages import _, cached_words

from ..rules.state import COLOURS, card_name, in_order
from ..rules.view import View
from . import art
from .art import LETTERS, TAP
from .layout import HAND_HEIGHT, Layout, Point
from .path import lemming_label

_TITLE = 17, 130  # Its height above the cards of a narrow table, or its width beside them.
# Largest first. Only a hand of over twenty kinds needs the last three.
_SCALES = (1.3, 1.1, 1, 0.8, 0.66, 0.5, 0.3)


class Grid(NamedTuple):
    scale: float
    spots: Sequence[Point]
    titled: bool


@lru_cache(256)
def _grid(layout: Layout, count: int) -> Grid:
    """The largest cards that fit, and a title if that leaves room."""
    tray = layout.tray
    for scale in _SCALES[layout.narrow :]:
        across = down = ceil(TAP * scale)
        rows = ceil(count / (tray.width // across))
        if rows * down <= tray.height:
            break
    columns = ceil(count / rows) if count else 1
    if layout.narrow:
        titled = rows * down + _TITLE[0] <= tray.height
    else:
        titled = columns * (across + 3) + _TITLE[1] <= tray.width
    across = min(across + 3, int(tray.width // columns))
    lowered = titled and layout.narrow
    top = round(tray.y + (_TITLE[0] / 2 - 1) * lowered - (rows - 1) * down / 2)
    middle = tray.x if layout.narrow or not titled else tray.x + _TITLE[1] / 2
    spots = []
    for n in range(count):
        row, column = divmod(n, columns)
        left = round(middle - (min(columns, count - row * columns) - 1) * across / 2)
        spots.append((left + column * across, top + row * down))
    return Grid(scale, spots, titled)


def _title(layout: Layout, words: str, room: float = 230) -> Piece:
    tray = layout.tray
    if layout.narrow:
        lettering = text(fitted(words, tray.width, LETTERS), size=LETTERS, bold=False)
        return Piece("tray", inert(lettering), tray.x, tray.top + 9)
    lettering = text(fitted(words, room, 14), size=14, anchor="start", bold=False)
    return Piece("tray", inert(lettering), tray.left + 10, tray.y)


def hand(m: Moment[View], layout: Layout, active: int) -> Sequence[Piece]:
    """The viewer's own hand, or else that of whoever is playing."""
    view, player = m.view, near_seat(m) or active
    cards, size = view.hands[player - 1], view.hand_sizes[player - 1]
    return _hand(layout, player, m.names[player - 1], player == you_in(m), cards, size)


@cached_words(64)
def _hand(
    layout: Layout, player: int, name: str, own: bool, cards: Sequence[str] | None, size: int
) -> Sequence[Piece]:
    stacks = Counter(["?"] * size if cards is None else in_order(cards))
    scale, spots, titled = _grid(layout, len(stacks))
    pieces = [_whose(layout, name, own, not size)] if titled else []
    badges = []
    for (card, count), (x, y) in zip(stacks.items(), spots, strict=True):
        pieces.append(_card(player, card, x, y, scale))
        if count > 1:
            corner = x + 20 * scale - 6, y - HAND_HEIGHT * scale / 2 + (5 if scale >= 1 else -2)
            badges.append(_copies(f"t{player}{card}x", count, *corner))
    return pieces + badges


@cached_words(64)
def _whose(layout: Layout, name: str, own: bool, empty: bool) -> Piece:
    if empty:
        who = fitted(name, 100, LETTERS)
        words = _("Your hand is empty") if own else _("{who}'s hand is empty", who=who)
        return _title(layout, words)
    who = fitted(name, 158 if layout.narrow else 66, LETTERS)
    return _title(layout, _("Your hand") if own else _("{who}'s hand", who=who), _TITLE[1] + 10)


@lru_cache(128)
def _label(card: str) -> str:
    return _("Your {card}", card=card_name(card))


def _face(card: str, scale: float) -> str:
    """The same in a hand of any size and on the pile, so that it is sent once."""
    return art.tappable(art.face(card, HAND_HEIGHT, min(1, scale)), TAP, TAP)


@cached_words(2048)
def _card(player: int, card: str, x: float, y: float, scale: float) -> Piece:
    key = f"t{player}{card}"
    if card == "?":
        return Piece(key, inert(art.back(HAND_HEIGHT)), x, y, scale=scale, face=card)
    picture, pick = _face(card, scale), f"hand:{player}:{card}"
    return Piece(key, picture, x, y, scale=scale, pick=pick, label=_label(card), face=card)


@lru_cache(256)
def _copies(key: str, count: int, x: float, y: float) -> Piece:
    badge = box(11 + 8 * len(str(count)), 14, INK, 6) + text(f"×{count}", size=LETTERS)
    return Piece(key, inert(badge), x, y)


@cached_words(64)
def lemming_tokens(layout: Layout, count: int, zombies: Sequence[str]) -> Sequence[Piece]:
    """On the path a lemming is too small for a finger, and may stand in a crowd."""
    tray = layout.tray
    pieces = [_title(layout, _("Which two swap places?"))]
    for lemming, colour in enumerate(COLOURS[:count]):
        zombie = colour in zombies
        token = art.tile(52, 58, CREAM) + at(0, 25, art.lemming_art(lemming, zombie))
        x = round(tray.x + (lemming - (count - 1) / 2) * 58)
        pieces.append(
            Piece(
                f"token-{colour}",
                art.tappable(token, 54, 60),
                x,
                tray.y + 8 * layout.narrow,
                pick=f"lemming:{colour}",
                label=lemming_label(lemming, zombie),
            )
        )
    return pieces


def pile(m: Moment[View], layout: Layout) -> Sequence[Piece]:
    return _pile(layout, m.view.played[-4:], len(m.view.played), m.kind.startswith("play"))


@cached_words(64)
def _pile(
    layout: Layout, latest: Sequence[tuple[int, str]], count: int, lit: bool
) -> Sequence[Piece]:
    """The top two cards. The latest moves may have a trade after each."""
    numbered = enumerate(latest, count - len(latest))
    cards = [(n, move) for n, (_player, move) in numbered if " " not in move][-2:]
    return [_discard(layout, n, card, lit and n == count - 1) for n, card in cards]


@cached_words(64)
def _discard(layout: Layout, n: int, card: str, lit: bool) -> Piece:
    picture = _face(card, 1)
    return Piece(f"d{n}", picture, *layout.pile, turn=n % 2 * 8 - 4, lit=lit, face=card)
