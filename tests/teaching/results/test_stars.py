"""One rule gives stars for every kind of exercise, and those already earned stay."""

import json
from contextlib import suppress

import pytest

from tabletop_widgets import IllegalMove
from tabletop_widgets.formats import results
from tabletop_widgets.lessons import exercises
from tabletop_widgets.teaching.results.gradebook import Gradebook
from tests.support.games import SAMPLES
from tests.support.learner import EXERCISES, failing_line
from tests.support.sheets import ONE, do, hand_in, week_3, working_on

UPDATE, PUZZLE = EXERCISES["olenon-update"], exercises("strategy")[-1]
EARLIER = {"Chance": 3, "Sixes": 1, "Passing": 0, "One card": 2, "olenon-update": 3}


def stars_in(kept):
    return {id: standing.stars for id, standing in kept.exercises.items()}


@pytest.mark.parametrize(("misses", "stars"), [(0, 3), (1, 2), (2, 1), (5, 1)])
@pytest.mark.parametrize(
    ("item", "wrong", "right"),
    [
        (UPDATE, "3", "5"),
        (ONE, "A 5", "Two 0s"),
        (PUZZLE, *failing_line(PUZZLE), *PUZZLE.solution()),
    ],
    ids=["challenge", "question", "puzzle"],
)
def test_a_miss_costs_a_star(tmp_path, item, wrong, right, misses, stars):
    for given in [*[wrong] * misses, right, wrong]:
        do(Gradebook(tmp_path / "mine.json"), item, given)
    assert stars_in(Gradebook(tmp_path / "mine.json").read()) == {item.id: stars}


@pytest.mark.parametrize(
    ("deeds", "stars"),
    [("hint hint", 2), ("hint 3", 1), ("1 1", 3)],
    ids=["hint", "both", "refused"],
)
def test_a_hint_costs_one_too_and_a_refused_move_none(deeds, stars):
    gradebook = Gradebook(None)
    for given in [*deeds.split(), "5"]:
        with suppress(IllegalMove):
            do(gradebook, UPDATE, given)
    assert gradebook.read().stars(UPDATE.id) == stars


@pytest.mark.parametrize("version", [2, 3])
def test_stars_from_an_earlier_release_stay_on_screen_and_in_grading(tmp_path, version):
    sample = SAMPLES / f"results-v{version}.json"
    (path := tmp_path / "ana.json").write_bytes(sample.read_bytes())
    gradebook = working_on(week_3(), path)
    for given in ("3", "5"):
        do(gradebook, UPDATE, given)
    assert stars_in(working_on(week_3(), path).read()) == EARLIER
    for file in (sample, path):
        (row,) = week_3().grade(file).scores
        assert [row[key] for key in ("score", "Sixes", "One card", "Update")] == [3, 1, 2, 3]


def test_stars_in_an_earlier_browser_stay():
    (stored,) = json.loads((SAMPLES / "browser-storage-v2.json").read_bytes()).values()
    assert stars_in(results.loads(stored.encode())) == EARLIER | {"One card": 3, UPDATE.id: 2}


def test_the_version_4_sample_opens_whole_and_is_graded():
    sample = SAMPLES / "results-v4.json"
    kept = results.loads(sample.read_bytes())
    assert json.loads(results.dumps(kept)) == json.loads(sample.read_bytes())
    assert stars_in(kept) == EARLIER | {"Lemmings": 2}
    (row,) = week_3().grade(sample).scores
    assert (row["score"], row["stars"]) == (3, 11)


def test_a_miss_costs_a_star_but_no_mark(tmp_path):
    file = hand_in(tmp_path, "Ana", (UPDATE, "3"), (UPDATE, "5"), sheet=week_3())
    (row,) = week_3().grade(file).scores
    assert (row["score"], row["stars"]) == (1, 2)


def test_a_wrong_answer_ends_a_question_only_on_a_worksheet():
    sheet, course = working_on(week_3()), Gradebook(None)
    for gradebook in (sheet, course):
        do(gradebook, ONE, "A 5")
        do(gradebook, UPDATE, "3")
    assert [sheet.read().done(ONE.id), sheet.read().done(UPDATE.id)] == [True, False]
    assert not course.read().done(ONE.id)
