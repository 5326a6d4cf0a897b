"""How bots think about Olenon."""

from collections.abc import Callable, Sequence
from random import Random

from tabletop_widgets.engine.chance import shuffled
from tabletop_widgets.engine.trace import Event, Trace
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import sentences

from ..rules.rules import Rules
from ..rules.state import DECK, PASS, Match, State, cards_of, in_order, partner_of, without
from ..rules.view import View, digits
from ..words.phrases import card_count, set_of


def largest_lowest(moves: Sequence[str]) -> str:
    """Moves come lowest first with the pass last, and max() keeps the first of equals."""
    if moves[-1] == PASS:
        moves = moves[:-1]
    return max(moves, key=len) if moves else PASS


def greedy(view: View) -> tuple[str, str]:
    """It gives no rule in words, as hints teach the advice, which plays better."""
    return largest_lowest(view.legal_moves), ""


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


def purpose(rules: Rules, view: View, move: str) -> str:
    assert view.to_move
    events = foreseen(rules, view, move)
    kinds, after = {event.kind for event in events}, events[-1].state
    if move == PASS:
        gain = _("You gain a {number} at the next reset.", number=view.middle[0])
        partner = partner_of(view.to_move)
        if "reset" in kinds:
            return _(
                "Your partner has passed too, so you gain a {number} now and an opponent leads.",
                number=view.middle[0],
            )
        if not after.middle and after.to_move == partner:
            return sentences(_("It empties the middle, so your partner leads."), gain)
        if not after.middle:
            return sentences(_("It empties the middle, so an opponent leads."), gain)
        if after.last_played == partner:
            return sentences(_("The pile stays your partner's, one card smaller."), gain)
        return sentences(_("You keep your cards, and the pile is one card smaller."), gain)
    if "win" in kinds:
        return _("It empties your hand, which wins the game.")
    if "go-out" in kinds:
        return _("It empties your hand, which wins the round.")
    if "four-of-a-kind" in kinds:
        return _("It makes four of a kind, so you lead next.")
    cards, hand = cards_of(move), after.hands[view.to_move - 1]
    gaps = {"cards": set_of(cards), "left": card_count(len(hand))}
    if kept := hand.count(cards[0]):
        back = set_of(cards[0] * kept)
        return _("It sheds {cards}, keeps {kept} back and leaves you {left}.", kept=back, **gaps)
    return _("It sheds {cards} and leaves you {left}.", **gaps)
