"""A game from outside the package is played in a room as ours are."""

import json

import pytest

from examples.brink import Brink, BrinkEngine
from tabletop_widgets import Geronimo, load
from tabletop_widgets.lessons import Ask, Challenge, Room, Worksheet
from tests.support.phone import Teacher, join, play_on, restarted

CLOSE = Brink.position(first="19", second="28", played="3456")
GO_ON = Challenge(CLOSE, "Stay under the brink.", lambda game: game.to_move == 1, title="Under")


def sheet(*more):
    return Worksheet("Brink", Ask(Brink(seed=1), "What would you play?"), *more)


def offered(teacher):
    return {game["label"]: game["key"] for game in teacher.sees("door")["games"]}


def seated(room, *names, label="Brink"):
    teacher, phones = Teacher(room), join(room, *names)
    teacher.do("seat-all", key=offered(teacher)[label])
    return teacher, sorted(phones, key=lambda phone: phone.look()["seat"])


@pytest.mark.parametrize(
    ("brink", "label"), [(20, "Brink"), (15, "Brink (The highest safe total: 15)")]
)
def test_a_class_plays_it_through_a_restart_to_the_end_and_reviews(brink, label):
    lesson = Worksheet("Brink", Ask(Brink(seed=1, brink=brink), "What would you play?"))
    room = Room(lesson)
    assert next(iter(offered(Teacher(room)))) == label
    teacher, phones = seated(room, "Ana", "Ben", "Cy", label=label)
    tables = teacher.sees("desk")["tables"]
    assert [[seat["bot"] for seat in t["seats"]] for t in tables] == [[False, False], [False, True]]
    play_on(phones, 1)
    before = [(p.look()["names"], p.status["seat"], p.status["head"], p.moves) for p in phones]
    room = restarted(room, lesson)
    for phone in phones:
        phone.come_back()
    assert [
        (p.look()["names"], p.status["seat"], p.status["head"], p.moves) for p in phones
    ] == before
    assert all(f" of {brink}" in json.dumps(phone.script.pool) for phone in phones)
    play_on(phones)
    assert [t["state"][:6] for t in Teacher(room).sees("desk")["tables"]] == ["Won by"] * 2
    for phone in phones:
        assert phone.send("review") == phone.send("think") == {}
        assert phone.status["review"]["title"] == "Your review"
    room.close()
    games = [load(path) for path in room.results.parent.glob("games/*.json")]
    assert [(type(game), game.to_move) for game in games] == [(Brink, None)] * 2


def test_a_worksheets_house_rules_and_number_of_players_are_offered():
    low, pair = Ask(Brink(seed=1, brink=15), "Low?"), Ask(Geronimo(2, seed=1), "Two?")
    room = Room(sheet(low, pair))
    teacher, (ana,) = Teacher(room), join(room, "Ana")
    games = offered(teacher)
    assert [*games][:3] == [
        "Brink",
        "Brink (The highest safe total: 15)",
        "Gerónimooo!!! (Players: 2)",
    ]
    assert {"Olenon", "Gerónimooo!!!", "Zombies"} <= {*games}
    teacher.do("seat-all", key=games["Gerónimooo!!! (Players: 2)"])
    assert len(ana.look()["names"]) == 2
    teacher = Teacher(Room(sheet()))
    assert "notice" in teacher.send("seat-all", key=games["Gerónimooo!!! (Players: 2)"])


def test_its_refusals_reach_the_phone_in_its_own_words(monkeypatch):
    def parse(self, move):
        raise ValueError("That is no card.")

    def move_from(self, view, picks, names):
        raise ValueError("Pick one card.")

    room = Room(sheet(GO_ON))
    teacher, (ana, _ben) = seated(room, "Ana", "Ben")
    assert "You hold no 0" in ana.send("play", move="0")["refusal"]["text"]
    teacher.do("own-pace")
    ana.look()
    ana.send("visit", place="stage:2")
    assert ana.send("play", move="5")["refusal"]["text"] == "You hold no 5. Play 1 or 9."
    monkeypatch.setattr(BrinkEngine, "parse", parse)
    monkeypatch.setattr(BrinkEngine, "move_from", move_from)
    assert "That is no card." in json.dumps(ana.send("play", move="joker"))
    assert "Pick one card." in json.dumps(ana.send("play", picks=["hand:1"]))
    assert teacher.sees("desk")["trouble"] == ""


@pytest.mark.parametrize("bot_starts", [False, True])
def test_only_the_teacher_reads_why_its_bot_failed(monkeypatch, bot_starts):
    def greedy(self, view):
        raise KeyError("the bot's cards")

    monkeypatch.setattr(BrinkEngine, "greedy", greedy)
    teacher, (ana,) = seated(Room(sheet()), "Ana")
    teacher.do("to-bot", guest=1, playing=True) if bot_starts else play_on([ana], 1)
    assert "the bot's cards" in teacher.sees("desk")["trouble"]
    assert ana.look()["trouble"] == "A bot cannot go on. Your teacher has been told why."
    assert "the bot's cards" not in json.dumps(ana.received)
