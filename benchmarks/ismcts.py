"""`search` against OpenSpiel's Python ISMCTS, with the same CPU time, in rounds of Olenon."""

from collections.abc import Iterator
from random import Random
from typing import Any

import numpy
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from tabletop_widgets.analysis.coach.search import PLAYOUT_MOVES
from tabletop_widgets.analysis.playouts import Playouts
from tabletop_widgets.engine.trace import UNTRACED
from tabletop_widgets.games.olenon.engine import OlenonEngine
from tabletop_widgets.games.olenon.rules.state import DECK, PASS, State, sets_in

from .equal_time import EqualTimeMatch
from .report import Row

ENGINE = OlenonEngine(points=1)
MOVES = [*map(" ".join, sets_in(DECK)), PASS]
ACTIONS = {move: n for n, move in enumerate(MOVES)}
_PLAYOUT, _UNUSED = Playouts.of(ENGINE).playout, Random(0)
_UCT = 1.4  # For returns of 1 and -1, this is the 0.7 of Cowling, Powley and Whitehouse.
_KIND = pyspiel.GameType(
    short_name="olenon",
    long_name="Olenon",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.DETERMINISTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=4,
    min_num_players=4,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
)
GAME = pyspiel.Game(_KIND, pyspiel.GameInfo(len(MOVES), 0, 4, -1, 1, 0, PLAYOUT_MOVES), {})


class Round:
    """Our rules behind the methods that ISMCTS calls. A plain class spares it the trip to C++."""

    def __init__(self, state: State, moves: tuple[int, ...] = ()) -> None:
        self.state, self.moves = state, moves

    def get_game(self) -> Any:
        return GAME

    def clone(self) -> "Round":
        return Round(self.state, self.moves)

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return not self.state.to_move or len(self.moves) >= PLAYOUT_MOVES

    def current_player(self) -> int:
        return (self.state.to_move or 0) - 1

    def legal_actions(self, _player: int = 0) -> list[int]:
        return [ACTIONS[move] for move in ENGINE.moves(self.state)]

    def apply_action(self, action: int) -> None:
        self.state = ENGINE.apply(self.state, MOVES[action], UNTRACED)
        self.moves += (action,)

    def information_state_string(self) -> object:
        return self.state.hands[self.current_player()], self.moves

    def returns(self) -> list[int]:
        first, second = self.state.match.score
        return [first - second, second - first] * 2


class OurPlayouts:
    """Values a leaf as `search` does, which is quicker and wiser than OpenSpiel's random play."""

    def prior(self, leaf: Round) -> list[tuple[int, float]]:
        actions = leaf.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]

    def evaluate(self, leaf: Round) -> list[int]:
        return Round(_PLAYOUT(leaf.state, 1, _UNUSED, PLAYOUT_MOVES)).returns()


def _ismcts_move(state: State, simulations: int, evaluator: Any, rng: Random, random: Any) -> str:
    bot = ismcts.ISMCTSBot(GAME, evaluator, _UCT, simulations, random_state=random)
    assert state.to_move
    sample = ENGINE.sampler(ENGINE.view(state, state.to_move))
    bot.set_resampler(lambda _state, _player: Round(sample(rng)))
    return MOVES[int(bot.step(Round(state)))]


def ismcts_match(evaluator: Any) -> EqualTimeMatch:
    random = numpy.random.RandomState(0)

    def rival(state: State, simulations: int, rng: Random) -> str:
        return _ismcts_move(state, simulations, evaluator, rng, random)

    return EqualTimeMatch(ENGINE, rival, first_simulations=100)


def against_ismcts(rounds: int = 200) -> Iterator[Row]:
    evaluator = mcts.RandomRolloutEvaluator(random_state=numpy.random.RandomState(1))
    match = ismcts_match(evaluator).play(rounds)
    yield Row(
        "Olenon rounds won by search against OpenSpiel's ISMCTS",
        str(match),
        match.rate.value >= 0.6,
    )


def against_ismcts_with_our_playouts(rounds: int = 200) -> Iterator[Row]:
    yield Row("… when ISMCTS is lent our playouts", str(ismcts_match(OurPlayouts()).play(rounds)))
