"""What a move will do, as far as the player who makes it can know."""

from collections.abc import Sequence
from typing import NamedTuple

from tabletop_widgets.engine.trace import Event, Trace
from tabletop_widgets.text.messages import _, ngettext
from tabletop_widgets.text.words import capital, listed, sentences

from ..rules.rules import Rules
from ..rules.state import OFF_THE_TABLE, UNKNOWN, State, lemming_name, place_name
from ..rules.view import View, imagined


class Forecast(NamedTuple):
    """`after` is the last state that is certain. `unseen` is where an unknown card triggers."""

    words: str
    hops: Sequence[tuple[int, int, int]]
    after: State
    unseen: int | None
    wins: bool

    @property
    def certain(self) -> bool:
        """Whether it says where every lemming ends the turn."""
        return self.unseen is None and self.after.pending != "position"


def forecast(rules: Rules, view: View, move: str) -> Forecast:
    assert view.to_move
    trace = Trace()
    after = rules.apply(imagined(view), move, trace)
    hops: Sequence[tuple[int, int, int]] = ()
    said: list[str] = []
    wins = False
    for event in trace.events:
        facts = event.facts
        hops = facts.get("hops", hops)
        if event.kind == "trigger" and event.state.path[facts["place"]] == UNKNOWN:
            said.append(_("The card there is face down, so who knows?"))
            return Forecast(sentences(*said), hops, event.state, facts["place"], False)
        if event.kind == "slide":
            said.pop()  # Only where the move ends is worth saying.
        said += filter(None, [_effect(event) or _ending(event, view.to_move)])
        wins = wins or view.to_move in facts.get("winners", ())
    return Forecast(sentences(*said), hops, after, None, wins)


def goes_to(lemming: int, place: int) -> str:
    gaps = {"lemming": lemming_name(lemming), "place": place_name(place)}
    if place == OFF_THE_TABLE:
        return capital(_("{lemming} goes over the edge.", **gaps))
    return capital(_("{lemming} goes to {place}.", **gaps))


def infected(lemming: int) -> str:
    return capital(_("{lemming} is infected.", lemming=lemming_name(lemming)))


def race_over(won: bool) -> str:
    return _("You win the race!") if won else _("That ends the race, and you do not win it.")


def _effect(event: Event) -> str:
    facts = event.facts
    match event.kind:
        case "move" | "slide" | "approach":
            lemming, origin, place = facts["hops"][-1]
            if place != origin:
                return goes_to(lemming, place)
            gaps = {"lemming": lemming_name(lemming), "place": place_name(place)}
            return capital(_("{lemming} stays on {place}.", **gaps))
        case "stays" | "zombie-stays":
            return capital(_("{lemming} cannot go back.", lemming=lemming_name(facts["lemming"])))
        case "switch":
            first, last = lemming_name(facts["first"]), lemming_name(facts["last"])
            return capital(_("{first} and {last} swap places.", first=first, last=last))
        case "infect":
            return infected(facts["lemming"])
        case "chain-stops":
            return _("The chain stops there.")
        case "zombie-falls":
            return _("It lands in the Graveyard.")
        case "all-level":
            return _("Nobody is ahead, so no lemmings swap.")
        case "no-card-to-replace":
            return _("You have no card left to put in the path.")
        case "ask-brain":
            return _("Next you choose an identity card to trade for.")
        case "ask-position":
            return _("Next you choose which lemmings swap.")
        case "ask-grass":
            return _("Next you choose a grass card, and a card from your hand to put in its place.")
    return ""


def _ending(event: Event, player: int) -> str:
    wins = player in event.facts.get("winners", ())
    match event.kind:
        case "jump":
            return race_over(wins)
        case "zombie-win" if wins:
            return _("That is the last regular lemming, so you win the race!")
        case "zombie-win":
            return ngettext(
                "That is the last regular lemming, so {zombies} wins the race.",
                "That is the last regular lemming, so {zombies} win the race.",
                len(event.facts["zombies"]),
                zombies=listed(map(lemming_name, event.facts["zombies"])),
            )
        case "leader-wins" if wins:
            return _("The cards run out with your lemming in the lead, so you win the race!")
        case "leader-wins":
            lemming = lemming_name(event.facts["lemming"])
            return _("The cards run out, and {lemming} comes first.", lemming=lemming)
        case "out-of-cards":
            return _("The cards run out, and nobody wins the race.")
    return ""
