"""A live class, through real sockets on loopback."""

import json
import shutil
import subprocess
import sys
from urllib.parse import urlparse

import pytest

from tabletop_widgets import Geronimo, Olenon, load
from tabletop_widgets.formats import shelf
from tabletop_widgets.lessons import Room, class_results
from tests.support.games import ROOT, SAMPLES
from tests.support.phone import (
    Phone,
    Refused,
    Teacher,
    answer,
    join,
    play_on,
    restarted,
    stop,
    until,
)
from tests.support.sheets import ONE, week_3


def test_the_teacher_sees_who_is_where_and_stuck_on_what_and_opens_an_attempt(room):
    teacher, (ana, ben) = Teacher(room), join(room, "Ana", "Ben")
    ana.send("visit", place="stage:5")
    for _ in range(2):
        assert "refusal" in ana.send("play", move="5")
    ben.send("visit", place="stage:2")
    answer(ben, "A 5")
    ben.send("retry")
    answer(ben, "Two 0s")
    assert [[*row.values()] for row in room.learners] == [
        ["Ana", True, "One card", 0, True, "Reboot"],
        ["Ben", True, "Sixes", 1, False, ""],
    ]
    # It comes with no command from the teacher's page.
    until(lambda: teacher.status["desk"]["rules"] == "“Reboot” (1)")
    teacher.do("attempt", guest=1, key="now")
    assert teacher.status["lesson"]["aside"].startswith("Tried '5', which is not allowed. The")
    teacher.do("learner", guest=2)
    attempts = teacher.status["desk"]["details"]["attempts"]
    assert [one["label"] for one in attempts] == ["✓ Sixes: Two 0s", "✗ Sixes: A 5"]
    teacher.do("attempt", guest=2, key=attempts[1]["key"])
    assert (teacher.status["caption"], teacher.status["lesson"]["verdict"]) == ("By Ben", "failed")
    room.close()
    assert [row["stars"] for row in week_3().grade(room.results).scores] == [0, 1]


def test_doing_nothing_for_long_is_being_stuck(room, monkeypatch):
    (ana,) = join(room, "Ana")
    ana.send("visit", place="stage:5")
    assert not room.learners[0]["stuck"]
    monkeypatch.setattr("tabletop_widgets.room.guests.own_pace._SECONDS", 0)
    assert room.learners[0]["rule"] == "Reboot"


