"""The goals of the race's exercises, each of which can say why it was missed."""

from collections.abc import Callable

from tabletop_widgets.game import Game
from tabletop_widgets.teaching.feedback.explanations import DeadEnd, Goal, Miss
from tabletop_widgets.teaching.feedback.replay import Replay
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import capital, sentences
from tabletop_widgets.text.you import or_you

from ..rules.state import (
    COLOURS,
    HOPS,
    LAST_PLACE,
    LEMMING_NAMES,
    card_name,
    lemming_name,
    place_name,
)
from .feedback import moves_of, race_ended, whereabouts


def _card_played(replay: Replay) -> str:
    card: str = replay.of_kind("play", "play-special")[0].moment.facts["card"]
    return card


def _why_unmoved(replay: Replay, colour: str) -> str:
    card = _card_played(replay)
    gaps = {"card": card_name(card), "lemming": LEMMING_NAMES[colour]}
    if moves_of(replay, colour):
        return ""
    for swap in replay.of_kind("switch"):
        first, last = (lemming_name(swap.moment.facts[end]) for end in ("first", "last"))
        return _("The Position change swapped {first} and {last} instead.", first=first, last=last)
    if card not in HOPS:
        return _("Your {card} did not move it.", **gaps)
    if (other := COLOURS[HOPS[card][0]]) == colour:
        return _("A minus card cannot take it any further back.")
    if moves_of(replay, other):
        return _(
            "Your {card} moved {other}, and set off no card that moved {lemming}.",
            other=LEMMING_NAMES[other],
            **gaps,
        )
    return _("Your {card} is a card for {other}.", other=LEMMING_NAMES[other], **gaps)


def _astray(replay: Replay, colour: str, lesson: str = "") -> Miss:
    """The lesson is for a lemming that moved, but not to where it should."""
    why, step = whereabouts(replay, colour)
    return Miss(sentences(why, _why_unmoved(replay, colour) or lesson), step)


def about(colour: str, met: Callable[[Game], object], lesson: str = "") -> Goal:
    return Goal(met, lambda replay: _astray(replay, colour, lesson))


def stands(colour: str, place: int, lesson: str) -> Goal:
    return about(colour, lambda game: game.view().lemmings[colour] == place, lesson)


def leaves(colour: str, place: int) -> Goal:
    return about(colour, lambda game: game.view().lemmings[colour] > place)


def _own_lemming_waits(replay: Replay) -> Miss:
    colour = replay.end.identities[0]
    why, step = _astray(replay, colour)
    return Miss(sentences(_("You are {lemming}.", lemming=LEMMING_NAMES[colour]), why), step)


OFF_START = Goal(lambda game: game.view(1).lemmings[game.view(1).identity] > 0, _own_lemming_waits)


def _not_won(replay: Replay) -> Miss:
    colour = replay.end.identities[0]
    lemming = LEMMING_NAMES[colour]
    if ended := race_ended(replay):
        return Miss(sentences(ended.why, _("You are {lemming}.", lemming=lemming)), ended.step)
    if colour in replay.end.zombies:
        (left,) = (other for other in replay.end.lemmings if other not in replay.end.zombies)
        infections = _("No zombie met {lemming}, so the race goes on.", lemming=LEMMING_NAMES[left])
        why, step = whereabouts(replay, COLOURS[HOPS[_card_played(replay)][0]])
        return Miss(sentences(why, infections), step)
    if moves_of(replay, colour) and replay.end.lemmings[colour] == LAST_PLACE:
        why = _("{lemming} stopped on 12, and a lemming must pass 12.", lemming=lemming)
        return Miss(capital(why), whereabouts(replay, colour).step)
    if trades := replay.of_kind("trade"):
        why = _("Your trade made you {lemming}, which has not jumped.", lemming=lemming)
        return Miss(why, trades[-1].number)
    return _astray(replay, colour, _("To win, it must get past place 12."))


def _wrong_trade(dead_end: DeadEnd) -> Miss | None:
    for told in dead_end.replay.of_kind("trade")[:1]:
        why = _(
            "That made you {lemming}, and nothing that you can play makes {lemming} win in time.",
            lemming=LEMMING_NAMES[told.moment.view.identities[0]],
        )
        return Miss(why, told.number)
    return None


WIN = Goal(lambda game: 1 in game.winners, _not_won, dead_end=_wrong_trade)


def _not_spoilt(replay: Replay) -> Miss:
    if ended := race_ended(replay):
        return ended
    why, step = whereabouts(replay, COLOURS[HOPS[_card_played(replay)][0]])
    return Miss(sentences(why, _("Nobody has jumped, so the race goes on.")), step)


NOBODY_WINS = Goal(lambda game: not game.to_move and not game.winners, _not_spoilt)


def becomes(colour: str) -> Goal:
    def missed(replay: Replay) -> Miss:
        now, wanted = LEMMING_NAMES[replay.end.identities[0]], LEMMING_NAMES[colour]
        holder = replay.name(replay.end.identities.index(colour) + 1)
        held = or_you(
            _("{who} holds {lemming}.", who=holder, lemming=wanted), who=_("You hold {lemming}.")
        )
        if trades := replay.of_kind("trade"):
            why = _("Your trade made you {lemming}.", lemming=now)
            return Miss(sentences(why, held), trades[-1].number)
        why = _("You are still {lemming}: moving a lemming changes no identity.", lemming=now)
        return Miss(why, replay.steps[-1].number)

    return Goal(lambda game: game.view("all").identities[0] == colour, missed)


def takes(card: str, place: int) -> Goal:
    def missed(replay: Replay) -> Miss:
        lies = _("The {card} still lies on {place}.", card=card_name(card), place=place_name(place))
        if swaps := replay.of_kind("replace"):
            wrong = place_name(swaps[-1].moment.facts["place"])
            why = _("You took the card from {place}.", place=wrong)
        else:
            why = _(
                "Your {card} takes no card from the path.", card=card_name(_card_played(replay))
            )
        return Miss(sentences(why, lies), replay.steps[-1].number)

    return Goal(lambda game: card in game.view(1).hand, missed)
