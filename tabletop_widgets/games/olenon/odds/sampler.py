"""Guesses at the hidden cards, for search."""

from collections.abc import Callable
from random import Random

from tabletop_widgets.engine.chance import shuffled
from tabletop_widgets.engine.trace import Event, Trace

from ..rules.rules import Rules
from ..rules.state import DECK, Cards, Match, State, in_order, without
from ..rules.view import View, digits
from .sharing import Hidden, Sharing


def sampler(view: View) -> Callable[[Random], State]:
    """Deal out the unseen cards so as to fit what Hard Passes and table talk have shown."""
    certain = [digits(hand or known) for hand, known in zip(view.hands, view.known, strict=True)]
    passed = tuple("" if card is None else str(card) for card in view.passed)
    middle, discards = digits(view.middle), digits(view.discards)
    unseen = without(DECK, "".join([*certain, *passed, middle, discards]))
    known = tuple(map(digits, view.known))
    match = Match(view.round, 1, view.score)
    sizes = [size - len(cards) for cards, size in zip(certain, view.hand_sizes, strict=True)]
    at_most = tuple(map(digits, view.at_most))
    limits = zip(sizes, at_most, certain, strict=False)
    hidden = [Hidden(size, "", without(most, cards)) for size, most, cards in limits]
    sharing = Sharing(unseen, hidden) if at_most else None

    def guessed(rng: Random) -> list[Cards]:
        if sharing:
            return sharing.dealt(rng)[0]
        stock = shuffled(unseen, rng)
        return ["".join([stock.pop() for _ in range(size)]) for size in sizes]

    def sample(rng: Random) -> State:
        hands = tuple([in_order(a + b) for a, b in zip(certain, guessed(rng), strict=True)])
        last = view.last_played
        return State(view.to_move, hands, middle, passed, last, discards, known, match, (), at_most)

    return sample


def foreseen(rules: Rules, view: View, move: str) -> list[Event]:
    """What the rules make of a legal move. No effect depends on the cards that are guessed."""
    trace = Trace()
    rules.apply(sampler(view)(Random(0)), move, trace)
    return trace.events
