"""Why a Gerónimooo!!! move is good, or worse than another. Each sentence follows from the view."""

from collections.abc import Sequence

from tabletop_widgets.analysis.coach import reasons
from tabletop_widgets.analysis.coach.reasons import Contrast
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import capital, either

from ..rules.rules import Rules
from ..rules.state import HOPS, LEMMING_NAMES, State, card_name, lemming_name, place_name
from ..rules.view import View, imagined
from ..words.forecast import Forecast, forecast
from ..words.move_names import action
from .move_facts import hinders, mine, own_steps, placing, replacement, trade, with_best_switch

# Hints. The gap {play} holds the words of the move's own button, such as "Play red +2". A reason
# says what the move gains, never just what its card does. Where there is none, it is "".


def _why_trade(view: View, move: str) -> str:
    _known, possible, leader, pushes = trade(view, move)
    if leader not in possible or leader in view.zombies:
        return ""
    place = place_name(view.lemmings[leader])
    gaps = {"play": action(move), "lemming": LEMMING_NAMES[leader], "place": place}
    if len(possible) == 1:
        return _("{play}, because that makes you {lemming}, your best rival, on {place}.", **gaps)
    if pushes > 0:
        return _("{play}, because whoever held that card pushed {lemming}, now on {place}.", **gaps)
    return _("{play}, because that may make you {lemming}, your best rival, on {place}.", **gaps)


def _pictured(rules: Rules | AnyEngine) -> bool:
    """Whether a card in the path moves the lemming that it shows, as one in a hand does."""
    return bool(rules.options["trigger_moves"] == "pictured")


def _why_replace(rules: Rules, view: View, move: str) -> str:
    _place, given, taken = replacement(view, move)
    gaps = {"play": action(move), "card": card_name(taken or given)}
    if own_steps(view, taken) > 0:
        return _("{play}, because you get {card}, which moves your lemming forward.", **gaps)
    if _pictured(rules) and own_steps(view, given) > 0:
        return _("{play}, because whoever lands there moves your lemming forward.", **gaps)
    if _pictured(rules) and hinders(view, taken):
        return _(
            "{play}, because that takes {card}, which works against you, off the path.", **gaps
        )
    if hinders(view, given):
        return _("{play}, because that card is no help in your hand.", **gaps)
    return ""


def _why_change_brains(view: View, move: str, after: State) -> str:
    own, front, rivals = placing(after, mine(view))
    if own >= front:
        return ""
    gaps = {"play": action(move), "lemming": lemming_name(rivals[0]), "place": place_name(front)}
    if view.identity in view.zombies:
        return _("{play}, because you are a zombie, and a trade could make you {lemming}.", **gaps)
    return _(
        "{play}, because {lemming} is ahead on {place}, and a trade could make it yours.", **gaps
    )


def _why_places(view: View, move: str, after: State, certain: bool) -> str:
    own, before = mine(view), imagined(view)
    if placing(after, own).own > placing(before, own).own:
        gaps = {"play": action(move), "place": place_name(after.places[own])}
        if certain:
            return _("{play}, because it takes your lemming forward to {place}.", **gaps)
        return _("{play}, because it can take your lemming forward to {place}.", **gaps)
    for n in placing(before, own).rivals:
        gaps = {
            "play": action(move),
            "lemming": lemming_name(n),
            "place": place_name(after.places[n]),
        }
        if n in after.zombies and certain:
            return _("{play}, because it turns {lemming} into a zombie.", **gaps)
        if after.places[n] < before.places[n] and own not in after.zombies:
            if certain:
                return _("{play}, because it sends {lemming} back to {place}.", **gaps)
            return _("{play}, because it can send {lemming} back to {place}.", **gaps)
    return ""


def _why_cards(rules: Rules, view: View, move: str, coming: Forecast) -> str:
    kept = [card for card in view.hand if card != move and own_steps(view, card) > 0]
    if kept and not view.pending:
        gaps = {"play": action(move), "card": card_name(max(kept, key=HOPS.__getitem__))}
        if coming.after.pending == "grass" and _pictured(rules):
            return _("{play}, because you can then lay {card} for others to set off.", **gaps)
        return _("{play}, because that saves your {card} for later.", **gaps)
    if coming.certain and not coming.hops and not coming.after.pending:
        return _("{play}, because it moves nobody, so it helps no rival.", play=action(move))
    return ""


# Faults


def _traded_wrongly(contrast: Contrast) -> str:
    view, better = contrast.view, contrast.better

    def placed(colour: str) -> str:
        gaps = {"lemming": LEMMING_NAMES[colour], "place": place_name(view.lemmings[colour])}
        if colour in view.zombies:
            return _("{lemming} (a zombie)", **gaps)
        return _("{lemming} (on {place})", **gaps)

    made, best = (trade(view, move) for move in (contrast.move, contrast.best))
    if made.possible != best.possible:
        this, other = (either(map(placed, one.possible)) for one in (made, best))
        gaps = {"made": this, "better": better, "best": other}
        return _("That trade makes you {made}. With {better}, you become {best}.", **gaps)
    if best.leader in best.possible and best.pushes > made.pushes:
        gaps = {"better": better, "lemming": placed(best.leader)}
        return _("By the cards played so far, {better} was likelier to get you {lemming}.", **gaps)
    return ""


