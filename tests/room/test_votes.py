"""Votes, what their end tells and costs, and what only the teacher is told."""

import json

import pytest

from tabletop_widgets import Olenon
from tabletop_widgets.lessons import Challenge, Room, Worksheet, exercises
from tests.support.phone import (
    Phone,
    Teacher,
    answer,
    join,
    restarted,
)
from tests.support.sheets import ONE, SIXES, week_3

GOING_OUT = next(item for item in exercises("olenon") if item.title == "Going out")


def key_of(teacher, label):
    return next(bar["key"] for bar in teacher.sees("poll")["bars"] if bar["label"] == label)


def test_the_end_of_a_vote_shows_the_answer_to_all_who_did_not_have_it(room):
    teacher = Teacher(room)
    phones = early, right, wrong, _silent = join(room, "Early", "Right", "Wrong", "Silent")
    early.send("visit", place="stage:2")
    answer(early, "Two 0s")
    teacher.do("vote", item="Sixes")
    for phone, given in ((early, "A 5"), (right, "Two 0s"), (wrong, "A 5")):
        phone.look()
        answer(phone, given)
    teacher.do("play-out", choice=key_of(teacher, "Two 0s"))
    assert [bar["mark"] for bar in teacher.status["poll"]["bars"]] == ["✓", "✗", "✗"]
    phones.append(Phone(room.url, "Late"))
    told = [phone.look()["lesson"] for phone in phones]
    assert [one["verdict"] for one in told] == ["failed", "solved", "failed", *["answered"] * 2]
    assert all("That is a Reboot." in json.dumps(one) for one in told)
    room = restarted(room, week_3())
    for phone in phones:
        phone.come_back()
    assert [phone.status["lesson"] for phone in phones] == told
    Teacher(room).do("own-pace")
    for phone in phones[1:]:
        phone.look()
        phone.send("visit", place="stage:2")
        assert answer(phone, "Two 0s") == {}
    scores = {row["name"]: row["score"] for row in week_3().grade(room.results).scores}
    assert scores == {"Early": 1, "Right": 1, "Wrong": 0, "Silent": 0, "Late": 0}


def test_a_vote_that_is_left_open_shows_nothing(room):
    teacher, (ana,) = Teacher(room), join(room, "Ana")
    teacher.do("vote", item="Sixes")
    ana.look()
    answer(ana, "A 5")
    assert {bar["mark"] for bar in teacher.sees("poll")["bars"]} == {""}
    teacher.do("own-pace")
    ana.look()
    ana.send("visit", place="stage:2")
    answer(ana, "Two 0s")
    assert week_3().grade(room.results).scores[0]["score"] == 1


@pytest.mark.parametrize("title", ["Going out", "Win the game"])
def test_every_first_move_gets_its_verdict_on_the_desk_and_on_every_phone(title):
    item = next(item for item in exercises("olenon") if item.title == title)
    room, moves = Room(Worksheet("Votes", item)), item.game.legal_moves()
    teacher, (idle, *phones) = Teacher(room), join(room, "Idle", *(f"For {m}" for m in moves))
    teacher.do("vote", item=item.id)
    for phone, move in zip(phones, moves, strict=True):
        phone.look()
        assert phone.send("play", move=move) == {}
    judged = [*map(item.judge, moves)]
    assert {"open", "lost"} <= {one.verdict for one in judged}
    for bar, (verdict, why) in zip(teacher.sees("poll")["bars"], judged, strict=True):
        teacher.do("play-out", choice=bar["key"])
        lesson = teacher.status["lesson"]
        assert (lesson["message"], lesson["verdict"] == "failed") == (why, verdict == "lost")
        assert why in idle.look()["lesson"]["aside"]
        for phone, own in zip(phones, judged, strict=True):
            lesson = phone.look()["lesson"]
            assert lesson["verdict"] == ("failed" if own.verdict == "lost" else "solved")
            assert own.why in lesson["message"]
            assert why in lesson["message"] + lesson["aside"]


