"""Reads the keywords of a Gerónimooo!!! position, as people type them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import cycle
from typing import Any

from tabletop_widgets.engine.problems import Problems
from tabletop_widgets.engine.protocol import Piles
from tabletop_widgets.text.messages import _, ngettext, pgettext, reason
from tabletop_widgets.text.reading import items, one_of, tidy, whole
from tabletop_widgets.text.words import capital

from ..rules.notation import read_card, read_colour, split_cards
from ..rules.rules import Rules
from ..rules.state import (
    CARD_COLOURS,
    COLOURS,
    GRAVEYARD,
    OFF_THE_TABLE,
    START,
    UNKNOWN,
    WHITE,
    card_name,
    is_fifth_player_card,
    lemming_name,
    place_name,
)


def players_in(given: Mapping[str, Any]) -> int:
    """How many players a position implies when it does not say."""
    problems = Problems()  # The Reader reports these.
    hands = problems.listed(items, given.get("hands"), "hands")
    held = problems.listed(_words, given.get("identities"), "identities")
    if max(len(hands), len(held)) >= 2:
        return min(5, max(len(hands), len(held)))
    lemmings = given.get("lemmings")
    white = isinstance(lemmings, Mapping) and "white" in (tidy(str(key)) for key in lemmings)
    return 5 if white or given.get("zombies") or given.get("graveyard_path") else 4


def _words(value: object, what: str) -> list[Any]:
    return tidy(value).replace(",", " ").split() if isinstance(value, str) else items(value, what)


def _place(value: object, what: str) -> int:
    if isinstance(value, str):
        value = {"start": START, "graveyard": GRAVEYARD}.get(tidy(value), value)
    return whole(value, what, GRAVEYARD, OFF_THE_TABLE)


def _pending(value: object) -> str:
    with suppress(ValueError):
        value = read_card(value)
    return one_of(value, "pending", ("brain", "position", "grass"))


def _unseen(entry: object) -> bool:
    return isinstance(entry, str) and entry.strip() in ("?", "？")


class Reader:
    """Reads each keyword, noting what is wrong and going on with a default."""

    def __init__(self, rules: Rules, given: Mapping[str, Any]) -> None:
        self.rules = rules
        self.given = given
        self.problems = Problems()
        self._named: Counter[str] = Counter()

    def number(self, key: str, high: int) -> int | None:
        what = _("The race") if key == "race" else key
        return self.problems.read(whole, self.given.get(key), what, 1, high, default=None)

    def numbers(self, key: str, low: int, high: int) -> tuple[int, ...] | None:
        def reader(row: object) -> tuple[int, ...]:
            what = _("Each entry of {keyword}", keyword=key)
            return tuple(whole(n, what, low, high) for n in items(row, key))

        return self.problems.read(reader, self.given.get(key), default=None)

    def pending(self) -> str | None:
        return self.problems.read(_pending, self.given.get("pending"), default=None)

    def _card(self, entry: object, where: str) -> str | None:
        try:
            card = read_card(entry)
            if is_fifth_player_card(card) and self.rules.players < 5:
                raise ValueError(_("{card} is used only with five players.", card=card_name(card)))
        except ValueError as error:
            said = pgettext(
                "a problem, and where", "{where}: {problem}", where=where, problem=reason(error)
            )
            self.problems.add(said)
            return None
        self._named[card] += 1
        return card

    def _hand(self, value: object, where: str) -> list[str] | None:
        """None if it is left out or all unreadable, which is not the same as no cards."""
        entries = self.problems.read(split_cards, value, where, default=None)
        read = (UNKNOWN if _unseen(entry) else self._card(entry, where) for entry in entries or ())
        cards = [card for card in read if card]
        return cards if cards or entries == [] else None

    def hands(self) -> list[list[str] | None]:
        players = self.rules.players
        row = self.problems.listed(items, self.given.get("hands"), "hands")
        if len(row) > players:
            self.problems.add(
                _("There are {hands} hands for {players} players.", hands=len(row), players=players)
            )
        return [
            self._hand(hand, _("Player {number}'s hand", number=player))
            for player, hand in enumerate([*row, *[None] * players][:players], 1)
        ]

    def discards(self) -> list[str]:
        entries = self.problems.listed(split_cards, self.given.get("discards"), "discards")
        return [card for entry in entries if (card := self._card(entry, "discards"))]

    def _row(self, key: str, places: range) -> dict[int, object]:
        value = self.given.get(key)
        if isinstance(value, Mapping):
            what = _("A place in {keyword}", keyword=key)
            return {whole(p, what, places[0], places[-1]): card for p, card in value.items()}
        row = [] if value is None else split_cards(value, key)
        if row and len(row) != len(places):
            self.problems.add(
                ngettext(
                    "{keyword} has {n} card, not {size}. To name only some, use a dict such as"
                    " {example}.",
                    "{keyword} has {n} cards, not {size}. To name only some, use a dict such as"
                    " {example}.",
                    len(row),
                    keyword=key,
                    size=len(places),
                    example=repr({places[2]: "?blue+2"}),
                )
            )
        return dict(zip(places, row, strict=False))

    def grass(self, key: str, places: range) -> dict[int, tuple[str, bool]]:
        """(card, face down) by place, from a whole row or from a dict of some places."""
        entries: dict[int, object] = {}
        with self.problems.caught():
            entries = self._row(key, places)
        if entries and places[0] not in self.rules.grass:
            self.problems.add(_("{keyword} is laid only with five players.", keyword=key))
            return {}
        found = {}
        for place, entry in entries.items():
            down = isinstance(entry, str) and entry.strip().startswith(("?", "？"))
            face = str(entry).strip()[1:] if down else entry
            if _unseen(entry):
                found[place] = (UNKNOWN, True)
            elif entry is not None and (card := self._card(face, capital(place_name(place)))):
                found[place] = (card, down)
        return found

    def _lemming(self, colour: object, key: str) -> int | None:
        what = _("A zombie") if key == "zombies" else _("A colour in {keyword}", keyword=key)
        lemming = self.problems.read(read_colour, colour, what, default=None)
        if lemming == WHITE and self.rules.players < 5:
            self.problems.add(_("The white lemming races only with five players."))
            return None
        return lemming

    def _lemmings(self, key: str) -> list[int | None]:
        colours = self.problems.listed(_words, self.given.get(key), key)
        return [self._lemming(colour, key) for colour in colours]

    def zombies(self) -> frozenset[int]:
        named = {lemming for lemming in self._lemmings("zombies") if lemming is not None}
        if named and self.rules.players < 5:
            self.problems.add(_("There are zombies only with five players."))
            return frozenset()
        return self.rules.start().zombies | named

    def places(self) -> tuple[int, ...]:
        places = list(self.rules.start().places)
        value = self.given.get("lemmings")
        if value is not None and not isinstance(value, Mapping):
            self.problems.add(
                _(
                    "{keyword} must give places by colour, as in {example}.",
                    keyword="lemmings",
                    example=repr({"red": 3}),
                )
            )
            value = None
        placed = set()
        for colour, place in (value or {}).items():
            lemming = self._lemming(colour, "lemmings")
            if lemming is not None:
                what = capital(_("{lemming}'s place", lemming=lemming_name(lemming)))
                if lemming in placed:
                    self.problems.add(_("{what} is given twice.", what=what))
                placed.add(lemming)
                places[lemming] = self.problems.read(_place, place, what, default=places[lemming])
        return tuple(places)

    def identity_slots(self, cards: int) -> list[int | None]:
        """The lemming that each player and each card of the center was given, if any."""
        players = self.rules.players
        slots: list[int | None] = []
        for key, room in (("identities", players), ("center", cards - players)):
            row = self._lemmings(key)
            if len(row) > room:
                gaps = {"players": players, "keyword": key, "room": room, "count": len(row)}
                self.problems.add(
                    _("With {players} players, {keyword} holds {room}, not {count}.", **gaps)
                )
            slots += [*row, *[None] * room][:room]
        return slots

    def identities(self, shuffled: list[int]) -> tuple[int, ...]:
        slots = self.identity_slots(len(shuffled))
        for lemming, count in Counter(slots).items():
            if lemming is not None and count > 1:
                colour = CARD_COLOURS[COLOURS[lemming]]
                self.problems.add(_("There is only one {colour} identity card.", colour=colour))
        # White goes last, so that player 1 is the right one to start.
        spare = iter(sorted((n for n in shuffled if n not in slots), key=lambda n: n == WHITE))
        return tuple(next(spare) if lemming is None else lemming for lemming in slots)

    def stock(self, piles: Piles) -> tuple[Iterator[str], int]:
        """The shuffled cards not named, and their number. Past those, the deck starts again."""
        left, named = [], self._named.copy()
        for card in piles["grass"]:
            named[card] -= 1
            if named[card] < 0:
                left.append(card)
        return cycle([*left, *piles["grass"]]), len(left)
