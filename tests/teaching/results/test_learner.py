"""Who is working at a live table: it is said, shown and handed on, and nobody's work is lost."""

import errno
import os
import shutil
from base64 import b64decode, b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletop_widgets import Olenon, learn
from tabletop_widgets.formats import results
from tabletop_widgets.lessons import Ask, Course, Worksheet
from tabletop_widgets.teaching.results.gradebook import Gradebook
from tabletop_widgets.teaching.results.learner import WhoIsWorking
from tests.support.games import SAMPLES
from tests.support.page import Page
from tests.support.sheets import CHANCE, WORDS, do

SHEET = Worksheet("Two", WORDS, CHANCE)


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def sat_down(name):
    page = Page(SHEET.show())
    assert page.send("name", name=name)["who"]["name"] == name
    return page


def write(page, text):
    page.send("visit", place="stage:1")
    reply = page.send("answer", answers={"answer": text})
    page.send("visit", place="map:worksheet")
    return reply


def written():
    rows = SHEET.grade(".").answers
    assert len({row["name"] for row in rows}) == len(rows)
    return {row["name"]: row["answer"] for row in rows}


def choosing(page, label, do, **command):
    """Send a command, and press a button of the question that it asks back."""
    keys = {choice["label"]: choice["key"] for choice in page.send(do, **command)["choices"]}
    return page.send(do, **command, choice=keys[label])


def file_of(name, text):
    gradebook = Gradebook(None)
    gradebook.rename(name)
    do(gradebook, WORDS, text)
    return b64encode(gradebook.download()[1].encode()).decode()


def test_a_worksheet_takes_no_work_until_somebody_has_said_who_they_are():
    write(sat_down("Ana"), "Ana's")
    page = Page(SHEET.show())
    assert (page.status["who"]["asking"], page.status["who"]["known"]) == (True, ["Ana"])
    assert "Say who you are" in page.send("visit", place="stage:1")["error"]
    assert "Say who you are" in page.send("hand-in", name="Ben")["error"]
    assert "Type your name" in page.send("name", name=" - ")["error"]
    assert page.status["who"]["asking"]


def test_somebody_learning_alone_is_asked_only_on_handing_in():
    page = Page(learn("olenon"))
    page.send("visit", place="resume:olenon")
    page.send("play", move="3")
    page.send("visit", place="map:olenon")
    assert (page.status["who"]["asking"], page.status["who"]["name"]) == (False, "")
    assert "Type your name" in page.send("hand-in", name="")["error"]
    kept = results.loads(page.send("hand-in", name="Ana")["download"]["text"].encode())
    assert (kept.name, [*kept.exercises]) == ("Ana", ["olenon-lead"])
    assert Page(Course().show("olenon")).status["who"]["name"] == "Ana"


def test_the_table_is_handed_on_in_mid_question_and_back():
    page = sat_down("Ana")
    page.send("visit", place="stage:1")
    page.send("answer", answers={"answer": "Ana's"})
    owner = page.status["who"]["owner"]
    page.send("name", name="Ben")
    assert (page.status["lesson"], page.status["who"]["owner"] == owner) == (None, False)
    page.send("visit", place="stage:1")
    assert page.status["lesson"]["written"] == ""
    write(page, "Ben's")
    assert "add your surname" in page.send("name", name="ANA")["confirm"]
    page.send("name", name="Ana Ruiz")
    write(page, "The other Ana's")
    choosing(page, "That was me", "name", name="ANA")
    page.send("visit", place="stage:1")
    assert (page.status["lesson"]["written"], page.status["who"]["owner"]) == ("Ana's", owner)
    assert written() == {"Ana": "Ana's", "Ben": "Ben's", "Ana Ruiz": "The other Ana's"}


def test_a_table_left_open_files_nothing_under_the_next_learner():
    first = sat_down("Ana")
    write(first, "First")
    first.send("visit", place="stage:1")
    write(sat_down("Ben"), "Ben's")
    assert "Say who you are" in first.send("answer", answers={"answer": "Second"})["error"]
    assert first.status["who"]["asking"]
    first.send("name", name="Ana", choice="back")
    first.send("answer", answers={"answer": "Second"})
    assert written() == {"Ana": "Second", "Ben": "Ben's"}


def test_a_draft_is_named_by_what_the_learner_sees():
    def name(sheet, *hands):
        page = Page(Worksheet(sheet, Ask(Olenon.position(hands=[*hands]), "Why?", seat=1)).show())
        page.send("name", name="Ana", choice="back")
        page.send("visit", place="stage:1")
        return page.status["lesson"]["draft"]

    first = name("Week 3", "1", "2", "3", "4")
    assert name("Week 3", "1", "3", "2", "4") == first
    assert first not in (name("Week 3", "5", "2", "3", "4"), name("Week 4", "1", "2", "3", "4"))


