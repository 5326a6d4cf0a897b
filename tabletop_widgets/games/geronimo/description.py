"""The Gerónimooo!!! table in sentences, for those who cannot see it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from ...engine.steps import Moment
from ...text.messages import _
from ...text.words import capital, listed
from .state import (
    CARD_COLOURS,
    LEMMING_NAMES,
    OFF_THE_TABLE,
    card_count,
    card_name,
    in_order,
    place_name,
)
from .view import View


def describe(m: Moment[View]) -> Iterator[str]:
    view = m.view
    for colour, place in view.lemmings.items():
        yield _lemming(colour, place, colour in view.zombies)
    for place, card in view.path.items():
        yield _grass(place, card, place in view.face_down)
    for player, size in enumerate(view.hand_sizes):
        yield _player(m.names[player], view.identities[player], view.hands[player], size)
    for number, spare in enumerate(view.center, 1):
        if spare:
            yield _("Center card {number} is {colour}.", number=number, colour=CARD_COLOURS[spare])
        else:
            yield _("Center card {number} is face down.", number=number)


@lru_cache(256)
def _lemming(colour: str, place: int, zombie: bool) -> str:
    gaps = {"lemming": LEMMING_NAMES[colour], "place": place_name(place)}
    if place == OFF_THE_TABLE:
        return capital(_("{lemming} has jumped.", **gaps))
    if zombie:
        return capital(_("{lemming}, a zombie, is on {place}.", **gaps))
    return capital(_("{lemming} is on {place}.", **gaps))


@lru_cache(1024)
def _grass(place: int, card: str | None, face_down: bool) -> str:
    return _("{label}.", label=grass_label(place, card, face_down))


def grass_label(place: int, card: str | None, face_down: bool) -> str:
    if card is None:
        return capital(_("{place}: face down", place=place_name(place)))
    gaps = {"place": place_name(place), "card": card_name(card)}
    if face_down:
        return capital(_("{place}: face down ({card})", **gaps))
    return capital(_("{place}: {card}", **gaps))


def _player(who: str, colour: str | None, hand: Sequence[str] | None, size: int) -> str:
    cards = _cards(hand, size)
    if colour:
        lemming = LEMMING_NAMES[colour]
        return _("{who} is {lemming} and holds {cards}.", who=who, lemming=lemming, cards=cards)
    return _("{who} holds {cards}.", who=who, cards=cards)


@lru_cache(256)
def _cards(hand: Sequence[str] | None, size: int) -> str:
    return listed(map(card_name, in_order(hand))) if hand else card_count(size)


def prompt(m: Moment[View]) -> str:
    view = m.view
    if not view.to_move:
        winners = listed(map(m.name, view.winners))
        return _("Won by {who}.", who=winners) if winners else _("Won by nobody.")
    who = m.name(view.to_move)
    if not view.legal_moves:
        return _("{who} is to move.", who=who)
    match view.pending:
        case "brain":
            return _("{who}, pick the identity card to trade for.", who=who)
        case "position":
            return _("{who}, pick the two lemmings that swap places.", who=who)
        case "grass":
            return _("{who}, pick a card of the path and a card of your hand.", who=who)
    return _("{who}, pick a card to play.", who=who)
