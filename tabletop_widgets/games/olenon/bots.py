"""How bots think about Olenon."""

from collections.abc import Callable, Sequence
from random import Random

from ...engine.chance import shuffled
from ...engine.trace import Event, Trace
from ...text.messages import _
from .phrases import card_count, set_of
from .rules import FULL_PILE, Rules
from .state import DECK, PASS, Match, State, cards_of, in_order, partner_of, without
from .view import View, digits


def largest_lowest(moves: Sequence[str]) -> str:
    """Moves come lowest first with the pass last, and max() keeps the first of equals."""
    if moves[-1] == PASS:
        moves = moves[:-1]
    return max(moves, key=len) if moves else PASS


def greedy(view: View) -> tuple[str, str]:
    move = largest_lowest(view.legal_moves)
    if move == PASS:
        return move, _("Pass only when no card can be played.")
    return move, _("Shed as many cards as you can, and the lowest of those.")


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


def purpose(view: View, move: str) -> str:
    assert view.to_move
    if move == PASS:
        if view.last_played == partner_of(view.to_move):
            return _("The pile is your partner's, and passing lets it stand.")
        return _(
            "You keep your cards, and gain a {number} at the next reset.", number=view.middle[0]
        )
    cards = cards_of(move)
    left = len(view.hand) - len(cards)
    if not left:
        return _("It empties your hand, which wins the round.")
    matching = view.middle.count(int(cards[0]))
    if matching + len(cards) >= FULL_PILE:
        return _("It makes four of a kind, so you lead next.")
    kept = view.hand.count(int(cards[0])) - len(cards)
    gaps = {"cards": set_of(cards), "left": card_count(left)}
    if kept:
        back = set_of(cards[0] * kept)
        return _("It sheds {cards}, keeps {kept} back and leaves you {left}.", kept=back, **gaps)
    return _("It sheds {cards} and leaves you {left}.", **gaps)
