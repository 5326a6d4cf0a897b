"""`search` against OpenSpiel's Python ISMCTS, with the same CPU time, in rounds of Olenon."""

import time
from collections.abc import Iterator
from random import Random
from typing import Any

import numpy
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from tabletop_widgets import Olenon
from tabletop_widgets.analysis.coach.bots import chooser
from tabletop_widgets.analysis.coach.search import PLAYOUT_MOVES, percent
from tabletop_widgets.analysis.intervals import share
from tabletop_widgets.analysis.playouts import Playouts
from tabletop_widgets.engine.trace import UNTRACED
from tabletop_widgets.game import record_of
from tabletop_widgets.games.olenon.engine import OlenonEngine
from tabletop_widgets.games.olenon.rules.state import DECK, PASS, State, sets_in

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


def _match(rounds: int, evaluator: Any) -> tuple[float, str]:
    """Each deal is played twice, with the teams changed over."""
    search, rng, random = chooser(ENGINE, "search"), Random(0), numpy.random.RandomState(0)
    # Each side starts as if it had made one choice, so that there is a rate to go by.
    spent, choices, simulated, wins = [0.05, 0.05], [1, 1], 100, 0
    for number in range(rounds):
        state, ours = record_of(Olenon(seed=number // 2, points=1)).state, number % 2
        for _ in range(1000):
            if not state.to_move:
                break
            move, *others = ENGINE.moves(state)
            if others:
                theirs, started = (state.to_move - 1) % 2 != ours, time.process_time()
                if theirs:
                    # As many simulations as fit in the time that `search` takes for a choice.
                    simulations = max(20, round(spent[0] / choices[0] * simulated / spent[1]))
                    move = _ismcts_move(state, simulations, evaluator, rng, random)
                    simulated += simulations
                else:
                    move = search(state, rng)
                spent[theirs] += time.process_time() - started
                choices[theirs] += 1
            state = ENGINE.apply(state, move, UNTRACED)
        wins += state.match.score[ours]
    rate = share(wins, rounds)
    each = [
        f"{1000 * seconds / count:.0f} ms" for seconds, count in zip(spent, choices, strict=True)
    ]
    effort = f"a choice takes {each[0]} and {each[1]} ({simulated // choices[1]} simulations)"
    return rate.value, f"{percent(rate)} of {rounds}; {effort}"


def against_ismcts(rounds: int = 200) -> Iterator[Row]:
    evaluator = mcts.RandomRolloutEvaluator(random_state=numpy.random.RandomState(1))
    rate, told = _match(rounds, evaluator)
    yield Row("Olenon rounds won by search against OpenSpiel's ISMCTS", told, rate >= 0.6)


def against_ismcts_with_our_playouts(rounds: int = 200) -> Iterator[Row]:
    yield Row("… when ISMCTS is lent our playouts", _match(rounds, OurPlayouts())[1])
