"""Guests are strangers: what they cannot do, cannot see, and cannot break."""

import gc
import itertools
import json
import re
import sys
import urllib.error
import urllib.request
from dataclasses import fields
from functools import partial
from random import Random
from threading import Event
from time import time

import pytest
import websocket
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tabletop_widgets import limits
from tabletop_widgets.game import record_of
from tabletop_widgets.lessons import Ask, Challenge, Room, Worksheet
from tabletop_widgets.room import open_room, threads
from tabletop_widgets.room.activities.tables import Tables
from tabletop_widgets.room.desk.commands import TEACHING
from tabletop_widgets.room.guests.viewers import GUEST
from tabletop_widgets.room.network import kernel_activity
from tests.support.games import new_game
from tests.support.inputs import CANDIDATES, TALK
from tests.support.page import Page
from tests.support.phone import Phone, Refused, Teacher, answer, dial, join, knock, play_on, until
from tests.support.secrecy import reshuffled
from tests.support.sheets import SIXES
from tools.wire import COMMANDS

NO = "That cannot be done from here, just now."
MOVING = {"hello", "play", "say", "why", "pick", "offers"}


@pytest.fixture
def no_rate_limit(monkeypatch):
    monkeypatch.setattr(limits, "GUEST_BURST", 10**9)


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
    teacher.do("seat-all", chapter="olenon")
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
@pytest.mark.parametrize("variant", ["olenon", "geronimo-4", "geronimo-5"])
def test_reshuffling_the_unseen_changes_nothing_that_a_socket_carries(
    variant, tmp_path, monkeypatch, no_rate_limit
):
    def sent(name, start, seat):
        (tmp_path / name).mkdir()
        monkeypatch.chdir(tmp_path / name)
        room = Room("olenon")
        meeting, record = room._open_room.classroom, record_of(start.after())
        phones = join(room, *"ABCDE"[: record.engine.players])
        mine = phones[seat - 1]

        def seat_them():
            meeting.tables = Tables(record.engine, meeting.folder, meeting.changed)
            meeting.tables.add(1, record, [*meeting.guests.values()])
            meeting.begin(meeting.tables)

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
    teacher.do("seat-all", chapter="olenon")
    mover, *others = sorted(phones, key=lambda phone: phone.look()["seat"])
    for other in others:
        assert "turn" in other.send("play", move=mover.moves[0])["refusal"]["text"]
    assert "own hand" in mover.send("play", move="player 2 says 3")["refusal"]["text"]
    assert mover.look()["head"] == 0


def test_a_seat_is_held_by_a_secret_that_the_folder_does_not_keep(room):
    (ana,) = join(room, "Ana")
    room.close()
    kept = (room.results.parent / "room.json").read_text()
    assert len(ana.secret) >= 32
    assert ana.secret not in kept


def test_a_wrong_secret_tells_nothing_of_the_code(room):
    join(room, "Ana")
    digest = room._open_room.classroom.guests[1].secret
    said = [knock(room.url, secret=secret)[1] for secret in (digest, "", None, ["x"])]
    said.append(knock(room.url, secret="x", code="AAAAAA")[1])
    assert (
        said
        == [
            {
                "refused": "Your place in the room is gone. Join again.",
                "forget": True,
                "over": False,
            }
        ]
        * 5
    )


def test_wrong_codes_are_slowed_and_keep_out_nobody_who_is_in(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tabletop_widgets.room.rate_limit.monotonic", lambda: clock)
    monkeypatch.setattr("tabletop_widgets.room.network.joining._REFUSAL_SECONDS", 0)
    clock, room = 1000.0, Room("olenon")
    (ana,) = join(room, "Ana")
    said = [knock(room.url, code="AAAAAA", name="X")[1]["refused"] for _ in range(40)]
    assert sum("No room has that code" in text for text in said) == limits.WRONG_CODES + 1
    with pytest.raises(Refused, match="Too many wrong codes"):
        Phone(room.url, "Ben")
    ana.come_back()
    clock += 1.5
    Phone(room.url, "Ben")
    room.close()


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "http://elsewhere.example"},
        {"origin": "null"},
        {"origin": "http://rebound.example", "host": "rebound.example"},
    ],
)
def test_a_page_from_elsewhere_is_refused_and_the_desk_says_so(room, headers, monkeypatch):
    teacher, (ana,) = Teacher(room), join(room, "Ana")
    ana.come_back()
    assert teacher.sees("desk")["trouble"] == ""
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        dial(room.url, **headers)
    until(lambda: "Have everybody scan the code" in teacher.status["desk"]["trouble"])
    monkeypatch.setattr("tabletop_widgets.room.network.refusals.time", lambda: time() + 3600)
    assert teacher.sees("desk")["trouble"] == ""


