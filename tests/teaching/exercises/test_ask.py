"""A teacher's own questions, and the numbers that learners type."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabletop_widgets import Olenon
from tabletop_widgets.lessons import Ask, Worksheet
from tests.support.page import Page
from tests.support.sheets import CHANCE, FIVES, ONE, SOME, WORDS


@pytest.mark.parametrize("typed", ["18%", "0.18", "0,18", "9/50", " 18 % ", ".2", "１８％", 0.16])
def test_a_chance_is_right_however_it_is_typed(typed):
    assert CHANCE.attempt(typed).message == "Right! It takes two 6s."


@pytest.mark.parametrize("typed", ["20.1%", "0.159", "1/2", "0", 18])
def test_a_chance_outside_the_tolerance_is_wrong(typed):
    told = "Not quite. Count the 6s that you cannot see. It takes two 6s."
    assert CHANCE.attempt(typed)[:2] == ("failed", told)


@pytest.mark.parametrize(
    ("answer", "typed", "asked"),
    [
        (0.18, "18", "Do you mean 18%?"),
        (0.18, "1", "Do you mean 1%?"),
        (1000, "1,000", "Type 1000 or 1,0000"),
        (1000, "1.000", "Type 1000 or 1.0000"),
        (3, "3%", "no % sign"),
        (3, "three", "Type just a number"),
        (3, "3/0", "Type just a number"),
        (3, " ", "Type your answer first"),
    ],
)
def test_a_number_that_is_open_to_doubt_is_asked_about(answer, typed, asked):
    with pytest.raises(ValueError, match=asked):
        Ask(FIVES, "How much?", answer).attempt(typed)


@given(st.text(max_size=20) | st.from_regex(r"[0-9.,/% -]{1,8}", fullmatch=True))
def test_anything_typed_gets_a_verdict_or_words(typed):
    try:
        outcome = CHANCE.attempt(typed).verdict
    except ValueError as error:
        outcome = str(error)[-1]
    assert outcome in ("solved", "failed", ".")


def test_a_count_is_exact_and_a_decimal_may_be_rounded():
    assert [bool(Ask(FIVES, "?", 3).attempt(n)) for n in ("3", "3.0", "3.001")] == [1, 1, 0]
    assert [bool(Ask(FIVES, "?", 1 / 3).attempt(n)) for n in ("33%", "0.34")] == [1, 0]


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        (1.0, ["1", "1.0", "100%", "1/1"], ["1%", "0.99"]),
        (0.003, ["0.003", "0.3%", "0.0031", "3/1000"], ["0", "0.7%", "0.004", "0.2%"]),
        (-0.003, ["-0.003"], ["0", "0.001"]),
        (1e-10, ["0.0000000001"], ["0"]),
        (0.0, ["0", "0%"], ["0.003"]),
        (0.0437, ["4%"], ["5%"]),
    ],
)
def test_the_usual_tolerance_suits_the_answer(answer, right, wrong):
    ask = Ask(FIVES, "How likely?", answer)
    assert [typed for typed in right + wrong if ask.attempt(typed)] == right


@given(st.floats(1e-9, 1e9) | st.floats(0.99, 1), st.sampled_from([None, 0.02, 1e-6]))
def test_the_answer_that_is_shown_after_a_miss_is_right_when_typed(answer, within):
    ask = Ask(FIVES, "How much?", round(answer, 9), within=within)
    (trial := ask.start()).submit({"answer": "-1"})
    assert ask.attempt(trial.parts[0].right)


def test_one_choice_is_told_its_own_reason_and_then_the_right_one():
    assert ONE.attempt("a 5").message == "Not quite. A 5 is lower. That is a Reboot."
    assert ONE.attempt("Two 0s").message == "Right! That is a Reboot."


def test_several_choices_must_all_be_right():
    tried = (["Blue", "Red"], ["Red"], ["Red", "Blue", "White"], [])
    assert [bool(SOME.attempt(answer)) for answer in tried] == [True, False, False, False]


def test_free_text_is_kept_and_never_judged():
    attempt = WORDS.attempt("To let my partner lead.")
    assert (attempt.verdict, bool(attempt)) == ("answered", False)


def test_a_finished_game_can_be_asked_about():
    assert Ask(Olenon(seed=7).autoplay(), "How many rounds?", 3).attempt(3)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"answer": "six"}, "answer must be a number"),
        ({"answer": float("nan")}, "answer must be a number"),
        ({"within": 0.1}, "within goes only"),
        ({"choices": ["a", "b"]}, "give the answer"),
        ({"choices": ["a"], "answer": "a"}, "from 2 to 12"),
        ({"choices": ["a", "a"], "answer": "a"}, "listed twice"),
        ({"choices": ["pass", "play"], "answer": "pas"}, "Did you mean 'pass'"),
        ({"choices": ["a", "b"], "answer": "a", "why_not": {"c": "No."}}, "not one of the choices"),
    ],
)
def test_a_slip_in_writing_one_is_named(given, cause):
    with pytest.raises(ValueError, match=cause):
        Ask(FIVES, "Which?", **given)


@pytest.mark.parametrize(
    ("ask", "secrets"), [(CHANCE, ["0.18", "18%", "two 6s", "Count the"]), (ONE, ["is lower"])]
)
def test_a_live_table_is_sent_no_answer_beforehand(ask, secrets, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = Page(Worksheet("Secret", ask).show())
    page.send("name", name="Ana", choice="back")
    page.send("visit", place="resume:worksheet")
    assert page.status["lesson"]["goal"] == ask.goal
    assert [part["right"] for part in page.status["lesson"]["parts"]] == [""]
    statuses = str([update.get("status") for update in page.received])
    assert [secret for secret in secrets if secret in statuses] == []
