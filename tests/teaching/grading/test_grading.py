"""Results that keep each attempt, and grades that come from replaying them."""

import csv
import json
from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabletop_widgets.formats import results
from tabletop_widgets.lessons import Ask, Worksheet, class_results
from tabletop_widgets.teaching.results.gradebook import Gradebook
from tests.support.games import SAMPLES
from tests.support.page import Page
from tests.support.sheets import CHANCE, FIVES, LAST_CARD, ONE, WORDS, do, hand_in, week_3

V1, V2, V3 = (SAMPLES / f"results-v{n}.json" for n in (1, 2, 3))


@pytest.fixture
def folder(tmp_path):
    hand_in(tmp_path, "Ana", (CHANCE, "18%"), (ONE, "A 5"), (ONE, "Two 0s"), (LAST_CARD, "0 0"))
    hand_in(tmp_path, "Ben", (CHANCE, "1/2"), (ONE, "A 5"), (WORDS, "=To <b>win</b>"))
    hand_in(
        tmp_path, "Cy", (CHANCE, "0,5"), (ONE, "Nothing"), (LAST_CARD, "hint"), (LAST_CARD, "0 0")
    )
    return tmp_path


def test_scores_stand_under_the_titles_that_learners_saw(folder):
    grades = week_3().grade(folder)
    assert grades.problems == []
    columns = ("name", "score", "out of", "stars", "Chance", "Sixes", "One card", "Update")
    assert [[row[c] for c in columns] for row in grades.scores] == [
        ["Ana", 2, 6, 8, 3, 2, 3, ""],
        ["Ben", 0, 6, 0, 0, 0, "", ""],
        ["Cy", 1, 6, 2, 0, 0, 2, ""],
    ]
    assert grades.answers == [{"item": "Passing", "name": "Ben", "answer": "=To <b>win</b>"}]


def test_the_commonest_wrong_answer_is_counted_by_learner_and_opens_on_a_table(folder):
    grades = week_3().grade(folder)
    assert [[*row.values()] for row in grades.mistakes] == [
        ["Chance", "50%", 2, 3],
        ["Sixes", "A 5", 2, 3],
    ]
    lesson = Page(grades.show("sixes")).status["lesson"]
    assert (lesson["aside"], lesson["verdict"]) == ("2 of 3 answered: A 5", "failed")
    with pytest.raises(ValueError, match="Nobody has given a wrong answer to 'One card'"):
        grades.show(5)


def test_a_wrong_line_opens_with_its_moves_played(tmp_path):
    update = week_3().items[-1]
    hand_in(tmp_path, "Ana", (update, "pass"))
    table = week_3().grade(tmp_path).show()
    assert table.game.last_turn.move == "pass"


def test_what_learners_wrote_stays_text(folder):
    grades = week_3().grade(folder)
    assert "<b>win" not in grades._repr_html_()
    grades.to_csv(folder / "answers.csv", "answers")
    with open(folder / "answers.csv", encoding="utf-8-sig", newline="") as file:
        assert [*csv.reader(file)][1] == ["Passing", "Ben", "'=To <b>win</b>"]


@pytest.mark.parametrize(
    "forged",
    [
        {"solved": True},
        {"solved": True, "attempts": [{"at": 1, "outcome": "solved", "moves": ["pass"]}]},
        {"solved": True, "attempts": [{"at": 1, "outcome": "solved", "moves": ["6 6 6"]}]},
        {"solved": True, "attempts": [{"at": 1, "outcome": "solved", "answer": {"a": "b"}}]},
    ],
)
def test_a_claim_that_the_attempts_do_not_bear_out_earns_nothing(tmp_path, forged):
    path = hand_in(tmp_path, "Eve", (LAST_CARD, "hint"))
    document = json.loads(path.read_text())
    document["exercises"][0] |= forged
    path.write_text(json.dumps(document))
    grades = week_3().grade(tmp_path)
    assert grades.scores[0]["score"] == 0
    assert "it calls 'One card' solved" in grades.problems[0]
    assert class_results(tmp_path).learners[0]["solved"] == 1


def test_an_answer_key_that_is_put_right_grades_afresh(folder):
    mended = Ask(FIVES, CHANCE.goal, 0.5, title="Chance", seat=1)
    assert [row["score"] for row in Worksheet("Mended", mended).grade(folder).scores] == [0, 1, 1]


def test_one_bad_file_is_named_and_stops_nothing(folder):
    (folder / "cut.json").write_bytes(V2.read_bytes()[:300])
    (folder / "photo.jpg").write_bytes(b"\xff\xd8\xff\xe0" * 50)
    grades = week_3().grade(folder)
    assert [problem.partition(":")[0] for problem in grades.problems] == ["cut.json", "photo.jpg"]
    assert len(grades.scores) == 3


def without_stars(document):
    """What version 4 added, which test_stars.py looks at."""
    added = ("lost", "earlier_rule")
    entries = [{k: v for k, v in e.items() if k not in added} for e in document["exercises"]]
    return document | {"exercises": entries}


def test_version_1_opens_whole_and_is_written_as_version_4(tmp_path):
    old = json.loads(V1.read_text(encoding="utf-8"))
    new = json.loads(results.dumps(results.loads(V1.read_bytes())))
    assert without_stars(new) == old | {
        "version": 4,
        "sheets": [],
        "exercises": [e | {"attempts": []} for e in old["exercises"]],
    }


@pytest.mark.parametrize("sample", [V2, V3])
def test_a_sample_with_attempts_opens_whole_and_is_graded(tmp_path, sample):
    text = sample.read_text(encoding="utf-8")
    migrated = {"sheets": []} | json.loads(text) | {"version": 4}
    assert without_stars(json.loads(results.dumps(results.loads(text.encode())))) == migrated
    (tmp_path / "ana.json").write_text(text, encoding="utf-8")
    grades = week_3().grade(tmp_path)
    assert (grades.scores[0]["score"], grades.scores[0]["stars"], grades.problems) == (3, 9, [])


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        *((text, text) for text in ("well-known; two", "4 of a kind", "1/2", "¿Por qué?", "a = b")),
        *((text, f"'{text}") for text in ("=1+1", "-2+3", "+A1", "@SUM(A1)", "＝1")),
        ("so;=1+1", "so;'=1+1"),
    ],
)
def test_a_spreadsheet_gets_text_unchanged_unless_it_would_start_a_formula(tmp_path, text, cell):
    sheet = Worksheet("Week 3", WORDS, Ask(FIVES, "How many?", 2, title=text))
    hand_in(tmp_path, text, (WORDS, text), sheet=sheet)
    grades, read = sheet.grade(tmp_path), {}
    for table in ("answers", "scores"):
        grades.to_csv(tmp_path / "out.csv", table)
        with open(tmp_path / "out.csv", encoding="utf-8-sig", newline="") as file:
            read[table] = [*csv.reader(file)]
    assert (read["answers"][1], read["scores"][0][-1]) == (["Passing", cell, cell], cell)


DEEDS = st.lists(
    st.sampled_from(
        [(ONE, "A 5"), (ONE, "Two 0s"), (WORDS, "So."), (LAST_CARD, "hint"), (LAST_CARD, "0 0")]
    ),
    max_size=5,
)


@given(DEEDS, DEEDS)
def test_merging_loses_no_attempt_and_is_safe_to_repeat(here, there):
    ours, theirs = Gradebook(None), Gradebook(None)
    for gradebook, deeds in ((ours, here), (theirs, there)):
        for deed in deeds:
            do(gradebook, *deed)
    file = results.dumps(theirs.read()).encode()
    before = deepcopy(ours.read())
    ours.take_in(results.loads(file))
    once = deepcopy(ours.read())
    ours.take_in(results.loads(file))
    ours.take_in(results.loads(results.dumps(once).encode()))
    assert ours.read() == once
    for part in (before, theirs.read()):
        for key, standing in part.exercises.items():
            assert {*standing.attempts} <= {*once.exercises[key].attempts}