def test_nothing_is_served_but_the_page(room):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    address = room.url.partition("#")[0]
    with opener.open(address) as page:
        assert "script-src 'sha256-" in page.headers["Content-Security-Policy"]
        assert room.code not in page.read().decode()
    for path in ("room.json", "Week-3-room/room.json", "%2e%2e/room.json", "static/guest-page.js"):
        with pytest.raises(urllib.error.HTTPError, match="404"):
            opener.open(address + path)


def test_the_room_holds_200(room):
    for n in range(limits.ROOM_GUESTS):
        line, said = knock(room.url, name=f"Guest {n}")
        assert "welcome" in said
        line.shutdown()
    with pytest.raises(Refused, match="full: it holds 200"):
        Phone(room.url, "One more")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "Type your name"),
        ("\u200b", "Type your"),
        ("x" * 41, "limit is 40"),
        (5, "must be text"),
    ],
)
def test_a_bad_name_is_refused_in_words(room, name, cause):
    with pytest.raises(Refused, match=cause):
        Phone(room.url, name)


def test_too_much_or_too_fast_is_cut_off_and_the_others_go_on(room):
    ana, ben, cy = join(room, "Ana", "Ben", "Cy")
    ana.send("visit", place="stage:4")
    assert answer(ana, "語" * 2000) == {}
    with pytest.raises((ConnectionError, websocket.WebSocketException)):
        answer(ana, "x" * limits.GUEST_MESSAGE_BYTES)
    ana.come_back()
    with pytest.raises((ConnectionError, websocket.WebSocketException)):
        [ben.look() for _ in range(100_000)]
    assert ben.sent > limits.GUEST_BURST / 2
    assert cy.send("visit", place="stage:1") == {}


