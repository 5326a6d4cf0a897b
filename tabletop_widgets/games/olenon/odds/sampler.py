"""Guesses at the hidden cards, for search."""

from collections.abc import Callable
from random import Random

from tabletop_widgets.engine.chance import shuffled
from tabletop_widgets.engine.trace import Event, Trace

from ..rules.rules import Rules
from ..rules.state import DECK, Match, State, in_order, without
from ..rules.view import View, digits


def sampler(view: View) -> Callable[[Random], State]:
    """Deal out the unseen cards round those that Hard Passes and table talk have shown."""
    certain = [digits(hand or known) for hand, known in zip(view.hands, view.known, strict=True)]
    passed = tuple("" if card is None else str(card) for card in view.passed)
    middle, discards = digits(view.middle), digits(view.discards)
    unseen = without(DECK, "".join([*certain, *passed, middle, discards]))
    known = tuple(map(digits, view.known))
    match = Match(view.round, 1, view.score)

    def sample(rng: Random) -> State:
        stock = shuffled(unseen, rng)
        hands = tuple(
            in_order([*cards, *(stock.pop() for _ in range(size - len(cards)))])
            for cards, size in zip(certain, view.hand_sizes, strict=True)
        )
        return State(
            view.to_move, hands, middle, passed, view.last_played, discards, known, match, ()
        )

    return sample


def foreseen(rules: Rules, view: View, move: str) -> list[Event]:
    """What the rules make of a legal move. No effect depends on the cards that are guessed."""
    trace = Trace()
    rules.apply(sampler(view)(Random(0)), move, trace)
    return trace.events
