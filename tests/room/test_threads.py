"""One guest's slow work holds up nobody else, and the kernel is left as it was found."""

import gc
import itertools
import json
import sys
from functools import partial
from select import select
from threading import Event

import pytest
import websocket

from tabletop_widgets.lessons import Challenge, Room, Worksheet
from tabletop_widgets.room import threads
from tabletop_widgets.room.network import kernel_activity
from tests.support.phone import join
from tests.support.sheets import SIXES


def test_a_slow_check_holds_up_nobody_else():
    def check(game):
        waiting.set()
        released.wait(30)

    waiting, released = Event(), Event()
    room = Room(Worksheet("Slow", Challenge(SIXES, "Wait.", check), "olenon-update"))
    ana, ben = join(room, "Ana", "Ben")
    ana.send("visit", place="stage:1")
    ana.line.send(json.dumps(ana.message("play", move="0 0")))
    assert waiting.wait(30)
    ben.send("visit", place="stage:2")
    assert ben.send("play", move="5") == {}
    assert not select([ana.line.sock], [], [], 0)[0]
    released.set()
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
def test_the_kernel_is_tuned_only_while_a_room_is_open(request, close_every_room, meanwhile):
    def tuning():
        return gc.get_threshold()[2], round(sys.getswitchinterval(), 6)

    def tune(sweeps, turn):
        gc.set_threshold(*gc.get_threshold()[:2], sweeps)
        sys.setswitchinterval(turn)

    close_every_room()  # Another folder's test may have left one open.
    request.addfinalizer(partial(tune, *tuning()))
    tune(17, 0.02)
    first, second = Room("olenon"), Room("geronimo")
    first.close()
    sweeps, turn = tuning()
    assert (sweeps > 17, turn < 0.02) == (True, True)
    if meanwhile:
        tune(*meanwhile)
    second.close()
    assert tuning() == (meanwhile or (17, 0.02))
