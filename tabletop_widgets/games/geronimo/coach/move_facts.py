"""The facts about a move that advice, hints, reviews and puzzles share, from the mover's view."""

from typing import NamedTuple

from tabletop_widgets.engine.trace import UNTRACED

from ..rules.rules import Rules
from ..rules.state import COLOURS, HOPS, LEMMING_NAMES, OFF_THE_TABLE, START, State, holder_in
from ..rules.view import View


class Standing(NamedTuple):
    """Where a player's lemming and its best rival are. A zombie is behind everybody."""

    own: int
    rival: int
    rivals: list[int]  # The other regular lemmings, the furthest ahead first.

    @property
    def lead(self) -> int:
        return self.own - self.rival


def standing(state: State, lemming: int) -> Standing:
    places = [-OFF_THE_TABLE if n in state.zombies else at for n, at in enumerate(state.places)]
    others = (n for n in range(len(places)) if n != lemming and n not in state.zombies)
    rivals = sorted(others, key=lambda n: -places[n])
    return Standing(places[lemming], max([START, *(places[n] for n in rivals)]), rivals)


def with_best_switch(rules: Rules, state: State, lemming: int) -> State:
    """The state once any open Position change is settled in a lemming's favour."""
    if state.pending != "position":
        return state
    ends = (rules.apply(state, switch, UNTRACED) for switch in rules.moves(state))
    return max(ends, key=lambda end: standing(end, lemming).lead)


def name_of(lemming: int) -> str:
    return LEMMING_NAMES[COLOURS[lemming]]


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
    others = (colour for colour in view.lemmings if colour != view.identity)
    leader = max(others, key=lambda colour: (colour not in view.zombies, view.lemmings[colour]))
    pushes = [0] * len(seen)
    for player, played in view.played:
        if player and played in HOPS and COLOURS[HOPS[played][0]] == leader:
            pushes[player - 1] += 1 if HOPS[played][1] > 0 else -1
        elif played.startswith("trade"):
            other = holder_in(played, players) - 1
            pushes[player - 1], pushes[other] = pushes[other], pushes[player - 1]
    holder = holder_in(move, players) - 1
    known = seen[holder]
    possible = [known] if known else [colour for colour in view.lemmings if colour not in seen]
    return Trade(bool(known), possible, leader, pushes[holder])
