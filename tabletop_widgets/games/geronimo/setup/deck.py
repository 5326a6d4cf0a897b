"""The grass deck: our reconstruction, or the cards that someone lists from their own box."""

import os
import warnings
from collections import Counter
from collections.abc import Mapping
from functools import cache
from itertools import accumulate

from tabletop_widgets import limits
from tabletop_widgets.formats.files import decode, load_file, problem_at
from tabletop_widgets.text.messages import _, in_words
from tabletop_widgets.text.reading import items, whole
from tabletop_widgets.text.words import quoted

from ..rules.notation import read_card
from ..rules.state import CARD_ORDER, grass_places, is_fifth_player_card
from .deck_csv import entries

Deck = dict[str, int]


@cache
def reconstructed_deck() -> Deck:
    with open(os.path.join(os.path.dirname(__file__), "deck.csv"), encoding="utf-8") as file:
        return _read_text(file.read())


def read_deck(deck: object) -> Deck:
    """Counts by card, from a CSV file's path, a dict of counts or a list of cards."""
    if isinstance(deck, str | os.PathLike):
        counts = load_file(deck, read_csv)
        if remark := unlike_the_box(counts):  # The file may be cut off, or have a slip in it.
            warnings.warn_explicit(in_words(remark), UserWarning, os.fspath(deck), 0)
        return counts
    if isinstance(deck, Mapping):
        return _total(
            [(_("In the deck, {card}", card=quoted(card)), card, n) for card, n in deck.items()]
        )
    cards = Counter(read_card(card) for card in items(deck, _("deck, if not a path or a dict,")))
    return read_deck(cards)


def unlike_the_box(deck: Deck) -> str:
    """A remark on a deck of another size than the rulebook gives, or else nothing."""
    count = sum(deck.values())
    if any(map(is_fifth_player_card, deck)):
        said = _("This deck has {count} cards, but the box has 66 with the zombies.", count=count)
        return "" if count == 66 else said
    return "" if count == 52 else _("This deck has {count} cards, but the box has 52.", count=count)


def _count(where: str, count: object) -> int:
    try:
        return whole(count, _("The count"), 0, limits.DECK_CARDS)
    except ValueError as error:
        raise problem_at(where, error) from None


def _total(rows: list[tuple[str, object, object]]) -> Deck:
    counts: Deck = {}
    for where, name, count in rows:
        try:
            card = read_card(name)
        except ValueError as error:
            raise problem_at(where, error) from None
        counts[card] = counts.get(card, 0) + _count(where, count)
        if sum(counts.values()) > limits.DECK_CARDS:
            raise ValueError(
                _("The deck has more than the limit of {most} cards.", most=limits.DECK_CARDS)
            )
    return {card: counts[card] for card in CARD_ORDER if counts.get(card)}


def read_csv(data: bytes) -> Deck:
    return _read_text(decode(data, "cp932"))


def _read_text(text: str) -> Deck:
    rows: list[tuple[str, object, object]] = []
    totals = []
    for where, card, count in entries(text):
        if card.rstrip(":") in ("total", "sum", "suma", "合計"):
            totals.append((where, count, len(rows)))
        else:
            rows.append((where, card, count))
    deck = _total(rows)
    so_far = [0, *accumulate(_count(where, count) for where, _card, count in rows)]
    for where, count, above in totals:
        if _count(where, count) != so_far[above]:
            raise ValueError(
                _(
                    "{row}: the total of {total} is not the sum of the rows above.",
                    row=where,
                    total=count,
                )
            )
    return deck


def cards_for(deck: Deck, players: int) -> tuple[str, ...]:
    """The cards that this many players use. Raises ValueError if they cannot be dealt."""
    cards = tuple(
        card
        for card, count in deck.items()
        if players == 5 or not is_fifth_player_card(card)
        for _copy in range(count)
    )
    path = len(grass_places(players))
    if len(cards) < path + players:
        raise ValueError(
            _(
                "This deck cannot be dealt: it has {count} cards for {players} players, who"
                " need at least {needed} ({path} for the path and one each).",
                count=len(cards),
                players=players,
                needed=path + players,
                path=path,
            )
        )
    if players == 5 and not any(map(is_fifth_player_card, cards)):
        raise ValueError(
            _(
                "This deck cannot be dealt to five players: it has no zombie cards. Add the white"
                " cards and Zombie Approach."
            )
        )
    return cards
