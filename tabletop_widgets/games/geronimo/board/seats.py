"""The row of seats: each player's name, identity card, hand and score, and the center's cards."""

from collections.abc import Sequence
from functools import cache, lru_cache

from tabletop_widgets.drawing.shapes import (
    CHALK,
    GOLD,
    INK,
    SHADE,
    box,
    fitted,
    inert,
    text,
    width_of,
)
from tabletop_widgets.engine.addressing import you_in
from tabletop_widgets.engine.scene import Piece
from tabletop_widgets.engine.steps import Moment
from tabletop_widgets.text.messages import _, cached_words, in_words, pgettext
from tabletop_widgets.text.you import or_you

from ..rules.state import LEMMING_NAMES, in_order
from ..rules.view import View
from . import art
from .art import LETTERS
from .layout import MINI_HEIGHT, Area, Layout

_YOU = pgettext("on the viewer's own seat", "You")
_ROOMY = 105  # A plate this wide has its identity card beside the name, not under it.
_MINI_PITCHES = 17, 24  # The least and the most.
_STAR = f'<path d="M-6-6l2 4 4 .5-3 3 1 4.5-4-2-4 2 1-4.5-3-3 4-.5z" fill="{GOLD}"/>'


def pieces(
    m: Moment[View], layout: Layout, in_focus: Sequence[int | None], scored: bool
) -> list[Piece]:
    view, kind = m.view, m.kind
    other = m.facts.get("holder") or m.facts.get("skipped")
    lit: Sequence[int | None] = ()
    if kind in ("trade", "identities"):
        lit = (m.player, other) if kind == "trade" else range(1, len(m.names) + 1)
    row = _row(
        layout,
        you_in(m),
        tuple(in_focus),
        other,
        view.identities,
        view.hand_sizes,
        view.score if scored else None,
        view.hands if layout.open_hands else None,
        *m.names,
    )
    center = [
        _center(layout, holder, number, kind == "center" or holder == other)
        for number, holder in enumerate(range(len(m.names) + 1, len(layout.seats) + 1), 1)
    ]
    return [*row, *center, *_identities(layout, view.identities + view.center, lit)]


@cached_words(16)
def _row(
    layout: Layout,
    you: int | None,
    in_focus: Sequence[int | None],
    lit: int | None,
    colours: Sequence[str | None],
    sizes: Sequence[int],
    score: Sequence[int] | None,
    hands: Sequence[Sequence[str] | None] | None,
    *names: str,
) -> Sequence[Piece]:
    """The names come one by one, so that the cache tells a default name from one that is given."""
    found: list[Piece] = []
    for n, name in enumerate(names):
        player, area = n + 1, layout.seats[n]
        own, active = player == you, player in in_focus
        found.append(
            _plate(area, player, name, own, active, player == lit, colours[n], bool(score))
        )
        found += _tallies(area, player, sizes[n], score[n] if score else None)
        found += _open_hand(area, player, hands[n] or ()) if hands else ()
    return found


@lru_cache(256)
def _tallies(area: Area, player: int, size: int, score: int | None) -> Sequence[Piece]:
    x, y = area.left + area.width - 11, area.top + area.height - 11
    # A new key for each size, so that a card which is played flies from here.
    cards = Piece(f"h{player}-{size}", _count(size), x, y, face="?")
    if score is None:
        return [cards]
    return [cards, Piece(f"s{player}-{score}", _stars(score), x - 22, y)]


def _title(player: int, name: str, own: bool) -> str:
    if not own:
        return name
    nameless = name == _("Player {number}", number=player)
    return _YOU if nameless else _("You: {name}", name=name)


