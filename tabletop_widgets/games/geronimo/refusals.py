"""Why a move in Gerónimooo!!! is not allowed, and what would work."""

from collections.abc import Sequence
from itertools import combinations

from ...engine.steps import Refusal
from ...text.words import capital, could_play, either
from .notation import PASS
from .rulebook import RULEBOOK
from .state import GRAVEYARD, SPECIALS, START, card_name, place_name
from .view import View

# For each choice: the card that asks for it, its rule, and the deed in words.
_CHOICES = {
    "trade": ("brain", "brain-change", "trade identities"),
    "switch": ("position", "position-change", "switch two lemmings"),
    "replace": ("grass", "grass-replacement", "replace a card of the path"),
}

# The reason, the rule's id, and the pieces concerned.
Fault = tuple[str, str, tuple[str, ...]] | None


def refuse(view: View, move: str, names: Sequence[str]) -> Refusal | None:
    fault = _fault(view, move, names[(view.to_move or 1) - 1])
    if fault is None:
        return None
    reason, rule, about = fault
    return Refusal(f"{reason} {could_play(view.legal_moves)}", RULEBOOK[rule], about)


def near_misses(view: View) -> Sequence[str]:
    if view.pending == "brain":
        return [f"trade player {view.to_move}", "trade center 1", PASS]
    if view.pending == "position":
        order = sorted(view.lemmings, key=lambda colour: -view.lemmings[colour])
        pairs = combinations(order, 2)
        return [f"switch {a} {b}" for a, b in pairs if view.lemmings[a] > view.lemmings[b]] + [PASS]
    if view.pending == "grass":
        return [f"replace {START} {view.hand[0]}", PASS]
    return [*(f"{colour}+2" for colour in view.lemmings), PASS]


def _fault(view: View, move: str, who: str) -> Fault:
    verb, *words = move.split()
    for choice, (card, rule, deed) in _CHOICES.items():
        if view.pending == card and verb != choice:
            return f"The {SPECIALS[card]} is not finished: {who} must first {deed}.", rule, ()
    if verb in _CHOICES:
        card, rule, deed = _CHOICES[verb]
        if not view.pending:
            return f"You can {deed} only when a {SPECIALS[card]} asks you to.", rule, ()
        return {"trade": _trade, "switch": _switch, "replace": _replace}[verb](view, *words)
    if move == PASS:
        return (
            "Nobody may pass: you must play a card, even one that does not help.",
            "G6",
            ("hand",),
        )
    if move not in view.hand:
        return f"{who} holds no {card_name(move)} card.", "turn", ("hand",)
    return None


def _trade(view: View, where: str, digits: str) -> Fault:
    number = int(digits)
    if where == "center":
        if not view.center:
            return "Every identity card has a holder, so none lies in the center.", "center", ()
        if not 1 <= number <= len(view.center):
            return f"There is no center card {number}.", "center", ()
    elif number == view.to_move:
        return "You cannot keep your identity: the trade is compulsory.", "G8", ()
    elif not 1 <= number <= len(view.hands):
        return f"There is no player {number} in a game of {len(view.hands)}.", "brain-change", ()
    return None


def _switch(view: View, first: str, last: str) -> Fault:
    for colour in (first, last):
        if colour not in view.lemmings:
            return "The white lemming races only with five players.", "zombie-set-up", ()
        if view.lemmings[colour] < START:
            return f"{capital(colour)} is behind Start, so it is left out.", "Z10", ()
    racing = {colour: place for colour, place in view.lemmings.items() if place >= START}
    ahead = [colour for colour, place in racing.items() if place == max(racing.values())]
    behind = [colour for colour, place in racing.items() if place == min(racing.values())]
    about = tuple(f"lemming:{colour}" for colour in ahead + behind)
    if first in ahead and last in behind:
        return None
    if last in ahead and first in behind:
        return f"Name the lemming in front first: switch {last} {first}.", "G9", about
    text = (
        f"A Position change swaps the first lemming ({either(ahead)}) with the last"
        f" ({either(behind)}), not {first} with {last}."
    )
    return text, "position-change", about


def _replace(view: View, digits: str, card: str) -> Fault:
    place = int(digits)
    if place == START or (place == GRAVEYARD and "white" in view.lemmings):
        return f"{capital(place_name(place))} is not a grass card, so it stays.", "G10", ()
    if place not in view.path:
        return (
            f"The grass cards run from place {min(view.path)} to 12; {place} is not one.",
            "G10",
            (),
        )
    if card not in view.hand:
        text = f"The new card must come from your hand, and you hold no {card_name(card)}."
        return text, "grass-replacement", ("hand",)
    return None
