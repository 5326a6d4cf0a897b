"""No message, however odd, stops a room."""

import json
from dataclasses import fields

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tabletop_widgets.room.guests.viewers import GUEST
from tests.support.phone import Teacher, dial, join
from tools.wire import COMMANDS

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
        teacher.do("seat-all", key=doing) if doing.islower() else teacher.do("vote", item=doing)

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


def test_the_room_goes_on_after_any_greeting(room, quick_refusals, caplog):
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
