"""The table's Python half: traits, commands and what is sent."""

import gc
import json
import subprocess
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import ipywidgets
import pytest
import traitlets

from tabletop_widgets import Geronimo, Olenon, load
from tabletop_widgets.lessons import Course
from tests.support.games import HANDS, SAMPLES, VARIANTS, cases, new_game, race, walk
from tests.support.page import Page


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


def test_a_seat_that_does_not_exist_is_refused_even_while_notifications_are_held(game):
    table = game.show(seat=2)
    with pytest.raises(ValueError, match="from 1 to 4"), table.hold_trait_notifications():
        table.seat = 9
    assert table.seat == 2


def test_stale_and_repeated_clicks_change_nothing(game):
    page = Page(game.show())
    click = {"game": 0, "head": 0, "node": 0, "move": "5 5"}
    assert page.send("play", **click) == {}
    assert "moved on" in page.send("play", **click)["notice"]
    assert "moved on" in page.send("play", **click | {"head": 1, "node": 7})["notice"]
    page.send("new", answers={})
    assert "moved on" in page.send("play", **click)["notice"]
    assert [turn.move for turn in game.turns] == ["5 5"]


def test_a_command_that_is_sent_again_runs_once_and_is_answered_again(game):
    page = Page(game.show())
    page.losing, message = True, page.message("play", move="5 5")
    page.deliver(message)
    page.losing = False
    assert page.deliver(message) == {}
    assert page.received[-1]["latest"] > page.number
    page.send("sync")
    assert (page.head["move"], page.cue[:2], len(game.turns)) == ("5 5", [1, 1], 1)


def test_a_step_reported_before_the_latest_move_is_ignored(game):
    table = game.after("5 5").show()
    page = Page(table)
    seen = page.number
    page.send("step", step=0, seen=seen)
    assert (table.step, page.number) == (0, seen)
    table.game.play("6 6")
    page.send("step", step=1, seen=seen)
    assert table.step == 2


def test_clicks_and_a_running_cell_never_corrupt_the_game():
    game = Olenon(seed=1, points=3)
    pages = [Page(game.show()) for _ in range(2)]

    def click(page):
        while moves := game.legal_moves():
            assert "error" not in page.send("play", move=moves[0])

    with ThreadPoolExecutor() as pool:
        clicking = [pool.submit(click, page) for page in pages]
        while game.to_move:
            with game._record.lock:
                for move in game.legal_moves()[-1:]:
                    game.play(move)
    for future in clicking:
        future.result()  # Or a failure in a thread would go unseen.
    replay = Olenon(seed=1, points=3).after(*(turn.move for turn in game.turns))
    assert replay.to_dict() == game.to_dict()
    assert len(game._record.tree.nodes) == len(pages[0].script.moves) == len(game.turns) + 1


def test_branches_are_kept_switched_and_deleted(game):
    game = game.after("5 5", "6 6")
    page = Page(game.show())
    page.send("play", node=1, move="5")
    assert [turn.move for turn in game.turns] == ["5 5", "5"]
    page.send("branch", node=2)
    assert game.last_turn.move == "6 6"
    page.send("delete", node=2)
    assert game.last_turn.move == "5"
    assert "6 6" not in game.transcript()
    assert "cannot be deleted" in page.send("delete", node=0)["error"]


def test_a_failing_bot_is_shown_and_the_move_stays(game):
    page = Page(game.show(seat=1, bots=lambda view: 1 / 0))
    page.send("play", move="5")
    assert (
        page.status["trouble"]
        == "The bot playing Player 2 failed: ZeroDivisionError: division by zero"
    )
    assert (game.last_turn.move, page.status["botToMove"]) == ("5", True)


