"""How hints and reviews play a guessed deal out."""

from itertools import product
from random import Random

import pytest

from tabletop_widgets import Olenon
from tabletop_widgets.analysis.coach.advice import Coaching
from tabletop_widgets.analysis.playouts import Playouts
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.trace import UNTRACED
from tabletop_widgets.game import record_of
from tabletop_widgets.games.olenon.engine import OlenonEngine

SWITCHES = [one.name for one in OlenonEngine.settings if isinstance(one.default, bool)]


def under_every_house_rule():
    """Each position of a random round, for every way to set the switches."""
    for seed, values in enumerate(product([False, True], repeat=len(SWITCHES))):
        engine, rng = OlenonEngine(**dict(zip(SWITCHES, values, strict=True))), Random(seed)
        state = Record(engine, seed).state
        for _ in range(60):
            if state.to_move:
                yield engine, state
                state = engine.apply(state, rng.choice(engine.moves(state)), UNTRACED)


@pytest.mark.parametrize(
    ("hands", "table", "move"),
    [
        (["0 3 3 5", "1 1", "2 2", "4 4"], {}, "0"),
        (["0 0 3 3 3", "1 1", "2 2", "4 4"], {}, "0 0"),
        (["0 3 3 5", "1", "2 2", "4 4"], {}, "3 3"),
        (["0 3 3 5", "1 1", "2 2", "4"], {}, "3 3"),
        (["0 3 3 5", "1 1", "2", "4 4"], {}, "0"),
        (["0 3 5", "1", "2 2", "4 4"], {}, "5"),
        (["0 3 5", "1", "2 2", "4 4"], {"middle": "3"}, "3"),
        (["0 4 5", "1", "2 2", "4 4"], {"middle": "3"}, "5"),
        (["0 4 5", "1", "2 2", "4 4"], {"middle": "3", "passed": [None, 3, None, None]}, "4"),
        (["0 1", "1", "2 2", "4 4"], {"middle": "3"}, "pass"),
    ],
)
def test_it_plays_all_of_the_lowest_unless_an_opponent_must_be_blocked(hands, table, move):
    record = record_of(Olenon.position(hands=hands, to_move=1, **table))
    assert record.engine.playout_move(record.state, 1, Random(0)) == move


def test_its_move_is_legal_and_advised_under_any_house_rules():
    for engine, state in under_every_house_rule():
        advised = Coaching.of(engine).advised(engine.view(state, state.to_move), without=["six"])
        assert [engine.playout_move(state, 1, Random(0))] == [*advised], engine.options


@pytest.mark.parametrize("most", [3, 150])
def test_a_playout_is_the_same_with_and_without_its_shortcut(most):
    for engine, state in [*under_every_house_rule()][::5]:
        quick, slow = (
            way.playout(state, 1, Random(0), most)
            for way in (Playouts.of(engine), Playouts(engine))
        )
        assert quick == slow != state
