"""The cards and moves of Gerónimooo!!!, as people type them."""

import re

from ...text.reading import items, one_of, tidy
from ...text.words import did_you_mean, quoted
from .state import CARD_ORDER, COLOURS, HOPS, LONGEST_HOP, SPECIALS

PASS = "pass"  # Never legal, but people try it and deserve the reason.

_NAMES = {name.lower(): card for card, name in SPECIALS.items()} | {c: c for c in SPECIALS}
_SQUEEZED = {name.replace(" ", ""): card for name, card in _NAMES.items()}
_CHOICES = {
    "trade": "'trade player 3' or 'trade center 1'",
    "switch": "'switch red green'",
    "replace": "'replace 7 red+2'",
}
_NUMBER = r"[+-]? ?[0-9]{1,6}"
_ONE_CARD = re.compile(
    rf"\?? ?(?:(?:{'|'.join(_NAMES)})\b|[^\W\d]+ ?{_NUMBER}|{_NUMBER} ?[^\W\d]+|[^\s,;]+)"
)


def read_card(card: object, *, suggest: bool = True) -> str:
    """A card's notation from "Red +2", "red 2", "+2 red" or "Brain change"."""
    if not isinstance(card, str):
        raise ValueError(f"{quoted(card)} is not a card. Write one as 'red+2' or 'brain'.")
    if card in CARD_ORDER:
        return card
    text = tidy(card)
    if special := _SQUEEZED.get(re.sub("[ _-]", "", text)):
        return special
    hop = re.fullmatch(rf"(?P<c>[a-z]+)[ ,:]*(?P<n>{_NUMBER})", text)
    hop = hop or re.fullmatch(rf"(?P<n>{_NUMBER}) ?(?P<c>[a-z]+)", text)
    if hop:
        text = f"{hop['c']}{int(hop['n'].replace(' ', '')):+}"
        if text in HOPS:
            return text
        if hop["c"] in COLOURS:
            raise ValueError(f"{quoted(card)} is not a card: one moves 1 to {LONGEST_HOP} places.")
    if text in COLOURS:
        raise ValueError(f"{quoted(card)} needs a number, as in '{text}+2' or '{text}-1'.")
    guess = (" " + did_you_mean(text, [*HOPS, *_NAMES])).rstrip() if suggest else ""
    raise ValueError(f"{quoted(card)} is not a card.{guess or ' Write one as red+2 or brain.'}")


def split_cards(cards: object, what: str) -> list[object]:
    """The entries of a list, or of a string such as "Red +2, ?blue-1 brain"."""
    if isinstance(cards, str):
        cards = [found.strip() for found in _ONE_CARD.findall(tidy(cards))]
    return items(cards, what)


def read_colour(colour: object, what: str = "A lemming") -> int:
    return COLOURS.index(one_of(colour, what, COLOURS))


def parse(move: object) -> str:
    if isinstance(move, list | tuple) and all(isinstance(word, str | int) for word in move):
        move = " ".join(word if isinstance(word, str) else quoted(word) for word in move)
    if not isinstance(move, str):
        raise ValueError(f"{quoted(move)} is not a move. Name a card, such as 'red+2'.")
    text = tidy(move).rstrip(".!").removeprefix("play ").replace("centre", "center")
    verb, _, rest = text.partition(" ")
    if text in (PASS, "hard pass"):
        return PASS
    if verb in ("player", "center"):
        verb, rest = "trade", text
    elif verb == "swap":
        verb = "trade" if re.search("player|center", rest) else "switch"
    if verb not in _CHOICES:
        a_card = verb in COLOURS or re.fullmatch(_NUMBER, rest)
        if rest and not a_card and (guess := (" " + did_you_mean(verb, _CHOICES)).rstrip()):
            raise ValueError(f"{quoted(move)} is not a move.{guess}")
        return read_card(text)
    rest = " ".join(re.sub(r",|\b(with|and|for|the|card|place)\b", " ", rest).split())
    if verb == "trade" and (found := re.fullmatch(r"(player|center) ?([0-9]{1,6})", rest)):
        return f"trade {found[1]} {int(found[2])}"
    if verb == "switch" and len(pair := rest.split()) == 2:
        return f"switch {COLOURS[read_colour(pair[0])]} {COLOURS[read_colour(pair[1])]}"
    if verb == "replace" and (found := re.fullmatch(r"(-?[0-9]{1,6}) (.+)", rest)):
        return f"replace {int(found[1])} {read_card(found[2])}"
    whom, known = rest.partition(" ")[0], ("player", "center")
    guess = (
        (" " + did_you_mean(whom, known)).rstrip() if verb == "trade" and whom not in known else ""
    )
    raise ValueError(f"{quoted(move)} is unclear.{guess} Write it as {_CHOICES[verb]}.")
