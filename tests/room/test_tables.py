"""The class plays each other."""

import pytest

from tabletop_widgets import load
from tests.support.phone import (
    Teacher,
    join,
    play_on,
    until,
)


@pytest.mark.parametrize(("chapter", "players"), [("olenon", 4), ("geronimo", 4), ("zombies", 5)])
def test_the_class_plays_to_the_end_and_reviews(room, chapter, players):
    teacher, phones = Teacher(room), join(room, *"ABCDEF")
    teacher.do("seat-all", key=chapter)
    tables = teacher.sees("desk")["tables"]
    assert [[seat["bot"] for seat in t["seats"]].count(True) for t in tables] == [players - 3] * 2
    teacher.do("watch", table=2)
    play_on(phones)
    assert [table["over"] for table in teacher.sees("desk")["tables"]] == [True, True]
    assert teacher.status["seat"] == "spectator"
    assert teacher.status["winners"] is not None
    assert phones[0].send("review") == phones[0].send("think") == {}
    assert phones[0].status["review"]["title"] == "Your review"
    phones[0].send("back")
    assert phones[0].status["winners"] is not None
    room.close()
    games = [load(path) for path in room.results.parent.glob("games/*.json")]
    assert [game.to_move for game in games] == [None, None]


def test_each_phone_is_you_to_itself_and_a_name_to_the_others(room):
    teacher, phones = Teacher(room), join(room, "Ana", "Ben")
    teacher.do("seat-all", key="olenon")
    play_on(phones, 8)
    for phone, other in zip(phones, ("Ben", "Ana"), strict=True):
        phone.look()
        frames = [frame for move in phone.script.moves.values() for frame in move["tracks"]]
        told = " ".join(phone.script.item(frame[0][0]) for frame in frames)
        assert {name for name in ("Ana", "Ben") if name in told} == {other}


def test_somebody_late_takes_over_from_a_bot_or_starts_a_table(room):
    teacher, phones = Teacher(room), join(room, *"ABC")
    teacher.do("seat-all", key="olenon")
    play_on(phones, 2)
    late, later = join(room, "Late", "Later")
    assert (late.status["caption"], later.status["caption"]) == ("Table 1", "Table 2")
    assert late.status["head"] == phones[0].look()["head"] > 0
    assert phones[0].status["names"][3] == "Late"


def test_an_absent_players_seat_goes_to_a_bot_and_can_be_taken_back(room):
    teacher, phones = Teacher(room), join(room, "Ana", "Ben")
    teacher.do("seat-all", key="olenon")
    number, away = next((n, p) for n, p in enumerate(phones, 1) if p.look() and p.moves)
    seat, head = away.status["seat"], away.status["head"]
    away.leave()
    until(lambda: not room.learners[number - 1]["here"])
    (other,) = {*phones} - {away}
    assert "is away" in other.look()["trouble"]
    teacher.do("to-bot", guest=number, playing=True)
    away.come_back()
    assert (away.status["seat"], away.status["head"] > head) == (seat, True)
    assert "cannot be done" in away.send("play", move="pass")["error"]
    away.send("reclaim")
    assert "play" in away.status["may"]
