"""What a room has acknowledged outlasts a full disk, a restart, and its cell being run again."""

import errno
import json
import os
import shutil
import subprocess
import sys
from base64 import b64decode
from io import BytesIO
from zipfile import ZipFile

import pytest

from tabletop_widgets import Olenon
from tabletop_widgets.lessons import Ask, Challenge, Room, Worksheet, exercises
from tests.support.games import ROOT, SAMPLES
from tests.support.phone import (
    Phone,
    Teacher,
    answer,
    join,
    play_on,
    restarted,
    stop,
    until,
)
from tests.support.sheets import ONE, SIXES, WORDS, week_3


@pytest.fixture
def disk(room, monkeypatch):
    class Disk:
        full = False

    def fsync(_file):
        if Disk.full:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    yield Disk
    Disk.full = False


def scores(folder):
    return {row["name"]: row["score"] for row in week_3().grade(folder).scores}


def right(phone):
    phone.send("visit", place="stage:2")
    assert answer(phone, "Two 0s") == {}


def test_what_a_full_disk_refused_is_written_once_there_is_space(room, disk, monkeypatch):
    monkeypatch.setattr("tabletop_widgets.room.open_room._RETRY_SECONDS", 0.02)
    room = restarted(room, week_3())
    teacher, (ana,) = Teacher(room), join(room, "Ana")
    disk.full = True
    right(ana)
    assert "cannot save just now" in ana.status["trouble"]
    assert "No space left on device" in teacher.sees("desk")["trouble"]
    assert scores(room.results) == {"Ana": 0}
    disk.full = False
    until(lambda: scores(room.results) == {"Ana": 1})
    until(lambda: not ana.look()["trouble"] and not teacher.sees("desk")["unsaved"])


def test_closing_objects_until_the_work_is_saved(room, disk):
    (ana,) = join(room, "Ana")
    disk.full = True
    right(ana)
    with pytest.raises(OSError, match=r"still open.*No space left.*Download the class's work"):
        room.close()
    assert ana.send("advance") == {}
    disk.full = False
    room.close()
    assert (scores(room.results), Room.held(week_3())[0]["ended"]) == ({"Ana": 1}, True)


def test_closing_objects_until_all_the_work_is_downloaded(room, disk, tmp_path):
    teacher, (ana, ben, cy) = Teacher(room), join(room, "Ana", "Ben", "Cy")
    disk.full = True
    right(ana)
    right(cy)
    teacher.do("remove", guest=3)
    assert "still open" in teacher.send("new-class", code=room.code)["error"]
    teacher.send("rescue")
    right(ben)
    assert "still open" in teacher.send("end")["error"]
    archive = teacher.send("rescue")["archive"]
    teacher.do("end")
    ZipFile(BytesIO(b64decode(archive["text"]))).extractall(tmp_path / "elsewhere")
    assert scores("elsewhere/Week-3-room/results") == {"Ana": 1, "Ben": 1}
    assert scores("elsewhere/Week-3-room/removed") == {"Cy": 1}


def mended(answer="Two 0s", question="What beats two 6s?"):
    """Made anew each time, as when its cell is run again."""
    out = Challenge(exercises("olenon")[-3].game, "Go out.", lambda g: g.to_dict()["score"][0], 2)
    ask = Ask(SIXES, question, choices=["Two 0s", "A 5"], answer=answer, title="Sixes")
    return Worksheet("Week 3", out, ask, WORDS)


def at_work(room):
    """Half way through a challenge, about to answer, told that it is wrong, and on the map."""
    phones = half, asked, told, _idle = join(room, *"ABCD")
    half.send("visit", place="stage:1")
    assert half.send("play", move="3 3") == {}
    asked.send("visit", place="stage:2")
    told.send("visit", place="stage:2")
    answer(told, "A 5")
    return phones


def on_screen(phones, *more):
    return [[phone.look()[key] for key in ("lesson", "course", *more)] for phone in phones]


def test_running_the_cell_again_changes_nothing_on_any_phone(room):
    room = Room(mended())
    phones = half, asked, _told, _idle = at_work(room)
    before = on_screen(phones[:3], "game", "head")
    Teacher(room)
    room = Room(mended())
    assert on_screen(phones[:3], "game", "head") == before
    assert len(Teacher(room).sees("desk")["learners"]) == 4
    half.send("play", move="1")
    assert half.status["lesson"]["verdict"] == "solved"
    Room(mended(answer="A 5"))
    answer(asked, "A 5")
    assert asked.status["lesson"]["verdict"] == "solved"


def test_nobody_answers_a_question_that_has_been_replaced(room):
    room = Room(mended())
    half, asked, _told, _idle = at_work(room)
    Room(mended(question="Which is the worse play?"))
    assert answer(asked, "Two 0s") != {}
    assert (asked.status["course"]["page"], half.look()["course"]["page"]) == ("map", "stage")


def test_after_a_restart_everybody_is_where_they_were_and_nothing_counts_twice(room):
    room = Room(mended())
    phones = at_work(room)
    before, kept = on_screen(phones), (room.results / "learner-3.json").read_text()
    room = restarted(room, mended())
    for phone in phones:
        phone.come_back()
    assert on_screen(phones) == before
    assert (room.results / "learner-3.json").read_text() == kept
    phones[0].send("play", move="1")
    assert phones[0].status["lesson"]["verdict"] == "solved"


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize(
    ("voted_on", "on_its_own"),
    [
        (lambda: (Olenon(seed=7), "all"), True),
        (lambda: (SIXES, None), True),
        (lambda: ("olenon-reboot", None), True),
        (lambda: (Challenge(SIXES, "Anything.", bool), None), False),
    ],
)
def test_a_vote_from_python_keeps_its_votes(room, voted_on, on_its_own, restart):
    (ana,) = join(room, "Ana")
    room.vote(*voted_on())
    ana.look()
    assert ana.send("play", move=ana.moves[0]) == {}
    before = ana.status["lesson"], ana.status["seat"]
    room = restarted(room, week_3()) if restart else Room(week_3())
    ana.come_back()
    if on_its_own:
        assert (ana.status["lesson"], ana.status["seat"]) == before
    room.vote(*voted_on())
    assert Teacher(room).sees("poll")["voted"] == 1
    room.vote(ONE)
    assert Teacher(room).sees("poll")["voted"] == 0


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
    monkeypatch.setattr("tabletop_widgets.formats.locks._STALE_SECONDS", 0.5)
    with Kernel(tmp_path) as first:
        ana, ben = Phone(first.url, "Ana"), Phone(first.url, "Ben")
        ana.send("visit", place="stage:1")
        answer(ana, "18%")
        first.run("teacher.send('seat-all', key='olenon')")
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


def test_a_damaged_file_is_named_and_not_written_over(room):
    teacher, (ana, _ben) = Teacher(room), join(room, "Ana", "Ben")
    teacher.do("seat-all", key="olenon")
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
def test_the_sample_of_a_room_opens_and_grades(sample):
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
