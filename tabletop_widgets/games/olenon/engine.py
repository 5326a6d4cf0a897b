"""Olenon behind the engine protocol."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from ...core.engine import Engine, Example, Piles, Seat, Setting
from ...core.scene import Field, Piece, Scene
from ...core.steps import Moment, Refusal
from ...core.trace import Trace
from . import bots, drawing, notation, picking, position, refusals
from .narration import NARRATION
from .rulebook import CREDIT, RULEBOOK
from .rules import Rules
from .state import PASS, State, sets_in, talk, team_of
from .view import View, digits, view_of

_CYCLE = Example(
    position={"hands": ["023455", "01223456", "00112446", "011236"], "to_move": 4},
    moves=["1 1", "pass", "pass", "0", "pass"] * 4,
)
_TALK = Example(position={"hands": ["1556", "02566", "0034", "1145"]}, moves=["player 3 says 0 0"])


class OlenonEngine(Rules, Engine[State, View]):
    name = "olenon"
    title = "Olenon"
    credit = CREDIT
    rulebook = RULEBOOK
    narration = NARRATION
    turn_rule = "turn"
    contest = "round"
    players = 4
    derived = ("winners", "last_played")
    playouts = 1500
    settings = (
        Setting("set_leads", "A lead may be several cards (O1)", True, (True, False)),
        Setting("overfill", "A pile may go past four (O3)", False, (False, True)),
        Setting(
            "next_starter", "Who starts later rounds (O12)", "left", ("left", "same", "winner")
        ),
        Setting("points", "Points to win", 2, range(1, 10)),
    )
    examples: ClassVar[Mapping[str, Example]] = {"table-talk": _TALK, "O13": _TALK, "O14": _CYCLE}

    def __init__(self, /, **options: Any) -> None:
        Engine.__init__(self, **options)
        Rules.__init__(self, **self.options)
        self.most_deals = 2 * self.points - 1

    def view(self, state: State, seat: Seat) -> View:
        return view_of(self, state, seat)

    def parse(self, move: object) -> str:
        return notation.parse(move)

    def refuse(self, view: View, move: str, names: Sequence[str]) -> Refusal | None:
        return refusals.refuse(self, view, move, names)

    def misnamed(self, state: State, typed: str, move: str) -> Refusal | None:
        if not (action := notation.action_named(typed)):
            return None
        trace = Trace()
        self.apply(state, move, trace)
        return refusals.misnamed(action, trace.events[0].kind, move)

    def talks(self, state: State) -> Sequence[str]:
        player = state.to_move or 1
        return [talk(player, cards) for cards in sets_in(state.hands[player - 1])]

    def near_misses(self, view: View) -> Sequence[str]:
        return [*map(" ".join, sets_in(digits(view.hand))), PASS]

    def to_dict(self, state: State) -> dict[str, Any]:
        return position.to_dict(state)

    def position(self, given: Mapping[str, Any], piles: Piles) -> State:
        return position.from_dict(self, given, piles["cards"])

    def draw(self, moment: Moment[View], narrow: bool) -> Scene:
        return drawing.draw(moment, narrow)

    def legend(self) -> Sequence[tuple[Piece, str]]:
        return drawing.legend()

    def move_from(self, view: View, picks: Sequence[str], names: Sequence[str]) -> str:
        return picking.move_from(view, picks, names)

    def talk_from(self, picks: Sequence[str]) -> str:
        return picking.talk_from(picks)

    def action(self, view: View, move: str) -> str:
        return picking.action(view, move)

    def fields(self, position: Mapping[str, Any]) -> Sequence[Field]:
        return picking.fields()

    def rearrange(self, position: dict[str, Any], piece: str, target: str) -> None:
        picking.rearrange(position, piece, target)

    def greedy(self, view: View) -> tuple[str, str]:
        return bots.greedy(view)

    def sampler(self, view: View) -> Callable[[Random], State]:
        return bots.sampler(view)

    def playout_move(self, state: State, player: int, rng: Random) -> str:
        return bots.largest_lowest(self.moves(state))

    def won(self, before: State, after: State, player: int) -> bool:
        return after.match.score[team_of(player)] > before.match.score[team_of(player)]

    def purpose(self, view: View, move: str) -> str:
        return bots.purpose(view, move)