def test_the_page_is_handed_each_moves_words_and_preview_ahead():
    game = race("red+2", path={2: "blue+3", 3: "?green+3"})
    offer = Page(game.show(seat=1)).head["offers"]["hand:1:red+2"]
    assert (offer["action"], offer["move"]) == ("Play red +2", "red+2")
    assert "face down" in offer["text"]
    assert "green" not in offer["text"].lower()
    assert "place 4" in Page(game.show()).head["offers"]["hand:1:red+2"]["text"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_move_that_is_picked_has_an_offer(variant):
    page = Page(new_game(variant, 1).show())
    for game in islice(walk(page.widget.game), 40):
        offered = {offer.get("move") for offer in page.head["offers"].values()}
        assert offered - {None} == set(game.legal_moves()) - {"pass"}
    page.send("offers", node=0)
    assert page.script.moves[0]["offers"]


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
    page = Page(Olenon.position(hands=["0 5 5"], middle=middle).show())
    assert page.offer(*(f"hand:1:{card}" for card in cards))["action"] == action


def test_the_editor_moves_pieces_and_leaves_the_game_alone():
    game = race("red+2 brain", 3, path={3: "?blue+1"})
    before, table = game.to_dict(), game.show()
    page = Page(table)
    page.send("edit")
    for picks in (
        ["hand:1:brain", "place:3"],
        ["lemming:red", "place:3"],
        ["trade:player 1", "trade:center 1"],
        ["place:3", "place:4"],
        ["hand:1:red+2", "trade:player 2"],
    ):
        assert page.send("rearrange", piece=picks[0], target=picks[1]) == {}
    position = table.game.to_dict()
    assert (position["path"][3], position["lemmings"]["red"], position["center"]) == (
        "brain",
        3,
        ["red"],
    )
    assert position["hands"][:2] == [["blue+1"], ["red+2", "green+1"]]
    page.send("rearrange", piece="lemming:blue", target="place:3")
    assert "only zombies share" in page.status["editor"]["problems"][0]
    assert "Mend the problems" in page.send("edited")["error"]
    page.send("back")
    assert table.game is game
    assert game.to_dict() == before


def test_a_position_that_is_impossible_is_answered_and_never_becomes_the_game(game, tmp_path):
    page = Page(game.show())
    page.send("edit")
    assert page.send("set", field=page.field("Middle"), value="5 6") == {}
    assert "The middle mixes numbers" in " ".join(page.status["editor"]["problems"])
    page.send("set", field=page.field("Player 1"), value="1 1 1 1 1 1")
    page.widget.game.save(tmp_path / "game.json")
    assert load(tmp_path / "game.json").to_dict() == game.to_dict()


def test_editing_an_example_with_more_players_plays_on():
    page = Page(Geronimo(3, seed=1).show(seat=1, bots="greedy"))
    page.send("example", rule="infection")
    page.send("edit")
    page.send("set", field=page.field("Player 5"), value="blue+1")
    page.send("set", field=page.field("To move"), value="4")
    assert page.send("edited") == {}
    assert page.send("play", move=page.widget.game.legal_moves()[0]) == {}
    assert page.widget.game.turns[0].player == 5


def test_only_house_rules_that_fit_the_position_are_offered():
    game = Olenon(seed=3).autoplay("greedy")
    page = Page(game.show())
    for node in (0, len(game.turns)):
        keys = [choice["key"] for choice in page.send("choices", node=node)["choices"]]
        assert ("points=1" in keys) == (node == 0)
        for key in keys:
            assert page.send("compare", node=node, choice=key)["comparison"].count("<img") == 2


def test_a_branch_inside_a_branch_comes_back_as_it_was_last_played(game):
    page = Page(game.after("5 5", "6 6").show())
    page.send("play", node=1, move="5")
    page.send("play", node=0, move="1")
    page.send("branch", node=1)
    assert [turn.move for turn in page.widget.game.turns] == ["5 5", "5"]


def test_opening_a_bad_file_keeps_the_game(game):
    page = Page(game.show(seat=4))
    assert "not valid JSON" in page.open(b"oops")["error"]
    assert page.widget.game is game


@pytest.mark.parametrize(
    "seating", [{"seat": 2, "bots": "search"}, {"hot_seat": True}, {"seat": "spectator"}]
)
def test_a_downloaded_game_comes_back_with_its_seating(seating):
    first, second = (
        Page(Olenon(seed=1).show(**seating)),
        Page(Geronimo(2).show(seat=1, bots="random")),
    )
    second.open(first.send("save")["download"]["text"].encode())
    assert (
        second.widget._viewer.session.seated_game.plan
        == first.widget._viewer.session.seated_game.plan
    )


def test_a_file_with_no_seating_asks_before_it_shows_a_hand(game):
    page = Page(game.show(seat=4))
    page.open((SAMPLES / "geronimo-v1.json").read_bytes())
    assert (page.widget.seat, len(page.status["unseated"]["seats"])) == ("spectator", 3)
    assert "error" in page.send("look", seat="1")
    page.send("sit", answers={"bot1": "search", "bot2": "person", "bot3": "random"})
    assert page.widget._viewer.session.seated_game.plan == (2, ("search", None, "random"), False)


def test_a_late_move_costs_no_more_bytes_than_an_early_one():
    cycle = cases("olenon")[-1]
    game = Olenon.position(**cycle["position"])
    page = Page(game.show())
    page.sizes.clear()
    for move in cycle["moves"] * 26:
        game.play(move)
    # Only the numbers in it are longer.
    assert page.sizes[504] <= page.sizes[24] + 20


def test_a_table_that_nobody_sees_draws_nothing_and_catches_up_when_seen(game, monkeypatch):
    drawn, draw = [], game._engine.draw
    tables = [game.show() for _ in range(3)]
    page = Page(tables[0])
    page.send("sleep")
    monkeypatch.setattr(game._engine, "draw", lambda *given: drawn.append(1) or draw(*given))
    game.play("5 5")
    assert (drawn, tables[1].step) == ([], 1)
    page.send("hello")
    assert (page.head["move"], page.cue[0]) == ("5 5", 1)


def test_closing_a_table_frees_it(game):
    table = game.show()
    ghost = weakref.ref(table)
    table.close()
    del table
    gc.collect()
    assert ghost() is None
    assert game._record.listeners == []


@pytest.mark.parametrize("name", ["olenon-out", "geronimo-brain"])
def test_the_learners_seat_says_you_though_all_cards_are_open(name):
    def says_you(table):
        return ">You<" in json.dumps(Page(table).script.pool)

    lesson = Course(None).show(name)
    assert (lesson.seat, says_you(lesson), says_you(lesson.game.show())) == ("all", True, False)
