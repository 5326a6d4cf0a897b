"""The pieces of Gerónimooo!!! and a whole position."""

from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from tabletop_widgets.text.messages import _, ngettext, pgettext
from tabletop_widgets.text.words import spelled

# A lemming is its index in COLOURS; a card is its notation.
COLOURS = ("red", "blue", "green", "yellow", "white")
WHITE = 4
LEMMING_NAMES = {
    "red": pgettext("a lemming's name", "red"),
    "blue": pgettext("a lemming's name", "blue"),
    "green": pgettext("a lemming's name", "green"),
    "yellow": pgettext("a lemming's name", "yellow"),
    "white": pgettext("a lemming's name", "white"),
}
CARD_COLOURS = {
    "red": pgettext("the colour of a card", "red"),
    "blue": pgettext("the colour of a card", "blue"),
    "green": pgettext("the colour of a card", "green"),
    "yellow": pgettext("the colour of a card", "yellow"),
    "white": pgettext("the colour of a card", "white"),
}
SPECIALS = {
    "brain": _("Brain change"),
    "position": _("Position change"),
    "grass": _("Grass Replacement"),
    "approach": _("Zombie Approach"),
}
LONGEST_HOP = 12
HOPS = {
    f"{colour}{steps:+}": (lemming, steps)
    for lemming, colour in enumerate(COLOURS)
    for steps in (*range(1, LONGEST_HOP + 1), *range(-1, -LONGEST_HOP - 1, -1))
}
CARD_ORDER = {card: rank for rank, card in enumerate([*HOPS, *SPECIALS])}
UNKNOWN = "?"  # A card that a seat has not seen. It does nothing.

IDENTITIES = "identities"  # The keyword of a position.

GRAVEYARD, START, LAST_PLACE, OFF_THE_TABLE = -5, 0, 12, 13
PATH = range(1, LAST_PLACE + 1)
GRAVEYARD_PATH = range(GRAVEYARD + 1, START)
EVERYONE = 0

# (earlier history, kind, facts...) with secret facts too, or () at the deal. Linking it this
# way adds to it without copying. memory.py works out who remembers what.
History = tuple[Any, ...]


def happenings(history: History) -> list[tuple[Any, ...]]:
    """Each (kind, facts...) in the order that it happened."""
    found = []
    while history:
        found.append(history[1:])
        history = history[0]
    return found[::-1]


class Match(NamedTuple):
    """What lasts from race to race. `score` counts each player's wins."""

    race: int
    starter: int
    score: tuple[int, ...]


class State(NamedTuple):
    to_move: int | None
    hands: tuple[tuple[str, ...], ...]
    places: tuple[int, ...]  # By lemming.
    zombies: frozenset[int]
    path: tuple[str, ...]  # By place, so those behind Start count from the end. See `lay_path`.
    face_down: frozenset[int]
    identities: tuple[int, ...]  # The players' lemmings, then those in the center.
    pending: str | None
    history: History
    match: Match
    winners: tuple[int, ...]


def discards_of(state: State) -> list[str]:
    return [facts[-1] for kind, *facts in happenings(state.history) if kind == "play"]


def lay_path(path: "list[str]", graveyard_path: "list[str]") -> tuple[str, ...]:
    """Start and the Graveyard hold no card, and path[-1] is the card just behind Start."""
    return ("", *path, "", *graveyard_path)


def grass_places(players: int) -> list[int]:
    return [*GRAVEYARD_PATH, *PATH] if players == 5 else [*PATH]


def is_fifth_player_card(card: str) -> bool:
    return card == "approach" or card.startswith("white")


def holder_in(trade: str, players: int) -> int:
    """Whose identity card a trade names. The center's cards are numbered on from the players'."""
    where, number = trade.split()[1:]
    return int(number) + (players if where == "center" else 0)


def in_order(cards: Iterable[str]) -> list[str]:
    return sorted(cards, key=CARD_ORDER.__getitem__)


def signed(steps: int) -> str:
    """For a picture. Sentences have a plain hyphen, since Windows cannot print a minus sign."""
    return f"{steps:+}".replace("-", "−")


@cache
def card_name(card: str) -> str:
    """A card as a sentence names it.

    >>> card_name("blue-1"), card_name("brain")
    ('blue -1', 'Brain change')
    """
    if card in SPECIALS:
        return SPECIALS[card]
    lemming, steps = HOPS[card]
    colour = CARD_COLOURS[COLOURS[lemming]]
    number = f"{steps:+}"
    return pgettext("a card's name", "{colour} {number}", colour=colour, number=number)


def lemming_name(lemming: int) -> str:
    return LEMMING_NAMES[COLOURS[lemming]]


def card_count(count: int) -> str:
    if not count:
        return _("no cards")
    return ngettext("one card", "{count} cards", count, count=spelled(count))


@cache
def place_name(place: int) -> str:
    special = {
        START: pgettext("the first place", "Start"),
        GRAVEYARD: _("the Graveyard"),
        OFF_THE_TABLE: _("the floor"),
    }
    return special.get(place) or _("place {number}", number=place)
