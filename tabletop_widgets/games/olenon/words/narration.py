"""The sentences for each step of Olenon."""

from collections.abc import Sequence

from tabletop_widgets.engine.steps import Moment, Narration
from tabletop_widgets.text.messages import _, ngettext
from tabletop_widgets.text.words import listed, sentences, spelled
from tabletop_widgets.text.you import or_you

from ..rules.rules import FULL_PILE
from ..rules.state import PLAYERS, partner_of, team_of
from ..rules.view import View
from .phrases import TEAMS, point_count, set_of, sets_of

NARRATION = Narration()
tells = NARRATION.tells
Seen = Moment[View]


def _leave(cards: Sequence[int]) -> str:
    if not cards:
        return ""
    return ngettext(
        "The {number} leaves play.", "The {number}s leave play.", len(cards), number=cards[0]
    )


def _team(m: Seen, player: int) -> str:
    return listed(m.name(p) for p in sorted((player, partner_of(player))))


@tells("deal", "deal")
def _deal(m: Seen) -> str:
    dealt = _(
        "Round {round}: each player is dealt seven cards, and four are set aside unseen.",
        round=m.view.round,
    )
    if not isinstance(m.view.seat, int):
        return dealt
    cards = " ".join(map(str, m.view.hand))
    return sentences(
        dealt,
        or_you(
            _("{who} holds {cards}.", who=m.name(m.view.seat), cards=cards),
            who=_("You hold {cards}."),
        ),
    )


@tells("teams", "teams")
def _teams(m: Seen) -> str:
    return sentences(
        or_you(
            _("{first} are Team A; {second} are Team B.", first=_team(m, 1), second=_team(m, 2)),
            first=_("You and {first} are Team A, against {second}."),
            second=_("You and {second} are Team B, against {first}."),
        ),
        _(
            "Empty your hand to score. The first team with {points} wins.",
            points=point_count(m.facts["points"]),
        ),
    )


@tells("starter", "turn")
def _starter(m: Seen) -> str:
    who = m.name(m.view.to_move)
    return or_you(
        _("{who} goes first, and leads by starting a pile.", who=who),
        who=_("You go first: lead by starting a pile."),
    )


@tells("next-starter", "O12")
def _next_starter(m: Seen) -> str:
    who = m.name(m.view.to_move)
    return {
        "left": or_you(
            _("The start moves one seat to the left, so {who} leads.", who=who),
            who=_("The start moves one seat to the left, so you lead."),
        ),
        "same": or_you(
            _("By house rule the start stays where it was, so {who} leads.", who=who),
            who=_("By house rule the start stays where it was, so you lead."),
        ),
        "winner": or_you(
            _("By house rule the player who went out starts, so {who} leads.", who=who),
            who=_("By house rule the player who went out starts, so you lead."),
        ),
    }[m.facts["way"]]


@tells("lead", "O1", "turn")
def _lead(m: Seen) -> str:
    return or_you(
        _("{who} leads {cards}.", who=m.who, cards=set_of(m.view.middle)),
        who=_("You lead {cards}."),
    )


@tells("update", "update", "O2")
def _update(m: Seen) -> str:
    gaps = {"who": m.who, "pile": set_of(m.before.middle), "cards": set_of(m.view.middle)}
    return or_you(
        _("Update: {who} beats {pile} with {cards}.", **gaps),
        who=_("Update: you beat {pile} with {cards}."),
    )


@tells("reboot", "reboot", "O10")
def _reboot(m: Seen) -> str:
    gaps = {"who": m.who, "pile": set_of(m.before.middle), "cards": set_of(m.view.middle)}
    return or_you(
        _("Reboot: {who} beats {pile} with {cards}, as only 0s can.", **gaps),
        who=_("Reboot: you beat {pile} with {cards}, as only 0s can."),
    )


@tells("olenon", "olenon")
def _olenon(m: Seen) -> str:
    return or_you(
        _(
            "Olenon: {who} adds {cards} and takes over the pile.",
            who=m.who,
            cards=set_of(m.facts["cards"]),
        ),
        who=_("Olenon: you add {cards} and take over the pile."),
    )


@tells("taken-not-counted", "O4")
def _taken_not_counted(m: Seen) -> str:
    number = m.facts["number"]
    return _("A {number} taken by a Hard Pass does not count toward four.", number=number)


@tells("taken-counted", "O4")
def _taken_counted(m: Seen) -> str:
    return _(
        "By house rule, each {number} taken by a Hard Pass counts too, which makes {count}.",
        number=m.facts["number"],
        count=spelled(m.facts["count"]),
    )


@tells("set-on-single", "O2")
def _set_on_single(m: Seen) -> str:
    return _("A house rule lets a set beat a single card.")


@tells("overfill", "O3")
def _overfill(m: Seen) -> str:
    return _("A house rule lets the pile go past four.")


@tells("full", "O3")
def _full(m: Seen) -> str:
    number = m.view.middle[0]
    return or_you(
        _("{who} holds another {number}, but a pile stops at four.", who=m.who, number=number),
        who=_("You hold another {number}, but a pile stops at four."),
    )


