"""What a move achieves, for a hint."""

from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import sentences

from ..odds.sampler import foreseen
from ..rules.rules import Rules
from ..rules.state import PASS, cards_of, partner_of
from ..rules.view import View
from ..words.phrases import card_count, set_of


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
