"""Why a Gerónimooo!!! move is good, or worse than another. Each sentence follows from the view."""

from collections.abc import Sequence

from ...analysis import reasons
from ...analysis.reasons import Contrast
from ...text.messages import _
from ...text.words import capital, either, sentences
from .engine import GeronimoEngine
from .forecast import Forecast, forecast
from .picking import action
from .state import COLOURS, HOPS, LEMMING_NAMES, State, card_name, holder_in, place_name
from .view import View


def _name(lemming: int) -> str:
    return LEMMING_NAMES[COLOURS[lemming]]


def _mine(view: View) -> int:
    assert view.identity
    return COLOURS.index(view.identity)


def _helps(view: View, card: str | None) -> bool:
    """Whether a card moves this player's own lemming forward."""
    lemming, steps = HOPS.get(card or "", (-1, 0))
    return lemming == _mine(view) and steps > 0


def _hinders(view: View, card: str | None) -> bool:
    """Whether a card moves this player's lemming back, or another forward. Zombies race nobody."""
    lemming, steps = HOPS.get(card or "", (-1, 0))
    if view.identity in view.zombies or COLOURS[lemming] in view.zombies:
        return False
    return bool(steps < 0 if lemming == _mine(view) else steps > 0)


def _rivals(state: State, mine: int) -> list[int]:
    """The other lemmings that could still jump, the furthest ahead first."""
    others = (n for n in range(len(state.places)) if n != mine and n not in state.zombies)
    return sorted(others, key=lambda n: -state.places[n])


def _could_become(view: View, trade: str) -> list[str]:
    seen = view.identities + view.center
    known = seen[holder_in(trade, len(view.hands)) - 1]
    return [known] if known else [colour for colour in view.lemmings if colour not in seen]


def _swapped(view: View, move: str) -> tuple[int, str, str | None]:
    """A replacement's place, the card given, and the card taken if it is known."""
    place, given = move.split()[1:]
    return int(place), given, view.path[int(place)]


# Hints. The gap {play} holds the words of the move's own button, such as "Play red +2".


def _why_trade(view: View, move: str) -> str:
    possible, play = _could_become(view, move), action(move)
    if len(possible) > 1:
        names = either(LEMMING_NAMES[colour] for colour in possible)
        return _("{play}, because you must trade and that makes you {any}.", play=play, any=names)
    gaps = {"lemming": LEMMING_NAMES[possible[0]], "place": place_name(view.lemmings[possible[0]])}
    return _("{play}, because that makes you {lemming}, on {place}.", play=play, **gaps)


def _why_replace(view: View, move: str) -> str:
    (_place, given, taken), play = _swapped(view, move), action(move)
    if taken and _helps(view, taken):
        return _(
            "{play}, because you get {card}, which moves your lemming forward.",
            play=play,
            card=card_name(taken),
        )
    if _helps(view, given):
        return _("{play}, because whoever lands there moves your lemming forward.", play=play)
    if _hinders(view, given):
        return _("{play}, because that card is no help in your hand.", play=play)
    if taken and _hinders(view, taken):
        return _(
            "{play}, because that takes {card}, which works against you, off the path.",
            play=play,
            card=card_name(taken),
        )
    return _("{play}, because you must swap, and no swap did better in practice.", play=play)


