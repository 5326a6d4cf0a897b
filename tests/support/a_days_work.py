"""What a teacher does in a day. test_platforms.py runs it with parts of the system taken away."""

import warnings
from pathlib import Path
from unittest import mock

from tabletop_widgets import Geronimo, Olenon, learn, load, simulate
from tabletop_widgets.cli import main
from tabletop_widgets.formats import shelf
from tabletop_widgets.lessons import Room, class_results

from .page import Page
from .phone import Phone, answer
from .sheets import week_3


def hold_a_class():
    sheet = week_3()
    room = Room(sheet)
    ana = Phone(room.url, "Ana")
    ana.send("visit", place="stage:1")
    assert answer(ana, "18%") == {}
    room.close()
    assert [(row["name"], row["score"]) for row in sheet.grade(room.results).scores] == [("Ana", 1)]


def learn_alone():
    page = Page(learn("olenon"))
    page.send("visit", place="stage:olenon-goal")
    assert page.send("play", move="1 1") == {}
    solved = {row["file"]: row["solved"] for row in class_results(".").learners}
    assert solved["my-results.json"] == 1


def play():
    game = Olenon(seed=1)
    assert Page(game.show()).send("play", move=game.legal_moves()[0]) == {}
    assert [len(shelf.reopen(kept.key).tree.line) for kept in shelf.kept()] == [2]
    race = Geronimo(5, seed=1).autoplay()
    for _twice in range(2):
        race.save("race.json")
    assert load("race.json").to_dict() == race.to_dict()
    assert simulate(Geronimo, games=3, progress=False).games == 3


# Jupyter's server imports this wherever the system does not call itself Windows.
@mock.patch("tornado.netutil.bind_unix_socket", None, create=True)
def run_the_command():
    assert main(["transcript", "race.json"]) == main(["export", "race.json", "race.html"]) == 0
    for job, app in (("tutorials", "jupyterlab.labapp.LabApp"), ("learn", "voila.app.Voila")):
        with mock.patch(f"{app}.launch_instance") as launch:
            assert main([job, str(Path.cwd() / "mine")]) == 0
        launch.assert_called_once()


def work():
    # Windows's own encoding is not UTF-8, so none of our files may be opened without one.
    warnings.filterwarnings("error", category=EncodingWarning, module="tabletop_widgets")
    for job in (hold_a_class, learn_alone, play, run_the_command):
        job()
