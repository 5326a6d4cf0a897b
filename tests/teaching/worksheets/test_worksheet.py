"""A worksheet on a table and in a file, and challenges that are made with no Python."""

import json
import shutil
from html import unescape

import pytest

from tabletop_widgets import Olenon
from tabletop_widgets.lessons import Ask, Challenge, Course, Worksheet, embed
from tests.support.games import SAMPLES, race
from tests.support.learner import EXERCISES
from tests.support.page import Page
from tests.support.sheets import CHANCE, SIXES, WORDS, week_3


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_progress_counts_only_its_own_items():
    Page(Course().show("olenon-lead")).send("play", move="3")
    page = Page(Worksheet("Two", WORDS, "olenon-update").show())
    page.send("name", name="Ana", choice="back")
    page.send("visit", place="resume:worksheet")
    page.send("answer", answers={"answer": "Because."})
    assert page.status["lesson"]["dots"] == [True, False]
    page.send("visit", place="map:worksheet")
    (chapter,) = page.status["course"]["results"]["chapters"]
    assert chapter["summary"] == "1 of 2 done"


@pytest.mark.parametrize(
    ("items", "cause"),
    [
        (["olenon-rest"], "Did you mean 'olenon-reset'"),
        ([CHANCE, "olenon-reset", CHANCE], "Items 1 and 3"),
        ([SIXES], "There is no exercise"),
    ],
)
def test_a_slip_in_listing_items_is_named(items, cause):
    with pytest.raises(ValueError, match=cause):
        Worksheet("Week 3", *items)


def test_an_exercise_with_too_many_lines_is_refused_by_name(tmp_path):
    long = Challenge(
        Olenon(seed=7), "Win.", lambda g: 1 in g.winners, limit=9, title="The long one"
    )
    with pytest.raises(ValueError, match=r"'The long one' cannot go into a page.*Lower its limit="):
        Worksheet("Week 3", CHANCE, long).export_html("week3.html")
    assert [*tmp_path.iterdir()] == []


def test_an_exercise_that_nothing_solves_is_refused_by_name():
    hopeless = Challenge(SIXES, "Fly.", lambda g: False, limit=1, title="Hopeless")
    with pytest.raises(ValueError, match=r"'Hopeless'.*No line of play meets its goal"):
        Worksheet("Week 3", hopeless).export_html("week3.html")


def test_an_export_never_replaces_another_kind_of_file():
    with pytest.raises(ValueError, match=r"\.html"):
        week_3().export_html("my-results.json")


def test_an_embedded_page_is_the_export_itself(tmp_path):
    game = Olenon(seed=7, names=['"><b>', "B", "C", "D"]).autoplay()
    game.export_html("game.html", seat=1)
    frame = embed(game, seat=1)._repr_html_()
    assert frame.count("<") == 2
    page = unescape(frame.partition('srcdoc="')[2].partition('"')[0])
    assert page == (tmp_path / "game.html").read_text(encoding="utf-8")


def made(page, **more):
    reply = page.send("make", sure=True, **more)
    assert "error" not in reply, reply
    return reply["making"]


def run(python):
    scope = {}
    exec(python, scope)
    return scope["challenge"]


@pytest.mark.parametrize(
    ("game", "line"),
    [
        (SIXES, ["0 0"]),
        (Olenon.position(hands=["3", "4", "5", "6"], score=[1, 0]), ["3"]),
        (Olenon.position(hands=["6 6 1", "4", "5", "0"]), ["6 6", "pass", "pass"]),
        (race("red+2 blue+1"), ["red+2"]),
        (race("red+2 blue+1", lemmings={"red": 11}), ["red+2"]),
        (EXERCISES["zombies-rise"].game, EXERCISES["zombies-rise"].solution()),
    ],
)
def test_the_code_of_every_goal_on_offer_is_solved_by_the_line_played(game, line):
    page = Page(game.after().show())
    for move in line:
        page.send("play", move=move)
    aims = made(page)["aims"]
    assert aims
    for aim in aims:
        challenge = run(made(page, aim=aim["key"])["python"])
        assert challenge.goal == aim["label"]
        assert challenge.attempt(*line), aim


def test_a_challenge_that_is_added_is_there_after_a_restart_and_can_be_taken_out(tmp_path):
    sheet = Worksheet("Week 3", "olenon-reset")
    page = Page(SIXES.after().show(seat=1, bots="greedy"))
    assert "Play the solution first" in page.send("make", sure=True)["error"]
    page.send("play", move="0 0")
    assert "shows every hidden card" in page.send("make")["confirm"]
    made(page, aim="rule reboot", title="Mine", add="Week 3")
    again = page.send("make", sure=True, aim="rule reboot", title="Mine", add="Week 3")
    assert "has that item already" in again["error"]
    sheet = Worksheet("Week 3", "olenon-reset")
    mine = sheet.items[1]
    assert (mine.title, mine.teaches, mine.solution()) == ("Mine", ("reboot",), ["0 0"])
    assert not mine.attempt("pass")
    sheet.export_html("week3.html")
    made(page, remove="Week 3", item="Mine")
    assert len(sheet.items) == 1


def test_the_sample_of_added_challenges_opens(tmp_path):
    shutil.copy(SAMPLES / "challenges-v1.json", tmp_path / "Week-3-challenges.json")
    (mine,) = Worksheet("Week 3").items
    assert (mine.title, mine.goal, mine.solution()) == (
        "Mine",
        "Leave yourself just one card.",
        ["0 0"],
    )


def test_a_damaged_file_of_added_challenges_is_named_and_left_alone(tmp_path):
    sheet = Worksheet("Week 3", Ask(SIXES, "Why?"))
    page = Page(SIXES.after("0 0").show())
    made(page, add="Week 3")
    (path,) = tmp_path.glob("*-challenges.json")
    document = json.loads(path.read_text())
    document["challenges"][0]["aim"] = "fly"
    path.write_text(text := json.dumps(document))
    with pytest.raises(ValueError, match=rf"{path.name}.*Challenge 1.*do not meet the goal"):
        sheet.show()
    assert path.name in page.send("make", sure=True, add="Week 3")["error"]
    assert path.read_text() == text
