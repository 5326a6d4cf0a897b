"""Guests are strangers: what they cannot do, and cannot see."""

import json
import re
from random import Random

import pytest

from tabletop_widgets.game import record_of
from tabletop_widgets.lessons import Ask, Challenge, Room, Worksheet
from tabletop_widgets.room.activities.tables import Tables
from tabletop_widgets.room.desk.commands import TEACHING
from tabletop_widgets.room.guests.viewers import GUEST
from tests.support.games import new_game
from tests.support.inputs import CANDIDATES, TALK
from tests.support.page import Page
from tests.support.phone import Teacher, answer, join, play_on
from tests.support.secrecy import reshuffled
from tests.support.sheets import SIXES
from tools.wire import COMMANDS

NO = "That cannot be done from here, just now."
MOVING = {"hello", "play", "say", "why", "pick", "offers"}


def refusing(page):
    """Each is sent with no fields, so that one which is allowed does little or nothing."""
    sent = ({"do": name, "page": "roles", "id": page.message("")["id"]} for name in COMMANDS)
    return {message["do"] for message in sent if NO in page.deliver(message).get("error", "")}


def test_every_command_with_every_role(room, no_rate_limit):
    teacher, (ana,) = Teacher(room), join(room, "Ana")

    def may(*allowed):
        ana.look()
        assert set(COMMANDS) - refusing(ana) == {"language", *allowed}

    may("hello", "visit")
    ana.send("visit", place="stage:5")
    moving_on = ("visit", "retry", "advance", "go-back")
    may(*MOVING, "branch", *moving_on)
    ana.send("visit", place="stage:1")
    may("hello", "answer", "visit", "retry", "advance")
    teacher.do("vote", item="One card")
    may(*MOVING, "retry")
    teacher.do("play-out")
    may("hello")
    teacher.do("seat-all", key="olenon")
    may(*MOVING, "review", "back")
    play_on([ana])
    ana.send("review")
    may("hello", "think", "study", "back")
    assert not GUEST.keys() & (
        {*TEACHING, "save", "open", "look", "edit", "export", "page", "make"}
    )
    assert refusing(Page(SIXES.after().show())) >= {*TEACHING, "reclaim"}
    assert {"save", "open", "look", "reclaim", "hand-in"} <= refusing(teacher)


def test_a_hint_or_a_solution_waits_for_a_first_try(room):
    (ana,) = join(room, "Ana")
    ana.send("visit", place="stage:7")
    assert ana.send("nudge")["error"] == ana.send("solution")["error"] == NO
    ana.send("play", move="pass")
    ana.send("retry")
    assert ana.send("nudge") == ana.send("solution") == {}


def carried(phone):
    """All but the numbers that are drawn at random to name a game and a page."""
    return re.sub(r'"(game|page|script|owner)": "?\w+', "", json.dumps(phone.received))


@pytest.mark.parametrize("voting", [False, True])
def test_another_answer_key_changes_nothing_that_is_sent_beforehand(tmp_path, monkeypatch, voting):
    def sent(name, number, choice, cards):
        (tmp_path / name).mkdir()
        monkeypatch.chdir(tmp_path / name)
        room = Room(
            Worksheet(
                "Keys",
                Ask(SIXES, "How much?", number, why=name, why_not=name),
                Ask(SIXES, "Which?", choice, choices=["a", "b"], why=name, why_not={"a": name}),
                Challenge(SIXES, "Do it.", lambda g: len(g.view(1).hand) == cards, hint=name),
            )
        )
        teacher, (ana,) = Teacher(room), join(room, "Ana")
        for n, item in enumerate(teacher.status["door"]["items"], 1):
            if voting:
                teacher.do("vote", item=item["key"])
                ana.listen_for_news()
                answer(ana, "a" if n == 2 else "0.5") if n < 3 else ana.send("play", move="0 0")
            else:
                ana.send("visit", place=f"stage:{n}")
            ana.send("nudge")
        room.close()
        return carried(ana)

    same = sent("first", 0.5, "a", 1) == sent("second", 0.25, "b", 4)
    assert same


@pytest.mark.filterwarnings("ignore:The game is unfinished")
@pytest.mark.parametrize(
    "variant", ["olenon", "geronimo-4", pytest.param("geronimo-5", marks=pytest.mark.slow)]
)
def test_reshuffling_the_unseen_changes_nothing_that_a_socket_carries(
    variant, tmp_path, monkeypatch, no_rate_limit
):
    def sent(name, start, seat):
        (tmp_path / name).mkdir()
        monkeypatch.chdir(tmp_path / name)
        room = Room("olenon")
        classroom, record = room._open_room.classroom, record_of(start.after())
        phones = join(room, *"ABCDE"[: record.engine.players])
        mine = phones[seat - 1]

        def seat_them():
            classroom.tables = Tables(record.engine, classroom)
            classroom.tables.add(1, record, [*classroom.guests.values()])
            classroom.begin(classroom.tables)

        room._on_loop(seat_them)
        mine.listen_for_news()
        for turn in game.turns:
            mover = phones[turn.player - 1]
            mover.look()
            assert mover.send("play", move=turn.move) == {}
            if mover is not mine:
                mine.listen_for_news()
        for move in CANDIDATES[type(game)][:12] + TALK:
            mine.send("why", move=move)
        for node in range(3):
            mine.send("offers", node=node)
        for command in ("hint", "odds", "save", "look"):
            assert "error" in mine.send(command, seat="all")
        mine.come_back()
        room.close()
        return carried(mine)

    start = new_game(variant, 11)
    game = start.after().autoplay(max_moves=9)
    while game.to_move not in (2, None):
        game.autoplay(max_moves=1)
    twin = reshuffled(game, 2, Random(1))
    same = sent("a", start, 2) == sent("b", twin, 2)
    assert same
    assert any(sent(f"c{n}", start, n) != sent(f"d{n}", twin, n) for n in (1, 3, 4))


def test_nobody_moves_or_talks_for_another_seat(room):
    teacher, phones = Teacher(room), join(room, *"ABCD")
    teacher.do("seat-all", key="olenon")
    mover, *others = sorted(phones, key=lambda phone: phone.look()["seat"])
    for other in others:
        assert "turn" in other.send("play", move=mover.moves[0])["refusal"]["text"]
    assert "own hand" in mover.send("play", move="player 2 says 3")["refusal"]["text"]
    assert mover.look()["head"] == 0
