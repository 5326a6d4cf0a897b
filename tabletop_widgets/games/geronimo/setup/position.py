"""Gerónimooo!!! positions to and from plain values."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from itertools import islice
from typing import Any

from tabletop_widgets.engine.protocol import Piles
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.reading import only_known

from ..rules.rules import Rules
from ..rules.state import (
    COLOURS,
    GRAVEYARD_PATH,
    PATH,
    START,
    UNKNOWN,
    History,
    Match,
    State,
    discards_of,
    in_order,
    lay_path,
)
from .position_checks import can_be_shown, check_lemmings, check_start, check_turn, with_outcome
from .position_reader import Reader

_KEYS = (
    *("hands", "path", "graveyard_path", "lemmings", "zombies", "identities", "center"),
    *("pending", "to_move", "discards", "score", "race", "starter", "winners"),
)


def to_dict(state: State) -> dict[str, Any]:
    players = len(state.hands)

    def row(places: range) -> list[str]:
        return ["?" * (place in state.face_down) + state.path[place] for place in places]

    return {
        "hands": [in_order(hand) for hand in state.hands],
        "path": row(PATH),
        "graveyard_path": row(GRAVEYARD_PATH) if players == 5 else [],
        "lemmings": dict(zip(COLOURS, state.places, strict=False)),
        "zombies": sorted(COLOURS[lemming] for lemming in state.zombies),
        "identities": [COLOURS[lemming] for lemming in state.identities[:players]],
        "center": [COLOURS[lemming] for lemming in state.identities[players:]],
        "pending": state.pending,
        "to_move": state.to_move,
        "discards": discards_of(state),
        "score": list(state.match.score),
        "race": state.match.race,
        "starter": state.match.starter,
        "winners": list(state.winners),
    }


def from_dict(
    rules: Rules, given: Mapping[str, Any], piles: Piles, other_keywords: Sequence[str]
) -> State:
    """`other_keywords` are those read elsewhere, for suggesting what a misspelt one meant."""
    read = Reader(rules, given)
    problems, players = read.problems, rules.players
    with problems.caught():
        only_known(given, [*_KEYS, *other_keywords], _("a keyword"))
    named_hands = read.hands()
    laid = read.grass("path", PATH) | read.grass("graveyard_path", GRAVEYARD_PATH)
    discards = read.discards()
    places = read.places()
    stock, left = read.stock(piles)
    for place in [*PATH, *rules.grass[:-12]]:
        card, down = laid.get(place, (UNKNOWN, place % 2 == 1 and place not in places))
        if card == UNKNOWN:
            laid[place], left = (next(stock), down), left - 1
    hands = _dealt(rules, named_hands, stock, left)
    zombies = read.zombies()
    race = read.number("race", 9999) or 1
    starter = read.number("starter", players)
    usual = (race - 1) % players + 1 if rules.options["next_starter"] == "left" else 1
    order = [((starter or 1) + n - 1) % players + 1 for n in range(players)]
    state = State(
        to_move=read.number("to_move", players) or next((p for p in order if hands[p - 1]), 1),
        hands=hands,
        places=places,
        zombies=zombies,
        path=lay_path([laid[p][0] for p in PATH], [laid[p][0] for p in rules.grass if p < START]),
        face_down=frozenset(place for place in laid if laid[place][1]),
        identities=read.identities([COLOURS.index(colour) for colour in piles["identities"]]),
        pending=read.pending(),
        history=reduce(lambda earlier, card: (earlier, "play", 0, card), discards, History()),
        match=Match(race, starter or usual, ()),
        winners=(),
    )
    check_lemmings(state, problems)
    check_start(state, rules, problems)
    state = with_outcome(state, read)
    if state.to_move:
        check_turn(state, problems)
    problems.check(state if can_be_shown(state) else None)
    return state


def _dealt(
    rules: Rules, named: Sequence[list[str] | None], stock: Iterator[str], left: int
) -> tuple[tuple[str, ...], ...]:
    """The hands, with cards from the stock for each one left out and for each unseen card."""
    left -= sum(hand.count(UNKNOWN) for hand in named if hand)
    size = (len(rules.cards) - len(rules.grass)) // rules.players
    size = max(1, min(size, left // max(1, named.count(None))))
    return tuple(
        tuple(sorted(islice(stock, size)))
        if hand is None
        else tuple(sorted(next(stock) if card == UNKNOWN else card for card in hand))
        for hand in named
    )