def _why_move(view: View, move: str, coming: Forecast) -> str:
    mine, after, play = _mine(view), coming.after, action(move)
    before = [*view.lemmings.values()]
    if not after.to_move:
        return _("{play}, because no move seems to save this race.", play=play)
    if after.pending == "brain":
        return _("{play}, because then you trade your lemming for another.", play=play)
    if after.places[mine] > before[mine]:
        place = place_name(after.places[mine])
        return _(
            "{play}, because it takes your lemming forward to {place}.", play=play, place=place
        )
    for n in _rivals(after, mine):
        if after.places[n] < before[n]:
            gaps = {"lemming": _name(n), "place": place_name(after.places[n])}
            return _("{play}, because it sends {lemming} back to {place}.", play=play, **gaps)
    if bitten := [n for n in after.zombies if n != mine and COLOURS[n] not in view.zombies]:
        lemming = _name(bitten[0])
        return _("{play}, because it turns {lemming} into a zombie.", play=play, lemming=lemming)
    if after.pending == "grass":
        return _("{play}, because then you swap one of your cards with the path.", play=play)
    if after.pending == "position":
        return _("{play}, because then you choose which lemmings swap places.", play=play)
    if not view.pending and (kept := [c for c in view.hand if c != move and _helps(view, c)]):
        card = card_name(max(kept, key=HOPS.__getitem__))
        return _("{play}, because that saves your {card} for later.", play=play, card=card)
    if coming.unseen is None and [*after.places] == before:
        return _("{play}, because it moves nobody, so it helps no rival.", play=play)
    return _("{play}, because no other move won more practice races.", play=play)


# Faults


def _is_certain(coming: Forecast) -> bool:
    """Whether it says where every lemming ends the turn."""
    return coming.unseen is None and coming.after.pending != "position"


def _traded_wrongly(contrast: Contrast) -> str:
    view = contrast.view

    def standing(colour: str) -> str:
        gaps = {"lemming": LEMMING_NAMES[colour], "place": place_name(view.lemmings[colour])}
        if colour in view.zombies:
            return _("{lemming} (a zombie)", **gaps)
        return _("{lemming} (on {place})", **gaps)

    made, best = (_could_become(view, move) for move in (contrast.move, contrast.best))
    if made == best:
        return _(
            "Both identity cards were hidden, but by the play so far, {better} wins more often.",
            better=contrast.better,
        )
    return _(
        "That trade makes you {made}. With {better}, you become {best}.",
        made=either(map(standing, made)),
        better=contrast.better,
        best=either(map(standing, best)),
    )


def _replaced_wrongly(contrast: Contrast) -> str:
    view, better = contrast.view, contrast.better
    place, given, taken = _swapped(view, contrast.move)
    other_place, other_given, other_taken = _swapped(view, contrast.best)
    if other_taken and other_taken != taken and _helps(view, other_taken):
        return _(
            "Laying {better} would have given you {card}, which moves your lemming forward.",
            better=better,
            card=card_name(other_taken),
        )
    if given != other_given and _helps(view, given):
        return _(
            "That gave away {card}, which moves your lemming forward. Laying {better} keeps it.",
            card=card_name(given),
            better=better,
        )
    if taken and place != other_place and _helps(view, taken):
        return _(
            "That took {card} off the path, where others could have set it off for you."
            " Laying {better} leaves it there.",
            card=card_name(taken),
            better=better,
        )
    if _hinders(view, given) and not _hinders(view, other_given):
        return _(
            "That put {card}, which works against you, on the path. Laying {better} does not.",
            card=card_name(given),
            better=better,
        )
    return _(
        "That took {taken} into your hand. Laying {better}, to take {other}, wins more often.",
        taken=card_name(taken) if taken else _("an unseen card"),
        better=better,
        other=card_name(other_taken) if other_taken else _("an unseen card"),
    )


def _about_identity(contrast: Contrast, made: Forecast, best: Forecast) -> str:
    view, better, mine = contrast.view, contrast.better, _mine(contrast.view)
    if mine in made.after.zombies - best.after.zombies and _is_certain(best):
        return _(
            "That turned your lemming into a zombie. With {better}, it is safe this turn.",
            better=better,
        )
    trades = [coming.after.pending == "brain" for coming in (made, best)]
    if trades == [True, False]:
        return _(
            "That made you trade away your lemming, on {place}. Playing {better} wins more often.",
            place=place_name(made.after.places[mine]),
            better=better,
        )
    if trades == [False, True] and view.identity in view.zombies:
        return _("With {better}, you could have traded your zombie away.", better=better)
    if trades == [False, True]:
        places = best.after.places
        for leader in _rivals(best.after, mine)[:1]:
            if places[leader] > places[mine]:
                return _(
                    "With {better}, you could have traded lemmings:"
                    " yours would be on {place}, and {leader} on {front}.",
                    better=better,
                    place=place_name(places[mine]),
                    leader=_name(leader),
                    front=place_name(places[leader]),
                )
    return ""


