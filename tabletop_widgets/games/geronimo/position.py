"""Gerónimooo!!! positions to and from plain values."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import reduce
from itertools import cycle, islice
from typing import Any

from ...engine.problems import Problems
from ...engine.protocol import Piles
from ...text.reading import items, one_of, only_known, tidy, whole
from ...text.words import capital, either, listed
from .notation import read_card, read_colour, split_cards
from .rules import Rules
from .state import (
    CARD_ORDER,
    COLOURS,
    EVERYONE,
    GRAVEYARD,
    GRAVEYARD_PATH,
    OFF_THE_TABLE,
    PATH,
    START,
    WHITE,
    History,
    Match,
    State,
    card_name,
    happenings,
    is_fifth_player_card,
    lay_path,
    place_name,
)
from .turn import regulars, switches

_KEYS = (
    *("hands", "path", "graveyard_path", "lemmings", "zombies", "identities", "center"),
    *("pending", "to_move", "discards", "score", "race", "starter", "winners"),
)


def to_dict(state: State) -> dict[str, Any]:
    players = len(state.hands)

    def row(places: range) -> list[str]:
        return ["?" * (place in state.face_down) + state.path[place] for place in places]

    return {
        "hands": [sorted(hand, key=CARD_ORDER.__getitem__) for hand in state.hands],
        "path": row(PATH),
        "graveyard_path": row(GRAVEYARD_PATH) if players == 5 else [],
        "lemmings": dict(zip(COLOURS, state.places, strict=False)),
        "zombies": sorted(COLOURS[lemming] for lemming in state.zombies),
        "identities": [COLOURS[lemming] for lemming in state.identities[:players]],
        "center": [COLOURS[lemming] for lemming in state.identities[players:]],
        "pending": state.pending,
        "to_move": state.to_move,
        "discards": [facts[-1] for kind, *facts in happenings(state.history) if kind == "play"],
        "score": list(state.match.score),
        "race": state.match.race,
        "starter": state.match.starter,
        "winners": list(state.winners),
    }


def players_in(given: Mapping[str, Any]) -> int:
    """How many players a position implies when it does not say."""
    problems = Problems()  # from_dict reports these.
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


class _Reader:
    """Reads each keyword, noting what is wrong and going on with a default."""

    def __init__(self, rules: Rules, given: Mapping[str, Any]) -> None:
        self.rules = rules
        self.given = given
        self.problems = Problems()
        self.named: Counter[str] = Counter()

    def number(self, key: str, high: int) -> int | None:
        return self.problems.read(whole, self.given.get(key), key, 1, high, default=None)

    def card(self, entry: object, where: str) -> str | None:
        try:
            card = read_card(entry)
        except ValueError as error:
            self.problems.add(f"{where}: {error}")
            return None
        if is_fifth_player_card(card) and self.rules.players < 5:
            self.problems.add(f"{where}: {card_name(card)} is used only with five players.")
            return None
        self.named[card] += 1
        return card

    def cards(self, value: object, where: str) -> list[str] | None:
        """None if they are left out or all unreadable, which is not the same as no cards."""
        entries = self.problems.read(split_cards, value, where, default=None)
        cards = [card for entry in entries or () if (card := self.card(entry, where))]
        return cards if cards or entries == [] else None

    def hands(self) -> list[list[str] | None]:
        players = self.rules.players
        row = self.problems.listed(items, self.given.get("hands"), "hands")
        if len(row) > players:
            self.problems.add(f"There are {len(row)} hands for {players} players.")
        return [
            self.cards(hand, f"Player {player}'s hand")
            for player, hand in enumerate([*row, *[None] * players][:players], 1)
        ]

    def grass(self, key: str, places: range) -> dict[int, tuple[str, bool]]:
        """(card, face down) by place, from a whole row or from a dict of some places."""
        value = self.given.get(key)
        entries: dict[int, object] = {}
        with self.problems.caught():
            if isinstance(value, Mapping):
                what = f"A place in {key}"
                entries = {whole(p, what, places[0], places[-1]): c for p, c in value.items()}
            elif value is not None and (row := split_cards(value, key)):
                if len(row) != len(places):
                    self.problems.add(
                        f"{key} has {len(row)} cards, not {len(places)}. To name only some, use a"
                        f" dict such as {{{places[2]}: '?blue+2'}}."
                    )
                entries = dict(zip(places, row, strict=False))
        if entries and places[0] not in self.rules.grass:
            self.problems.add(f"{key} is laid only with five players.")
            return {}
        found = {}
        for place, entry in entries.items():
            down = isinstance(entry, str) and entry.strip().startswith(("?", "？"))
            face = str(entry).strip()[1:] if down else entry
            if entry is not None and (card := self.card(face, capital(place_name(place)))):
                found[place] = (card, down)
        return found

    def lemming(self, colour: object, what: str) -> int | None:
        lemming = self.problems.read(read_colour, colour, what, default=None)
        if lemming == WHITE and self.rules.players < 5:
            self.problems.add("The white lemming races only with five players.")
            return None
        return lemming

    def lemmings(self, key: str) -> list[int | None]:
        colours = self.problems.listed(_words, self.given.get(key), key)
        return [self.lemming(colour, f"A colour in {key}") for colour in colours]

    def places(self) -> tuple[int, ...]:
        places = list(self.rules.start().places)
        value = self.given.get("lemmings")
        if value is not None and not isinstance(value, Mapping):
            self.problems.add("lemmings must give places by colour, as in {'red': 3}.")
            value = None
        placed = set()
        for colour, place in (value or {}).items():
            lemming = self.lemming(colour, "A colour in lemmings")
            if lemming is not None:
                what = f"{capital(COLOURS[lemming])}'s place"
                if lemming in placed:
                    self.problems.add(f"{what} is given twice.")
                placed.add(lemming)
                places[lemming] = self.problems.read(_place, place, what, default=places[lemming])
        return tuple(places)

    def identities(self, shuffled: list[int]) -> tuple[int, ...]:
        players = self.rules.players
        slots: list[int | None] = []
        for key, room in (("identities", players), ("center", len(shuffled) - players)):
            row = self.lemmings(key)
            if len(row) > room:
                self.problems.add(f"With {players} players, {key} holds {room}, not {len(row)}.")
            slots += [*row, *[None] * room][:room]
        for lemming, count in Counter(slots).items():
            if lemming is not None and count > 1:
                self.problems.add(f"There is only one {COLOURS[lemming]} identity card.")
        # White goes last, so that player 1 is the right one to start.
        spare = iter(sorted((n for n in shuffled if n not in slots), key=lambda n: n == WHITE))
        return tuple(next(spare) if lemming is None else lemming for lemming in slots)

    def stock(self, piles: Piles) -> tuple[Iterator[str], int]:
        """The shuffled cards not named, and their number. Past those, the deck starts again."""
        left, named = [], self.named.copy()
        for card in piles["grass"]:
            named[card] -= 1
            if named[card] < 0:
                left.append(card)
        return cycle([*left, *piles["grass"]]), len(left)


def from_dict(rules: Rules, given: Mapping[str, Any], piles: Piles) -> State:
    read = _Reader(rules, given)
    problems, players = read.problems, rules.players
    with problems.caught():
        only_known(
            given, [*_KEYS, "players", "wins", "out_of_cards", "deck", "seed", "names"], "a keyword"
        )
    named_hands = read.hands()
    laid = read.grass("path", PATH) | read.grass("graveyard_path", GRAVEYARD_PATH)
    discards = read.cards(given.get("discards"), "discards") or []
    places = read.places()
    stock, left = read.stock(piles)
    to_lay = [place for place in [*PATH, *rules.grass[:-12]] if place not in laid]
    laid |= {place: (next(stock), place % 2 == 1 and place not in places) for place in to_lay}
    size = (len(rules.cards) - len(rules.grass)) // players
    size = max(1, min(size, (left - len(to_lay)) // max(1, named_hands.count(None))))
    hands = tuple(tuple(sorted(islice(stock, size) if h is None else h)) for h in named_hands)
    zombies = {lemming for lemming in read.lemmings("zombies") if lemming is not None}
    if zombies and players < 5:
        problems.add("There are zombies only with five players.")
        zombies = set()
    race = read.number("race", 9999) or 1
    starter = read.number("starter", players)
    order = [((starter or 1) + n - 1) % players + 1 for n in range(players)]
    state = State(
        to_move=read.number("to_move", players) or next((p for p in order if hands[p - 1]), 1),
        hands=hands,
        places=places,
        zombies=rules.start().zombies | zombies,
        path=lay_path([laid[p][0] for p in PATH], [laid[p][0] for p in rules.grass if p < START]),
        face_down=frozenset(place for place, (_, down) in laid.items() if down),
        identities=read.identities([COLOURS.index(colour) for colour in piles["identities"]]),
        pending=problems.read(_pending, given.get("pending"), default=None),
        history=reduce(lambda earlier, card: (earlier, "play", 0, card), discards, History()),
        match=Match(race, starter or (race - 1) % players + 1, ()),
        winners=(),
    )
    _check_lemmings(state, problems)
    state = _with_outcome(state, read)
    if state.to_move:
        _check_turn(state, problems)
    problems.check(state)
    return state


def _check_lemmings(state: State, problems: Problems) -> None:
    for lemming, place in enumerate(state.places):
        colour = capital(COLOURS[lemming])
        if place < START and lemming not in state.zombies:
            problems.add(f"{colour} is behind Start, where only a zombie can be.")
        if place == OFF_THE_TABLE and lemming in state.zombies:
            problems.add(f"{colour} is a zombie, so past place 12 it would be in the Graveyard.")
        if place in state.face_down:
            problems.add(f"{colour} stands on {place_name(place)}, so that card must be face up.")
        here = [other for other, at in enumerate(state.places) if at == place]
        if place > START and len(here) > 1 and not state.zombies.issuperset(here):
            jumped = place == OFF_THE_TABLE
            why = "the first jump ends the race" if jumped else "only zombies share a grass card"
            together = capital(listed(COLOURS[other] for other in here))
            problems.add(f"{together} are together on {place_name(place)}, but {why}.")


def _check_turn(state: State, problems: Problems) -> None:
    assert state.to_move
    if not state.hands[state.to_move - 1] and state.pending in (None, "grass"):
        problems.add(f"Player {state.to_move} has no cards, and so cannot be to move.")
    if state.pending == "position" and (
        max(state.places) < START or len(switches(state.places)) < 2
    ):
        problems.add("A Position change is pending, but there is no tie to choose from.")


def _possible_winners(state: State, rules: Rules) -> list[tuple[int, ...]] | None:
    """The lemmings that can have won, if the race is over."""
    runners = regulars(state.places, state.zombies)
    if OFF_THE_TABLE in state.places:
        return [(state.places.index(OFF_THE_TABLE),)]
    if not runners:  # The winners are a stack, less the lemming infected last.
        return [
            tuple(n for n, at in enumerate(state.places) if at == place and n != victim)
            for victim, place in enumerate(state.places[:WHITE])
            if place > START and state.places.count(place) > 1
        ]
    if any(state.hands) or state.pending:
        return None
    front = max(state.places[lemming] for lemming in runners)
    leaders = tuple(lemming for lemming in runners if state.places[lemming] == front)
    return [leaders if rules.out_of_cards == "leader" and len(leaders) == 1 else ()]


def _with_outcome(state: State, read: _Reader) -> State:
    """Add the score and the winners, which must fit what the lemmings show."""
    rules, problems, given = read.rules, read.problems, read.given

    def numbers(key: str, low: int, high: int) -> tuple[int, ...] | None:
        def reader(row: object) -> tuple[int, ...]:
            return tuple(whole(n, f"Each entry of {key}", low, high) for n in items(row, key))

        return problems.read(reader, given.get(key), default=None)

    held = dict(enumerate(state.identities[: rules.players], 1))
    claimed, score = numbers("winners", 1, rules.players), numbers("score", 0, rules.wins)
    if score is not None and len(score) != rules.players:
        problems.add(f"score must have {rules.players} entries, one for each player.")
        score = None
    endings = _possible_winners(state, rules)
    outcomes = {
        tuple(p for p in held if held[p] in ending and (not score or score[p - 1] == rules.wins))
        for ending in ([()] if endings is None else endings)
    }
    winners = tuple(sorted(claimed)) if claimed is not None else max(outcomes, default=())
    if not outcomes:
        problems.add("Every lemming is a zombie, but no card shows where the last was infected.")
    elif winners not in outcomes or (claimed is None and len(outcomes) > 1):
        problems.add(f"Here winners must be {either(map(list, sorted(outcomes)))}.")
    score = score or tuple(rules.wins * (player in winners) for player in held)
    if winners != tuple(player for player in held if score[player - 1] == rules.wins):
        problems.add(f"A score of {rules.wins} ends the game, so those with it are the winners.")
    state = state._replace(match=state.match._replace(score=score), winners=winners)
    if endings is None:
        return state
    if given.get("to_move") is not None or state.pending:
        problems.add("The race is over, so nobody can be to move or to choose.")
    if rules.wins > 1 and not winners:
        problems.add("The race is over with no champion, so the next one would have been dealt.")
    for player in winners:
        state = state._replace(history=(state.history, "identity", EVERYONE, held[player]))
    return state._replace(to_move=None)
