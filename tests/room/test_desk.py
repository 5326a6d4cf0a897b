"""What the projector and the phones say as a lesson goes on, and when it ends."""

import pytest

from tabletop_widgets.lessons import Room
from tests.support.phone import Phone, Refused, Teacher, answer, join, until


def miss_two_questions(phone):
    for stage, wrong in ((1, "1/2"), (2, "A 5")):
        phone.send("visit", place=f"stage:{stage}")
        answer(phone, wrong)


def test_joining_ends_after_a_quiet_while_and_a_latecomer_does_not_restart_it(room, monkeypatch):
    teacher = Teacher(room)
    phones = join(room, "Ana")
    assert teacher.sees("desk")["joining"]
    with monkeypatch.context() as patch:
        patch.setattr("tabletop_widgets.room.classroom._JOINING_SECONDS", 0)
        phones += join(room, "Ben")
    phones += join(room, "Late")
    assert not teacher.sees("desk")["joining"]


@pytest.mark.parametrize(
    ("order", "more"), [("lock", {"locked": True}), ("vote", {"item": "Sixes"})]
)
def test_joining_ends_when_the_teacher_begins(room, order, more):
    teacher = Teacher(room)
    assert teacher.sees("desk")["joining"]
    teacher.do(order, **more)
    assert not teacher.sees("desk")["joining"]


def test_missing_each_question_once_is_being_stuck_until_a_success(room):
    (ana,) = join(room, "Ana")
    miss_two_questions(ana)
    assert (room.learners[0]["stuck"], room.learners[0]["rule"]) == (True, "Reboot")
    ana.send("retry")
    answer(ana, "Two 0s")
    assert room.learners[0]["stuck"]
    ana.send("visit", place="stage:5")
    ana.send("play", move="0 0")
    assert not room.learners[0]["stuck"]


@pytest.mark.usefixtures("no_rate_limit")
def test_somebody_in_a_review_is_told_when_their_turn_comes():
    room = Room("olenon")
    teacher, phones = Teacher(room), join(room, "Ana", "Ben")
    teacher.do("seat-all", key="olenon")
    for _ in range(500):
        mover = next((phone for phone in phones if phone.look() and phone.moves), None)
        if not mover:
            teacher.do("seat-all", key="olenon")
            continue
        (reader,) = {*phones} - {mover}
        reader.look()
        if reader.send("review") == {}:
            assert not reader.status["awaited"]
            while mover.look() and mover.moves:
                mover.send("play", move=mover.moves[0])
            if not mover.status["winners"]:
                break
        else:
            mover.send("play", move=mover.moves[0])
    until(lambda: reader.drain() or reader.status["awaited"])
    seats = teacher.sees("desk")["tables"][0]["seats"]
    assert [seat["toMove"] for seat in seats if seat["reviewing"]] == [True]
    reader.send("back")
    assert (reader.status["awaited"], bool(reader.moves)) == (False, True)


def test_the_class_ends_with_a_score_that_names_nobody(room):
    teacher, (ana, ben) = Teacher(room), join(room, "Ana", "Ben")
    cy = Phone(room.url, "Cy", language="es")
    miss_two_questions(ben)
    ana.send("visit", place="stage:2")
    answer(ana, "A 5")
    for phone in (ana, cy):
        phone.send("visit", place="stage:5")
        phone.send("play", move="0 0")
    teacher.do("end")
    assert teacher.sees("desk")["closing"] == {
        "title": "Well played, everybody!",
        "stars": 6,
        "lines": ["Together you solved 2 exercises."],
        "best": ["One card"],
        "again": ["Sixes"],  # Only Ben missed "Chance".
    }
    for phone in (ana, cy):
        with pytest.raises(Refused):
            phone.listen()
    assert ana.received[-1]["closing"] == {
        "title": "Well played, Ana!",
        "stars": 3,
        "lines": ["You solved 1 exercise.", "The whole class earned 6 stars."],
        "best": ["One card"],
        "again": ["Sixes"],
    }
    assert "clase" in cy.received[-1]["refused"]