def _about_places(contrast: Contrast, made: Forecast, best: Forecast) -> str:
    """Who ends up where: for certain, or on average where a face-down card has a say."""
    better, mine = contrast.better, _mine(contrast.view)
    if "brain" in (made.after.pending, best.after.pending) or mine in made.after.zombies:
        return ""
    certain = _is_certain(made) and _is_certain(best)
    ends = [contrast.after_turn(move) for move in (contrast.move, contrast.best)]

    def places(lemming: int) -> tuple[int, int]:
        first, second = (round(sum(s.places[lemming] for s in end) / len(end)) for end in ends)
        return first, second

    # The lemming whose place differs most to the player's cost. A rival behind counts for less.
    own, own_else = places(mine)
    costs = {mine: float(own_else - own)}
    for rival in _rivals(made.after, mine):
        at, at_else = places(rival)
        costs[rival] = (at - at_else) * (0.9 if at > own else 0.4)
    lemming = max(costs, key=costs.__getitem__)
    if costs[lemming] < 0.8:
        return ""
    place, other = map(place_name, places(lemming))
    who = _("your lemming") if lemming == mine else _name(lemming)
    gaps = {"lemming": who, "place": place, "better": better, "other": other}
    if certain:
        return _("That left {lemming} on {place}. With {better}, it ends on {other}.", **gaps)
    return _(
        "On average, that leaves {lemming} on {place}, whatever happened this time."
        " With {better}, it ends on {other}.",
        **gaps,
    )


def _about_cards(contrast: Contrast) -> str:
    view, move, better = contrast.view, contrast.move, contrast.better
    if view.pending:
        return ""
    if _helps(view, move):
        return _(
            "That used up {card} too soon. Playing {better} saves it for a later dash.",
            card=card_name(move),
            better=better,
        )
    if move not in HOPS or not _hinders(view, move):
        return _(
            "That used up {card}. Playing {better} saves it for when it matters more.",
            card=card_name(move),
            better=better,
        )
    return ""


class Reasons(reasons.Reasons, engine=GeronimoEngine):
    guesses_out_of_turn = True

    def hint(self, view: View, move: str, names: Sequence[str]) -> str:
        coming = forecast(self.engine, view, move)
        if coming.wins:
            return _("{play}, because that wins the race.", play=action(move))
        if len(view.legal_moves) == 1:
            return _("{play}, because it is your only move.", play=action(move))
        if view.pending == "brain":
            return _why_trade(view, move)
        if view.pending == "grass":
            return _why_replace(view, move)
        return _why_move(view, move, coming)

    def fault(self, contrast: Contrast) -> str:
        view, better = contrast.view, contrast.better
        made, best = (forecast(self.engine, view, m) for m in (contrast.move, contrast.best))
        if best.wins:
            return capital(_("{better} would have won the race at once.", better=better))
        if not made.after.to_move:
            return _(
                "That ended the race, and you did not win. With {better}, you had a chance.",
                better=better,
            )
        if view.pending == "brain":
            return _traded_wrongly(contrast)
        if view.pending == "grass":
            return contrast.soon() or _replaced_wrongly(contrast)
        return (
            _about_identity(contrast, made, best)
            or _about_places(contrast, made, best)
            or contrast.soon()
            or _about_cards(contrast)
            or sentences(capital(_("{better} wins more often.", better=better)), best.words)
        )

    def remembering(self, guess: State, state: State) -> State:
        # A view takes from the history only what its own seat saw.
        return guess._replace(history=state.history, match=state.match)
