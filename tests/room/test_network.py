"""Who gets in, and how much they may send."""

import itertools
import json
import urllib.error
import urllib.request
from time import time
from urllib.parse import urlparse

import psutil
import pytest
import websocket

from tabletop_widgets import limits
from tabletop_widgets.lessons import Room
from tests.support.phone import (
    Phone,
    Refused,
    Teacher,
    answer,
    dial,
    join,
    knock,
    until,
)


def test_a_seat_is_held_by_a_secret_that_the_folder_does_not_keep(room):
    (ana,) = join(room, "Ana")
    room.close()
    kept = (room.results.parent / "room.json").read_text()
    assert len(ana.secret) >= 32
    assert ana.secret not in kept


def test_a_wrong_secret_tells_nothing_of_the_code(room, quick_refusals):
    join(room, "Ana")
    digest = json.loads((room.results.parent / "room.json").read_text())["guests"][0]["secret"]
    said = [knock(room.url, secret=secret)[1] for secret in (digest, "", None, ["x"])]
    said.append(knock(room.url, secret="x", code="AAAAAA")[1])
    gone = {
        "refused": "Your place in the room is gone. Join again.",
        "forget": True,
        "closing": None,
    }
    assert said == [gone] * 5


def test_wrong_codes_are_slowed_and_keep_out_nobody_who_is_in(monkeypatch, quick_refusals):
    monkeypatch.setattr("tabletop_widgets.room.rate_limit.monotonic", lambda: clock)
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
    for path in ("room.json", "Week-3-room/room.json", "%2e%2e/room.json", "bundles/guest-page.js"):
        with pytest.raises(urllib.error.HTTPError, match="404"):
            opener.open(address + path)


@pytest.mark.parametrize("most", [3, pytest.param(limits.ROOM_GUESTS, marks=pytest.mark.slow)])
def test_a_full_room_says_so(room, monkeypatch, most):
    monkeypatch.setattr(limits, "ROOM_GUESTS", most)
    for n in range(most):
        line, said = knock(room.url, name=f"Guest {n}")
        assert "welcome" in said
        line.shutdown()
    with pytest.raises(Refused, match=f"full: it holds {most}"):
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
    teacher.do("seat-all", key="olenon")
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
    teacher.do("seat-all", key="olenon")
    ana.look()
    talk = [ana.send("play", move=f"player 1 says {ana.moves[0][0]}") for _ in range(4)]
    assert talk == [{}] * 3 + [{"error": "That is enough table talk for one game."}]
    assert ana.send("play", move=ana.moves[0]) == {}


def test_it_listens_on_loopback_and_says_so(room):
    reach = Teacher(room).sees("door")["reach"]
    assert ("Only this computer" in reach, "not encrypted" in reach) == (True, True)
    port, sockets = urlparse(room.url).port, psutil.Process().net_connections()
    assert {one.laddr.ip for one in sockets if one.laddr.port == port} == {"127.0.0.1"}


def test_on_the_local_network_it_says_so(monkeypatch):
    """Loopback stands in for the network."""
    monkeypatch.setattr("tabletop_widgets.room.network.listener.EVERYWHERE", "127.0.0.1")
    monkeypatch.setattr("tabletop_widgets.room.network.listener._own_address", lambda: "10.1.2.3")
    room = Room("olenon", network=True)
    door = Teacher(room).sees("door")
    room.close()
    assert door["url"].startswith("http://10.1.2.3:")
    assert ("local network" in door["reach"], "not encrypted" in door["reach"]) == (True, True)
