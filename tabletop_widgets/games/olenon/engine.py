"""Olenon behind the engine protocol."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from tabletop_widgets.engine.protocol import Engine, Piles, Seat
from tabletop_widgets.engine.scene import Scene
from tabletop_widgets.engine.steps import Moment, Refusal

from .board import drawing, picking
from .coach import bots, move_summary
from .coach.playouts import playout_move
from .odds import sampler
from .rules import notation
from .rules.house_rules import SETTINGS
from .rules.rules import Rules
from .rules.state import State, team_of
from .rules.view import View, view_of
from .setup import position
from .words import move_names, refusals
from .words.narration import NARRATION
from .words.rulebook import RULEBOOK


class OlenonEngine(Rules, Engine[State, View]):
    name = "olenon"
    title = "Olenon"
    rulebook = RULEBOOK
    narration = NARRATION
    turn_rule = "turn"
    contest = "round"
    players = 4
    playouts = 1500
    settings = SETTINGS

    def __init__(self, /, **options: Any) -> None:
        Engine.__init__(self, **options)
        Rules.__init__(self, self.options)
        self.most_deals = 2 * self.points - 1

    def view(self, state: State, seat: Seat) -> View:
        return view_of(self, state, seat)

    def parse(self, move: object) -> str:
        return notation.parse(move)

    def refuse(self, view: View, move: str, names: Sequence[str]) -> Refusal | None:
        return refusals.refuse(self, view, move, names)

    def to_dict(self, state: State) -> dict[str, Any]:
        return position.to_dict(state)

    def position(self, given: Mapping[str, Any], piles: Piles) -> State:
        return position.from_dict(self, given, piles["cards"], self.options)

    def draw(self, moment: Moment[View], narrow: bool) -> Scene:
        return drawing.draw(moment, narrow, self.points, self.taken_count)

    def move_from(self, view: View, picks: Sequence[str], names: Sequence[str]) -> str:
        return picking.move_from(view, picks, names)

    def action(self, view: View, move: str) -> str:
        return move_names.action(self, view, move)

    def greedy(self, view: View) -> tuple[str, str]:
        return bots.greedy(view)

    def sampler(self, view: View) -> Callable[[Random], State]:
        return sampler.sampler(view)

    def playout_move(self, state: State, player: int, rng: Random) -> str:
        return playout_move(state, self.moves(state))

    def won(self, before: State, after: State, player: int) -> bool:
        return after.match.score[team_of(player)] > before.match.score[team_of(player)]

    def purpose(self, view: View, move: str) -> str:
        return move_summary.purpose(self, view, move)
