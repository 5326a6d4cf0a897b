"""Whether a Gerónimooo!!! position could arise in play."""

from collections.abc import Sequence

from tabletop_widgets.engine.problems import Problems
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import capital, either, listed

from ..rules.rules import Rules
from ..rules.state import EVERYONE, OFF_THE_TABLE, START, State, lemming_name, place_name
from ..rules.turn import switches
from ..rules.winners import (
    champions,
    holders,
    last_infectors,
    leaders,
    regulars,
    wins_without_jumping,
)
from .position_reader import Reader


def can_be_shown(state: State) -> bool:
    """Whether each lemming has a place on the table, and any choice can be listed."""
    if len(state.hands) < 5:
        return min(state.places) >= START
    return state.pending != "position" or max(state.places) >= START


def check_lemmings(state: State, problems: Problems) -> None:
    for lemming, place in enumerate(state.places):
        here = [other for other, at in enumerate(state.places) if at == place]
        gaps = {
            "lemming": lemming_name(lemming),
            "lemmings": listed(lemming_name(other) for other in here),
            "place": place_name(place),
        }
        found = []
        if place < START and lemming not in state.zombies:
            found.append(_("{lemming} is behind Start, where only a zombie can be.", **gaps))
        if place == OFF_THE_TABLE and lemming in state.zombies:
            found.append(
                _("{lemming} is a zombie, so past place 12 it would be in the Graveyard.", **gaps)
            )
        if place in state.face_down:
            found.append(_("{lemming} stands on {place}, so that card must be face up.", **gaps))
        if place > START and len(here) > 1 and not state.zombies.issuperset(here):
            found.append(
                _("{lemmings} are together on {place}, but the first jump ends the race.", **gaps)
                if place == OFF_THE_TABLE
                else _(
                    "{lemmings} are together on {place}, but only zombies share a grass card.",
                    **gaps,
                )
            )
        for problem in found:
            problems.add(capital(problem))


def check_start(state: State, rules: Rules, problems: Problems) -> None:
    kinds = {n in state.zombies for n, place in enumerate(state.places) if place == START}
    if len(kinds) == 2 and not rules.options["safe_start"]:
        problems.add(
            _("A zombie shares Start with a regular lemming, which by house rule it would infect.")
        )


def check_turn(state: State, problems: Problems) -> None:
    assert state.to_move
    if not state.hands[state.to_move - 1] and state.pending in (None, "grass"):
        problems.add(
            _("Player {number} has no cards, and so cannot be to move.", number=state.to_move)
        )
    if state.pending == "position" and (
        max(state.places) < START or len(switches(state.places)) < 2
    ):
        problems.add(_("A Position change is pending, but there is no tie to choose from."))


def endings(state: State, rules: Rules) -> list[Sequence[int]] | None:
    """If the race is over, each group of lemmings that can have won it."""
    places = state.places
    if OFF_THE_TABLE in places:
        return [[places.index(OFF_THE_TABLE)]]
    if not regulars(places, state.zombies):
        return [*last_infectors(places, rules.options["safe_start"])]
    if any(state.hands) or state.pending:
        return None
    return [
        wins_without_jumping(
            leaders(places, state.zombies), rules.options["out_of_cards"] == "leader"
        )
    ]


def with_outcome(state: State, read: Reader) -> State:
    """Add the score and the winners, which must fit what the lemmings show."""
    rules, problems = read.rules, read.problems
    players = range(1, rules.players + 1)
    claimed, score = read.numbers("winners", 1, rules.players), read.numbers("score", 0, rules.wins)
    if score is not None and len(score) != rules.players:
        gaps = {"keyword": "score", "players": rules.players}
        problems.add(_("{keyword} must have {players} entries, one for each player.", **gaps))
        score = None
    groups = endings(state, rules)
    entitled = champions(score, rules.wins) if score else players
    outcomes = {
        tuple(p for p in holders(state.identities, rules.players, ending) if p in entitled)
        for ending in ([()] if groups is None else groups)
    }
    winners = tuple(sorted(claimed)) if claimed is not None else max(outcomes, default=())
    if not outcomes:
        problems.add(_("Every lemming is a zombie, but no card shows where the last was infected."))
    elif winners not in outcomes or (claimed is None and len(outcomes) > 1):
        possible = either(map(list, sorted(outcomes)))
        problems.add(_("Here {keyword} must be {lists}.", keyword="winners", lists=possible))
    score = score or tuple(rules.wins * (player in winners) for player in players)
    if winners != champions(score, rules.wins):
        problems.add(
            _("A score of {wins} ends the game, so those with it are the winners.", wins=rules.wins)
        )
    state = state._replace(match=state.match._replace(score=score), winners=winners)
    if groups is None:
        return state
    if read.given.get("to_move") is not None or state.pending:
        problems.add(_("The race is over, so nobody can be to move or to choose."))
    if rules.wins > 1 and not winners:
        problems.add(_("The race is over with no champion, so the next one would have been dealt."))
    for player in winners:
        shown = state.identities[player - 1]
        state = state._replace(history=(state.history, "identity", EVERYONE, shown))
    return state._replace(to_move=None)
