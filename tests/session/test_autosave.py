"""A game on the table is never lost."""

import os

import pytest

from tabletop_widgets import Geronimo, Olenon, learn, limits
from tabletop_widgets.formats import shelf
from tabletop_widgets.lessons import Course
from tests.support.page import Page


def played(table, moves=2):
    page = Page(table)
    for _ in range(moves):
        page.send("reveal")
        assert page.send("play", move=table.game.legal_moves()[0]) == {}
    return page


@pytest.mark.parametrize("seating", [{"seat": 2, "bots": "greedy"}, {"hot_seat": True}, {}])
def test_any_table_offers_to_continue_with_the_same_seating(seating):
    old = played(Olenon().show(**seating)).widget
    page = Page(Geronimo(2).show())
    page.send("continue", key=page.send("kept")["resume"]["key"])
    assert page.widget.game.transcript() == old.game.transcript()
    assert page.widget._viewer.session.seated_game.plan == old._viewer.session.seated_game.plan


def last_game():
    return Page(Olenon(seed=5).show()).send("kept")["resume"]


def test_the_game_brought_up_is_the_one_last_on_a_table_and_is_named():
    page = played(Olenon(seed=5).show(seat=1, bots="greedy"), 1)
    assert last_game()["title"] == "Olenon"
    form = page.send("form", answers={"game": "geronimo"})["form"]
    seats = {f"bot{n}": seat["bot"] for n, seat in enumerate(form["seats"], 1)}
    assert page.send("new", answers={"game": "geronimo", **seats}) == {}
    race = last_game()
    assert race["title"] == "Gerónimooo!!!"
    page.send("back")
    assert last_game()["title"] == "Olenon"
    page.send("continue", key=race["key"])
    assert last_game()["key"] == race["key"]


def test_kept_games_show_their_score_and_come_a_few_at_a_time():
    played(Olenon.position(hands=["5"], score=[1, 0]).show(), 1)
    played(Olenon.position(hands=["5 6"], score=[0, 1]).show(), 1)
    page = Page(Olenon().show(seat=1))  # Who is nobody in particular in the other games.
    going, over = page.send("kept", count=10)["kept"]
    assert ("Team A: 0 · Team B: 1" in going["score"], going["over"]) == (True, False)
    assert ("Team A: 2 · Team B: 0" in over["score"], over["over"]) == (True, True)
    assert page.send("kept", count=1)["kept"] == [going]


def test_the_table_says_so_well_before_any_game_goes(monkeypatch):
    monkeypatch.setattr(limits, "KEPT_GAMES", 52)
    told = [played(Olenon(seed=n).show(), 1).status["trouble"] for n in range(54)]
    assert told[:2] == ["", ""]
    assert all("keeps your latest 52 games" in words for words in told[2:])
    assert [shelf.reopen(game.key).seed for game in shelf.kept()] == [*range(53, 1, -1)]


def test_a_finished_game_is_listed_but_not_brought_up():
    played(Olenon.position(hands=["5"], score=[1, 0]).show(), 1)
    assert Page(Olenon().show()).send("kept").keys() == {"kept"}


def test_two_tables_with_one_kept_game_never_overwrite_each_other():
    first, second = played(Olenon(seed=1).show()), Page(Olenon().show())
    second.send("continue", key=second.send("kept")["resume"]["key"])
    for page, which in ((second, 0), (first, -1), (second, 0)):
        page.send("play", move=page.widget.game.legal_moves()[which])
    kept = [shelf.reopen(game.key).to_dict() for game in shelf.kept()]
    assert kept == [second.widget.game.to_dict(), first.widget.game.to_dict()]


def test_scripts_exercises_and_merely_looking_write_nothing():
    game = Olenon(seed=1)
    page = Page(game.show(seat=2, bots="greedy"))
    game.autoplay()
    page.send("kept")
    Page(Course(None).show("olenon-update")).send("play", move="5")
    assert not os.path.exists(os.environ[shelf.VARIABLE])


def test_it_can_be_turned_off(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(shelf.VARIABLE, "off")
    page = played(Olenon(seed=1).show())
    assert (page.send("kept"), page.status["trouble"], os.listdir()) == ({"kept": []}, "", [])


def test_a_folder_that_cannot_be_written_is_mentioned_once_and_play_goes_on(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv(shelf.VARIABLE, str(tmp_path / "file" / "games"))
    page = played(Olenon(seed=1).show(), 1)
    assert "cannot be kept" in page.status["trouble"]
    page.send("play", move=page.widget.game.legal_moves()[0])
    assert (page.status["trouble"], len(page.widget.game.turns)) == ("", 2)


@pytest.mark.parametrize("chapter", ["olenon", "geronimo", "zombies"])
def test_the_map_of_the_course_offers_to_continue(chapter, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table = learn()
    page = Page(table)
    page.send("visit", place=f"game:{chapter}")
    page.send("play", move=table.game.legal_moves()[0])
    played, again = table.game.to_dict(), learn()
    page = Page(again)
    assert page.send("continue", key=page.send("kept")["resume"]["key"]) == {}
    assert (page.status["course"]["page"], page.status["course"]["chapter"]) == ("game", chapter)
    assert (again.game.to_dict(), page.status["seat"]) == (played, 1)
    page.send("visit", place=f"map:{chapter}")
    page.send("visit", place=f"game:{chapter}")
    assert again.game.to_dict() == played
