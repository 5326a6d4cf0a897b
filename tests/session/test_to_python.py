"""`to_python` gives source that rebuilds any position in a kernel that has imported nothing."""

import json
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabletop_widgets import Geronimo, Olenon, load
from tabletop_widgets.game import game_of, record_of
from tests.support.games import HANDS, VARIANTS, new_game, race, walk


def rebuilt(game, **known):
    exec(game.to_python(), known)
    return known["game"]


def facts(game):
    record = record_of(game)
    views = [game.view(seat) for seat in [*range(1, record.engine.players + 1), "spectator", "all"]]
    return type(game), game.to_dict(), views, record.names, game.legal_moves(), game.next_move


def played(variant, seed, moves):
    *_earlier, game = islice(walk(new_game(variant, seed), seed), moves + 1)
    return game


WAYS = {
    "dealt": lambda game: game,
    "a position": lambda game: type(game).position(**game.to_dict()),
    "redealt": lambda game: game.redeal(seed=1) if game.to_move else game,
}


@given(
    st.sampled_from([*VARIANTS]),
    st.integers(-5, 1000),
    st.integers(0, 90),
    st.sampled_from([*WAYS]),
    st.integers(0, 4),
    st.booleans(),
)
def test_any_game_comes_back_and_goes_on_alike(variant, seed, moves, way, later, undone):
    *_earlier, game = islice(walk(WAYS[way](played(variant, seed, moves))), later + 1)
    if undone and later and game.turns and way != "redealt":
        game.undo()
    twin = rebuilt(game)
    assert facts(twin) == facts(game)
    for one in (game, twin):
        for _step in islice(walk(one), 40):
            pass
    assert facts(twin) == facts(game)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_finished_game_comes_back_with_its_moves_or_as_a_position(variant):
    game = new_game(variant, 2).autoplay("greedy")
    assert rebuilt(game).transcript() == game.transcript()
    bare = type(game).position(**game.to_dict())
    assert facts(rebuilt(bare)) == facts(bare)


@pytest.mark.parametrize(
    "game",
    [
        race("grass red+1", path={5: "?blue+3"}).after("grass"),
        race("grass red+1", path={5: "?blue+3"}).after("grass", "replace 5 red+1"),
        race("brain red+1").after("brain", "trade player 2"),
        Olenon.position(hands=HANDS).after("player 3 says 0 0", "6", "pass", "3", "pass"),
        Olenon(seed=1, names=["O'Neil", 'The "Ace"', "back\\slash {x}", "'''\"\"\" 花"]),
        Geronimo(2, seed=1, deck={"red+1": 9, "blue+12": 9, "brain": 2}).after(),
        Geronimo.position(hands=["?", "?"], deck={"red+1": 9, "blue+2": 9}),
        Olenon.position(hands=["5 ? ?"], overfill=True, seed=4),
    ],
)
def test_choices_memories_names_and_decks(game):
    assert facts(rebuilt(game)) == facts(game)


def test_a_file_whose_deal_is_not_its_seeds(tmp_path):
    game = Olenon(seed=7).autoplay("greedy")
    game.save(path := tmp_path / "game.json")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"seed": 8}))
    assert facts(rebuilt(load(path))) == facts(load(path))


def test_it_says_so_when_memories_are_older_than_the_game():
    record = record_of(Olenon.position(hands=HANDS).after("player 3 says 0 0"))
    forked = game_of(record.fork(record.state))
    assert "# What the players remembered" in forked.to_python()
    assert rebuilt(forked).to_dict() == forked.to_dict()
    assert "#" not in game_of(record).to_python()


def test_only_what_is_needed_is_written():
    source = Olenon.position(hands=["1 5", "2", "3", "4"], middle="5").to_python()
    assert source.endswith("game = Olenon.position(hands=[[1, 5], [2], [3], [4]], middle=[5])")
    assert max(map(len, Olenon(seed=7).autoplay().to_python().splitlines())) <= 88


def test_a_game_of_an_earlier_kit_and_one_that_no_module_offers(monkeypatch):
    from tabletop_widgets.engine.registry import ENGINES

    monkeypatch.setitem(ENGINES, "brink", ENGINES["brink"])  # The import takes its place.
    from tests.releases.b8af5d1.brink import Brink

    game = Brink(seed=3).autoplay()
    assert facts(rebuilt(game)) == facts(game)
    monkeypatch.setattr(Brink, "__module__", "a cell")
    assert facts(rebuilt(game, Brink=Brink)) == facts(game)
