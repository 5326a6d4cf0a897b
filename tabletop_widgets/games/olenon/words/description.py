"""The Olenon table in words: what it shows, and what the player to move should do."""

from collections.abc import Iterator

from tabletop_widgets.engine.addressing import addressed
from tabletop_widgets.engine.steps import Moment
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import listed
from tabletop_widgets.text.you import or_you

from ..rules.state import PASS, PLAYERS, team_of
from ..rules.view import View
from .phrases import TEAMS, card_count, player_number, set_of, sets_of


def status(view: View) -> str:
    first, second = view.score
    return or_you(
        _(
            "Round {round} · Team A: {first} · Team B: {second}",
            round=view.round,
            first=first,
            second=second,
            team_a=listed(map(player_number, (1, 3))),
            team_b=listed(map(player_number, (2, 4))),
        ),
        team_a=_("Round {round} · Us {first}, them {second}"),
        team_b=_("Round {round} · Us {second}, them {first}"),
    )


def _holding(m: Moment[View], player: int) -> str:
    view, seat = m.view, player - 1
    hand, known, taken = view.hands[seat], view.known[seat], view.passed[seat]
    cards = card_count(view.hand_sizes[seat])
    if hand is not None:
        cards = " ".join(map(str, hand)) or _("nothing")
    elif known:
        cards = _("{cards}, among them {known}", cards=cards, known=listed(known))
    gaps = {"who": m.name(player), "team": TEAMS[team_of(player)], "cards": cards}
    if taken is None:
        return or_you(
            _("{who} ({team}) holds {cards}.", **gaps), who=_("You ({team}) hold {cards}.")
        )
    return or_you(
        _("{who} ({team}) holds {cards}, and has passed, taking a {number}.", number=taken, **gaps),
        who=_("You ({team}) hold {cards}, and have passed, taking a {number}."),
    )


def describe(m: Moment[View]) -> Iterator[str]:
    view = m.view
    if len(set(view.middle)) > 1:
        yield _("The middle holds {pile}.", pile=sets_of(view.middle))
    elif view.middle:
        who = m.name(view.last_played)
        yield or_you(
            _(
                "The middle holds {pile}, and the pile is {who}'s.",
                pile=set_of(view.middle),
                who=who,
            ),
            who=_("The middle holds {pile}, and the pile is yours."),
        )
    else:
        yield _("The middle is empty.")
    for player in PLAYERS:
        yield _holding(m, player)


def prompt(m: Moment[View]) -> str:
    view, who = m.view, m.name(m.view.to_move)
    if view.winners:
        return or_you(
            _("{names} have won.", names=listed(map(m.name, view.winners))),
            names=_("You and {names} have won."),
        )
    if not view.legal_moves:
        return or_you(_("{who} is to move.", who=who), who=_("It is your turn."))
    if not view.middle and all(len(move) == 1 for move in view.legal_moves):
        return addressed(m, _("Pick a card to lead."))
    if not view.middle:
        return addressed(m, _("Pick one or more equal cards to lead."))
    pile = set_of(view.middle)
    if PASS not in view.legal_moves:
        return addressed(m, _("Pick cards to beat or join {pile}.", pile=pile))
    return addressed(m, _("Pick cards to beat or join {pile}, or pass.", pile=pile))
