"""Advice for a race, each in words and as the code that `coached` follows."""

from collections.abc import Sequence
from typing import NamedTuple

from ...analysis.advice import Advice, Coaching, best_by
from ...engine.trace import UNTRACED
from ...text.messages import _
from .engine import GeronimoEngine
from .rules import Rules
from .state import COLOURS, HOPS, OFF_THE_TABLE, START, State, holder_in
from .view import View, imagined

Moves = Sequence[str]

_DANGER = 9
_LAST_STRETCH = 10
_REACH = 3


class Standing(NamedTuple):
    """Where the mover's lemming and its best rival are. A zombie is behind everybody."""

    own: int
    rival: int
    won: bool
    trades: bool

    @property
    def lead(self) -> int:
        return self.own - self.rival


class Look(NamedTuple):
    view: View
    mine: int
    now: Standing
    after: dict[str, Standing]  # As far as the face-up cards show. Empty for a trade or a swap.


def _standing(before: State, state: State, player: int) -> Standing:
    mine = before.identities[player - 1]
    places = [-OFF_THE_TABLE if n in state.zombies else at for n, at in enumerate(state.places)]
    won = state.match.score[player - 1] > before.match.score[player - 1]
    return Standing(places.pop(mine), max(START, *places), won, state.pending == "brain")


def _foreseen(rules: Rules, before: State, state: State, move: str) -> Standing:
    assert before.to_move
    after = rules.apply(state, move, UNTRACED)
    if after.pending == "position":
        choices = (_foreseen(rules, before, after, switch) for switch in rules.moves(after))
        return max(choices, key=lambda standing: standing.lead)
    return _standing(before, after, before.to_move)


def _own_steps(look: Look, card: str) -> int:
    lemming, steps = HOPS.get(card, (None, 0))
    return steps if lemming == look.mine else 0


def _edge(look: Look, moves: Moves) -> Moves:
    if not look.after:
        return moves
    after = look.after
    return best_by(moves, lambda move: (after[move].won, -max(after[move].rival, _DANGER - 1)))


def _pushes(view: View, lemming: int) -> list[int]:
    """For each identity card, how often its holders have pushed a lemming on, less back."""
    pushes = [0] * len(view.lemmings)
    for player, move in view.played:
        if player and move in HOPS and HOPS[move][0] == lemming:
            pushes[player - 1] += 1 if HOPS[move][1] > 0 else -1
        elif move.startswith("trade"):
            other = holder_in(move, len(view.hands)) - 1
            pushes[player - 1], pushes[other] = pushes[other], pushes[player - 1]
    return pushes


def _trades(view: View, moves: Moves) -> Moves:
    rivals = [colour for colour in view.lemmings if colour != view.identity]
    leader = max(rivals, key=lambda colour: (colour not in view.zombies, view.lemmings[colour]))
    known, pushes = view.identities + view.center, _pushes(view, COLOURS.index(leader))

    def likelihood(move: str) -> tuple[bool, bool, int]:
        holder = holder_in(move, len(view.hands)) - 1
        return known[holder] == leader, known[holder] is None, pushes[holder]

    return best_by(moves, likelihood)


def _steal(look: Look, moves: Moves) -> Moves:
    if look.view.pending:
        return _trades(look.view, moves) if look.view.pending == "brain" else moves
    it_is_time = look.now.rival >= _DANGER and look.now.lead < 0
    return best_by(
        moves, lambda move: look.after[move].won or look.after[move].trades == it_is_time
    )


def _save(look: Look, moves: Moves) -> Moves:
    if look.view.pending:
        return moves
    return best_by(
        moves, lambda card: _own_steps(look, card) <= 0 or look.after[card].own >= _LAST_STRETCH
    )


def _lead(look: Look, moves: Moves) -> Moves:
    return best_by(moves, lambda move: look.after[move].lead) if look.after else moves


def _plant(look: Look, moves: Moves) -> Moves:
    def merit(move: str) -> tuple[int, int]:
        place, card = move.split()[1:]
        behind = sum(0 < int(place) - at <= _REACH for at in look.view.lemmings.values())
        return _own_steps(look, card), behind

    return best_by(moves, merit) if look.view.pending == "grass" else moves


class GeronimoCoaching(Coaching, engine=GeronimoEngine):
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

    def look(self, view: View) -> Look:
        assert view.to_move
        state = imagined(view)
        moves = () if view.pending in ("brain", "grass") else view.legal_moves
        after = {move: _foreseen(self.engine, state, state, move) for move in moves}
        mine = state.identities[view.to_move - 1]
        return Look(view, mine, _standing(state, state, view.to_move), after)
