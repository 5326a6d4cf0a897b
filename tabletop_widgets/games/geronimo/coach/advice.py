"""Advice for a race, each in words and as the code that `coached` follows."""

from collections.abc import Sequence
from typing import NamedTuple

from tabletop_widgets.analysis.coach.advice import Advice, Coaching, best_by
from tabletop_widgets.engine.trace import UNTRACED
from tabletop_widgets.text.messages import _

from ..rules.view import View, imagined
from .move_facts import Placing, mine, own_steps, placing, replacement, trade, with_best_switch

Moves = Sequence[str]

_DANGER = 9
_LAST_STRETCH = 10
_REACH = 3


class Outlook(NamedTuple):
    view: View
    now: Placing
    after: dict[str, Placing]  # As far as the face-up cards show. Empty for a trade or a swap.
    winning: set[str]
    trading: set[str]  # The moves that set off a Brain change.


def _edge(look: Outlook, moves: Moves) -> Moves:
    if not look.after:
        return moves
    return best_by(moves, lambda m: (m in look.winning, -max(look.after[m].rival, _DANGER - 1)))


def _steal(look: Outlook, moves: Moves) -> Moves:
    def likelihood(move: str) -> tuple[bool, bool, int]:
        known, possible, leader, pushes = trade(look.view, move)
        return known and possible == [leader], not known, pushes

    if look.view.pending:
        return best_by(moves, likelihood) if look.view.pending == "brain" else moves
    it_is_time = look.now.rival >= _DANGER and look.now.lead < 0
    return best_by(moves, lambda m: m in look.winning or (m in look.trading) == it_is_time)


def _save(look: Outlook, moves: Moves) -> Moves:
    view, after = look.view, look.after
    if view.pending:
        return moves
    return best_by(moves, lambda m: own_steps(view, m) <= 0 or after[m].own >= _LAST_STRETCH)


def _lead(look: Outlook, moves: Moves) -> Moves:
    return best_by(moves, lambda move: look.after[move].lead) if look.after else moves


def _plant(look: Outlook, moves: Moves) -> Moves:
    def merit(move: str) -> tuple[int, int]:
        place, card, _taken = replacement(look.view, move)
        behind = sum(0 < place - at <= _REACH for at in look.view.lemmings.values())
        return own_steps(look.view, card), behind

    return best_by(moves, merit) if look.view.pending == "grass" else moves


class GeronimoCoaching(Coaching):
    teaching_order = ("lead", "save", "steal", "edge", "plant")
    advice = (
        Advice(
            "edge",
            _("Mind the edge"),
            _(
                "Before all else, jump if you can. If you cannot, keep every rival short of place"
                " {danger}, or else the best of them as far back as you can.",
                danger=_DANGER,
            ),
            _edge,
        ),
        Advice(
            "steal",
            _("Steal the leader"),
            _(
                "Avoid a Brain change until a rival is ahead of you on place {danger} or beyond."
                " Then use it, and trade with whoever has pushed that lemming most.",
                danger=_DANGER,
            ),
            _steal,
        ),
        Advice(
            "save",
            _("Save your own cards"),
            _(
                "Keep your own plus cards until one takes you to place {place} or beyond, even"
                " if that costs you the lead. An early leader gets pulled back.",
                place=_LAST_STRETCH,
            ),
            _save,
        ),
        Advice(
            "lead",
            _("Follow the chain"),
            _(
                "Follow each card's chain as far as you can see. Play the one that leaves you"
                " furthest ahead of your best rival, or least behind."
            ),
            _lead,
        ),
        Advice(
            "plant",
            _("Plant your best card"),
            _(
                "For a Grass Replacement, lay the card that helps your lemming most. Put it where"
                " the most lemmings stand one to three places behind."
            ),
            _plant,
        ),
    )

    def look(self, view: View) -> Outlook:
        assert view.to_move
        engine, now, own = self.engine, imagined(view), mine(view)
        moves = () if view.pending in ("brain", "grass") else view.legal_moves
        ends = {m: with_best_switch(engine, engine.apply(now, m, UNTRACED), own) for m in moves}
        after = {move: placing(end, own) for move, end in ends.items()}
        winning = {move for move, end in ends.items() if engine.won(now, end, view.to_move)}
        trading = {move for move, end in ends.items() if end.pending == "brain"}
        return Outlook(view, placing(now, own), after, winning, trading)
