"""A kind of exercise that the package has never heard of works wherever the others do."""

import pytest

from tabletop_widgets.lessons import Room, Worksheet
from tabletop_widgets.teaching.exercises.exercise import Exercise
from tabletop_widgets.teaching.exercises.question_trial import AnswerKey, QuestionTrial
from tabletop_widgets.teaching.trial import Choice, QuestionPart
from tests.support.page import Page, parcels_of
from tests.support.phone import Teacher, join
from tests.support.sheets import SIXES


class Ordering(Exercise):
    def __init__(self, game, goal, in_order, *, title):
        super().__init__(game, title, (), None)
        self._name(goal, "")
        choices = [Choice(thing, thing) for thing in sorted(in_order)]
        self._key = AnswerKey(
            [QuestionPart(str(n), f"Place {n}", choices, one) for n, one in enumerate(in_order, 1)]
        )

    def start(self):
        return OrderingTrial(self, self._fresh_record(), self._seat, self._key)


class OrderingTrial(QuestionTrial):
    def tried(self):
        return " < ".join(part.given for part in self.parts)


RIGHT, WRONG = {"1": "5", "2": "6", "3": "0"}, {"1": "0", "2": "5", "3": "6"}


@pytest.fixture
def sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Worksheet("Order", Ordering(SIXES, "Each must beat the last.", "560", title="Ladder"))


def test_it_is_answered_on_a_table_and_graded(sheet, tmp_path):
    page = Page(sheet.show())
    for name, answers, verdict in (("Ana", RIGHT, "solved"), ("Bo", WRONG, "failed")):
        page.send("name", name=name)
        page.send("visit", place="stage:1")
        page.send("answer", answers=answers)
        assert page.status["lesson"]["verdict"] == verdict
    grades = sheet.grade(tmp_path)
    assert [(row["name"], row["score"]) for row in grades.scores] == [("Ana", 1), ("Bo", 0)]
    assert [row["answer"] for row in grades.mistakes] == ["0 < 5 < 6"]
    assert Page(grades.show()).status["lesson"]["aside"] == "1 of 2 answered: 0 < 5 < 6"


def test_it_goes_into_one_file(sheet, tmp_path):
    sheet.export_html("order.html")
    parcels = parcels_of((tmp_path / "order.html").read_text("utf-8"))
    item = parcels[parcels[-1]["items"][0]["item"]]
    solved, failed = (item["turns"][item["endings"][end]]["lesson"] for end in ("solved", "failed"))
    assert {part["key"]: part["right"] for part in solved["parts"]} == RIGHT
    assert failed["verdict"] == "failed"


def test_a_class_votes_on_it(sheet):
    room = Room(sheet)
    try:
        teacher, phones = Teacher(room), join(room, "Ana", "Bo")
        teacher.do("vote", item="Ladder")
        for phone, answers in zip(phones, (RIGHT, WRONG), strict=True):
            phone.look()
            assert phone.send("answer", answers=answers) == {}
        teacher.do("play-out", choice=teacher.sees("poll")["bars"][0]["key"])
        marks = {bar["label"]: bar["mark"] for bar in teacher.status["poll"]["bars"]}
        assert marks == {"5 < 6 < 0": "✓", "0 < 5 < 6": "✗"}
    finally:
        room.close()
