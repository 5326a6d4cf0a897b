"""Side lines stop before they show a seat what its own line has not."""

import json
import re
from base64 import b64encode
from html import unescape

import pytest

from examples.brink import Brink
from tabletop_widgets import Olenon
from tabletop_widgets.lessons import embed
from tests.support.games import SAMPLES, race
from tests.support.page import Page, Store


def tried(game, *lines):
    """Each line from the start. The last is the one in play."""
    for line in lines:
        for _ in game.turns:
            game.undo()
        for move in line:
            game.play(move)
    return game


def olenon(*lines):
    return tried(Olenon.position(hands=["1 5 5", "2 6 6", "0 0 3", "4 4"]), *lines)


def in_transcript(game, seat, **more):
    return re.findall(r"^Turn \d+, Player \d: (.*)", game.transcript(seat, **more), re.MULTILINE)


def in_store(store):
    return [move["move"] for move in store.script.moves.values()][1:]


def in_page(html):
    return in_store(Store(json.loads(re.search(r'id="data">(.*?)</script>', html)[1])))


def test_an_undone_move_is_kept_from_other_seats_unless_branches_are_asked_for(tmp_path):
    game, path = olenon(["5 5", "6 6"], ["5 5"]), tmp_path / "game.html"
    for seat, more, moves in [
        (1, {}, ["5 5"]),
        ("spectator", {}, ["5 5"]),
        (1, {"branches": True}, ["5 5", "6 6"]),
        (2, {}, ["5 5", "6 6"]),
        ("all", {}, ["5 5", "6 6"]),
    ]:
        game.export_html(path, seat, **more)
        assert in_page(path.read_text(encoding="utf-8")) == moves
        assert in_page(unescape(embed(game, seat, **more).html)) == moves
        assert in_transcript(game, seat, **more) == moves
    assert game.next_move == "6 6"
    with pytest.raises(ValueError, match="branches"):
        game.transcript(1, branches="some")


def test_a_side_line_goes_on_while_the_seats_own_line_has_shown_its_cards():
    game = olenon(["1", "6", "pass", "4"], ["5 5", "6 6"])
    assert in_transcript(game, 1) == ["5 5", "6 6", "1", "6", "pass"]


@pytest.mark.parametrize(
    ("game", "side", "own"),
    [
        (race("red+1 red+2", path={1: "?blue+3"}), "red+1", "red+2"),
        (race("brain red+2"), "brain/trade player 2", "red+2"),
        (Olenon.position(hands=["5 5", "1", "2", "3"]), "5 5", "5"),
        (Brink.position(first="1234", second="5678"), "1/5", "2"),
    ],
    ids=["a face-down card", "an identity", "the next deal", "a kit game's hand"],
)
def test_a_side_line_stops_just_before_it_shows(game, side, own):
    *harmless, telling = side.split("/")
    game = tried(game.after(), [*harmless, telling], [own])
    assert in_transcript(game, 1) == [own, *harmless]


def test_a_table_withholds_such_a_line_until_play_goes_down_it():
    game = olenon(["5 5", "6 6", "0 0"], ["5 5"])
    page = Page(game.show(seat=1))
    assert in_store(page) == ["5 5"]
    game.play("6 6")
    assert in_store(page) == ["5 5", "6 6"]
    page.send("look", seat="all")
    assert in_store(page) == ["5 5", "6 6", "0 0"]


def test_a_table_keeps_the_lines_that_were_played_on_it_but_its_download_does_not():
    page = Page(olenon().show(seat=1, bots="greedy"))
    page.send("play", move="5 5")
    page.send("play", move="1", node=0)
    moves = in_store(page)
    assert "6 6" in moves
    page.send("sleep")
    page.send("hello")
    page.send("sync")
    assert in_store(page) == moves
    assert "6 6" not in in_page(page.send("page")["download"]["text"])


def node_of(page, *moves):
    node = 0
    for move in moves:
        entries = page.script.moves.values()
        node = next(e["id"] for e in entries if (e["parent"], e["move"]) == (node, move))
    return node


@pytest.mark.parametrize(("command", "on"), [("branch", "1"), ("delete", "5 5")])
def test_going_over_to_a_shortened_line_shows_no_more_of_it(command, on):
    game = olenon(["1", "6", "pass", "4"], ["5 5", "6 6"])
    page = Page(game.show(seat=1))
    assert page.send(command, node=node_of(page, on)) == {}
    assert [turn.move for turn in game.turns] == ["1", "6", "pass"]
    page.send("sleep")
    page.send("sync")
    assert "4" not in in_store(page)
    page.send("look", seat="all")
    page.send("branch", node=node_of(page, "1"))
    assert [turn.move for turn in game.turns] == ["1", "6", "pass", "4"]


def test_deleting_a_move_does_not_fall_into_a_line_that_is_withheld_whole():
    game = olenon(["1", "6"], ["1", "2"])
    page = Page(game.show(seat=1))
    page.send("delete", node=node_of(page, "1", "2"))
    assert in_store(page) == [turn.move for turn in game.turns] == ["1"]


def opened(text):
    page = Page(Olenon().show())
    page.send("open", data=b64encode(text.encode()).decode())
    return page


def test_a_file_that_is_opened_at_a_seat_withholds_them_too():
    maker = Page(olenon(["5 5", "6 6"], ["5 5"]).show(seat=1))
    page = opened(maker.send("save")["download"]["text"])
    assert (page.status["seat"], in_store(page)) == (1, ["5 5"])
    page.send("look", seat="all")
    assert in_store(page) == ["5 5", "6 6"]


def test_a_kept_game_shows_the_lines_that_its_table_showed_and_no_others(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLETOP_WIDGETS_GAMES", str(tmp_path))
    before = Page(olenon(["1", "2", "3"], []).show(seat=1, bots="greedy"))
    before.send("play", move="5 5")
    before.send("play", move="5", node=0)
    assert "6 6" in in_store(before)
    page = Page(Olenon().show())
    page.send("continue", key=page.send("kept")["kept"][0]["key"])
    assert sorted(in_store(page)) == sorted(in_store(before))
    assert "2" not in in_store(page)
    page.send("look", seat="all")
    assert "2" in in_store(page)


@pytest.mark.parametrize("seen", [[0], [3], ["x"], "2"])
def test_a_damaged_list_of_seen_moves_is_refused_by_name(seen):
    maker = Page(olenon(["5 5", "6 6"], ["5 5"]).show(seat=1))
    document = json.loads(maker.send("save")["download"]["text"])
    document["seating"]["seen"] = seen
    data = b64encode(json.dumps(document).encode()).decode()
    assert "'seen'" in maker.send("open", data=data)["error"]


def test_the_sample_with_seen_moves_shows_them():
    assert "6 6" in in_store(opened((SAMPLES / "olenon-v4-seen.json").read_text(encoding="utf-8")))
