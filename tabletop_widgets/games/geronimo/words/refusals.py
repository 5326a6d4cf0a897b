"""Why a move in Gerónimooo!!! is not allowed, and what would work."""

from collections.abc import Sequence
from itertools import combinations

from tabletop_widgets.engine.steps import Refusal
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import capital, could_play, either, quoted, sentences
from tabletop_widgets.text.you import or_you

from ..rules.notation import PASS
from ..rules.state import GRAVEYARD, LEMMING_NAMES, START, card_name, in_order, place_name
from ..rules.view import View
from .rulebook import RULEBOOK

# By the card that asks for a choice: the move's first word, and the card's rule.
_CHOICES = {
    "brain": ("trade", "brain-change"),
    "position": ("switch", "position-change"),
    "grass": ("replace", "grass-replacement"),
}
_UNASKED = {
    "brain": _("You can trade identities only when a Brain change asks you to."),
    "position": _("You can switch two lemmings only when a Position change asks you to."),
    "grass": _("You can replace a card of the path only when a Grass Replacement asks you to."),
}

# The reason, the rule's id, and the pieces concerned.
Fault = tuple[str, str, tuple[str, ...]] | None


def refuse(view: View, move: str, names: Sequence[str]) -> Refusal | None:
    fault = _fault(view, move, names[(view.to_move or 1) - 1])
    if fault is None:
        return None
    reason, rule, about = fault
    return Refusal(sentences(reason, _instead(view, names)), RULEBOOK[rule], about)


def _instead(view: View, names: Sequence[str]) -> str:
    """What would work. Cards, pairs and places are worded so that they can also be typed."""
    moves = [move.split() for move in view.legal_moves]
    if not moves:
        return ""
    if view.pending == "brain":
        others = (
            names[int(n) - 1] if where == "player" else _("center card {number}", number=n)
            for _verb, where, n in moves
        )
        return _("You could trade with {others}.", others=either(others))
    if view.pending == "position":
        pairs = (
            _("{first} with {last}", first=LEMMING_NAMES[first], last=LEMMING_NAMES[last])
            for _verb, first, last in moves
        )
        return _("You could switch {pairs}.", pairs=either(pairs))
    if view.pending == "grass":
        gaps = {"place": place_name(int(moves[0][1])), "card": card_name(moves[0][2])}
        return _("You could replace {place} with {card}, for example.", **gaps)
    return could_play([card_name(card) for card in in_order(view.legal_moves)])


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
    if view.pending:
        choice, rule = _CHOICES[view.pending]
        if verb != choice:
            return _unfinished(view.pending, who), rule, ()
        return {"trade": _trade, "switch": _switch, "replace": _replace}[verb](view, *words)
    for card, (choice, rule) in _CHOICES.items():
        if verb == choice:
            return _UNASKED[card], rule, ()
    if move == PASS:
        text = _("Nobody may pass: you must play a card, even one that does not help.")
        return text, "G6", ("hand",)
    if move not in view.hand:
        return (
            or_you(
                _("{who} holds no {card} card.", who=who, card=card_name(move)),
                who=_("You have no {card} card."),
            ),
            "turn",
            ("hand",),
        )
    return None


def _unfinished(card: str, who: str) -> str:
    if card == "brain":
        return or_you(
            _("The Brain change is not finished: {who} must first trade identities.", who=who),
            who=_("Finish the Brain change first: you must trade identities."),
        )
    if card == "position":
        return or_you(
            _(
                "The Position change is not finished: {who} must first switch two lemmings.",
                who=who,
            ),
            who=_("Finish the Position change first: you must swap two lemmings."),
        )
    return or_you(
        _(
            "The Grass Replacement is not finished: {who} must first replace a card of the path.",
            who=who,
        ),
        who=_("Finish the Grass Replacement first: you must replace a card of the path."),
    )


def _trade(view: View, where: str, digits: str) -> Fault:
    number, players = int(digits), len(view.hands)
    if where == "center":
        if not view.center:
            return _("Every identity card has a holder, so none lies in the center."), "center", ()
        if not 1 <= number <= len(view.center):
            return _("There is no center card {number}.", number=number), "center", ()
    elif number == view.to_move:
        return _("You cannot keep your identity: the trade is compulsory."), "G8", ()
    elif not 1 <= number <= players:
        text = _("There is no player {number} in a game of {size}.", number=number, size=players)
        return text, "brain-change", ()
    return None


def _switch(view: View, first: str, last: str) -> Fault:
    for colour in (first, last):
        if colour not in view.lemmings:
            return _("The white lemming races only with five players."), "zombie-set-up", ()
        if view.lemmings[colour] < START:
            text = _("{lemming} is behind Start, so it is left out.", lemming=LEMMING_NAMES[colour])
            return capital(text), "Z10", ()
    racing = {colour: place for colour, place in view.lemmings.items() if place >= START}
    ahead = [colour for colour, place in racing.items() if place == max(racing.values())]
    behind = [colour for colour, place in racing.items() if place == min(racing.values())]
    about = tuple(f"lemming:{colour}" for colour in ahead + behind)
    if first in ahead and last in behind:
        return None
    if last in ahead and first in behind:
        text = _("Name the lemming in front first: {move}.", move=quoted(f"switch {last} {first}"))
        return text, "G9", about
    text = _(
        "A Position change swaps the first lemming ({ahead}) with the last ({behind}), not"
        " {first} with {last}.",
        ahead=either(LEMMING_NAMES[colour] for colour in ahead),
        behind=either(LEMMING_NAMES[colour] for colour in behind),
        first=LEMMING_NAMES[first],
        last=LEMMING_NAMES[last],
    )
    return text, "position-change", about


def _replace(view: View, digits: str, card: str) -> Fault:
    place = int(digits)
    if place == START or (place == GRAVEYARD and "white" in view.lemmings):
        text = _("{place} is not a grass card, so it stays.", place=place_name(place))
        return capital(text), "G10", ()
    if place not in view.path:
        text = _(
            "The grass cards run from place {first} to 12; {number} is not one.",
            first=min(view.path),
            number=place,
        )
        return text, "G10", ()
    if card not in view.hand:
        text = _(
            "The new card must come from your hand, and you hold no {card}.", card=card_name(card)
        )
        return text, "grass-replacement", ("hand",)
    return None
