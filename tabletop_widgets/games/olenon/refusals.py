"""Why a move in Olenon is not allowed, and what would work."""

from collections.abc import Sequence

from ...engine.steps import Refusal
from ...text.words import could_play, counted, spelled
from .narration import set_of, sets_of
from .rulebook import RULEBOOK
from .rules import FULL_PILE, Rules, beats
from .state import PASS, Cards, cards_of, read_talk, without
from .view import View, digits

_ACTIONS = {"lead": "a lead", "update": "an Update", "olenon": "an Olenon", "reboot": "a Reboot"}


def refuse(rules: Rules, view: View, move: str, names: Sequence[str]) -> Refusal | None:
    hand = digits(view.hand)
    if said := read_talk(move):
        player, cards = said
        if not without(cards, hand):
            return None
        text = (
            f"Table talk must be true, and {names[player - 1]} does not hold {sets_of(cards)}."
            f" Name cards from {' '.join(hand)}."
        )
        return Refusal(text, RULEBOOK["O13"])
    middle = digits(view.middle)
    if move == PASS:
        fault = None if middle else ("The middle is empty, so there is no card to take.", "O1")
    else:
        cards = cards_of(move)
        fault = _fault_in_hand(cards, hand) or _fault_on_pile(rules, cards, middle)
    if fault is None:
        return None
    return Refusal(f"{fault[0]} {_instead(view)}", RULEBOOK[fault[1]], ("middle",))


def misnamed(action: str, kind: str, move: str) -> Refusal | None:
    """Refuse "reboot 6" where the 6 is an Update, so as not to confirm a misreading."""
    if action == kind:
        return None
    text = f"Here {move} is {_ACTIONS[kind]}, not {_ACTIONS[action]}. You could play {kind} {move}."
    return Refusal(text, RULEBOOK["O1" if kind == "lead" else kind], ("middle",))


def _instead(view: View) -> str:
    plays = [move for move in view.legal_moves if move != PASS]
    if not plays:
        return "None of your cards will do, so your only move is a Hard Pass."
    return could_play(plays) + (" You could also pass." if PASS in view.legal_moves else "")


def _fault_in_hand(cards: Cards, hand: Cards) -> tuple[str, str] | None:
    if len(set(cards)) > 1:
        return (
            f"Cards played together must show one number, and {' '.join(cards)} is mixed.",
            "turn",
        )
    held = hand.count(cards[0])
    if held < len(cards):
        have = f"only {counted(held, cards[0])}" if held else f"no {cards[0]}"
        return f"You cannot play {set_of(cards)}: you hold {have}.", "turn"
    return None


def _fault_on_pile(rules: Rules, cards: Cards, middle: Cards) -> tuple[str, str] | None:
    if not middle and len(cards) > 1 and not rules.set_leads:
        return "By house rule, a lead is a single card.", "O1"
    if not middle or cards[0] == middle[0]:
        size = len(middle + cards)
        if size > FULL_PILE and not rules.overfill:
            return f"That would make a pile of {spelled(size)}, and a pile stops at four.", "O3"
        return None
    holds = f"The middle holds {set_of(middle)}"
    if not beats(cards[0], middle[0]):
        if cards[0] == "0":
            return f"{holds}, and a 0 beats only a 6.", "reboot"
        lower = f"{holds}, and a {cards[0]} is lower. To beat that you need"
        if middle[0] == "6":
            return f"{lower} a Reboot, with {set_of('0' * len(middle))}.", "reboot"
        return f"{lower} a higher number.", "update"
    if len(cards) != len(middle):
        if cards[0] == "0":
            return f"{holds}, so a Reboot needs {counted(len(middle), '0')}.", "O10"
        return f"{holds}, so an Update needs {counted(len(middle), 'card')}.", "O2"
    return None