def test_a_chapter_has_its_first_game_and_drill_and_no_other_chapter(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    room = Room("geronimo")
    (ana,) = join(room, "Ana")
    assert "must be 'geronimo'" in ana.send("visit", place="map:olenon")["error"]
    ana.send("visit", place="drill:geronimo")
    assert room.learners[0]["where"] == "Practising"
    ana.send("visit", place="game:geronimo")
    play_on([ana], 2)
    head = ana.status["head"]
    room = restarted(room, "geronimo")
    ana.come_back()
    assert ana.status["head"] == head > 2
    room.close()
    assert shelf.kept() == []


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


@pytest.mark.parametrize(("chapter", "players"), [("olenon", 4), ("geronimo", 4), ("zombies", 5)])
def test_the_class_plays_to_the_end_and_reviews(room, chapter, players):
    teacher, phones = Teacher(room), join(room, *"ABCDEF")
    teacher.do("seat-all", chapter=chapter)
    tables = teacher.sees("desk")["tables"]
    assert [[seat["bot"] for seat in t["seats"]].count(True) for t in tables] == [players - 3] * 2
    teacher.do("watch", table=2)
    play_on(phones)
    assert [table["over"] for table in teacher.sees("desk")["tables"]] == [True, True]
    assert teacher.status["seat"] == "spectator"
    assert teacher.status["winners"] is not None
    assert phones[0].send("review") == phones[0].send("think") == {}
    assert phones[0].status["review"]["title"] == "Review: A"
    phones[0].send("back")
    assert phones[0].status["winners"] is not None
    room.close()
    games = [load(path) for path in room.results.parent.glob("games/*.json")]
    assert [game.to_move for game in games] == [None, None]


def test_somebody_late_takes_over_from_a_bot_or_starts_a_table(room):
    teacher, phones = Teacher(room), join(room, *"ABC")
    teacher.do("seat-all", chapter="olenon")
    play_on(phones, 2)
    late, later = join(room, "Late", "Later")
    assert (late.status["caption"], later.status["caption"]) == ("Table 1", "Table 2")
    assert late.status["head"] == phones[0].look()["head"] > 0
    assert phones[0].status["names"][3] == "Late"


def test_an_absent_players_seat_goes_to_a_bot_and_can_be_taken_back(room):
    teacher, phones = Teacher(room), join(room, "Ana", "Ben")
    teacher.do("seat-all", chapter="olenon")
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


def test_rename_remove_lock_and_join_again(room):
    teacher, (ana, ben) = Teacher(room), join(room, "Ana", "Rude")
    teacher.do("seat-all", chapter="geronimo")
    with pytest.raises(Refused, match="already called Ana"):
        Phone(room.url, " ANA ")
    assert "Somebody else" in teacher.send("rename", guest=2, name="ana")["error"]
    teacher.do("rename", guest=2, name="Ben")
    assert "Ben" in ana.look()["names"]
    assert "Rude" not in json.dumps(ana.script.pool)
    teacher.do("lock", locked=True)
    with pytest.raises(Refused, match="locked"):
        Phone(room.url, "Cy")
    seat = ana.status["seat"]
    teacher.do("free", guest=1)
    with pytest.raises(Refused, match="is gone"):
        ana.come_back()
    ana = Phone(room.url, "Ana")
    assert ana.status["seat"] == seat
    teacher.do("remove", guest=2)
    with pytest.raises(Refused, match="removed"):
        ben.listen()
    with pytest.raises(Refused, match="is gone"):
        ben.come_back()
    assert "Ben" not in ana.look()["names"]


def test_a_command_that_is_sent_again_on_a_new_line_runs_once(room):
    (ana,) = join(room, "Ana")
    ana.send("visit", place="stage:4")
    message = ana.message("answer", answers={"answer": "Because."})
    ana.deliver(message)
    ana.come_back()
    assert ana.deliver(message) == {}
    room.close()
    assert json.loads((room.results / "learner-1.json").read_text())["exercises"][0]["tries"] == 1


KERNEL = """
import sys
from tabletop_widgets.formats import locks
from tabletop_widgets.lessons import Room
from tests.support.page import Page
from tests.support.sheets import week_3
locks._STALE_SECONDS = 0.5
room = Room(week_3())
teacher = Page(room._display_())
print(room.url, flush=True)
for line in sys.stdin:
    print(eval(line), flush=True)
"""


class Kernel:
    def __init__(self, folder):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        code = f"import sys; sys.path.insert(0, {str(ROOT)!r})\n{KERNEL}"
        self.process = subprocess.Popen([sys.executable, "-c", code], cwd=folder, **pipes)
        self.url = self.process.stdout.readline().strip()

    def run(self, code):
        print(code, file=self.process.stdin, flush=True)
        return self.process.stdout.readline().strip()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()


def test_a_killed_kernel_loses_no_seat_result_vote_or_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tabletop_widgets.formats.locks._STALE_SECONDS", 0.5)
    with Kernel(tmp_path) as first:
        ana, ben = Phone(first.url, "Ana"), Phone(first.url, "Ben")
        ana.send("visit", place="stage:1")
        answer(ana, "18%")
        first.run("teacher.send('seat-all', chapter='olenon')")
        play_on([ana, ben], 5)
        before = [(p.look()["seat"], p.status["head"], p.moves) for p in (ana, ben)]
        first.run("teacher.send('vote', item='Sixes')")
        ben.look()
        with pytest.raises(ValueError, match="open in another notebook"):
            Room(week_3())
        answer(ben, "Nothing")
    with Kernel(tmp_path) as second:
        assert second.url == first.url
        ana.come_back()
        ben.come_back()
        assert ben.status["lesson"]["message"] == "Your vote is in: Nothing"
        second.run("teacher.send('seat-all')")
        assert [(p.look()["seat"], p.status["head"], p.moves) for p in (ana, ben)] == before
        assert second.run("[row['done'] for row in room.learners]") == "[1, 0]"


def test_every_answer_that_was_acknowledged_outlives_a_kill(tmp_path):
    with Kernel(tmp_path) as kernel:
        # A disk that is far slower than the replies.
        kernel.run("setattr(__import__('os'), 'fsync', lambda _: __import__('time').sleep(0.01))")
        phones = [Phone(kernel.url, f"Pupil {n}") for n in range(30)]
        for phone in phones:
            phone.send("visit", place="stage:2")
        for phone in phones:
            phone.line.send(json.dumps(phone.message("answer", answers={"answer": "Two 0s"})))
        assert [phone.listen() for phone in phones] == [{}] * 30
    scores = week_3().grade(tmp_path / "Week-3-room/results").scores
    assert [row["score"] for row in scores] == [1] * 30


def test_closing_ends_the_class_and_the_next_one_starts_afresh(room):
    (ana,) = join(room, "Ana")
    room.close()
    with pytest.raises(Refused, match="has ended"):
        ana.listen()
    with pytest.raises(ConnectionError):
        Phone(room.url, "Ben")
    after = Room(week_3())
    assert (after.learners, after.results.parent.name) == ([], "Week-3-room-2")
    assert after.code != room.code
    assert [row["name"] for row in class_results(room.results).learners] == ["Ana"]


def test_a_damaged_file_is_named_and_not_written_over(room):
    teacher, (ana, _ben) = Teacher(room), join(room, "Ana", "Ben")
    teacher.do("seat-all", chapter="olenon")
    folder = room.results.parent
    stop(room)
    for name in ("results/learner-1.json", "games/game-1.json"):
        (folder / name).write_text("{")
    again = Room(week_3())
    trouble = Teacher(again).sees("desk")["trouble"]
    assert ("learner-1-damaged.json" in trouble, "game-1.json" in trouble) == (True, True)
    ana.come_back()
    stop(again)
    assert (folder / "games/game-1.json").read_text() == "{"
    whole = (folder / "room.json").read_text()
    (folder / "room.json").write_text(whole[:50])
    with pytest.raises(ValueError, match=r"room\.json.*not valid JSON.*rename the folder"):
        Room(week_3())
    folder.rename(folder.with_name("Broken"))
    assert Room(week_3()).learners == []


@pytest.mark.parametrize("sample", ["room-v1", "room-v2"])
def test_the_sample_of_a_room_opens_and_grades(tmp_path, monkeypatch, sample):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(SAMPLES / sample, "Week-3-room")
    assert [one["learners"] for one in Room.held(week_3())] == [["Ana", "Ben"]]
    room = restarted(Room(week_3()), week_3())
    assert room.code == json.loads((SAMPLES / sample / "room.json").read_text())["code"]
    assert [(row["name"], row["done"]) for row in room.learners] == [("Ana", 1), ("Ben", 0)]
    teacher = Teacher(room)
    assert [seat["guest"] > 0 for seat in teacher.sees("desk")["tables"][0]["seats"]].count(
        True
    ) == 2
    assert (teacher.status["desk"]["activity"], teacher.status["desk"]["trouble"]) == ("vote", "")
    teacher.do("vote")
    assert [bar["votes"] for bar in teacher.status["poll"]["bars"]] == [0, 1, 0]
    room.close()
    assert [row["score"] for row in week_3().grade(room.results).scores] == [1, 0]


def test_it_listens_on_loopback_and_says_so(room):
    reach = Teacher(room).sees("door")["reach"]
    assert ("Only this computer" in reach, "not encrypted" in reach) == (True, True)
    listening = room._open_room.listener._server._sockets.values()
    assert [one.getsockname() for one in listening] == [("127.0.0.1", urlparse(room.url).port)]


def test_on_the_local_network_it_says_so(tmp_path, monkeypatch):
    """Loopback stands in for the network."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tabletop_widgets.room.network.listener.EVERYWHERE", "127.0.0.1")
    monkeypatch.setattr("tabletop_widgets.room.network.listener._own_address", lambda: "10.1.2.3")
    room = Room("olenon", network=True)
    door = Teacher(room).sees("door")
    room.close()
    assert door["url"].startswith("http://10.1.2.3:")
    assert ("local network" in door["reach"], "not encrypted" in door["reach"]) == (True, True)


def test_in_jupyterlite_it_points_to_worksheets(monkeypatch):
    monkeypatch.setattr(sys, "platform", "emscripten")
    with pytest.raises(ValueError, match=r"JupyterLite.*Hand out a worksheet"):
        Room("olenon")


@pytest.mark.parametrize(
    ("given", "cause"), [("olenom", "Did you mean 'olenon'"), (Geronimo, "Give a worksheet")]
)
def test_a_slip_is_named(given, cause):
    with pytest.raises(ValueError, match=cause):
        Room(given)
