"""Olenon's cards and moves, as people type them."""

import re

from tabletop_widgets.text.languages import english_for
from tabletop_widgets.text.messages import _, pgettext
from tabletop_widgets.text.reading import items, tidy, whole
from tabletop_widgets.text.words import did_you_mean, quoted, sentences

from .state import NUMBERS, PASS, Cards, in_order, talk

UNSEEN = "?"
_MOVE_FORMS = _("A move is cards, such as '5' or '5 5', or 'pass'.")
_A_MOVE = _("A move")
_in_english = english_for({PASS: pgettext("ways to type a move, with commas between", "pass")})
_ACTION = re.compile(r"^(play|lead|update|olenon|reboot)\b:?")


def read_cards(cards: object, what: str = _A_MOVE) -> Cards:
    """Cards from "55", "5, 5", [5, 5] or 5."""
    if hasattr(cards, "tolist"):
        cards = cards.tolist()
    if isinstance(cards, bool):
        raise ValueError(
            _("{what} must be cards from 0 to 6, or None, not {value}.", what=what, value=cards)
        )
    if isinstance(cards, int | float):
        cards = str(whole(cards, what, 0, 10**12))
    if not isinstance(cards, str):
        entries = items(cards, what)
        if not all(
            isinstance(entry, str | int | float) or hasattr(entry, "item") for entry in entries
        ):
            raise ValueError(
                _(
                    "{what} must list cards from 0 to 6, not {value}.",
                    what=what,
                    value=quoted(cards),
                )
            )
        return in_order(
            "".join(
                read_cards(card, what)
                if isinstance(card, str)
                else str(whole(card, _("A card"), 0, 6))
                for card in entries
            )
        )
    found = re.sub(r"[\s,;+&/\[\]()'\"]|\band\b", "", tidy(cards))
    for card in found:
        if card not in NUMBERS:
            raise ValueError(
                _(
                    "{what} has {value}, but the cards are numbered 0 to 6.",
                    what=what,
                    value=quoted(cards),
                )
            )
    return in_order(found)


def read_hand(cards: object, what: str) -> Cards:
    """Like `read_cards`, but keeps each "?", which stands for a card that nobody has seen."""
    if isinstance(cards, str) and (unseen := tidy(cards).count(UNSEEN)):
        return read_cards(tidy(cards).replace(UNSEEN, " "), what) + UNSEEN * unseen
    if isinstance(cards, list | tuple):
        entries = items(cards, what)
        seen = [card for card in entries if not (isinstance(card, str) and tidy(card) == UNSEEN)]
        return read_cards(seen, what) + UNSEEN * (len(entries) - len(seen))
    return read_cards(cards, what)


def _not_a_move(move: object, suggestion: str = "") -> ValueError:
    refused = _("{move} is not a move.", move=quoted(move))
    return ValueError(sentences(refused, suggestion, _MOVE_FORMS))


def parse(move: object) -> str:
    if move is None or isinstance(move, bool):
        raise _not_a_move(move)
    if isinstance(move, str):
        text = _in_english(tidy(move)).rstrip(".!")
        if re.fullmatch(r"(hard[ _-]?)?pass", text):
            return PASS
        if said := re.fullmatch(r"player ?([0-9]+) says:?(.*)", text):
            return read_said(said[1], said[2])
        text = _ACTION.sub("", text)
        if text == "reset":
            raise ValueError(_("A reset is not a move: it happens when both partners have passed."))
        if re.search(r"[^\W\d]", text.replace("and", "")):
            raise _not_a_move(move, did_you_mean(text, (PASS, "hard pass")))
        move = text
    cards = read_cards(move)
    if isinstance(move, list | tuple) and 1 < len(move) < len(cards):
        raise ValueError(_("{moves} is several moves. Give them one by one.", moves=quoted(move)))
    if not cards:
        raise ValueError(sentences(_("That names no cards."), _MOVE_FORMS))
    return " ".join(cards)


def action_named(typed: str) -> str:
    """The action that was typed in front of the cards, if any."""
    found = _ACTION.match(tidy(typed))
    return found[1] if found and found[1] != "play" else ""


def read_said(player: object, cards: object) -> str:
    named = read_cards(cards, _("Table talk"))
    if not named:
        raise ValueError(_("Table talk must name at least one card."))
    return talk(whole(player, _("The player"), 1, 4), named)