def _replaced_wrongly(contrast: Contrast) -> str:
    view = contrast.view
    place, given, taken = replacement(view, contrast.move)
    other_place, other_given, other_taken = replacement(view, contrast.best)
    gaps = {"better": contrast.better, "card": card_name(given)}
    if other_taken and other_taken != taken and own_steps(view, other_taken) > 0:
        return _(
            "Laying {better} would have given you {card}, which moves your lemming forward.",
            **gaps | {"card": card_name(other_taken)},
        )
    if given != other_given and own_steps(view, given) > 0:
        return _(
            "That gave away {card}, which moves your lemming forward. Laying {better} keeps it.",
            **gaps,
        )
    if not _pictured(contrast.engine):
        return ""
    if taken and place != other_place and own_steps(view, taken) > 0:
        return _(
            "That took {card} off the path, where others could have set it off for you."
            " Laying {better} leaves it there.",
            **gaps | {"card": card_name(taken)},
        )
    if hinders(view, given) and not hinders(view, other_given):
        return _(
            "That put {card}, which works against you, on the path. Laying {better} does not.",
            **gaps,
        )
    return ""


def _about_identity(contrast: Contrast, made: Forecast, best: Forecast) -> str:
    view, own, gaps = contrast.view, mine(contrast.view), {"better": contrast.better}
    if own in made.after.zombies - best.after.zombies and best.certain:
        return _(
            "That turned your lemming into a zombie. With {better}, it is safe this turn.", **gaps
        )
    trades = [coming.after.pending == "brain" for coming in (made, best)]
    if trades == [True, False] and (lost := placing(made.after, own)).lead > 0:
        place = place_name(lost.own)
        return _("That made you trade away your lemming, in front on {place}.", place=place)
    if trades == [False, True] and view.identity in view.zombies:
        return _("With {better}, you could have traded your zombie away.", **gaps)
    if trades == [False, True] and (behind := placing(best.after, own)).lead < 0:
        return _(
            "With {better}, you could have traded lemmings:"
            " yours would be on {place}, and {leader} on {front}.",
            place=place_name(behind.own),
            leader=lemming_name(behind.rivals[0]),
            front=place_name(behind.rival),
            **gaps,
        )
    return ""


def _about_places(contrast: Contrast, made: Forecast, best: Forecast) -> str:
    """Who ends up where: for certain, or on average where a face-down card has a say."""
    better, own = contrast.better, mine(contrast.view)
    if "brain" in (made.after.pending, best.after.pending) or own in made.after.zombies:
        return ""
    ends = [contrast.after_turn(move) for move in (contrast.move, contrast.best)]

    def places(lemming: int) -> tuple[int, int]:
        first, second = (round(sum(s.places[lemming] for s in end) / len(end)) for end in ends)
        return first, second

    # The lemming whose place differs most to the player's cost. A rival behind counts for less.
    here, there = places(own)
    costs = {own: float(there - here)}
    for rival in placing(made.after, own).rivals:
        at, at_else = places(rival)
        costs[rival] = (at - at_else) * (0.9 if at > here else 0.4)
    lemming = max(costs, key=costs.__getitem__)
    if costs[lemming] < 0.8:
        return ""
    place, other = map(place_name, places(lemming))
    who = _("your lemming") if lemming == own else lemming_name(lemming)
    gaps = {"lemming": who, "place": place, "better": better, "other": other}
    if made.certain and best.certain:
        return _("That left {lemming} on {place}. With {better}, it ends on {other}.", **gaps)
    return _(
        "On average, that leaves {lemming} on {place}, whatever happened this time."
        " With {better}, it ends on {other}.",
        **gaps,
    )


def _about_cards(contrast: Contrast) -> str:
    view, move = contrast.view, contrast.move
    if view.pending or hinders(view, move):
        return ""
    gaps = {"card": card_name(move), "better": contrast.better}
    return _("That used up {card}. Playing {better} saves it for later.", **gaps)


class GeronimoReasons(reasons.Reasons):
    engine: Rules
    guesses_out_of_turn = True

    def hint(self, view: View, move: str, names: Sequence[str]) -> str:
        coming, play = forecast(self.engine, view, move), action(move)
        if coming.wins:
            return _("{play}, because that wins the race.", play=play)
        if len(view.legal_moves) == 1:
            return _("{play}, because it is your only move.", play=play)
        if not coming.after.to_move:
            return _("{play}, because no move seems to save this race.", play=play)
        if view.pending == "brain":
            why = _why_trade(view, move)
        elif view.pending == "grass":
            why = _why_replace(self.engine, view, move)
        elif coming.after.pending == "brain":
            why = _why_change_brains(view, move, coming.after)
        else:
            after = with_best_switch(self.engine, coming.after, mine(view))
            why = _why_places(view, move, after, coming.certain)
            why = why or _why_cards(self.engine, view, move, coming)
        return why or reasons.for_no_one_reason(play)

    def fault(self, contrast: Contrast) -> str:
        view, gaps = contrast.view, {"better": contrast.better}
        made, best = (forecast(self.engine, view, m) for m in (contrast.move, contrast.best))
        if best.wins:
            return capital(_("{better} would have won the race at once.", **gaps))
        if not made.after.to_move:
            return _(
                "That ended the race, and you did not win. With {better}, you had a chance.", **gaps
            )
        if view.pending == "brain":
            why = _traded_wrongly(contrast)
        elif view.pending == "grass":
            why = contrast.soon() or _replaced_wrongly(contrast)
        else:
            why = _about_identity(contrast, made, best) or _about_places(contrast, made, best)
            why = why or contrast.soon() or contrast.advice() or _about_cards(contrast)
        return why or contrast.unexplained()

    def remembering(self, guess: State, state: State) -> State:
        # A view takes from the history only what its own seat saw.
        return guess._replace(history=state.history, match=state.match)
