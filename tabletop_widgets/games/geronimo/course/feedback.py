"""Why a line of the race came out as it did, and which pieces stand for an answer."""

from tabletop_widgets.teaching.feedback.explanations import AnswerPicks, Explanations, Miss
from tabletop_widgets.teaching.feedback.replay import Replay, ReplayStep
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import capital, listed, sentences
from tabletop_widgets.text.you import or_you

from ..rules.state import (
    COLOURS,
    GRAVEYARD,
    HOPS,
    LEMMING_NAMES,
    OFF_THE_TABLE,
    START,
    lemming_name,
    place_name,
)
from ..rules.view import View

_ENDINGS = ("jump", "zombie-win", "leader-wins", "out-of-cards")


def moves_of(replay: Replay, colour: str) -> list[ReplayStep]:
    """The steps that changed a lemming's place."""
    return [
        told
        for told in replay.steps
        if told.moment.before.lemmings[colour] != told.moment.view.lemmings[colour]
    ]


def whereabouts(replay: Replay, colour: str) -> Miss:
    """Where a lemming ended up, and the step that put it there."""
    moves, place = moves_of(replay, colour), replay.end.lemmings[colour]
    gaps = {"lemming": LEMMING_NAMES[colour], "place": place_name(place)}
    if place == OFF_THE_TABLE:
        why = _("{lemming} jumped off the table.", **gaps)
    elif place == GRAVEYARD and moves:
        why = _("{lemming} ended up in the Graveyard.", **gaps)
    elif place == GRAVEYARD:
        why = _("{lemming} stayed in the Graveyard.", **gaps)
    elif moves:
        why = _("{lemming} stopped on {place}.", **gaps)
    else:
        why = _("{lemming} stayed on {place}.", **gaps)
    return Miss(capital(why), (moves or replay.steps)[-1].number)


def race_ended(replay: Replay) -> Miss | None:
    for told in replay.of_kind(*_ENDINGS)[-1:]:
        if told.moment.kind != "jump":
            return Miss(told.text, told.number)
        winners = told.moment.facts["winners"]
        lemming = lemming_name(told.moment.facts["lemming"])
        if not winners:
            why = _("{lemming} jumped, and nobody holds it, so nobody won.", lemming=lemming)
        elif winners[0] == replay.mover:
            why = _("Your own lemming, {lemming}, jumped and won the race.", lemming=lemming)
        else:
            who = replay.name(winners[0])
            why = or_you(
                _("{lemming} jumped first, so {who} won the race.", lemming=lemming, who=who),
                who=_("{lemming} jumped first, so you won the race."),
            )
        return Miss(capital(why), told.number)
    return None


class GeronimoExplanations(Explanations):
    def miss(self, replay: Replay) -> Miss:
        if ended := race_ended(replay):
            return ended
        plays = replay.of_kind("play", "play-special")
        began = max((t.number for t in plays if t.moment.player == replay.mover), default=0)
        mine = [t for t in replay.steps if t.number >= began and t.moment.player == replay.mover]
        before, after = mine[0].moment.before.lemmings, mine[-1].moment.view.lemmings
        moved = [
            _("{lemming} to {place}", lemming=LEMMING_NAMES[colour], place=place_name(place))
            for colour, place in after.items()
            if place != before[colour]
        ]
        why = _("Your turn took {moves}.", moves=listed(moved)) if moved else mine[-1].text
        return Miss(why, mine[-1].number)

    def allowed(self, view: View, move: str) -> str:
        match move.split():
            case ["trade", *_rest]:
                return _("Any identity card but your own may be taken.")
            case ["switch", *_rest]:
                return _("One of these two is first, and the other is last.")
            case ["replace", *_rest]:
                return _("Any grass card may be replaced, face down or under a lemming too.")
        if move in HOPS and HOPS[move][1] < 0 and view.lemmings[COLOURS[HOPS[move][0]]] == START:
            return _("A card may be played even if it moves nothing.")
        return _("Any card in your hand may be played.")

    def to_move(self, replay: Replay) -> str:
        view, last = replay.after, replay.steps[-1].moment
        if not view.to_move:
            return super().to_move(replay)
        who = replay.name(view.to_move)
        if view.pending:
            return or_you(
                _("{who} has a choice to make before the turn ends.", who=who),
                who=_("You have a choice to make before the turn ends."),
            )
        if last.kind == "race-again":
            return or_you(
                _("The race is over, and {who} starts the next.", who=who),
                who=_("The race is over, and you start the next."),
            )
        if last.kind == "skip":
            return or_you(
                _("The turn skips whoever has no cards, and goes to {who}.", who=who),
                who=_("The turn skips whoever has no cards, and comes to you."),
            )
        return or_you(
            _("The turn goes to the left, to {who}.", who=who),
            who=_("The turn goes to the left, to you."),
        )

    def not_to_move(self, replay: Replay, player: int) -> str:
        if replay.after.to_move and not replay.after.hand_sizes[player - 1]:
            return or_you(
                _("{who} has no cards left.", who=replay.name(player)),
                who=_("You have no cards left."),
            )
        return super().not_to_move(replay, player)

    def result(self, replay: Replay, winners: tuple[int, ...]) -> str:
        endings = replay.of_kind(*_ENDINGS)
        if not endings:
            return _("The race goes on.")
        unfinished = _("It takes more races to win the game.") if replay.after.to_move else ""
        return sentences(endings[-1].text, unfinished)

    def result_for(self, replay: Replay, player: int, won: bool) -> str:
        if colour := replay.end.identities[player - 1]:
            gaps = {"who": replay.name(player), "lemming": LEMMING_NAMES[colour]}
            if won:
                return or_you(
                    _("{who} is {lemming}, and so wins.", **gaps),
                    who=_("You are {lemming}, so you win."),
                )
            return or_you(
                _("{who} is {lemming}, and does not win.", **gaps),
                who=_("You are {lemming}, so you do not win."),
            )
        return super().result_for(replay, player, won)


class GeronimoAnswerPicks(AnswerPicks):
    def player(self, player: int) -> tuple[str, ...]:
        return (f"trade:player {player}",)

    def move(self, view: View, move: str) -> tuple[str, ...]:
        match move.split():
            case ["trade", where, number]:
                cards = view.center if where == "center" else view.identities
                return (f"trade:{where} {number}",) if 1 <= int(number) <= len(cards) else ()
            case ["switch", first, last] if {first, last} <= view.lemmings.keys():
                return f"lemming:{first}", f"lemming:{last}"
            case ["replace", place, card] if card in view.hand:
                return f"place:{place}", f"hand:{view.to_move}:{card}"
        return (f"hand:{view.to_move}:{move}",) if move in view.hand else ()