@tells("four-of-a-kind", "four-of-a-kind", "O5")
def _four_of_a_kind(m: Seen) -> str:
    pile = m.before.middle
    if m.facts.get("cleared_only"):
        return sentences(_("Four of a kind!"), _leave(pile))
    if len(pile) < FULL_PILE:  # Taken cards made up the four, and they do not leave play.
        return sentences(_("Four of a kind!"), _leave(pile), _("The table resets."))
    return _("Four of a kind! The {cards} leave play, and the table resets.", cards=set_of(pile))


@tells("stay-out", "O5")
def _stay_out(m: Seen) -> str:
    out = [m.name(player) for player in PLAYERS if m.view.passed[player - 1] is not None]
    return or_you(
        ngettext(
            "By house rule this is no reset, so {who} stays out.",
            "By house rule this is no reset, so {who} stay out.",
            len(out),
            who=listed(out),
        ),
        who=(
            _("By house rule this is no reset, so you stay out."),
            _("By house rule this is no reset, so you and {who} stay out."),
        ),
    )


@tells("hard-pass", "hard-pass")
def _hard_pass(m: Seen) -> str:
    gaps = {"who": m.who, "number": m.before.middle[0]}
    return or_you(
        _(
            "Hard Pass: {who} takes a {number} from the middle and sits out until the next reset.",
            **gaps,
        ),
        who=_("Hard Pass: you take a {number} from the middle and sit out until the next reset."),
    )


@tells("pass-by-choice", "O7")
def _pass_by_choice(m: Seen) -> str:
    return _("Passing is allowed even with a card to play.")


@tells("forced-pass", "O7")
def _forced_pass(m: Seen) -> str:
    return or_you(
        _("By house rule, that shows that {who} had nothing to play.", who=m.who),
        who=_("By house rule, that shows that you had nothing to play."),
    )


@tells("skip", "O6")
def _skip(m: Seen) -> str:
    return or_you(
        _("{who} has passed, and is skipped.", who=m.name(m.facts["skipped"])),
        who=_("You have passed, so you are skipped."),
    )


@tells("empty-middle", "O8")
def _empty_middle(m: Seen) -> str:
    return or_you(
        _(
            "The middle is empty, so {who} leads. This is no reset: whoever passed stays out.",
            who=m.name(m.view.to_move),
        ),
        who=_("The middle is empty, so you lead. This is no reset: whoever passed stays out."),
    )


@tells("reset", "reset", "O9")
def _reset(m: Seen) -> str:
    return sentences(
        or_you(
            _("Reset: the partners {names} have both passed.", names=_team(m, m.player or 1)),
            names=_("Reset: you and your partner have both passed."),
        ),
        _leave(m.before.middle),
    )


@tells("take-back", "reset")
def _take_back(m: Seen) -> str:
    taken = listed(
        or_you(
            _("the {number} to {who}", number=card, who=m.name(player)),
            who=_("the {number} to you"),
        )
        for player in PLAYERS
        if (card := m.before.passed[player - 1]) is not None
    )
    return _("Taken cards go into the hand: {cards}. Everybody is back in.", cards=taken)


@tells("new-lead", "reset")
def _new_lead(m: Seen) -> str:
    return or_you(
        _("{who} was the last to play a card, and so leads.", who=m.name(m.view.to_move)),
        who=_("You were the last to play a card, so you lead."),
    )


@tells("lead-again", "four-of-a-kind")
def _lead_again(m: Seen) -> str:
    return or_you(
        _("{who} completed the pile, and so leads.", who=m.who),
        who=_("You completed the pile, so you lead."),
    )


@tells("go-out", "going-out", "O11")
def _go_out(m: Seen) -> str:
    player = m.player or 1
    return sentences(
        or_you(
            _("{who} has no cards left, which ends the round.", who=m.who),
            who=_("You have no cards left, which ends the round."),
        ),
        or_you(
            _("{team} scores a point.", team=TEAMS[team_of(player)], members=_team(m, player)),
            members=_("Your team scores a point."),
        ),
    )


@tells("win", "winning")
def _win(m: Seen) -> str:
    winner = m.view.winners[0]
    return or_you(
        _(
            "{team} has {points}, so {names} win the game!",
            team=TEAMS[team_of(winner)],
            points=point_count(max(m.view.score)),
            names=_team(m, winner),
        ),
        names=_("With {points}, you and {names} win the game!"),
    )


@tells("talk", "table-talk", "O13")
def _talk(m: Seen) -> str:
    cards = sets_of(m.facts["cards"])
    return or_you(
        _("{who} tells everyone: “I hold {cards}.” Talk uses no turn.", who=m.who, cards=cards),
        who=_("You tell everyone: “I hold {cards}.” Talk uses no turn."),
    )


@tells("repeat", "O14")
def _repeat(m: Seen) -> str:
    return _("This very position has come up before, so the round could go on for ever.")
