"""Why a move in Olenon is not allowed, and what would work."""

from collections.abc import Sequence

from tabletop_widgets.engine.steps import Refusal
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import could_play, sentences, spelled
from tabletop_widgets.text.you import or_you

from ..rules.rules import FULL_PILE, Rules, beats
from ..rules.state import PASS, Cards, cards_of, read_talk, sets_in, without
from ..rules.view import View, digits
from .phrases import card_count, copies_of, set_of, sets_of
from .rulebook import RULEBOOK

_ACTIONS = {
    "lead": _("a lead"),
    "update": _("an Update"),
    "olenon": _("an Olenon"),
    "reboot": _("a Reboot"),
}


def refuse(rules: Rules, view: View, move: str, names: Sequence[str]) -> Refusal | None:
    if said := read_talk(move):
        return _false_talk(view, *said, names)
    hand, middle = digits(view.hand), digits(view.middle)
    fault: tuple[str, str] | None
    if move == PASS:
        fault = _fault_in_pass(rules, hand, middle)
    else:
        cards = cards_of(move)
        fault = _fault_in_hand(cards, hand) or _fault_on_pile(rules, cards, middle)
    if fault is None:
        return None
    return Refusal(sentences(fault[0], _instead(view)), RULEBOOK[fault[1]], ("middle",))


def _false_talk(view: View, player: int, cards: Cards, names: Sequence[str]) -> Refusal | None:
    """Anybody may try words in a player's mouth, so the refusal never says what they do hold."""
    hand = view.hands[player - 1]
    if not without(cards, digits(view.known[player - 1] if hand is None else hand)):
        return None
    gaps = {"who": names[player - 1], "cards": sets_of(cards)}
    text = (
        _("Table talk must be true, and only {who} knows whether they hold {cards}.", **gaps)
        if hand is None
        else or_you(
            _("Table talk must be true, and {who} does not hold {cards}.", **gaps),
            who=_("Table talk must be true, and you do not hold {cards}."),
        )
    )
    return Refusal(sentences(text, _("Name only cards that are in your hand.")), RULEBOOK["O13"])


def misnamed(action: str, kind: str, move: str) -> Refusal | None:
    """Refuse "reboot 6" where the 6 is an Update, so as not to confirm a misreading."""
    if action == kind or (action, kind) == ("update", "reboot"):  # A Reboot is an Update too.
        return None
    text = sentences(
        _(
            "Here {move} is {action}, not {named}.",
            move=move,
            action=_ACTIONS[kind],
            named=_ACTIONS[action],
        ),
        could_play([f"{kind} {move}"]),
    )
    return Refusal(text, RULEBOOK["O1" if kind == "lead" else kind], ("middle",))


def _instead(view: View) -> str:
    plays = [move for move in view.legal_moves if move != PASS]
    if not plays:
        return _("None of your cards will do, so your only move is a Hard Pass.")
    return could_play([set_of(cards_of(move)) for move in plays])


def _fault_in_pass(rules: Rules, hand: Cards, middle: Cards) -> tuple[str, str] | None:
    if not middle:
        return _("The middle is empty, so there is no card to take."), "O1"
    if rules.free_pass or all(_fault_on_pile(rules, cards, middle) for cards in sets_in(hand)):
        return None
    return _("By house rule, you may pass only when you have nothing to play."), "O7"


def _fault_in_hand(cards: Cards, hand: Cards) -> tuple[str, str] | None:
    number, held = cards[0], hand.count(cards[0])
    if len(set(cards)) > 1:
        text = _(
            "Cards played together must show one number, not {cards}.",
            cards=sets_of(cards),
        )
    elif not held:
        text = _(
            "You cannot play {cards}: you hold no {number}.", cards=set_of(cards), number=number
        )
    elif held < len(cards):
        text = _(
            "You cannot play {cards}: you hold only {held}.",
            cards=set_of(cards),
            held=copies_of(number, held),
        )
    else:
        return None
    return text, "turn"


def _fault_on_pile(rules: Rules, cards: Cards, middle: Cards) -> tuple[str, str] | None:
    if not middle and len(cards) > 1 and not rules.options["set_leads"]:
        return _("By house rule, a lead is a single card."), "O1"
    if not middle or cards[0] == middle[0]:
        size = len(middle + cards)
        if size <= FULL_PILE or rules.options["overfill"]:
            return None
        count = spelled(size)
        return _("That would make a pile of {count}, and a pile stops at four.", count=count), "O3"
    if not beats(cards[0], middle[0]):
        return _too_low(cards[0], middle)
    if len(cards) == len(middle):
        return None
    if len(middle) == 1 and rules.options["sets_on_singles"]:
        if len(cards) <= FULL_PILE:
            return None
        return _("At most four cards may beat a single card."), "O2"
    if cards[0] == "0":
        gaps = {"pile": set_of(middle), "cards": copies_of(0, len(middle))}
        return _("The middle holds {pile}, so a Reboot needs {cards}.", **gaps), "O10"
    gaps = {"pile": set_of(middle), "cards": card_count(len(middle))}
    return _("The middle holds {pile}, so an Update needs {cards}.", **gaps), "O2"


def _too_low(number: str, middle: Cards) -> tuple[str, str]:
    pile = set_of(middle)
    if number == "0":
        return _("The middle holds {pile}, and a 0 beats only a 6.", pile=pile), "reboot"
    lower = _("The middle holds {pile}, and a {number} is lower.", pile=pile, number=number)
    if middle[0] != "6":
        needed = _("A higher number beats the pile, and the same number joins it.")
        return sentences(lower, needed), "update"
    reboot = _("To beat that you need a Reboot, with {cards}.", cards=set_of("0" * len(middle)))
    return sentences(lower, reboot), "reboot"
