"""The map's road: its pictures, its next stop, and how a chapter ends."""

import re
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from examples.brink import BrinkChapters
from tabletop_widgets import learn
from tabletop_widgets.lessons import Worksheet, exercises
from tabletop_widgets.teaching.course.routes import route_of
from tabletop_widgets.teaching.results.gradebook import Gradebook
from tests.support.learner import CHAPTERS, RULE_CHAPTERS, solve
from tests.support.page import Page
from tests.support.sheets import week_3


@pytest.fixture(autouse=True)
def in_a_fresh_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def having_solved(some):
    gradebook = Gradebook("my-results.json")
    for exercise in some:
        solve(gradebook.start(exercise))
    return gradebook


def course(page, *keys):
    return [page.status["course"][key] for key in keys]


def play_to_the_end(page):
    while (game := page.widget.game).to_move:
        assert page.send("play", move=game.legal_moves()[0]) == {}


@pytest.mark.parametrize("chapter", [*CHAPTERS, *BrinkChapters.chapters], ids=lambda one: one.id)
def test_every_stop_has_a_picture_of_its_own_and_the_film_is_sound(chapter):
    route = route_of(chapter)
    stops = [*route["stops"], *([route["firstGame"]] if chapter.first_game else [])]
    assert len({*stops}) == len(chapter.stages()) + bool(chapter.first_game)
    for address in (*stops, route["emblem"], route["strewn"], route["trophy"]):
        assert '"' not in address  # It stands between quotes in a style.
        ElementTree.fromstring(unquote(address.partition(",")[2]))
    ElementTree.fromstring(route["film"])
    for frames in route["film"].split("@keyframes")[1:]:
        times = [*map(float, re.findall(r"([\d.]+)%\{", frames))]
        assert (times, times[-1]) == (sorted(times), 100)


def test_a_first_game_is_ticked_for_good_and_leads_to_the_next_chapter():
    having_solved(exercises("geronimo"))
    page = Page(learn("geronimo"))
    assert course(page, "next") == ["game:geronimo"]
    page.send("visit", place="resume:geronimo")
    page.send("advance")  # Skipping it earns nothing.
    assert course(page, "place", "next") == ["map:geronimo", "game:geronimo"]
    page.send("visit", place="game:geronimo")
    play_to_the_end(page)
    page.send("advance")
    assert course(page, "ended", "next", "onward") == [True, "", "zombies"]
    chapters = Page(learn()).status["course"]["results"]["chapters"]
    assert [one["id"] for one in chapters if one["played"]] == ["geronimo"]


def test_the_last_exercise_that_was_skipped_ends_the_chapter_once():
    first, skipped, *rest = exercises("olenon")
    gradebook = having_solved([first, *rest])
    gradebook.finish_first_game("olenon")
    page = Page(learn("olenon"))
    assert course(page, "next") == ["stage:olenon-beat"]
    for leads_to in ("end:olenon", "exercise:olenon/2"):
        page.send("visit", place="exercise:olenon/1")
        page.send("play", move=skipped.solution()[0])
        page.send("advance")
        assert course(page, "place") == [leads_to]


@pytest.mark.parametrize("chapter", RULE_CHAPTERS, ids=lambda one: one.id)
def test_a_free_game_waits_while_the_map_is_open_and_ticks_nothing(chapter):
    page = Page(learn())
    page.send("visit", place=f"free:{chapter.id}")
    assert len(page.status["names"]) == (5 if chapter.id == "zombies" else 4)
    assert {"new", "hint", "odds"} <= {*page.status["may"]}
    dealt = page.widget.game.to_dict()
    page.send("visit", place=f"map:{chapter.id}")
    page.send("visit", place=f"free:{chapter.id}")
    assert page.widget.game.to_dict() == dealt
    if chapter.id == "geronimo":
        play_to_the_end(page)
        assert Gradebook("my-results.json").read().first_games == []


def test_a_place_leads_back_to_itself_and_an_unknown_one_changes_nothing():
    page = Page(learn())
    for place in ("map:zombies", "drill:olenon", "game:olenon", "exercise:geronimo/3"):
        page.send("visit", place=place)
        assert course(page, "place") == [place]
    for place in ("exercise:olenon/999", "exercise:olenon/-1", "exercise:olenon", "free:none"):
        assert page.send("visit", place=place)["error"]
        assert course(page, "place") == ["exercise:geronimo/3"]


@pytest.mark.parametrize("chapter", RULE_CHAPTERS, ids=lambda chapter: chapter.id)
def test_an_exercise_has_the_same_picture_on_a_worksheet_as_in_the_course(chapter):
    backwards = [stage.exercises[-1] for stage in chapter.stages()][::-1]
    page = Page(Worksheet("Backwards", *backwards).show())
    page.send("name", name="Ana")
    (route,) = page.status["course"]["routes"]
    assert route["stops"] == route_of(chapter)["stops"][::-1]


def test_a_worksheet_has_pictures_but_no_opening_free_game_or_ceremony():
    page = Page(week_3().show())
    page.send("name", name="Ana")
    (route,) = page.status["course"]["routes"]
    assert (len(route["stops"]), route["film"]) == (7, "")
    for place in ("free:worksheet", "end:worksheet"):
        page.send("visit", place=place)
        assert course(page, "place", "sides") == ["map:worksheet", []]
