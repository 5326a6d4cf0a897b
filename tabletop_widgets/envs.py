"""The games as PettingZoo environments. This needs the extra: `tabletop-widgets[envs]`."""

from operator import index
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from . import limits
from .analysis.encoding import Encoding
from .engine.annotations import transcript
from .engine.chance import read_seed
from .engine.record import Record
from .game import Game, engine_of, game_of, record_of
from .session.stills.still import step_svg
from .text.messages import _
from .text.reading import one_of, whole
from .text.words import quoted

__all__ = ["env"]

Observation = dict[str, Any]


class _Environment(AECEnv[str, Observation, int | None]):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "render_modes": ["ansi", "human", "svg"],
        "is_parallelizable": False,
    }
    game: Game

    def __init__(
        self, kind: type[Game], render_mode: str | None, max_moves: int, options: dict[str, Any]
    ) -> None:
        super().__init__()
        self._kind, self._engine = kind, engine_of(kind)(**options)
        self._encoding = Encoding.of(self._engine)
        self.moves = tuple(self._encoding.moves())
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self._max_moves = whole(max_moves, "max_moves", 1, limits.MOVES)
        self._seeds = Random()
        self.metadata = {**self.metadata, "name": f"{self._engine.name}_v0"}  # type: ignore[misc]
        modes = self.metadata["render_modes"]
        self.render_mode = (
            None if render_mode is None else one_of(render_mode, "render_mode", modes)
        )
        self._seats = {f"player_{n}": n for n in range(1, self._engine.players + 1)}
        self.possible_agents = [*self._seats]
        size = len(self._encoding.features(self._engine.view(Record(self._engine, 0).state, 1)))
        self.action_spaces = {agent: spaces.Discrete(len(self.moves)) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed gives the deal that it gives the game, and fixes those of later resets."""
        if seed is None:
            seed = self._seeds.randrange(limits.SEED)
        else:
            seed = read_seed(seed)
            self._seeds = Random(seed)
        self.game = game_of(Record(self._engine, seed), self._kind)
        self.agents = [*self.possible_agents]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = f"player_{self.game.to_move}"
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        view = self.game.view(self._seats[agent])
        mask = np.zeros(len(self.moves), np.int8)
        mask[[self._actions[move] for move in view.legal_moves]] = 1
        features = np.array(self._encoding.features(view), np.float32)
        return {"observation": features, "action_mask": mask}

    def _move(self, action: Any) -> str:
        number = index(action) if hasattr(action, "__index__") else action
        return self.moves[whole(number, _("An action"), 0, len(self.moves) - 1)]

    def step(self, action: int | None) -> None:
        agent, game = self.agent_selection, self.game
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        game.push(self._move(action))
        if game.to_move:
            self.agent_selection = f"player_{game.to_move}"
            if record_of(game).tree.head.depth >= self._max_moves:
                self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.terminations = dict.fromkeys(self.agents, True)
            if won := game.winners:
                self.rewards = {a: 1.0 if n in won else -1.0 for a, n in self._seats.items()}
                self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """With all cards open: it is for the person who watches, and not for an agent."""
        record = record_of(self.game)
        if self.render_mode == "svg":
            return step_svg(record, "all", -1)
        if self.render_mode == "ansi":
            return str(transcript(record))
        if self.render_mode == "human":
            print(repr(self.game.last_turn))
            return None
        raise ValueError(_("To render, give env a render_mode, such as {mode}.", mode="'ansi'"))

    def close(self) -> None:
        """Nothing is held open."""


def env(
    game: type[Game],
    *,
    render_mode: str | None = None,
    max_moves: int = limits.BOT_MOVES,
    **house_rules: Any,
) -> Any:
    """A PettingZoo AEC environment. Action `n` is the move `moves[n]`, and `game` is in play.

    >>> race = env(Geronimo, players=5)
    >>> race.reset(seed=0)
    >>> len(race.agents), race.moves[0]
    (5, 'red+1')
    """
    if not (isinstance(game, type) and issubclass(game, Game)):
        raise ValueError(
            _("env needs a game's class, such as Olenon, not {value}.", value=quoted(game))
        )
    return OrderEnforcingWrapper(_Environment(game, render_mode, max_moves, house_rules))
