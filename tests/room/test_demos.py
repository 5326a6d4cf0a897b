"""A demo on the projector, and a room's phones."""

import pytest

from tabletop_widgets import Olenon
from tests.support.page import Page
from tests.support.phone import Phone, Teacher, join, until

QUESTION = 2  # Both the move and its step.


@pytest.fixture
def projector():
    page = Page(Olenon.demo().show(present=True))
    yield page
    page.widget.close()


def step_to(projector, step):
    projector.send("step", step=step, seen=projector.number)


def arrived(phone, caption, step=None):
    until(lambda: phone.look()["caption"] == caption and step in (None, phone.cue[0]))


def test_the_phones_vote_and_follow_until_the_demo_is_left(room, projector):
    phones = ana, ben = join(room, "Ana", "Ben")
    ana.send("visit", place="stage:2")
    step_to(projector, QUESTION)
    assert (projector.status["demo"]["phones"], ana.look()["caption"]) == ("away", "")
    assert projector.send("phones", node=QUESTION, vote=True) == {}
    for phone, move in zip(phones, ("6", "pass"), strict=True):
        arrived(phone, "Everybody votes")
        assert phone.status["lesson"]["goal"].endswith("how can Player 3 beat this 4?")
        assert phone.head["note"]["marks"] == ["player 3's hand"]
        assert "refusal" in phone.send("play", move="1")
        phone.send("play", move=move)
    poll = until(lambda: (now := projector.status["poll"]) and now["voted"] == 2 and now)
    assert {bar["key"]: bar["votes"] for bar in poll["bars"]} == {"6": 1, "pass": 1}
    assert poll["refused"] == 2
    assert "No number is higher" not in str(ana.received)

    projector.send("play", node=QUESTION, move="pass")
    step_to(projector, QUESTION + 1)
    for phone in (ben, Phone(room.url, "Late")):
        arrived(phone, "Following the demo", QUESTION + 1)
        assert phone.head["move"] == "pass"
        assert "error" in phone.send("play", move="0")
    projector.send("script")
    step_to(projector, QUESTION)
    arrived(ana, "Following the demo", QUESTION)
    until(lambda: not projector.status["poll"]["open"])
    assert projector.status["poll"]["bars"] == poll["bars"]

    projector.send("back")
    arrived(ana, "")
    assert ana.status["lesson"]["title"] == "Sixes"


def test_the_desk_or_the_end_of_the_class_takes_the_phones_back(room, projector):
    (ana,), teacher = join(room, "Ana"), Teacher(room)
    projector.send("phones")
    arrived(ana, "Following the demo", 0)
    assert teacher.sees("desk")["activity"] == "demo"
    teacher.do("own-pace")
    step_to(projector, 1)
    until(lambda: projector.status["demo"]["phones"] == "away")
    assert ana.look()["caption"] == ""
    projector.send("phones")
    arrived(ana, "Following the demo", 1)
    room.close()
    until(lambda: projector.status["demo"]["phones"] == "")
    assert "closed" in projector.send("phones")["error"]


def test_a_seat_that_is_not_to_move_has_nothing_to_vote_on(room):
    page = Page(Olenon.demo().show(seat=1, present=True))
    assert "no move to choose" in page.send("phones", node=QUESTION, vote=True)["error"]
