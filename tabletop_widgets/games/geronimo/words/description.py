"""The Gerónimooo!!! table in sentences, for those who cannot see it."""

from collections.abc import Sequence
from functools import cache, lru_cache

from tabletop_widgets.engine.addressing import addressed
from tabletop_widgets.engine.steps import Moment
from tabletop_widgets.text.messages import _, ngettext
from tabletop_widgets.text.words import capital, full_stop, listed
from tabletop_widgets.text.you import or_you

from ..rules.state import (
    CARD_COLOURS,
    COLOURS,
    GRAVEYARD_PATH,
    LEMMING_NAMES,
    OFF_THE_TABLE,
    PATH,
    card_count,
    card_name,
    in_order,
    place_name,
)
from ..rules.view import View


def describe(m: Moment[View], scored: bool) -> list[str]:
    view = m.view
    said = [
        *_lemmings(tuple(view.lemmings.values()), view.zombies),
        *_path(tuple(view.path.values()), view.face_down),
        *map(_player, m.names, view.identities, view.hands, view.hand_sizes),
        *map(_center, (1, 2), view.center),
    ]
    if scored:
        said += map(_score, m.names, view.score)
    return said


@lru_cache(64)
def _lemmings(places: Sequence[int], zombies: Sequence[str]) -> Sequence[str]:
    return [_lemming(c, at, c in zombies) for c, at in zip(COLOURS, places, strict=False)]


@lru_cache(64)
def _path(cards: Sequence[str | None], face_down: Sequence[int]) -> Sequence[str]:
    places = [*GRAVEYARD_PATH, *PATH][-len(cards) :]
    return [_grass(p, card, p in face_down) for p, card in zip(places, cards, strict=True)]


@cache
def _center(number: int, colour: str | None) -> str:
    if colour:
        return _("Center card {number} is {colour}.", number=number, colour=CARD_COLOURS[colour])
    return _("Center card {number} is face down.", number=number)


def _score(who: str, wins: int) -> str:
    said = ngettext("{who} has won {n} race.", "{who} has won {n} races.", wins, who=who)
    return or_you(said, who=ngettext("You have won {n} race.", "You have won {n} races.", wins))


@cache
def _lemming(colour: str, place: int, zombie: bool) -> str:
    gaps = {"lemming": LEMMING_NAMES[colour], "place": place_name(place)}
    if place == OFF_THE_TABLE:
        return capital(_("{lemming} has jumped.", **gaps))
    if zombie:
        return capital(_("{lemming}, a zombie, is on {place}.", **gaps))
    return capital(_("{lemming} is on {place}.", **gaps))


@lru_cache(1024)
def _grass(place: int, card: str | None, face_down: bool) -> str:
    return full_stop(grass_label(place, card, face_down))


@lru_cache(1024)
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
        return or_you(
            _("{who} is {lemming} and holds {cards}.", who=who, lemming=lemming, cards=cards),
            who=_("You are {lemming} and hold {cards}."),
        )
    return or_you(_("{who} holds {cards}.", who=who, cards=cards), who=_("You hold {cards}."))


@lru_cache(256)
def _cards(hand: Sequence[str] | None, size: int) -> str:
    return listed(map(card_name, in_order(hand))) if hand else card_count(size)


_TASKS = {
    None: _("Pick a card to play."),
    "brain": _("Pick the identity card to trade for."),
    "position": _("Pick the two lemmings that swap places."),
    "grass": _("Pick a card of the path and a card of your hand."),
}


def prompt(m: Moment[View]) -> str:
    view = m.view
    if not view.to_move:
        winners = listed(map(m.name, view.winners))
        return (
            or_you(
                _("Won by {who}.", who=winners),
                who=(_("You have won."), _("You and {who} have won.")),
            )
            if winners
            else _("Won by nobody.")
        )
    if not view.legal_moves:
        return or_you(_("{who} is to move.", who=m.name(view.to_move)), who=_("It is your turn."))
    return addressed(m, _TASKS[view.pending])