def test_costly_messages_at_a_table_are_cut_off_sooner(room, monkeypatch):
    teacher, (ana,) = Teacher(room), join(room, "Ana")
    teacher.do("seat-all", chapter="olenon")
    ana.look()
    before, seconds = ana.sent, itertools.count()
    monkeypatch.setattr("tabletop_widgets.room.guests.guest.thread_time", lambda: next(seconds))
    with pytest.raises((ConnectionError, websocket.WebSocketException)):
        [ana.send("why", move="pass") for _ in range(limits.GUEST_BURST // 4)]
    assert ana.sent > before + 1


def test_a_socket_that_says_nothing_is_dropped(room, monkeypatch):
    monkeypatch.setattr("tabletop_widgets.room.network.joining._GREETING_SECONDS", 0.1)
    assert dial(room.url).recv() == ""


def test_what_one_guest_can_pile_up_is_bounded(room, monkeypatch, no_rate_limit):
    monkeypatch.setattr(limits, "GUEST_RESULTS_BYTES", 5000)
    monkeypatch.setattr(limits, "GUEST_REMARKS", 3)
    teacher, (ana,) = Teacher(room), join(room, "Ana")
    ana.send("visit", place="stage:4")
    until(lambda: ana.send("retry") or "no more" in answer(ana, "x" * 2000).get("error", ""))
    teacher.do("seat-all", chapter="olenon")
    ana.look()
    talk = [ana.send("play", move=f"player 1 says {ana.moves[0][0]}") for _ in range(4)]
    assert talk == [{}] * 3 + [{"error": "That is enough table talk for one game."}]
    assert ana.send("play", move=ana.moves[0]) == {}


def test_a_slow_check_holds_up_nobody_else(tmp_path, monkeypatch):
    def check(game):
        waiting.append(True)
        until(lambda: released)

    monkeypatch.chdir(tmp_path)
    waiting, released = [], False
    room = Room(Worksheet("Slow", Challenge(SIXES, "Wait.", check), "olenon-update"))
    ana, ben = join(room, "Ana", "Ben")
    ana.send("visit", place="stage:1")
    ana.line.send(json.dumps(ana.message("play", move="0 0")))
    until(lambda: waiting)
    assert not threads._none_due.is_set()
    ben.send("visit", place="stage:2")
    assert ben.send("play", move="5") == {}
    released = True
    assert ana.listen() == {}
    room.close()


def test_a_line_stays_open_and_says_so_while_a_search_waits(room):
    (ana,) = join(room, "Ana")
    ana.send("visit", place="stage:7")
    ana.send("play", move="pass")
    ana.send("retry")
    others_searches = Event()
    threads.SEARCHER.submit(others_searches.wait, 30)
    asked = ana.message("nudge")
    try:
        ana.line.send(json.dumps(asked))
        # A pong shows that the room is reading the socket, and so would see the phone's own.
        ana.line.ping("there?")
        assert ana.line.recv_data(control_frame=True) == (websocket.ABNF.OPCODE_PONG, b"there?")
        ana.line.send(json.dumps({"waiting": asked["id"]}))
        assert json.loads(ana.line.recv()) == {"working": asked["id"]}
    finally:
        others_searches.set()
    assert ana.listen() == {}


def test_guests_who_work_count_as_the_kernels_activity(room, monkeypatch):
    sent = []
    monkeypatch.setattr(kernel_activity._line(), "publish_msg", lambda kind, **_: sent.append(kind))
    monkeypatch.setattr(kernel_activity, "monotonic", itertools.count(step=60).__next__)
    monkeypatch.setattr(kernel_activity, "_next", 0)
    (ana,) = join(room, "Ana")
    ana.look()
    assert sent == ["comm_msg"]
    ana.send("visit", place="stage:1")
    assert sent == ["comm_msg"] * 2


def test_a_search_waits_before_each_playout_while_a_reply_is_due(monkeypatch):
    def search():
        waits.clear()
        hint = threads.SEARCHER.submit(SIXES.hint).result()
        assert len(waits) == sum(row.samples for row in hint.ranking)
        return set(waits)

    waits = []
    monkeypatch.setattr(
        threads._none_due, "wait", lambda _s: waits.append(not threads._none_due.is_set())
    )
    assert search() == {False}
    with threads.ahead_of_searches():
        with threads.ahead_of_searches():
            pass
        assert search() == {True}
    assert search() == {False}


@pytest.mark.parametrize("meanwhile", [None, (30, 0.003)])
def test_the_kernel_is_tuned_only_while_a_room_is_open(tmp_path, monkeypatch, request, meanwhile):
    def tuning():
        return gc.get_threshold()[2], round(sys.getswitchinterval(), 6)

    def tune(sweeps, turn):
        gc.set_threshold(*gc.get_threshold()[:2], sweeps)
        sys.setswitchinterval(turn)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(open_room, "_OPEN", {})
    threads.put_replies_first(False)  # Another test may have left its room open.
    request.addfinalizer(partial(tune, *tuning()))
    tune(17, 0.02)
    first, second = Room("olenon"), Room("geronimo")
    first.close()
    assert tuning() == (100, 0.0002)
    if meanwhile:
        tune(*meanwhile)
    second.close()
    assert tuning() == (meanwhile or (17, 0.02))


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=5,
)
PLAUSIBLE = st.sampled_from(
    [
        "pass",
        "0 0",
        "\ud800",
        "stage:5",
        "try:0",
        "map:",
        ["hand:1:0"],
        ["hand:1:0"] * 500,
        {"answer": "\ud800"},
    ]
)
FIELDS = sorted({field.name for name in GUEST for field in fields(COMMANDS[name])})
COMMAND = st.tuples(
    st.sampled_from(sorted(GUEST)) | JSON,
    st.dictionaries(st.sampled_from(FIELDS), JSON | PLAUSIBLE, max_size=2),
)
JUNK = st.binary(max_size=20) | st.text(max_size=20) | JSON.map(json.dumps) | st.just("[" * 9000)
same_room = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.mark.parametrize("doing", ["own", "Chance", "One card", "olenon", "zombies"])
def test_the_room_goes_on_after_any_message(room, doing, no_rate_limit, caplog):
    teacher, (ana, eve) = Teacher(room), join(room, "Ana", "Eve")
    eve.send("visit", place="stage:5")
    if doing != "own":
        teacher.do("seat-all", chapter=doing) if doing.islower() else teacher.do("vote", item=doing)

    @same_room
    @given(st.lists(COMMAND, max_size=8), JUNK)
    def goes_on(commands, junk):
        for name, more in commands:
            plain = {"picks": ["hand:1:0"], "answers": {}, "place": ""}
            assert "went wrong" not in str(eve.send(name, **plain | more))
        eve.line.send_binary(junk) if type(junk) is bytes else eve.line.send(junk)
        eve.come_back()
        assert ana.send("hello") == {}

    goes_on()
    assert teacher.sees("desk")["trouble"] == ""
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []


def test_the_room_goes_on_after_any_greeting(room, monkeypatch, caplog):
    monkeypatch.setattr("tabletop_widgets.room.network.joining._REFUSAL_SECONDS", 0)
    (ana,) = join(room, "Ana")
    greetings = st.dictionaries(st.sampled_from(["name", "secret"]), JSON | PLAUSIBLE)

    @same_room
    @given(greetings.map(lambda more: json.dumps({"code": room.code, **more})) | JUNK)
    def goes_on(text):
        line = dial(room.url)
        line.send_binary(text) if type(text) is bytes else line.send(text)
        assert json.loads(line.recv()).keys() & {"refused", "welcome"}
        line.shutdown()
        assert ana.send("hello") == {}

    goes_on()
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []
