"""The steps of a turn are numbered, for its story and for the board's arrows."""

import pytest

from examples.brink import Brink
from tabletop_widgets import Geronimo, Olenon
from tabletop_widgets.engine.annotations import line_numbers, moments
from tabletop_widgets.game import record_of
from tabletop_widgets.lessons import Question
from tests.support.games import HANDS
from tests.support.page import Page


def lines_of(game):
    record = record_of(game)
    return [line_numbers(record, node) for node in record.tree.line]


def test_a_deal_has_no_numbers():
    game = Olenon.position(hands=["1", "2", "3", "4"]).after("1")
    kinds = [step.kind for step in game.last_turn.steps]
    assert kinds == ["lead", "go-out", "deal", "next-starter"]
    assert lines_of(game) == [[0], [1, 2, 0, 0]]


@pytest.mark.parametrize(
    ("game", "has_choices"),
    [
        (lambda: Olenon(seed=7), False),
        (lambda: Geronimo(5, seed=3, wins=2), True),
        (lambda: Brink(seed=1), False),
    ],
)
def test_each_turn_counts_from_one_through_its_choices_for_every_seat(game, has_choices):
    record = record_of(game().autoplay())
    for seat in ("all", "spectator", 1, 2):
        turns, continued = {}, False
        for node in record.tree.line[1:]:
            steps = [moment for moment, _step in moments(record, node, seat)]
            assert [step.number for step in steps] == line_numbers(record, node)
            turn = turns.setdefault(node.turn, [])
            continued |= bool(turn)
            for step in (step for step in steps if step.number):
                assert step.number == len(turn) + 1
                assert [(s.number, s.kind, s.view) for s in step.earlier] == turn
                turn.append((step.number, step.kind, step.view))
        assert all(turns.values())
        assert continued == has_choices


def test_on_a_phone_an_answer_does_not_turn_the_table_round():
    question = Question(Olenon.position(hands=HANDS), "next", "5", seat="all")
    page = Page(question.show())
    page.send("narrow")
    answers = {part["key"]: part["choices"][0]["key"] for part in page.status["lesson"]["parts"]}
    page.send("answer", answers=answers)
    assert page.head["toMove"] == 2
    frames = [frame for _move, frames in page.script.spelled_out().values() for frame in frames]
    places = {(p[2], p[3]) for frame in frames for p in frame[3][1:] if p[0][0] == "p1"}
    assert len(places) == 1
