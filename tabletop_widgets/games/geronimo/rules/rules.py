"""The rules of Gerónimooo!!!: the deal, the legal moves, and what each one does."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Any

from tabletop_widgets.engine.chance import pick
from tabletop_widgets.engine.protocol import DEALER, Piles
from tabletop_widgets.engine.trace import Trace

from .state import (
    CARD_ORDER,
    COLOURS,
    GRAVEYARD,
    OFF_THE_TABLE,
    START,
    WHITE,
    Match,
    State,
    grass_places,
    lay_path,
)
from .turn import Resolver, switches
from .winners import champions, holders, leaders, wins_without_jumping

_SWITCHES = [[f"switch {first} {last}" for last in COLOURS] for first in COLOURS]


@cache
def _replacements(players: int) -> dict[str, list[str]]:
    """Spelt out once, as a Grass Replacement can offer over a hundred moves."""
    places = grass_places(players)
    return {card: [f"replace {place} {card}" for place in places] for card in CARD_ORDER}


@cache
def _trades(players: int, player: int) -> tuple[str, ...]:
    others = [f"trade player {other}" for other in range(1, players + 1) if other != player]
    return (*others, *(f"trade center {n}" for n in range(1, 5 - players)))


@cache
def _before_the_deal(players: int) -> State:
    five = players == 5
    return State(
        to_move=DEALER,
        hands=((),) * players,
        places=(START,) * 4 + (GRAVEYARD,) * five,
        zombies=frozenset([WHITE] * five),
        path=(),
        face_down=frozenset(place for place in grass_places(players) if place % 2),
        identities=(),
        pending=None,
        history=(),
        match=Match(0, players, (0,) * players),
        winners=(),
    )


class Rules:
    def __init__(self, options: dict[str, Any], cards: Sequence[str]) -> None:
        self.options = options
        self.players = players = int(options["players"])
        self.wins: int = options["wins"]
        self.cards = cards
        self.grass = grass_places(players)
        self._replacements = _replacements(players)
        self._start = _before_the_deal(players)

    def start(self) -> State:
        return self._start

    def piles(self) -> Piles:
        return {"grass": self.cards, "identities": COLOURS[: len(self._start.places)]}

    def deal_number(self, state: State) -> int:
        return state.match.race + 1

    def deal(self, state: State, piles: Piles, trace: Trace) -> State:
        players, laid = self.players, len(self.grass)
        cards = list(piles["grass"])
        size, boxed = divmod(len(cards) - laid, players)
        identities = tuple(map(COLOURS.index, piles["identities"]))
        raced, _, score = state.match
        starter, way = self._starter(state, identities)
        firsts = range(laid, len(cards) - boxed, size)
        hands = tuple([tuple(sorted(cards[first : first + size])) for first in firsts])
        _, _, places, zombies, _, face_down, *_ = self._start
        path, match = lay_path(cards[:12], cards[12:laid]), Match(raced + 1, starter, score)
        state = State(
            starter, hands, places, zombies, path, face_down, identities, None, (), match, ()
        )
        if trace.fires("lay-path"):
            trace.step(state)
        if players == 5 and trace.fires("lay-graveyard"):
            trace.step(state)
        if trace.fires("deal"):
            trace.step(state, boxed=boxed)
        if trace.fires("identities"):
            trace.step(state)
        if players < 4 and trace.fires("center"):
            trace.step(state)
        if trace.fires(
            "zombie-starter" if players == 5 else "next-starter" if raced else "starter"
        ):
            trace.step(state, way=way)
        return state

    def _starter(self, last: State, identities: Sequence[int]) -> tuple[int, str]:
        """Who starts the race that follows `last`, and by which reading of `next_starter`."""
        players, (raced, starter, _) = self.players, last.match
        way = self.options["next_starter"] if raced else "left"
        if players == 5:
            return (identities.index(WHITE) + 1) % players + 1, "left"
        if way == "same":
            return starter, way
        if way == "winner":
            decided = OFF_THE_TABLE in last.places or self.options["out_of_cards"] == "leader"
            first = wins_without_jumping(leaders(last.places, last.zombies), decided)
            if won := holders(last.identities, players, first):
                return won[0], way
        return starter % players + 1, "left"

    def moves(self, state: State) -> Sequence[str]:
        player = state.to_move
        assert player
        return self._open_to(player, state.hands[player - 1], state.pending, state.places)

    def _open_to(
        self, player: int, hand: Sequence[str], pending: str | None, places: Sequence[int]
    ) -> Sequence[str]:
        if pending == "brain":
            return _trades(self.players, player)
        if pending == "position":
            return [_SWITCHES[a][b] for a, b in switches(places)]
        cards, last = [], ""
        for card in hand:
            if card != last:
                cards.append(card)
                last = card
        if pending is None:
            return cards
        moves = []
        for card in cards:
            moves += self._replacements[card]
        return moves

    def mid_turn(self, state: State) -> bool:
        return state.pending is not None

    def apply(self, state: State, move: str, trace: Trace) -> State:
        turn = Resolver(state, trace, self.options)
        return self._make(turn, move) or turn.state()

    def play_at_random(
        self, state: State, trace: Trace, rng: Random, most: int
    ) -> tuple[State, int]:
        """Like `apply` again and again within a race, but on one working copy.

        The trace may only count what fires, since the hops of all moves are kept together.
        """
        turn = Resolver(state, trace, self.options)
        for made in range(1, most + 1):
            player = turn.player
            moves = self._open_to(player, turn.hands[player - 1], turn.pending, turn.places)
            if ended := self._make(turn, pick(moves, rng)):
                return ended, made
        return turn.state(), most

    def _make(self, turn: Resolver, move: str) -> State | None:
        """Carry out a move. Returns the state after it only if it ends the race."""
        if turn.pending:
            turn.choose(move)
        else:
            turn.play(move)
        if turn.race_winners is None:
            if turn.pending or turn.pass_on():
                return None
            turn.run_out(leader_wins=self.options["out_of_cards"] == "leader")
        return self._end_race(turn.state(), turn.race_winners or (), turn.trace)

    def _end_race(self, state: State, won: tuple[int, ...], trace: Trace) -> State:
        race, starter, before = state.match
        score = tuple([wins + (player in won) for player, wins in enumerate(before, 1)])
        winners = champions(score, self.wins)
        # A single race ends the game even when nobody wins it.
        to_move = None if winners or self.wins == 1 else DEALER
        state = State(to_move, *state[1:-2], Match(race, starter, score), winners)
        if self.wins > 1 and trace.fires("champion" if winners else "race-again"):
            trace.step(state, wins=self.wins)
        return state