@cached_words(256)
def _plate(
    area: Area,
    player: int,
    name: str,
    own: bool,
    active: bool,
    lit: bool,
    colour: str | None,
    scored: bool,
) -> Piece:
    width, height, ink = area.width, area.height, INK if active else CHALK
    title, top = _title(player, name, own), 10 - height / 2
    plate = art.halo(width - 2, height - 2, 9) + box(width, height, GOLD if active else SHADE, 8)
    if width < _ROOMY:
        plate += text(fitted(title, width - 2, LETTERS), 0, top, LETTERS, ink)
    else:
        left = 35 - width / 2
        plate += text(fitted(title, width - 37, 14), left, top, 14, ink, "start")
        lemming = in_words(LEMMING_NAMES[colour]) if colour else ""
        if lemming and width_of(lemming, LETTERS) < width - 57 - 24 * scored:
            plate += text(lemming, left, height / 2 - 11, LETTERS, ink, "start", bold=False)
    return Piece(
        f"p{player}",
        art.tappable(plate, width, height),
        area.x,
        area.y,
        lit=lit,
        pick=f"trade:player {player}",
        label=or_you(_("{who}'s identity card", who=name), who=_("Your identity card")),
    )


@lru_cache(64)
def _count(size: int) -> str:
    pile = box(18, 16, "#276a2b", 3, 'stroke="#e4f2cf"')
    return inert(pile + text(size, size=LETTERS, fill="#fff"))


@cache
def _stars(score: int) -> str:
    return inert(box(24, 17, INK, 8) + _STAR + text(score, 6, 0, LETTERS, GOLD))


def mini_width(area: Area, cards: int) -> int:
    """Of each card of an open hand. They close up as the hand grows."""
    least, most = _MINI_PITCHES
    return most - 1 if max(cards, 8) * most <= area.width else least - 1


@lru_cache(64)
def _open_hand(area: Area, player: int, hand: Sequence[str]) -> Sequence[Piece]:
    """One row holds any hand that the usual deck deals. Of a larger one, the rest is left out."""
    cards, width = in_order(hand), mini_width(area, len(hand))
    room = int(area.width // (width + 1))
    shown = cards if len(cards) <= room else [*cards[: room - 1], ""]
    return [
        _mini(area, player, card, shown[:n].count(card), n, width) for n, card in enumerate(shown)
    ]


@lru_cache(2048)
def _mini(area: Area, player: int, card: str, copy: int, n: int, width: int) -> Piece:
    x, y = area.left + 2 + width / 2 + n * (width + 1), area.bottom + 2 + MINI_HEIGHT / 2
    picture = art.mini(card, width) if card else inert(text("…", fill=INK))
    return Piece(f"h{player}{card}/{copy}", picture, x, y, face=card)


@cached_words(64)
def _center(layout: Layout, holder: int, number: int, lit: bool) -> Piece:
    area = layout.seats[holder - 1]
    width, height = area.width, area.height
    plate = art.halo(width - 2, height - 2, 9)
    plate += box(width - 1, height - 1, "#12402fb0", 8, 'stroke="#fff7" stroke-dasharray="4 4"')
    plate += text(fitted(_("Center"), width, LETTERS), 0, 9 - height / 2, LETTERS, bold=False)
    return Piece(
        f"c{number}",
        art.tappable(plate + text(number, 11, height / 2 - 12, LETTERS), width, height),
        area.x,
        area.y,
        lit=lit,
        pick=f"trade:center {number}",
        label=_("Center card {number}", number=number),
    )


@lru_cache(64)
def _identities(
    layout: Layout, colours: Sequence[str | None], lit: Sequence[int | None]
) -> Sequence[Piece]:
    """A card that is seen keeps its key, so that it glides across in a trade."""
    found = []
    for n, (area, colour) in enumerate(zip(layout.seats, colours, strict=True)):
        # The editor can give two players one colour.
        key = colour if colour and colours.index(colour) == n else n + 1
        found.append(_identity(area, f"i{key}", colour, n + 1 in lit))
    return found


@lru_cache(256)
def _identity(area: Area, key: str, colour: str | None, lit: bool) -> Piece:
    x, y, scale = area.left + 18, area.y, 1.35
    if area.width < _ROOMY:
        x, y, scale = area.left + 11 + 8 * (area.width < 60), area.top + area.height - 12, 0.95
    return Piece(key, art.identity(colour), x, y, scale=scale, lit=lit, face=f"i{colour or ''}")
