"""Olenon's cards and moves, as people type them."""

import re

from ...text.reading import items, tidy, whole
from ...text.words import did_you_mean, quoted
from .state import NUMBERS, PASS, Cards, in_order, talk

_MOVE_FORMS = "A move is cards, such as '5' or '5 5', or 'pass'."
_ACTION = re.compile(r"^(play|lead|update|olenon|reboot)\b:?")


def read_cards(cards: object, what: str = "A move") -> Cards:
    """Cards from "55", "5, 5", [5, 5] or 5."""
    if hasattr(cards, "tolist"):
        cards = cards.tolist()
    if isinstance(cards, bool):
        raise ValueError(f"{what} must be cards from 0 to 6, or None, not {cards}.")
    if isinstance(cards, int | float):
        cards = str(whole(cards, what, 0, 10**12))
    if not isinstance(cards, str):
        entries = items(cards, what)
        if not all(
            isinstance(entry, str | int | float) or hasattr(entry, "item") for entry in entries
        ):
            raise ValueError(f"{what} must list cards from 0 to 6, not {quoted(cards)}.")
        return in_order(
            "".join(
                read_cards(card, what)
                if isinstance(card, str)
                else str(whole(card, "A card", 0, 6))
                for card in entries
            )
        )
    found = re.sub(r"[\s,;+&/\[\]()'\"]|\band\b", "", tidy(cards))
    for card in found:
        if card not in NUMBERS:
            raise ValueError(f"{what} has {quoted(cards)}, but the cards are numbered 0 to 6.")
    return in_order(found)


def parse(move: object) -> str:
    if move is None or isinstance(move, bool):
        raise ValueError(f"{move} is not a move. {_MOVE_FORMS}")
    if isinstance(move, str):
        text = tidy(move).rstrip(".!")
        if re.fullmatch(r"(hard[ _-]?)?pass", text):
            return PASS
        if said := re.fullmatch(r"player ?([0-9]+) says:?(.*)", text):
            return read_said(said[1], said[2])
        text = _ACTION.sub("", text)
        if text == "reset":
            raise ValueError("A reset is not a move: it happens when both partners have passed.")
        if re.search(r"[^\W\d]", text.replace("and", "")):
            suggestion = (" " + did_you_mean(text, (PASS, "hard pass"))).rstrip()
            raise ValueError(f"{quoted(move)} is not a move.{suggestion} {_MOVE_FORMS}")
        move = text
    cards = read_cards(move)
    if isinstance(move, list | tuple) and 1 < len(move) < len(cards):
        raise ValueError(f"{quoted(move)} is several moves. Give them one by one.")
    if not cards:
        raise ValueError(f"That names no cards. {_MOVE_FORMS}")
    return " ".join(cards)


def action_named(typed: str) -> str:
    """The action that was typed in front of the cards, if any."""
    found = _ACTION.match(tidy(typed))
    return found[1] if found and found[1] != "play" else ""


def read_said(player: object, cards: object) -> str:
    named = read_cards(cards, "Table talk")
    if not named:
        raise ValueError("Table talk must name at least one card.")
    return talk(whole(player, "The player", 1, 4), named)
