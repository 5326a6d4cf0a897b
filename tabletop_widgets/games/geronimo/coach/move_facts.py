"""The facts about a move that advice, hints, reviews and puzzles share, from the mover's view."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from tabletop_widgets.engine.trace import UNTRACED

from ..rules.rules import Rules
from ..rules.state import COLOURS, HOPS, OFF_THE_TABLE, START, State, holder_in
from ..rules.view import View, hops_played


class Placing(NamedTuple):
    """Where a player's lemming and its best rival are. A zombie is behind everybody."""

    own: int
    rival: int
    rivals: list[int]  # The other regular lemmings, the furthest ahead first.

    @property
    def lead(self) -> int:
        return self.own - self.rival


def _others(places: Sequence[int], zombies: Container[int], lemming: int) -> list[int]:
    """Every other lemming, the furthest ahead first and the zombies last."""
    others = (n for n in range(len(places)) if n != lemming)
    return sorted(others, key=lambda n: (n in zombies, -places[n]))


def placing(state: State, lemming: int) -> Placing:
    places, zombies = state.places, state.zombies
    rivals = [n for n in _others(places, zombies, lemming) if n not in zombies]
    own = -OFF_THE_TABLE if lemming in zombies else places[lemming]
    return Placing(own, max([START, *(places[n] for n in rivals)]), rivals)


def with_best_switch(rules: Rules, state: State, lemming: int) -> State:
    """The state once any open Position change is settled in a lemming's favour."""
    if state.pending != "position":
        return state
    ends = (rules.apply(state, switch, UNTRACED) for switch in rules.moves(state))
    return max(ends, key=lambda end: placing(end, lemming).lead)


def mine(view: View) -> int:
    assert view.identity
    return COLOURS.index(view.identity)


def own_steps(view: View, card: str | None) -> int:
    """How far forward a card moves the player's own lemming."""
    lemming, steps = HOPS.get(card or "", (None, 0))
    return steps if lemming == mine(view) else 0


def hinders(view: View, card: str | None) -> bool:
    """Whether a card moves this player's lemming back, or another forward. Zombies race nobody."""
    lemming, steps = HOPS.get(card or "", (-1, 0))
    if view.identity in view.zombies or COLOURS[lemming] in view.zombies:
        return False
    return bool(steps < 0 if lemming == mine(view) else steps > 0)


def replacement(view: View, move: str) -> tuple[int, str, str | None]:
    """Its place, the card given, and the card taken if that is known."""
    place, given = move.split()[1:]
    return int(place), given, view.path[int(place)]


class Trade(NamedTuple):
    known: bool  # Whether the player has followed that identity card.
    possible: list[str]  # The colours that it could be.
    leader: str  # The best of the other lemmings.
    pushes: int  # How often that card's holders have pushed the leader on, less back.


def trade(view: View, move: str) -> Trade:
    seen, players = view.identities + view.center, len(view.hands)
    zombies = [*map(COLOURS.index, view.zombies)]
    leader = COLOURS[_others([*view.lemmings.values()], zombies, mine(view))[0]]
    holder = holder_in(move, players) - 1
    known = seen[holder]
    possible = [known] if known else [colour for colour in view.lemmings if colour not in seen]
    hops = hops_played(view)[holder]
    pushes = sum(1 if steps > 0 else -1 for lemming, steps in hops if COLOURS[lemming] == leader)
    return Trade(bool(known), possible, leader, pushes)
