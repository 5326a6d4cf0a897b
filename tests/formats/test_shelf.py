"""The games that the table keeps."""

import subprocess
import sys
import time

import platformdirs
import pytest

from tabletop_widgets import Geronimo, Olenon, limits, load
from tabletop_widgets.engine.record import Record, SeatPlan
from tabletop_widgets.formats import shelf
from tabletop_widgets.formats.files import FileProblem
from tabletop_widgets.game import game_of, record_of

GAME = record_of(Olenon(seed=7).after("1"))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv(shelf.VARIABLE, str(tmp_path / "data" / "games"))
    return tmp_path / "data" / "games"


def keys():
    return [game.key for game in shelf.kept()]


def test_a_kept_game_comes_back_with_its_seating(folder):
    game = Geronimo(2, seed=1, names=["Zoë", None]).autoplay()
    game.undo()
    record_of(game).seat_plan = plan = SeatPlan(2, ("greedy", None), False)
    before = time.time()
    shelf.keep("0a", record_of(game))
    (entry,) = shelf.kept()
    assert entry.key == "0a"
    assert before - 2 <= entry.stamp / 1e9 <= time.time() + 2
    assert shelf.reopen("0a").seat_plan == plan
    assert game_of(shelf.reopen("0a")).transcript() == game.transcript()
    assert load(folder / "table-0a.json").to_dict() == game.to_dict()


def test_listing_replays_nothing(monkeypatch):
    shelf.keep("1", GAME)
    monkeypatch.delattr(Record, "__init__")
    assert keys() == ["1"]


def test_nothing_is_made_before_the_first_write(folder):
    assert (shelf.is_on(), shelf.kept()) == (True, [])
    with pytest.raises(FileProblem, match="no longer kept"):
        shelf.reopen("1")
    assert not folder.parent.exists()


def test_the_usual_folder_is_the_users_own(tmp_path, monkeypatch):
    monkeypatch.delenv(shelf.VARIABLE)
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name, **_: tmp_path / name)
    shelf.keep("1", GAME)
    assert (tmp_path / "tabletop-widgets" / "games" / "table-1.json").is_file()


@pytest.mark.parametrize("word", ["off", "OFF "])
def test_it_can_be_turned_off(word, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(shelf.VARIABLE, word)
    shelf.keep("1", GAME)
    assert (shelf.is_on(), shelf.kept(), [*tmp_path.iterdir()]) == (False, [], [])


def test_the_last_played_stay_and_other_files_are_left_alone(folder, monkeypatch):
    monkeypatch.setattr(limits, "KEPT_GAMES", 20)
    folder.mkdir(parents=True)
    (folder / "table-dead.json").write_text('{"format": "tabletop-widgets game", "ver')
    for name in ("abc.json", "table-mine.json"):
        game_of(GAME).save(folder / name)
    others = {path: path.read_bytes() for path in folder.iterdir()}
    for number in [*range(20), 0, 20, 21]:
        shelf.keep(str(number), GAME)
        shelf.clear_away_oldest()
    assert keys() == [*map(str, [21, 20, 0, *range(19, 2, -1)]), "dead"]
    assert {path: path.read_bytes() for path in others} == others


@pytest.mark.parametrize("key", ["", "../1", "1/../1", "1\n", "A", "1" * 33, 1, None])
def test_a_key_is_never_a_path(key):
    with pytest.raises(FileProblem, match="not the key"):
        shelf.keep(key, GAME)
    with pytest.raises(FileProblem, match="not the key"):
        shelf.reopen(key)


def test_a_bad_folder_is_named(folder):
    folder.parent.write_text("in the way")
    with pytest.raises(FileProblem, match=r"cannot be kept in .*games: \w"):
        shelf.keep("1", GAME)
    assert shelf.kept() == []


KERNEL = """
import sys
from tabletop_widgets import Olenon
from tabletop_widgets.formats import shelf
from tabletop_widgets.game import record_of

game = Olenon(seed=7)
print(flush=True)
input()
for number in range(6):
    game.play(game.legal_moves()[0])
    shelf.keep(f"{sys.argv[1]}{number}", record_of(game))
    shelf.keep(sys.argv[1], record_of(game))
"""


def test_several_kernels_at_once(folder):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    kernels = [subprocess.Popen([sys.executable, "-c", KERNEL, key], **pipes) for key in "abc"]
    for kernel in kernels:
        kernel.stdout.readline()
    for kernel in kernels:
        kernel.stdin.write(b"\n")
        kernel.stdin.flush()
    for kernel in kernels:
        kernel.communicate()
    assert [kernel.returncode for kernel in kernels] == [0, 0, 0]
    assert len(keys()) == len([*folder.glob("*.json")]) == 21
    assert [len(game_of(shelf.reopen(key)).turns) for key in "abc"] == [6, 6, 6]
