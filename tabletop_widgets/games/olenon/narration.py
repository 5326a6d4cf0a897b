"""The sentences for each step of Olenon."""

from collections.abc import Sequence

from ...engine.steps import Moment, Narration
from ...text.words import counted, listed, spelled
from .state import PLAYERS, partner_of, team_of
from .view import View

NARRATION = Narration()
tells = NARRATION.tells
Seen = Moment[View]
TEAMS = ("Team A", "Team B")


def set_of(cards: Sequence[object]) -> str:
    """Equal cards in words: "a 5", "two 5s"."""
    return f"a {cards[0]}" if len(cards) == 1 else f"{spelled(len(cards))} {cards[0]}s"


def sets_of(cards: Sequence[object]) -> str:
    return listed(set_of([card] * cards.count(card)) for card in dict.fromkeys(cards))


def _leave(cards: Sequence[int]) -> str:
    return f"The {cards[0]} leaves play." if len(cards) == 1 else f"The {cards[0]}s leave play."


def _team(m: Seen, player: int) -> str:
    return listed(m.name(p) for p in sorted((player, partner_of(player))))


@tells("deal", "deal")
def _deal(m: Seen) -> str:
    text = f"Round {m.view.round}: each player is dealt seven cards, and four are set aside unseen."
    if isinstance(m.view.seat, int):
        text += f" {m.name(m.view.seat)} holds {' '.join(map(str, m.view.hand))}."
    return text


@tells("teams", "teams")
def _teams(m: Seen) -> str:
    return (
        f"{_team(m, 1)} are Team A; {_team(m, 2)} are Team B. Emptying your hand scores your"
        f" team a point, and the first team with {counted(m.facts['points'], 'point')} wins."
    )


@tells("starter", "turn")
def _starter(m: Seen) -> str:
    return f"{m.name(m.view.to_move)} goes first, and leads: starts a pile in the empty middle."


@tells("next-starter", "O12")
def _next_starter(m: Seen) -> str:
    name = m.name(m.view.to_move)
    return {
        "left": f"The start moves one seat to the left, so {name} leads.",
        "same": f"By house rule the start stays where it was, so {name} leads.",
        "winner": f"By house rule the player who went out starts, so {name} leads.",
    }[m.facts["way"]]


@tells("lead", "O1", "turn")
def _lead(m: Seen) -> str:
    return f"{m.who} leads {set_of(m.view.middle)} to the empty middle."


@tells("update", "update", "O2")
def _update(m: Seen) -> str:
    beaten = m.before.middle
    return f"Update: {m.who} beats {set_of(beaten)} with {set_of(m.view.middle)}. {_leave(beaten)}"


@tells("reboot", "reboot", "O10")
def _reboot(m: Seen) -> str:
    return (
        f"Reboot: {m.who} beats {set_of(m.before.middle)} with {set_of(m.view.middle)}, as only"
        f" 0s can. {_leave(m.before.middle)}"
    )


@tells("olenon", "olenon")
def _olenon(m: Seen) -> str:
    return (
        f"Olenon: {m.who} adds {set_of(m.facts['cards'])} and takes over the pile, which is now"
        f" {set_of(m.view.middle)}."
    )


@tells("taken-not-counted", "O4")
def _taken_not_counted(m: Seen) -> str:
    return f"A {m.facts['number']} taken by a Hard Pass does not count toward four."


@tells("overfill", "O3")
def _overfill(m: Seen) -> str:
    return "A house rule lets the pile go past four."


@tells("full", "O3")
def _full(m: Seen) -> str:
    return f"{m.who} holds another {m.view.middle[0]}, but a pile stops at four."


@tells("four-of-a-kind", "four-of-a-kind", "O5")
def _four_of_a_kind(m: Seen) -> str:
    return f"Four of a kind! The {set_of(m.before.middle)} leave play, and the table resets."


@tells("hard-pass", "hard-pass")
def _hard_pass(m: Seen) -> str:
    left = f", leaving {set_of(m.view.middle)}," if m.view.middle else ""
    return (
        f"Hard Pass: {m.who} takes a {m.before.middle[0]} from the middle{left} and sits out"
        " until the next reset."
    )


@tells("pass-by-choice", "O7")
def _pass_by_choice(m: Seen) -> str:
    return f"{m.who} could have played, but passing is always allowed."


@tells("skip", "O6")
def _skip(m: Seen) -> str:
    return f"{m.name(m.facts['skipped'])} has passed, and is skipped."


@tells("empty-middle", "O8")
def _empty_middle(m: Seen) -> str:
    return (
        f"The middle is empty, so {m.name(m.view.to_move)} leads. This is no reset: whoever"
        " passed stays out."
    )


@tells("reset", "reset", "O9")
def _reset(m: Seen) -> str:
    cleared = f" {_leave(m.before.middle)}" if m.before.middle else ""
    return f"Reset: the partners {_team(m, m.player or 1)} have both passed.{cleared}"


@tells("take-back", "reset")
def _take_back(m: Seen) -> str:
    taken = [(p, card) for p in PLAYERS if (card := m.before.passed[p - 1]) is not None]
    picked = listed(f"{m.name(player)} picks up the {card}" for player, card in taken)
    return f"Taken cards go into the hand: {picked}. Everybody is back in."


@tells("new-lead", "reset")
def _new_lead(m: Seen) -> str:
    return f"{m.name(m.view.to_move)} was the last to play a card, and so leads."


@tells("lead-again", "four-of-a-kind")
def _lead_again(m: Seen) -> str:
    return f"{m.who} completed the pile, and so leads."


@tells("go-out", "going-out", "O11")
def _go_out(m: Seen) -> str:
    first, second = m.view.score
    return (
        f"{m.who} has no cards left, which ends the round. {TEAMS[team_of(m.player or 1)]} scores"
        f" a point: Team A has {first}, Team B has {second}."
    )


@tells("win", "winning")
def _win(m: Seen) -> str:
    winner = m.view.winners[0]
    points = counted(max(m.view.score), "point")
    return f"{TEAMS[team_of(winner)]} has {points}, so {_team(m, winner)} win the game!"


@tells("talk", "table-talk", "O13")
def _talk(m: Seen) -> str:
    return f"{m.who} tells everyone: “I hold {sets_of(m.facts['cards'])}.” Talk uses no turn."


@tells("repeat", "O14")
def _repeat(m: Seen) -> str:
    return "This very position has come up before, so the round could go on for ever."
