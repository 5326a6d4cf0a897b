"""The PettingZoo environments. The example that learns is in docs/agents.md."""

import subprocess
import sys
from random import Random
from xml.etree import ElementTree

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from examples.brink import Brink
from tabletop_widgets import Geronimo, IllegalMove, Olenon
from tabletop_widgets.envs import env
from tests.support.games import VARIANTS
from tests.support.secrecy import reshuffled

GAMES = {name: variant for name, variant in VARIANTS.items() if name != "brink"}
GAMES["own-deck"] = Geronimo, {"players": 2, "deck": {"red+5": 9, "blue-1": 4, "grass": 6}}
every_game = pytest.mark.parametrize(("kind", "options"), GAMES.values(), ids=GAMES)


def play(table, seed):
    """Random actions to the end. Yields before each, and leaves each agent's reward in `paid`."""
    rng, table.paid = Random(seed), {}
    table.reset(seed=seed)
    for agent in table.agent_iter():
        seen, reward, over, stopped, _ = table.last()
        table.paid[agent] = table.paid.get(agent, 0) + reward
        yield agent, seen
        table.step(None if over or stopped else rng.choice(np.flatnonzero(seen["action_mask"])))


# PettingZoo excuses only its own card games, by name, for observations that carry a mask.
@pytest.mark.filterwarnings("ignore:Observation (space for each|is not a NumPy)")
@every_game
def test_pettingzoos_own_tests_pass(kind, options):
    api_test(env(kind, **options), num_cycles=100)
    seed_test(lambda: env(kind, **options), num_cycles=50)


@every_game
def test_masks_are_the_legal_moves_and_rewards_go_to_the_winners(kind, options):
    table = env(kind, **options)
    for seed in range(3):
        for agent, seen in play(table, seed):
            assert table.observation_space(agent).contains(seen)
            allowed = [table.moves[n] for n in np.flatnonzero(seen["action_mask"])]
            assert sorted(allowed) == sorted(table.game.legal_moves())
            assert table.game.to_move in (int(agent[-1]), None)
        won = table.game.winners
        assert [*map(table.paid.get, table.possible_agents)] == [
            (1 if seat in won else -1) * bool(won) for seat in range(1, len(table.paid) + 1)
        ]
        same = kind(seed=seed, **options).after(*(turn.move for turn in table.game.turns))
        assert same.to_dict() == table.game.to_dict()


@pytest.mark.parametrize("kind", [Olenon, Geronimo])
def test_an_observation_holds_nothing_unseen(kind):
    table = env(kind)
    steps = play(table, 11)
    for _ in range(10):
        next(steps)
    mine, theirs = (table.observe(agent)["observation"] for agent in ("player_1", "player_2"))
    moves = [turn.move for turn in table.game.turns]
    table.unwrapped.game = reshuffled(table.game, 1, Random(1)).after(*moves)
    assert np.array_equal(table.observe("player_1")["observation"], mine)
    assert not np.array_equal(table.observe("player_2")["observation"], theirs)


def test_the_numbers_stay_in_the_order_that_the_manual_gives():
    table = env(Olenon)
    table.reset()
    table.unwrapped.game = Olenon.position(hands=["0 0 0 5 5", "1 6 6"], score=[0, 1]).after("5")
    seen = table.observe("player_2")["observation"]
    assert [*seen[:14]] == pytest.approx([0, 0.2, 0, 0, 0, 0, 0.5, 0, 0, 0, 0, 0, 0.25, 0])
    assert [*seen[21:25], *seen[75:79]] == [3 / 32, 1, 0, 0.5, 4 / 32, 0, 1, 0]
    tables = [table, *(env(Geronimo, players=n) for n in (2, 3, 4, 5))]
    sizes = [(len(t.moves), *t.observation_space("player_1")["observation"].shape) for t in tables]
    assert sizes == [(33, 93), (315, 503), (315, 538), (315, 573), (518, 881)]


def test_a_seed_fixes_later_resets_which_differ():
    def deals():
        table = env(Olenon)
        table.reset(seed=np.int64(4))
        return [table.reset() or table.game.view("all") for _ in range(3)]

    assert deals() == deals()
    assert len({*deals()}) == 3


def test_a_long_game_is_truncated_with_no_reward():
    table = env(Olenon, max_moves=5)
    assert len([*play(table, 0)]) == 5 + 4
    assert ({*table.paid.values()}, len(table.game.turns)) == ({0}, 5)


def test_rendering(capsys):
    tables = {mode: env(Geronimo, render_mode=mode) for mode in ("ansi", "svg", "human", None)}
    for table in tables.values():
        steps = play(table, 0)
        next(steps), next(steps)
    said = table.game.last_turn.steps[0].text
    assert said in capsys.readouterr().out
    assert said in tables["ansi"].render()
    assert ElementTree.fromstring(tables["svg"].render()).tag.endswith("svg")
    with pytest.raises(ValueError, match="render_mode"):
        table.render()


def test_a_bad_action_is_refused_and_changes_nothing():
    table = env(Olenon)
    table.reset(seed=7)
    with pytest.raises(IllegalMove, match="no card to take"):
        table.step(table.moves.index("pass"))
    for action in (-1, 33, None, 1.5, "pass"):
        with pytest.raises(ValueError, match="An action"):
            table.step(action)
    assert (table.game.turns, table.agent_selection) == ([], "player_1")


@pytest.mark.parametrize(
    ("kind", "options", "cause"),
    [
        (Brink, {}, "Brink has no environment"),
        (Olenon(seed=1), {}, "a game's class"),
        (Geronimo, {"players": 6}, "players"),
        (Olenon, {"render_mode": "rgb_array"}, "render_mode"),
        (Olenon, {"max_moves": 10**9}, "max_moves"),
    ],
)
def test_bad_settings_are_refused(kind, options, cause):
    with pytest.raises(ValueError, match=cause):
        env(kind, **options)


def test_nothing_else_needs_the_extra():
    code = "import sys, tabletop_widgets as t; t.Olenon().odds(bool, deals=2)"
    code += "; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
