"""How likely the next player is to have an answer to a move."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tabletop_widgets.analysis.odds import outcomes, redeals
from tabletop_widgets.analysis.odds.outcomes import Prospect, percent
from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.trace import UNTRACED, Trace
from tabletop_widgets.text.messages import _

from ..rules.state import PASS, State, partner_of, read_talk
from .deals import OlenonDeals


class Replies(NamedTuple):
    """`chances` holds each set of actions that may be open. It is empty if no pile is left."""

    after: State
    chances: dict[frozenset[str], float]

    def any_of(self, *actions: str) -> float:
        return min(1.0, sum((p for open_, p in self.chances.items() if open_ & {*actions}), 0.0))


def replies(deals: redeals.Deals, move: str) -> Replies:
    assert isinstance(deals, OlenonDeals)
    if read_talk(move):
        raise ValueError(_("Table talk uses no turn, so nobody replies to it."))
    engine = deals.engine
    after: State = engine.apply(deals.stretch.states[-1], move, UNTRACED)
    if not (after.to_move and after.middle):
        return Replies(after, {})
    actions: dict[str, str] = {}
    counts: Counter[frozenset[str]] = Counter()
    for hand, ways in deals.hands(after.to_move):
        supposed = after._replace(hands=(hand,) * 4)
        plays = [play for play in engine.moves(supposed) if play != PASS]
        for play in plays:
            if play not in actions:
                engine.apply(supposed, play, trace := Trace())
                actions[play] = trace.events[0].kind
        counts[frozenset(actions[play] for play in plays)] += ways
    total = counts.total()
    return Replies(after, {open_: ways / total for open_, ways in counts.items()})


def reply_odds(deals: redeals.Deals, move: str) -> dict[str, float]:
    found = replies(deals, move)
    return {action: found.any_of(action) for action in ("update", "olenon", "reboot")}


class OlenonOdds(outcomes.Odds):
    def prospect(
        self, record: Record, deals: redeals.Deals, move: str, seat: Seat, layouts: Sequence[bool]
    ) -> Prospect:
        found = replies(deals, move)
        player = found.after.to_move
        if not player:
            return Prospect(_("That empties your hand, so nobody can beat it."))
        if not found.chances:
            return Prospect(_("That clears the middle, so nobody can beat it."))
        beaten = found.any_of("update", "reboot")
        who, beat = record.names[player - 1], percent(beaten)
        first = (
            _("The chance that your partner, {who}, can beat it is {chance}.", who=who, chance=beat)
            if player == partner_of(deals.view.to_move)
            else _("The chance that {who} can beat it is {chance}.", who=who, chance=beat)
        )
        rows = [
            (beaten, _("{who} can beat it.", who=who)),
            (
                found.chances.get(frozenset({"olenon"}), 0),
                _("{who} cannot beat it, but can add to it.", who=who),
            ),
            (found.chances.get(frozenset(), 0), _("{who} has to pass.", who=who)),
        ]
        return Prospect(first, [row for row in rows if row[0]])