@pytest.mark.parametrize("to_the_end", [False, True])
def test_a_right_first_move_scores_later_unless_the_rest_was_shown(to_the_end):
    sheet, line = Worksheet("Votes", GOING_OUT), GOING_OUT.solution()
    room = Room(sheet)
    teacher, phones = Teacher(room), join(room, "Right", "Wrong")
    teacher.do("vote", item=GOING_OUT.id)
    for phone, move in zip(phones, (line[0], "3"), strict=True):
        phone.look()
        assert phone.send("play", move=move) == {}
    teacher.do("play-out")
    teacher.do(
        "play-out",
        choice=next(b["key"] for b in teacher.status["poll"]["bars"] if b["mark"] == "✓"),
    )
    for move in line[1:] * to_the_end:
        teacher.do("play", move=move)
    teacher.do("own-pace")
    for phone in phones:
        phone.look()
        phone.send("visit", place="stage:1")
        assert [phone.send("play", move=move) for move in line] == [{}] * len(line)
    assert [row["score"] for row in sheet.grade(room.results).scores] == [not to_the_end, 0]


def raising(kind):
    def check(game):
        raise kind("The secret is 6 6")

    return check


@pytest.mark.parametrize(
    ("check", "bot", "secret"),
    [
        (raising(ValueError), "greedy", "The secret"),
        (raising(KeyError), "greedy", "The secret"),
        (lambda game: game.after("secret"), "greedy", "secret"),
        (lambda game: False, raising(ValueError), "The secret"),
        (lambda game: False, lambda view: "secret", "secret"),
    ],
)
def test_only_the_teacher_reads_an_error_in_their_own_code(check, bot, secret):
    room = Room(Worksheet("Errors", Challenge(SIXES, "Go.", check, title="Mine", bots=bot)))
    teacher, (ana,) = Teacher(room), join(room, "Ana")
    ana.send("visit", place="stage:1")
    assert "lower" in ana.send("play", move="5")["refusal"]["text"]
    assert "Your teacher has been told" in ana.send("play", move="0 0")["error"]
    trouble = teacher.sees("desk")["trouble"]
    assert ("“Mine” could not be checked" in trouble, secret in trouble) == (True, True)
    assert ana.send("retry") == {}
    teacher.do("vote", item="Mine")
    ana.look()
    ana.send("play", move="0 0")
    teacher.do("play-out", choice=key_of(teacher, "Two 0s"))
    assert "Your teacher has been told" in ana.look()["lesson"]["message"]
    sent = [{k: v for k, v in one.items() if k != "about"} for one in ana.received]
    assert secret not in json.dumps(sent)


def test_a_vote_on_an_answer(room):
    teacher, phones = Teacher(room), join(room, "Ana", "Ben", "Cy")
    phones[0].send("visit", place="stage:5")
    teacher.do("vote", item="Sixes")
    for phone, given in zip(phones, ("A 5", "A 5", "Nothing"), strict=True):
        assert phone.look()["lesson"]["goal"] == ONE.goal
        assert answer(phone, given) == {}
    phones[2].send("retry")
    answer(phones[2], "Two 0s")
    assert phones[2].status["lesson"]["message"] == "Your vote is in: Two 0s"
    bars = teacher.sees("poll")["bars"]
    assert [(b["label"], b["votes"]) for b in bars] == [("Two 0s", 1), ("A 5", 2), ("Nothing", 0)]
    assert "Reboot." not in json.dumps(
        [u.get("status") for p in (teacher, *phones) for u in p.received]
    )
    teacher.do("play-out", choice=bars[1]["key"])
    assert teacher.status["lesson"]["parts"][0]["why"] == "A 5 is lower. That is a Reboot."
    assert "vote is over" in phones[0].look()["lesson"]["message"]
    assert "cannot be done" in phones[0].send("retry")["error"]
    teacher.do("own-pace")
    assert phones[0].look()["lesson"]["title"] == "One card"
    assert [row["done"] for row in room.learners] == [0, 0, 0]


def test_a_vote_on_a_move_of_any_game(room):
    teacher, (ana,) = Teacher(room), join(room, "Ana")
    room.vote(Olenon.position(hands=["1 5 5", "6 6", "0", "2"], middle="4"))
    ana.look()
    assert "lower" in ana.send("play", move="1")["refusal"]["text"]
    assert ana.send("play", picks=["hand:1:5"]) == {}
    assert len(ana.script.moves) == 1
    bars = teacher.sees("poll")["bars"]
    assert [bar["votes"] for bar in bars if "5" in bar["label"]] == [1]
    for bar in bars:
        teacher.do("play-out", choice=bar["key"])
        assert teacher.head["name"].lower() == bar["label"].lower()
