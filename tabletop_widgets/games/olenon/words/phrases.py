"""Noun phrases for Olenon's cards, teams and players, to fill the gaps of sentences."""

from collections.abc import Sequence

from tabletop_widgets.text.messages import _, ngettext
from tabletop_widgets.text.words import listed, spelled
from tabletop_widgets.text.you import default_name

TEAMS = (_("Team A"), _("Team B"))
HARD_PASS = _("Hard Pass")


def set_of(cards: Sequence[object]) -> str:
    """Equal cards in words: "a 5", "two 5s"."""
    count = len(cards)
    return ngettext("a {number}", "{count} {number}s", count, count=spelled(count), number=cards[0])


def sets_of(cards: Sequence[object]) -> str:
    return listed(set_of([card] * cards.count(card)) for card in dict.fromkeys(cards))


def copies_of(number: object, count: int) -> str:
    """Like `set_of`, where the count matters: "one 5"."""
    return ngettext("one {number}", "{count} {number}s", count, count=spelled(count), number=number)


def card_count(count: int) -> str:
    return ngettext("one card", "{count} cards", count, count=spelled(count))


def point_count(count: int) -> str:
    return ngettext("one point", "{count} points", count, count=spelled(count))


def player_number(player: int) -> str:
    return default_name(player)
