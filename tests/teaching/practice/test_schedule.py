"""When a missed rule comes back."""

import json
from copy import deepcopy

import pytest

from tabletop_widgets import IllegalMove, learn
from tabletop_widgets.formats import practice, results
from tabletop_widgets.formats.practice import MissedRule, Mistake, Now, Schedule
from tabletop_widgets.teaching.course.drills import chapter_drill
from tabletop_widgets.teaching.course.syllabus import chapter_named
from tabletop_widgets.teaching.practice.due import due_today, due_words
from tabletop_widgets.teaching.results.gradebook import Gradebook
from tests.support.games import SAMPLES
from tests.support.learner import EXERCISES, answer
from tests.support.page import Page

OLENON, O10 = chapter_named("olenon"), MissedRule("olenon", "O10")


def missing_a_rule(path=None):
    gradebook = Gradebook(path)
    with pytest.raises(IllegalMove):
        gradebook.start(EXERCISES["olenon-reboot"]).submit("0")
    return gradebook


def drilled(gradebook, right, rule="O10"):
    answer(gradebook.start(next(chapter_drill(OLENON, gradebook, [rule]))), right)


def days_until_due(gradebook, calendar):
    """Moves the calendar on to that day."""
    for days in range(100):
        if O10 in due_today(OLENON, gradebook.read()):
            return days
        calendar.day += 1
    return None


def test_the_gaps_grow_until_a_rule_is_learnt(calendar):
    gradebook, gaps = missing_a_rule(), []
    for _n in range(6):
        gaps.append(days_until_due(gradebook, calendar))
        drilled(gradebook, right=True)
    assert gaps == [1, 3, 7, 14, 30, None]
    assert due_words(OLENON, gradebook.read()) == ""


def test_a_miss_starts_again_and_cramming_gains_nothing(calendar):
    gradebook = missing_a_rule()
    for right, gap in [(True, 1), (True, 3), (False, 1), (True, 3)]:
        drilled(gradebook, right)
        drilled(gradebook, right=True)
        assert days_until_due(gradebook, calendar) == gap


def test_a_rule_that_was_never_missed_is_never_due(calendar):
    drilled(gradebook := Gradebook(None), right=True)
    assert gradebook.read().schedule == Schedule()


def test_the_wait_in_words(calendar):
    gradebook = missing_a_rule()
    assert due_words(OLENON, gradebook.read()) == "Your next practice is tomorrow."
    assert due_words(chapter_named("geronimo"), gradebook.read()) == ""
    calendar.day += 9
    assert due_words(OLENON, gradebook.read()) == "One thing to practise today."
    drilled(gradebook, right=True)
    assert due_words(OLENON, gradebook.read()) == "Your next practice is in 3 days."


@pytest.mark.parametrize(("zone", "day"), [(0, 0), (9 * 3600, 1), (-8 * 3600, 0)])
def test_a_day_ends_at_the_computers_own_midnight(monkeypatch, zone, day):
    monkeypatch.setattr(practice, "time_ns", lambda: 20 * 3600 * 10**9)
    monkeypatch.setattr(practice, "localtime", lambda: type("Time", (), {"tm_gmtoff": zone}))
    assert practice.now() == (20 * 3600 * 1000, day)


@pytest.mark.parametrize("wrong_by", [-15_000, 15_000])
def test_a_wrong_clock_puts_nothing_off_and_its_file_undoes_nothing(calendar, wrong_by):
    calendar.day += wrong_by
    gradebook = missing_a_rule()
    old = deepcopy(gradebook.read())
    calendar.day -= wrong_by
    assert days_until_due(gradebook, calendar) == 0
    drilled(gradebook, right=True)
    gradebook.take_in(old)
    assert days_until_due(gradebook, calendar) == 3


def test_of_two_files_the_later_answer_stands_in_either_order(calendar):
    home = missing_a_rule()
    (school := Gradebook(None)).take_in(deepcopy(home.read()))
    calendar.day += 1
    drilled(home, right=True)
    drilled(school, right=False)
    one, other = deepcopy(home.read()), deepcopy(school.read())
    for _twice in range(2):
        home.take_in(other)
        school.take_in(one)
        assert home.read().schedule == school.read().schedule == other.schedule


def test_earlier_results_bring_back_what_was_weak_at_once(calendar):
    document = json.loads((SAMPLES / "results-v1.json").read_bytes())
    document["rules"] = [
        {"game": "olenon", "rule": rule, "right": right, "wrong": 1}
        for rule, right in [("O10", 1), ("reset", 2), ("no-such-rule", 0)]
    ]
    (gradebook := Gradebook(None)).take_in(results.loads(json.dumps(document).encode()))
    assert due_today(OLENON, gradebook.read()) == [O10]
    drilled(gradebook, right=True)
    assert days_until_due(gradebook, calendar) == 3


def test_only_the_latest_puzzles_are_kept_however_files_are_merged():
    halves = Schedule(), Schedule()
    for n in range(50):
        halves[n % 2].enter(Mistake("olenon", str(n), "1", "2"), right=False, when=Now(n + 1, 0))
    for _twice in range(2):
        halves[0].merge(halves[1])
        assert [int(mistake.setup) for mistake in halves[0].mistakes()] == [*range(20, 50)]


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"day": -1}, "Missed rule 1's day"), ({"rule": 3}, "needs text for 'rule'")],
)
def test_a_damaged_schedule_is_refused_with_its_cause(change, cause):
    document = json.loads(missing_a_rule().download()[1])
    document["missed"][0] |= change
    with pytest.raises(ValueError, match=cause):
        results.loads(json.dumps(document).encode())


def answer_on(page):
    parts = page.widget._viewer.session.guide.trial.parts
    page.send("answer", answers={part.key: part.right for part in parts})
    return page.status["lesson"]


def test_a_days_practice_ends_and_may_go_on(calendar):
    drilled(missing_a_rule("my-results.json"), right=False, rule="deal")
    page = Page(learn("olenon"))
    page.send("visit", place="drill:olenon")
    assert page.status["lesson"]["aside"].startswith("Nothing is due today")
    calendar.day += 1
    page.send("visit", place="drill:olenon")
    assert page.status["lesson"]["aside"] == "Today's practice: 1 of 2."
    assert "rest" not in answer_on(page)
    page.send("advance")
    assert answer_on(page)["rest"] == "That's all for today. Your next practice is in 3 days."
    page.send("advance")
    assert page.status["lesson"]["title"].startswith("Drill")
    assert "rest" not in answer_on(page)


def test_what_is_skipped_stays_due(calendar):
    drilled(missing_a_rule("my-results.json"), right=False, rule="deal")
    calendar.day += 1
    page = Page(learn("olenon"))
    page.send("visit", place="drill:olenon")
    page.send("advance")
    assert "rest" not in answer_on(page)
    assert len(due_today(OLENON, Gradebook("my-results.json").read())) == 1
