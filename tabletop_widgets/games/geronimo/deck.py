"""The grass deck: our reconstruction, or the cards that someone lists from their own box."""

import csv
import io
import os
import re
from collections import Counter
from collections.abc import Mapping
from functools import cache

from ... import limits
from ...formats.files import decode, load_file, problem_at
from ...text.messages import _
from ...text.reading import items, tidy, whole
from ...text.words import quoted
from .notation import read_card
from .state import CARD_ORDER, grass_places, is_fifth_player_card

Deck = dict[str, int]

# The surest first: beside "quantity", a "number" is a serial number.
_CARD_HEADS = ("card", "card name", "carta", "name", "cards")
_COUNT_HEADS = (
    "count",
    "counts",
    "copies",
    "quantity",
    "qty",
    "how many",
    "amount",
    "cantidad",
    "number",
)
_MOST_ROWS = 10_000


@cache
def reconstructed_deck() -> Deck:
    with open(os.path.join(os.path.dirname(__file__), "deck.csv"), encoding="utf-8") as file:
        return _read_text(file.read())


def read_deck(deck: object) -> Deck:
    """Counts by card, from a CSV file's path, a dict of counts or a list of cards."""
    if isinstance(deck, str | os.PathLike):
        return load_file(deck, read_csv)
    if isinstance(deck, Mapping):
        return _total(
            [(_("In the deck, {card}", card=quoted(card)), card, n) for card, n in deck.items()]
        )
    cards = Counter(read_card(card) for card in items(deck, _("deck, if not a path or a dict,")))
    return read_deck(cards)


def _total(rows: list[tuple[str, object, object]]) -> Deck:
    counts: Deck = {}
    for where, name, count in rows:
        try:
            card = read_card(name)
            counts[card] = counts.get(card, 0) + whole(count, _("The count"), 0, limits.DECK_CARDS)
        except ValueError as error:
            raise problem_at(where, error) from None
        if sum(counts.values()) > limits.DECK_CARDS:
            raise ValueError(
                _("The deck has more than the limit of {most} cards.", most=limits.DECK_CARDS)
            )
    return {card: counts[card] for card in CARD_ORDER if counts.get(card)}


def read_csv(data: bytes) -> Deck:
    return _read_text(decode(data, "cp932"))


def _read_text(text: str) -> Deck:
    if max(text.count("\n"), text.count("\r")) > _MOST_ROWS:
        raise ValueError(_("The file has more than the limit of {most:,} rows.", most=_MOST_ROWS))
    tables = [_cells(text, separator) for separator in ",;\t|"]
    # Commas also turn up in titles, so the separator is the one that yields most cards.
    table = max(tables, key=lambda rows: sum(_columns(row) is not None for row in rows[:50]))
    first, columns = next(
        ((n, found) for n, row in enumerate(table[:200]) if (found := _columns(row))), (0, None)
    )
    if columns is None:
        raise ValueError(
            _(
                "No list of cards was found. Use two columns, card and count, with rows such as"
                " 'red+2,3'."
            )
        )
    # A row above that has a card or a count is a mistyped entry, not a title.
    for n, row in enumerate(table[:first] if not _is_header(table[first]) else ()):
        if _card_in(_cell(row, columns[0])) or _cell(row, columns[1]).isdecimal():
            first = n
            break
    rows: list[tuple[str, object, object]] = []
    for n, row in enumerate(table[first:], first + 1):
        card, count = (_cell(row, column) for column in columns)
        if not set(map(_card_in, filter(None, row))) <= {None, _card_in(card)}:
            raise ValueError(
                _("Row {row} has a card outside the card column. List one card a row.", row=n)
            )
        where = _("Row {row}", row=n)
        if card.rstrip(":") in ("total", "sum"):
            if _total([(where, "brain", count)]).get("brain", 0) != sum(_total(rows).values()):
                raise ValueError(
                    _(
                        "Row {row}: the total of {total} is not the sum of the rows above.",
                        row=n,
                        total=count,
                    )
                )
        elif count.isdecimal() or ((card or count) and not (_is_header(row) or card[:1] == "#")):
            rows.append((where, card, count))
    return _total(rows)


def _cells(text: str, separator: str) -> list[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        # Spreadsheets guard text as 'x or ="x".
        return [
            [re.sub(r'^="(.*)"$', r"\1", tidy(cell[:200])).strip("'") for cell in row[:50]]
            for row in reader
        ]
    except csv.Error as error:
        raise ValueError(
            _("Row {row} cannot be read as CSV: {cause}.", row=reader.line_num, cause=error)
        ) from None


def _cell(row: list[str], column: int) -> str:
    return row[column] if column < len(row) else ""


def _is_header(row: list[str]) -> bool:
    return any(head in row for head in _CARD_HEADS) and any(head in row for head in _COUNT_HEADS)


def _card_in(cell: str) -> str | None:
    try:
        return read_card(cell, suggest=False)
    except ValueError:
        return None


def _columns(row: list[str]) -> tuple[int, int] | None:
    """Where the card and the count stand, if this row is a header or a card's row."""
    if _is_header(row):
        card, count = (
            next(row.index(head) for head in heads if head in row)
            for heads in (_CARD_HEADS, _COUNT_HEADS)
        )
        return card, count
    numbers = [n for n, cell in enumerate(row) if re.fullmatch(r"[0-9]+([.,]0+)?", cell)]
    for n, cell in enumerate(row if numbers else ()):
        if _card_in(cell):
            return n, next((column for column in numbers if column > n), numbers[-1])
    return None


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
