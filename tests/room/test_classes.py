"""A room is one class, and a place in it is one pupil's."""

import socket
from urllib.parse import urlparse

import pytest

from tabletop_widgets.lessons import Ask, Room, Worksheet, class_results
from tests.support.phone import (
    Phone,
    Refused,
    Teacher,
    answer,
    join,
    restarted,
    stop,
)
from tests.support.sheets import FIVES, ONE, WORDS, week_3


def sixes(phone, given):
    phone.send("visit", place="stage:2")
    assert answer(phone, given) == {}


def scores(folder):
    return [(row["name"], row["score"]) for row in week_3().grade(folder).scores]


@pytest.mark.parametrize("restart", [False, True])
def test_the_desk_says_which_class_came_back_and_one_click_starts_another(room, restart):
    assert Teacher(room).sees("desk")["cameBack"] == ""
    ana, *_others = join(room, "Ana", *"BCDEF")
    sixes(ana, "A 5")
    first, code = room.results, room.code
    room = restarted(room, week_3()) if restart else Room(week_3())
    teacher = Teacher(room)
    assert teacher.sees("desk")["cameBack"] == (
        "This is the class that began 1 minute ago, with Ana, B, C, D and 2 more."
    )
    teacher.do("new-class", code=code)
    desk = teacher.sees("desk")
    assert (desk["learners"], desk["cameBack"], desk["closing"]) == ([], "", None)
    assert "are in the folder Week-3-room/results" in desk["aside"]
    assert teacher.status["door"]["code"] == room.code != code
    sixes(Phone(room.url, "Ana"), "Two 0s")
    assert "notice" in teacher.send("new-class", code=code)
    assert scores(room.results) == [("Ana", 1)]
    assert scores(first)[0] == ("Ana", 0)
    held = [(one["results"], one["ended"]) for one in Room.held(week_3())]
    assert held == [(room.results, False), (first, True)]


def test_going_on_with_the_class_puts_the_question_away(room):
    join(room, "Ana")
    teacher = Teacher(Room(week_3()))
    teacher.do("same-class")
    assert (teacher.sees("desk")["cameBack"], len(room.learners)) == ("", 1)


def test_rooms_whose_folders_would_be_named_alike_are_kept_apart():
    lessons = [
        *(("olenon", language) for language in ("es", "ja", None)),
        *((Worksheet(title, ONE), None) for title in ("Olenon", "Unit 1.2", "Unit 1-2", "!", "?")),
    ]
    rooms = [Room(lesson, language=language) for lesson, language in lessons]
    for n, room in enumerate(rooms):
        Phone(room.url, f"Pupil {n}")
    for room in rooms:
        stop(room)
    for n, (lesson, language) in reversed([*enumerate(lessons)]):
        room = Room(lesson, language=language)
        assert [row["name"] for row in room.learners] == [f"Pupil {n}"]
        room.close()
    assert {one["language"] for one in Room.held("olenon")} == {"es", "ja", None}


def test_a_new_class_never_gets_a_folder_with_somebodys_work_in_it(room):
    join(room, "Ana")
    room.close()
    (room.results.parent / "room.json").unlink()
    assert Room(week_3()).results.parent.name == "Week-3-room-2"


def test_a_guest_sees_their_own_name_whatever_the_class_is_doing(room):
    teacher, (ana, ben) = Teacher(room), join(room, "Ana", "Ben")
    owner = ana.status["who"]["owner"]
    assert owner != ben.status["who"]["owner"]
    orders = [("vote", {"item": "Sixes"}), ("play-out", {}), ("seat-all", {"key": "olenon"})]
    for command, more in orders:
        teacher.do(command, **more)
        assert (ana.look()["who"]["name"], ben.look()["who"]["name"]) == ("Ana", "Ben")
    teacher.do("rename", guest=1, name="Anna")
    restarted(room, week_3())
    ana.come_back()
    assert (ana.status["who"]["name"], ana.status["who"]["owner"]) == ("Anna", owner)


def test_the_removed_are_set_apart_and_one_who_joins_again_has_one_row(room):
    teacher, (ana,) = Teacher(room), join(room, "Ana")
    sixes(ana, "Two 0s")
    teacher.do("remove", guest=1)
    room = restarted(room, week_3())
    sixes(Phone(room.url, "Ana"), "A 5")
    assert scores(room.results) == [("Ana", 0)]
    assert scores("Week-3-room/removed") == [("Ana", 1)]
    assert Teacher(room).sees("desk")["aside"] == (
        "Removed: Ana. What they had done is not graded, and is in the folder Week-3-room/removed."
    )


