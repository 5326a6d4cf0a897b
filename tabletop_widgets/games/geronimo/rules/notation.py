"""The cards and moves of Gerónimooo!!!, as people type them."""

import re

from tabletop_widgets.text.languages import english_for
from tabletop_widgets.text.messages import _, pgettext
from tabletop_widgets.text.reading import items, one_of, tidy
from tabletop_widgets.text.words import did_you_mean, either, quoted, sentences

from .state import CARD_ORDER, COLOURS, HOPS, LONGEST_HOP, SPECIALS

PASS = "pass"  # Never legal, but people try it and deserve the reason.

_in_english = english_for(
    {
        "red": pgettext("ways to type a card, with commas between", "red"),
        "blue": pgettext("ways to type a card, with commas between", "blue"),
        "green": pgettext("ways to type a card, with commas between", "green"),
        "yellow": pgettext("ways to type a card, with commas between", "yellow"),
        "white": pgettext("ways to type a card, with commas between", "white"),
        "brain": pgettext("ways to type a card, with commas between", "Brain change"),
        "position": pgettext("ways to type a card, with commas between", "Position change"),
        "grass": pgettext("ways to type a card, with commas between", "Grass Replacement"),
        "approach": pgettext("ways to type a card, with commas between", "Zombie Approach"),
    }
)
_NAMES = {name.lower(): card for card, name in SPECIALS.items()} | {c: c for c in SPECIALS}
_SQUEEZED = {name.replace(" ", ""): card for name, card in _NAMES.items()}
_CHOICES = {
    "trade": either(["'trade player 3'", "'trade center 1'"]),
    "switch": "'switch red green'",
    "replace": "'replace 7 red+2'",
}
_NUMBER = r"[+-]? ?[0-9]{1,6}"
_FACE = rf"(?:(?:{'|'.join(_NAMES)})\b|[^\W\d]+ ?{_NUMBER}|{_NUMBER} ?[^\W\d]+|[^\s,;]+)"
_ONE_CARD = re.compile(rf"\?(?![^\s,;])|\??{_FACE}")
_HOW = _("Write one as {cards}.", cards=either(["'red+2'", "'brain'"]))


def read_card(card: object, *, suggest: bool = True) -> str:
    """A card's notation from "Red +2", "red 2", "+2 red" or "Brain change"."""
    if not isinstance(card, str):
        raise ValueError(sentences(_("{text} is not a card.", text=quoted(card)), _HOW))
    if card in CARD_ORDER:
        return card
    text = _in_english(tidy(card))
    if special := _SQUEEZED.get(re.sub("[ _-]", "", text)):
        return special
    hop = re.fullmatch(rf"(?P<c>[a-z]+)[ ,:]*(?P<n>{_NUMBER})", text)
    hop = hop or re.fullmatch(rf"(?P<n>{_NUMBER}) ?(?P<c>[a-z]+)", text)
    if hop:
        text = f"{hop['c']}{int(hop['n'].replace(' ', '')):+}"
        if text in HOPS:
            return text
        if hop["c"] in COLOURS:
            raise ValueError(
                _(
                    "{text} is not a card: one moves 1 to {most} places.",
                    text=quoted(card),
                    most=LONGEST_HOP,
                )
            )
    if text in COLOURS:
        cards = either([quoted(f"{text}+2"), quoted(f"{text}-1")])
        raise ValueError(_("{text} needs a number, as in {cards}.", text=quoted(card), cards=cards))
    guess = did_you_mean(text, [*HOPS, *_NAMES]) if suggest else ""
    raise ValueError(sentences(_("{text} is not a card.", text=quoted(card)), guess or _HOW))


def split_cards(cards: object, what: str) -> list[object]:
    """The entries of a list, or of a string such as "Red +2, ?blue-1 brain"."""
    if isinstance(cards, str):
        cards = [found.strip() for found in _ONE_CARD.findall(_in_english(tidy(cards)))]
    return items(cards, what)


def read_colour(colour: object, what: str) -> int:
    colour = _in_english(tidy(colour)) if isinstance(colour, str) else colour
    return COLOURS.index(one_of(colour, what, COLOURS))


def parse(move: object) -> str:
    if isinstance(move, list | tuple) and all(isinstance(word, str | int) for word in move):
        move = " ".join(word if isinstance(word, str) else quoted(word) for word in move)
    if not isinstance(move, str):
        raise ValueError(
            _(
                "{move} is not a move. Name a card, such as {card}.",
                move=quoted(move),
                card="'red+2'",
            )
        )
    text = _in_english(tidy(move)).rstrip(".!").removeprefix("play ").replace("centre", "center")
    verb, rest = text.partition(" ")[::2]
    if text in (PASS, "hard pass"):
        return PASS
    if verb in ("player", "center"):
        verb, rest = "trade", text
    elif verb == "swap":
        verb = "trade" if re.search("player|center", rest) else "switch"
    if verb not in _CHOICES:
        a_card = verb in COLOURS or re.fullmatch(_NUMBER, rest)
        if rest and not a_card and (guess := did_you_mean(verb, _CHOICES)):
            raise ValueError(sentences(_("{move} is not a move.", move=quoted(move)), guess))
        return read_card(text)
    rest = " ".join(re.sub(r",|\b(with|and|for|the|card|place)\b", " ", rest).split())
    if verb == "trade" and (found := re.fullmatch(r"(player|center) ?([0-9]{1,6})", rest)):
        return f"trade {found[1]} {int(found[2])}"
    if verb == "switch" and len(pair := rest.split()) == 2:
        first, last = (one_of(colour, _("A lemming"), COLOURS) for colour in pair)
        return f"switch {first} {last}"
    if verb == "replace" and (found := re.fullmatch(r"(-?[0-9]{1,6}) (.+)", rest)):
        return f"replace {int(found[1])} {read_card(found[2])}"
    whom, known = rest.partition(" ")[0], ("player", "center")
    raise ValueError(
        sentences(
            _("{move} is unclear.", move=quoted(move)),
            did_you_mean(whom, known) if verb == "trade" and whom not in known else "",
            _("Write it as {examples}.", examples=_CHOICES[verb]),
        )
    )
