"""Notebook 9, with each instruction followed as it is written."""

import re
from zipfile import ZipFile

import nbformat

from tabletop_widgets.teaching.results.gradebook import Gradebook
from tabletop_widgets.teaching.worksheets.worksheet import chapter_of
from tests.support.games import ROOT
from tests.support.page import Page
from tests.support.phone import Teacher, join, play_on, stop
from tests.support.sheets import do

CELLS = nbformat.read(ROOT / "notebooks/09-for-teachers.ipynb", 4).cells
NOT_OUR_BUTTONS = {"You will learn:", "Time:", "Shift+Enter", "Run", "Run All Above Selected Cell"}


def run(names, *cells, lesson='"olenon"'):
    """Each cell is given by some words of its code."""
    for words in cells:
        (source,) = (c.source for c in CELLS if c.cell_type == "code" and words in c.source)
        exec(source.replace('"olenon")', f"{lesson})"), names)
    return names


def test_every_button_that_it_names_is_there():
    package = ROOT / "tabletop_widgets"
    code = "".join(p.read_text("utf-8") for p in package.rglob("*") if p.suffix in (".py", ".js"))
    text = "\n".join(cell.source for cell in CELLS if cell.cell_type == "markdown")
    named = {step for path in re.findall(r"\*\*(.+?)\*\*", text) for step in path.split(" ▸ ")}
    assert {name for name in named if f'_("{name}' not in code} <= NOT_OUR_BUTTONS


def test_write_hand_out_collect_and_discuss(tmp_path):
    names = run({}, "sheet = Worksheet(", "sheet.export_html", "grades = sheet.grade")
    assert "What beats two 6s?" in [item.title for item in names["sheet"].items]
    assert (tmp_path / "week3.html").exists()
    made_up = names["grades"]
    assert {row["name"].rstrip("1234") for row in made_up.scores} == {"Made-up pupil "}
    assert (made_up.problems, bool(made_up.mistakes)) == ([], True)
    with ZipFile(tmp_path / "handed-in/all.zip", "w") as archive:
        for name, given in (("Ana", "Two 0s"), ("Ben", "A 5")):
            gradebook = Gradebook(None)
            gradebook.work_on(chapter_of(names["sheet"]))
            gradebook.rename(name)
            do(gradebook, names["sheet"].items[1], given)
            archive.writestr(*gradebook.download())
    grades = run(names, "grades = sheet.grade", 'results = class_results("handed-in")')["grades"]
    assert ([row["score"] for row in grades.scores], grades.problems) == ([1, 0], [])
    assert [row["name"] for row in names["results"].learners] == ["Ana", "Ben"]
    table = Page(grades.show())
    assert "A 5 is lower" in table.status["lesson"]["parts"][0]["why"]
    assert (table.send("retry"), table.status["lesson"]["verdict"]) == ({}, "")


def test_the_plan_for_a_live_class():
    room = run({}, "room = Room(")["room"]
    teacher, phones = Teacher(room), join(room, "Ana", "Ben")
    ana, ben = phones
    ana.send("visit", place="resume:olenon")
    ana.send("advance")
    for _miss in range(2):
        ana.send("retry")
        ana.send("play", move="pass")
    assert [row["stuck"] for row in room.learners] == [True, False]
    teacher.do("lock", locked=True)
    teacher.do("learner", guest=1)
    teacher.do("attempt", guest=1, key=teacher.status["desk"]["details"]["attempts"][0]["key"])
    assert teacher.status["lesson"]["verdict"] == "failed"
    teacher.do("desk")
    teacher.do("vote", item=teacher.status["door"]["items"][-3]["key"])
    for phone, move in zip(phones, ("3", "3 3"), strict=True):
        phone.look()
        phone.send("play", move=move)
    for bar in teacher.sees("poll")["bars"]:
        teacher.do("play-out", choice=bar["key"])
    assert [phone.look()["lesson"]["verdict"] for phone in phones] == ["failed", "solved"]
    teacher.do("desk")
    teacher.do("seat-all", key="olenon")
    teacher.do("watch", table=1)
    ben.leave()
    teacher.do("to-bot", guest=2, playing=True)
    play_on([ana])
    assert (ana.send("review"), ana.status["review"]["title"]) == ({}, "Your review")
    teacher.do("end")
    results = run({}, "Room.held(")["results"]
    assert ([row["name"] for row in results.learners], results.problems) == (["Ana", "Ben"], [])


def test_a_class_on_the_worksheet_outlasts_a_restart_and_is_graded_in_a_new_kernel():
    def new_kernel():
        return run({}, "sheet = Worksheet(", "room = Room(", "Room.held(", lesson="sheet")

    first = new_kernel()["room"]
    (ana,) = join(first, "Ana")
    ana.send("visit", place="stage:1")
    stop(first)
    second = new_kernel()["room"]
    ana.come_back()
    ana.send("play", move="5")
    Teacher(second).do("end")
    names = new_kernel()
    grades = eval('sheet.grade(held[0]["results"])', names)
    assert ([row["score"] for row in grades.scores], grades.problems) == ([1], [])
    names["room"].close()
