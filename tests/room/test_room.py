"""A live class, through real sockets on loopback."""

import json
import sys

import pytest

from tabletop_widgets import Geronimo
from tabletop_widgets.formats import shelf
from tabletop_widgets.lessons import Room
from tests.support.phone import (
    Phone,
    Refused,
    Teacher,
    answer,
    join,
    play_on,
    restarted,
    until,
)
from tests.support.sheets import week_3


def test_the_teacher_sees_who_is_where_and_stuck_on_what_and_opens_an_attempt(room):
    teacher, (ana, ben) = Teacher(room), join(room, "Ana", "Ben")
    ana.send("visit", place="stage:5")
    for _ in range(2):
        assert "refusal" in ana.send("play", move="5")
    ben.send("visit", place="stage:2")
    answer(ben, "A 5")
    ben.send("retry")
    answer(ben, "Two 0s")
    assert [[*row.values()] for row in room.learners] == [
        ["Ana", True, "One card", 0, True, "Reboot"],
        ["Ben", True, "Sixes", 1, False, ""],
    ]
    # It comes with no command from the teacher's page.
    until(lambda: teacher.status["desk"]["rules"] == "“Reboot” (1)")
    teacher.do("attempt", guest=1, key="now")
    assert teacher.status["lesson"]["aside"].startswith("Tried '5', which is not allowed. The")
    teacher.do("learner", guest=2)
    attempts = teacher.status["desk"]["details"]["attempts"]
    assert [one["label"] for one in attempts] == ["✓ Sixes: Two 0s", "✗ Sixes: A 5"]
    teacher.do("attempt", guest=2, key=attempts[1]["key"])
    assert (teacher.status["caption"], teacher.status["lesson"]["verdict"]) == ("By Ben", "failed")
    room.close()
    assert [row["stars"] for row in week_3().grade(room.results).scores] == [0, 2]


def test_doing_nothing_for_long_is_being_stuck(room, monkeypatch):
    (ana,) = join(room, "Ana")
    ana.send("visit", place="stage:5")
    assert not room.learners[0]["stuck"]
    monkeypatch.setattr("tabletop_widgets.room.guests.own_pace._SECONDS", 0)
    assert room.learners[0]["rule"] == "Reboot"


def test_a_chapter_has_its_first_game_and_drill_and_no_other_chapter():
    room = Room("geronimo")
    (ana,) = join(room, "Ana")
    assert "must be 'geronimo'" in ana.send("visit", place="map:olenon")["error"]
    ana.send("visit", place="drill:geronimo")
    assert room.learners[0]["where"] == "Practising"
    ana.send("visit", place="game:geronimo")
    play_on([ana], 2)
    head = ana.status["head"]
    room = restarted(room, "geronimo")
    ana.come_back()
    assert ana.status["head"] == head > 2
    room.close()
    assert shelf.kept() == []


def test_rename_remove_lock_and_join_again(room):
    teacher, (ana, ben) = Teacher(room), join(room, "Ana", "Rude")
    teacher.do("seat-all", key="geronimo")
    with pytest.raises(Refused, match="already called Ana"):
        Phone(room.url, " ANA ")
    assert "Somebody else" in teacher.send("rename", guest=2, name="ana")["error"]
    teacher.do("rename", guest=2, name="Ben")
    assert "Ben" in ana.look()["names"]
    assert "Rude" not in json.dumps(ana.script.pool)
    teacher.do("lock", locked=True)
    with pytest.raises(Refused, match="locked"):
        Phone(room.url, "Cy")
    seat = ana.status["seat"]
    teacher.do("free", guest=1)
    with pytest.raises(Refused, match="is gone"):
        ana.come_back()
    ana = Phone(room.url, "Ana")
    assert ana.status["seat"] == seat
    teacher.do("remove", guest=2)
    with pytest.raises(Refused, match="removed"):
        ben.listen()
    with pytest.raises(Refused, match="is gone"):
        ben.come_back()
    assert "Ben" not in ana.look()["names"]


def test_a_command_that_is_sent_again_on_a_new_line_runs_once(room):
    (ana,) = join(room, "Ana")
    ana.send("visit", place="stage:4")
    message = ana.message("answer", answers={"answer": "Because."})
    ana.deliver(message)
    ana.come_back()
    assert ana.deliver(message) == {}
    room.close()
    assert json.loads((room.results / "learner-1.json").read_text())["exercises"][0]["tries"] == 1


def test_in_jupyterlite_it_points_to_worksheets(monkeypatch):
    monkeypatch.setattr(sys, "platform", "emscripten")
    with pytest.raises(ValueError, match=r"JupyterLite.*Hand out a worksheet"):
        Room("olenon")


@pytest.mark.parametrize(
    ("given", "cause"), [("olenom", "Did you mean 'olenon'"), (Geronimo, "Give a worksheet")]
)
def test_a_slip_is_named(given, cause):
    with pytest.raises(ValueError, match=cause):
        Room(given)