def test_at_a_new_address_everybody_gets_their_place_back_by_name(room):
    teacher, (ana, _ben) = Teacher(room), join(room, "Ana", "Ben")
    sixes(ana, "Two 0s")
    teacher.do("lock", locked=True)
    stop(room)
    with socket.create_server(("127.0.0.1", urlparse(room.url).port)):
        room = Room(week_3())
    assert "gives the same name" in Teacher(room).sees("desk")["trouble"]
    Phone(room.url, "Ben").send("visit", place="stage:1")
    room = restarted(room, week_3())
    # Another Ana is told whose work this is, and leaves it for its owner.
    namesake = Phone(room.url, "Ana")
    assert "If that was another Ana, press “Not you?”" in namesake.status["trouble"]
    room = restarted(room, week_3())
    ana = Phone(room.url, "ana")
    assert ana.status["lesson"]["verdict"] == "solved"
    ana.send("advance")
    assert ana.status["trouble"] == ""
    room = restarted(room, week_3())
    for name in ("Ana", "Ben"):
        with pytest.raises(Refused, match="already called"):
            Phone(room.url, name)
    assert scores(room.results) == [("Ana", 1), ("Ben", 0)]


def test_a_locked_room_lets_a_newcomer_in_once_the_teacher_does(room):
    teacher = Teacher(room)
    teacher.do("lock", locked=True)
    with pytest.raises(Refused, match="Ask your teacher to let you in"):
        Phone(room.url, "Ana")
    teacher.do("lock", locked=False)
    assert Phone(room.url, "Ana").status["who"]["name"] == "Ana"


def test_a_closed_room_takes_a_vote_once_its_cell_is_run_again(room):
    room.close()
    with pytest.raises(ValueError, match="Run its cell again"):
        room.vote(ONE)
    room = Room(week_3())
    room.vote(ONE)
    assert Phone(room.url, "Ana").status["voting"]


def test_adding_network_as_told_keeps_the_class(room, monkeypatch):
    """Loopback stands in for the network."""
    monkeypatch.setattr("tabletop_widgets.room.network.listener.EVERYWHERE", "127.0.0.1")
    monkeypatch.setattr("tabletop_widgets.room.network.listener._own_address", lambda: "127.0.0.1")
    (ana,) = join(room, "Ana")
    sixes(ana, "Two 0s")
    assert "write Room(…, network=True)" in Teacher(room).sees("door")["reach"]
    room = Room(week_3(), network=True)
    assert "local network can join" in Teacher(room).sees("door")["reach"]
    ana.come_back()
    assert ana.status["lesson"]["verdict"] == "solved"


def namesake():
    """Another worksheet with the same title, and another question with the same title."""
    ask = Ask(FIVES, "What is your lead?", choices=["Two 0s", "A 5"], answer="A 5", title="Sixes")
    return Worksheet("Week 3", WORDS, ask)


@pytest.mark.parametrize("restart", [False, True])
def test_two_worksheets_with_one_title_are_marked_apart_and_the_desk_says_so(room, restart):
    (ana,) = join(room, "Ana")
    sixes(ana, "A 5")
    room = restarted(room, namesake()) if restart else Room(namesake())
    assert (
        "Its work on 'Sixes' was done on another version" in Teacher(room).sees("desk")["cameBack"]
    )
    ana.come_back()
    assert (ana.status["course"]["page"], room.learners[0]["done"]) == ("map", 0)
    assert namesake().grade(room.results).scores[0]["score"] == 0
    sixes(ana, "A 5")
    for sheet, score in ((week_3(), 0), (namesake(), 1)):
        grades = sheet.grade(room.results)
        assert grades.scores[0]["score"] == score
        assert ["is not counted" in problem for problem in grades.problems] == [True]


@pytest.mark.parametrize("ended", [False, True])
def test_a_vote_never_comes_back_on_another_question_with_the_same_title(room, ended):
    teacher, (ana,) = Teacher(room), join(room, "Ana")
    teacher.do("vote", item="Sixes")
    ana.look()
    answer(ana, "Two 0s")
    if ended:
        teacher.do("play-out")
    room = restarted(room, namesake())
    ana.come_back()
    teacher = Teacher(room)
    assert "The vote on “Sixes” has not come back" in teacher.sees("desk")["trouble"]
    sixes(ana, "A 5")
    assert namesake().grade(room.results).scores[0]["score"] == 1
    teacher.do("vote", item="Sixes")
    assert teacher.sees("poll")["voted"] == 0


def test_closing_ends_the_class_and_the_next_one_starts_afresh(room):
    (ana,) = join(room, "Ana")
    room.close()
    with pytest.raises(Refused, match="has ended"):
        ana.listen()
    with pytest.raises(ConnectionError):
        Phone(room.url, "Ben")
    after = Room(week_3())
    assert (after.learners, after.results.parent.name) == ([], "Week-3-room-2")
    assert after.code != room.code
    assert [row["name"] for row in class_results(room.results).learners] == ["Ana"]