def test_work_with_no_name_is_nobodys_until_it_is_claimed():
    alone = Page(Course().show("olenon-lead", "olenon-update"))
    alone.send("play", move="3")
    page = Page(SHEET.show())
    choosing(page, "No: keep it apart from mine", "name", name="Ben")
    assert "Say who you are" in alone.send("advance")["error"]
    assert not Gradebook("my-results.json").read().size
    choosing(alone, "Yes: put my name on it", "name", name="Ana")
    kept = Gradebook("my-results.json").read()
    assert (kept.name, [*kept.exercises]) == ("Ana", ["olenon-lead"])


def test_a_name_is_put_right_and_the_file_comes_at_once():
    page = sat_down("Anna")
    write(page, "Mine")
    owner = page.status["who"]["owner"]
    reply = choosing(page, "Yes: change the name on it", "hand-in", name="Ana")
    assert (reply["download"]["name"], reply["who"]["formerly"]) == ("results-Ana.json", owner)
    assert "download" not in choosing(page, "No: keep it apart from mine", "hand-in", name="Ben")
    assert "other work here" in page.send("hand-in", name="Ana")["confirm"]
    assert written() == {"Ana": "Mine"}


@pytest.mark.parametrize(
    ("label", "known"),
    [("Yes: put it together", ["Ana Ruiz"]), ("No: keep it apart", ["Ana Ruiz", "Ana"])],
)
def test_resuming_from_a_file_with_another_name_works_the_first_time(label, known):
    page = sat_down("Ana")
    write(page, "Here")
    reply = choosing(page, label, "take-in", data=file_of("Ana Ruiz", "Elsewhere"))
    assert (reply["notice"], page.status["who"]["known"]) == (
        "Your earlier results are back.",
        known,
    )
    text = page.send("hand-in", name="Ana Ruiz", as_text=True)["text"]
    assert ("Elsewhere" in text, "Here" in text) == (True, len(known) == 1)


def test_what_python_says_of_anothers_file_can_be_followed(tmp_path):
    write(sat_down("Ana"), "Here")
    course, data = Course(), file_of("Ben", "Elsewhere")
    (tmp_path / "ben.txt").write_bytes(b64decode(data))
    with pytest.raises(ValueError, match=r"“Resume from a file” in course\.progress\(\)"):
        course.resume("ben.txt")
    send = course.progress()._answer
    assert "Ben's too?" in send({"do": "take-in", "data": data})["confirm"]
    reply = send({"do": "take-in", "data": data, "choice": "apart"})
    assert reply["who"]["known"] == ["Ben", "Ana"]


def test_what_the_release_set_aside_is_offered_and_other_files_are_left(tmp_path):
    kept = results.loads((SAMPLES / "results-v2.json").read_bytes())
    own = tmp_path / f"results-{'-'.join(kept.name.split())}.json"
    for path in (own, tmp_path / "results-of-the-class.json"):
        shutil.copy(SAMPLES / "results-v2.json", path)
    (tmp_path / "results.json").write_text("[1]")
    page = Page(SHEET.show())
    assert page.status["who"]["known"] == [kept.name]
    page.send("name", name=kept.name, choice="back")
    assert results.loads(Path("my-results.json").read_bytes()) == kept
    assert {path.name for path in tmp_path.glob("results*")} == {
        "results.json",
        "results-of-the-class.json",
    }


def test_a_full_disk_stops_nobody_and_spoils_nothing(monkeypatch):
    def refuse(*args):
        raise OSError(errno.ENOSPC, "No space")

    page = sat_down("Ana")
    write(page, "Ana's")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        assert "cannot be saved" in page.send("name", name="Ben")["notice"]
    write(page, "Ben's")
    page.send("name", name="Ana", choice="back")
    page.send("name", name="Ben", choice="back")
    assert "Ben's" in page.send("hand-in", name="Ben")["download"]["text"]
    assert written() == {"Ana": "Ana's"}


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    st.booleans(),
    st.lists(
        st.tuples(st.integers(0, 1), st.sampled_from(["Ana", "Ben", "Ana B", "Ana-B", "陽菜"])),
        max_size=8,
    ),
)
def test_in_any_order_each_learner_has_just_their_own_work(on_disk, turns):
    with TemporaryDirectory() as folder:
        path, shared = Path(folder, "my-results.json"), Gradebook(None)
        tables = [WhoIsWorking(Gradebook(path) if on_disk else shared, needed=True) for _ in "ab"]
        wrote = {}
        for n, (table, name) in enumerate(turns):
            tables[table].say(name, "back")
            do(tables[table].gradebook, WORDS, f"Answer {n}")
            wrote.setdefault(name, []).append(f"Answer {n}")
        for name, answers in wrote.items():
            tables[0].say(name, "back")
            attempts = tables[0].gradebook.read().exercises[WORDS.id].attempts
            assert [go.answer[0][1] for go in attempts] == answers
