"""The table's Python half: traits, commands and what is sent."""

import gc
import json
import subprocess
import sys
import threading
import weakref
from base64 import b64encode

import ipywidgets
import pytest
import traitlets

from tabletop_widgets import Geronimo, Olenon

from .helpers import HANDS, SAMPLES, cases, race, send


@pytest.fixture
def game():
    return Olenon.position(hands=HANDS)


def test_importing_the_package_loads_no_jupyter():
    code = "import sys, tabletop_widgets; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"anywidget", "ipywidgets", "IPython", "traitlets", "tqdm"} & set(loaded)


def test_step_is_a_trait_that_follows_moves_and_links(game):
    table, slider = game.show(), ipywidgets.IntSlider(max=99)
    traitlets.link((table, "step"), (slider, "value"))
    game.play("6")
    game.play("pass")
    assert (table.step, slider.value, table.last_step) == (3, 3, 3)
    slider.value = 1
    assert "leads a 6" in repr(table)
    table.step = -1
    game.undo()
    assert table.step == 1
    with pytest.raises(ValueError, match="seat must be a whole number from 1 to 4"):
        table.seat = 5
    with pytest.raises(ValueError, match="step must be"):
        game.show(step=9)


def test_stale_and_repeated_clicks_change_nothing(game):
    host = game.show()._host
    click = {"do": "play", "game": 0, "head": 0, "node": 0, "move": "5 5"}
    assert host.handle(click) == {}
    assert "moved on" in host.handle(click)["notice"]
    assert "moved on" in host.handle(click | {"head": 1, "node": 7})["notice"]
    send(host, "new", answers={})
    assert "moved on" in host.handle(click)["notice"]
    assert [turn.move for turn in game.turns] == ["5 5"]
    assert "went wrong" in host.handle({"do": "nonsense"})["error"]


def test_clicks_and_a_running_cell_never_corrupt_the_game():
    game = Olenon(seed=1, points=3)
    hosts = [game.show()._host for _ in range(2)]

    def click(host):
        while moves := game.legal_moves():
            assert "error" not in send(host, "play", move=moves[0])

    threads = [threading.Thread(target=click, args=(host,)) for host in hosts]
    for thread in threads:
        thread.start()
    while game.to_move:
        with game._record.lock:
            for move in game.legal_moves()[-1:]:
                game.play(move)
    for thread in threads:
        thread.join()
    replay = Olenon(seed=1, points=3).after(*(turn.move for turn in game.turns))
    assert replay.to_dict() == game.to_dict()
    assert len(game._record.tree.nodes) == len(game.turns) + 1


def test_branches_are_kept_switched_and_deleted(game):
    game = game.after("5 5", "6 6")
    host = game.show()._host
    send(host, "play", node=1, move="5")
    assert [turn.move for turn in game.turns] == ["5 5", "5"]
    send(host, "branch", node=2)
    assert game.last_turn.move == "6 6"
    send(host, "delete", node=2)
    assert game.last_turn.move == "5"
    assert "6 6" not in game.transcript()
    assert "cannot be deleted" in send(host, "delete", node=0)["error"]


def test_a_failing_bot_is_shown_and_the_move_stays(game):
    host = game.show(seat=1, bots=lambda view: 1 / 0)._host
    send(host, "play", move="5")
    assert (
        host.status()["trouble"]
        == "The bot playing Player 2 failed: ZeroDivisionError: division by zero"
    )
    assert (game.last_turn.move, host.status()["botToMove"]) == ("5", True)


def test_a_preview_stops_at_a_face_down_card():
    game = race("red+2", path={2: "blue+3", 3: "?green+3"})
    offer = send(game.show(seat=1)._host, "pick", picks=["hand:1:red+2"])["offer"]
    assert (
        offer["text"] == "Red goes to place 2. Blue goes to place 3."
        " The card there is face down, so who knows?"
    )
    assert (
        "Green goes to place 4"
        in send(game.show()._host, "pick", picks=["hand:1:red+2"])["offer"]["text"]
    )


@pytest.mark.parametrize(
    ("middle", "cards", "action"),
    [
        ("", "0", "Lead a 0"),
        ("6", "0", "Reboot with a 0"),
        ("2 2", "55", "Update with two 5s"),
        ("5", "5", "Olenon: add a 5"),
    ],
)
def test_the_button_names_the_action(middle, cards, action):
    host = Olenon.position(hands=["0 5 5"], middle=middle).show()._host
    assert (
        send(host, "pick", picks=[f"hand:1:{card}" for card in cards])["offer"]["action"] == action
    )


def test_the_editor_moves_pieces_and_leaves_the_game_alone():
    game = race("red+2 brain", 3, path={3: "?blue+1"})
    before, table = game.to_dict(), game.show()
    host = table._host
    send(host, "edit")
    for picks in (
        ["hand:1:brain", "place:3"],
        ["lemming:red", "place:3"],
        ["trade:player 1", "trade:center 1"],
        ["place:3", "place:4"],
        ["hand:1:red+2", "trade:player 2"],
    ):
        assert send(host, "change", picks=picks) == {}
    position = table.game.to_dict()
    assert (position["path"][3], position["lemmings"]["red"], position["center"]) == (
        "brain",
        3,
        ["red"],
    )
    assert position["hands"][:2] == [["blue+1"], ["red+2", "green+1"]]
    send(host, "change", picks=["lemming:blue", "place:3"])
    assert "only zombies share" in host.status()["editor"]["problems"][0]
    assert "Mend the problems" in send(host, "edited")["error"]
    send(host, "back")
    assert table.game is game
    assert game.to_dict() == before


def test_opening_a_bad_file_keeps_the_game(game):
    table = game.show(seat=4)
    assert "not valid JSON" in send(table._host, "open", data=b64encode(b"oops").decode())["error"]
    assert table.game is game
    send(table._host, "open", data=b64encode((SAMPLES / "geronimo-v1.json").read_bytes()).decode())
    assert isinstance(table.game, Geronimo)
    assert table.seat == 1


def test_a_late_move_costs_no_more_bytes_than_an_early_one():
    cycle = cases("olenon")[-1]
    game = Olenon.position(**cycle["position"])
    table, sizes = game.show(), []
    table.observe(lambda change: sizes.append(len(json.dumps(change.new))), "_update")
    for move in cycle["moves"] * 26:
        game.play(move)
    assert sizes[504] <= sizes[4]


def test_closing_a_table_frees_it(game):
    table = game.show()
    ghost = weakref.ref(table)
    table.close()
    del table
    gc.collect()
    assert ghost() is None
    assert game._record.listeners == []
