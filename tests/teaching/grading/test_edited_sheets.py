"""A mark never changes in silence: work counts for the item that was seen, or is named."""

import shutil
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletop_widgets import Olenon
from tabletop_widgets.lessons import Ask, Challenge, Question, Worksheet, class_results
from tabletop_widgets.teaching.course.syllabus import every_exercise
from tests.support.games import SAMPLES
from tests.support.page import Page
from tests.support.sheets import FIVES, LAST_CARD, ONE, SIXES, do, hand_in, week_3, working_on


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in").mkdir()
    return tmp_path / "in"


def scores(sheet, folder):
    return [row["score"] for row in sheet.grade(folder).scores]


def answered(folder, sheet, *answers):
    hand_in(folder, "Ana", *((sheet.items[0], answer) for answer in answers), sheet=sheet)


def week(number, question="How many 6s are in the middle?"):
    return Worksheet(f"Week {number}", Ask(SIXES, question, 2 + number % 2, title="Question 1"))


@pytest.mark.parametrize("questions", [["How many?"] * 3, ["Sixes?", "Zeros?", "Fours?"]])
def test_sheets_with_the_same_item_titles_share_neither_progress_nor_marks(folder, questions):
    weeks = [week(n, question) for n, question in enumerate(questions, 3)]
    for sheet, answer in zip(weeks, "32", strict=False):
        page = Page(sheet.show())
        page.send("name", name="Ana", choice="back")
        page.send("visit", place="resume:worksheet")
        assert page.status["lesson"]["dots"] == [False]
        page.send("answer", answers={"answer": answer})
        assert page.status["lesson"]["stars"] == 3
    shutil.copy("my-results.json", folder)
    assert [scores(sheet, folder) for sheet in weeks] == [[1], [1], [0]]
    assert weeks[0].grade(folder).problems == [
        "my-results.json: work on 'Question 1' is not counted. It was done on another worksheet,"
        " 'Week 4'."
    ]
    (row,) = class_results(folder).learners
    assert (row["solved"], [*row][-2:]) == (2, ["Question 1 (Week 3)", "Question 1 (Week 4)"])


def test_a_built_in_exercise_counts_only_for_the_sheet_that_it_was_done_on(folder):
    monday = Worksheet("Monday", "olenon-update", ONE)
    answered(folder, monday, "5")
    assert scores(monday, folder) == [1]
    assert scores(Worksheet("Friday", "olenon-update", LAST_CARD), folder) == [0]


def test_a_mended_typo_and_a_new_title_keep_marks_and_free_text(folder):
    old = Worksheet("Week 3", Ask(SIXES, "How mnay 6s?", 2), Ask(SIXES, "Why wuold you pass"))
    hand_in(folder, "Ana", *zip(old.items, ["2", "To help."], strict=True), sheet=old)
    new = Worksheet("Passing", Ask(SIXES, "Why would you pass?"), Ask(SIXES, "How many 6s?", 2))
    grades = new.grade(folder)
    assert (grades.scores[0]["score"], grades.answers[0]["answer"]) == (1, "To help.")
    assert all(" is counted. " in problem for problem in grades.problems)
    assert "The question used to read 'How mnay 6s?'." in grades.problems[0]


def test_a_learner_keeps_their_progress_and_their_first_answer_through_a_mended_typo(folder):
    old, new = (Worksheet("Week 3", Ask(SIXES, f"How {w} 6s?", 2)) for w in ("mnay", "many"))
    do(working_on(old, folder / "ana.json"), old.items[0], "3")
    do(gradebook := working_on(new, folder / "ana.json"), new.items[0], "2")
    assert gradebook.read().stars(new.items[0].id) == 2
    assert [new.grade(folder).scores[0][column] for column in ("score", "stars")] == [0, 2]
    assert len(class_results(folder).learners[0]) == len(["name", "file", "solved", "the item"])


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize("mended", ["A  5", "A five", "Pass"])
def test_a_wrong_first_choice_stays_wrong_whatever_becomes_of_it(folder, version, mended):
    shutil.copy(SAMPLES / f"results-v{version}.json", folder)
    choices = ["Two 0s", mended, "Nothing"]
    sheet = Worksheet("Week 3", Ask(SIXES, ONE.goal, "Two 0s", choices=choices, title="Sixes"))
    grades = sheet.grade(folder)
    assert grades.scores[0]["score"] == 0
    assert any("'Sixes'" in problem for problem in grades.problems)


def test_ticks_follow_their_choices_through_a_typo(folder):
    old, new = (
        Worksheet("Week 3", Ask(SIXES, "Which?", [word], choices=["Update", word]))
        for word in ("Rebot", "Reboot")
    )
    working_on(old, folder / "ana.json").start(old.items[0]).submit(
        {"Update": "no", "Rebot": "yes"}
    )
    assert scores(new, folder) == [1]


@pytest.mark.parametrize(
    "make",
    [
        lambda n: Ask(Olenon(seed=n), "How many players?", 4),
        lambda n: Ask(FIVES, "How many players?", 4, seat=n, title="Players"),
        lambda n: Ask(Olenon(seed=1, overfill=n == 1), "How many players?", 4, id="players"),
    ],
)
def test_work_in_another_position_is_named(folder, make):
    answered(folder, Worksheet("Week 3", make(1)), "4")
    assert scores(Worksheet("Week 3", make(1)), folder) == [1]
    grades = Worksheet("Week 3", make(2)).grade(folder)
    assert grades.scores[0]["score"] == 0
    assert "is not counted. The position" in grades.problems[-1]


def test_a_question_about_other_moves_is_another_question(folder):
    old, new = (Worksheet("A", Question(SIXES, "legal", m, title="Legal")) for m in ("0 0", "5"))
    answered(folder, old, "yes")
    assert "is not counted" in new.grade(folder).problems[-1]


def test_new_words_never_turn_a_miss_into_a_mark(folder):
    answered(folder, Worksheet("A", Ask(FIVES, "Which card is highest?", 6, title="Card")), "0")
    grades = Worksheet("A", Ask(FIVES, "Which card is lowest?", 0, title="Card")).grade(folder)
    assert grades.scores[0]["score"] == 0
    assert "It may now ask something else." in grades.problems[-1]


@pytest.mark.parametrize("words", ["Name the top number.", "Which card is the very highest?"])
def test_the_id_that_a_problem_suggests_brings_the_marks_back(folder, words):
    answered(folder, Worksheet("A", Ask(FIVES, "Which card is highest?", 5, title="Card")), "6")
    grades = Worksheet("A", Ask(FIVES, words, 6, title="Card")).grade(folder)
    assert "give the item id='Card'." in grades.problems[-1]
    assert scores(Worksheet("A", Ask(FIVES, words, 6, id="Card")), folder) == [1]


def test_an_item_that_is_taken_out_leaves_nothing_to_its_neighbour(folder):
    kept, gone = (Ask(SIXES, f"Does the {word} win?", 1) for word in ("lead", "leap"))
    hand_in(folder, "Ana", (gone, "1"), sheet=Worksheet("A", kept, gone))
    assert scores(Worksheet("A", kept), folder) == [0]


def test_a_line_that_no_longer_ends_the_challenge_is_named(folder):
    old, new = (
        Worksheet("A", Challenge(FIVES, "Go out.", lambda g: False, limit=n)) for n in (1, 2)
    )
    answered(folder, old, "0")
    assert "does not fit the item as it is now" in new.grade(folder).problems[0]


def test_an_answer_that_was_seen_elsewhere_earns_no_mark(folder):
    gradebook = working_on(week_3(), folder / "ana.json")
    for item, answer in ((ONE, "Two 0s"), (LAST_CARD, "0 0")):
        gradebook.saw_answer(item)
        do(gradebook, item, answer)
    grades = week_3().grade(folder)
    assert (grades.scores[0]["score"], grades.scores[0]["stars"], grades.problems) == (0, 2, [])


def test_work_from_an_earlier_release_goes_on_where_it_stopped(folder):
    shutil.copy(SAMPLES / "results-v2.json", folder / "ana.json")
    gradebook = working_on(week_3(), folder / "ana.json")
    assert sum(gradebook.read().done(item.id) for item in week_3().items) == 5
    do(gradebook, ONE, "Two 0s")
    assert [week_3().grade(folder).scores[0][column] for column in ("score", "stars")] == [3, 9]


def test_what_any_built_in_exercise_shows_is_kept_whole_in_a_file(folder):
    sheet = Worksheet("All", every_exercise())
    gradebook = working_on(sheet)
    for item in sheet.items:
        gradebook.saw_answer(item)
    (folder / "ana.json").write_text(gradebook.download()[1])
    grades = sheet.grade(folder)
    assert ({*[*grades.scores[0].values()][5:]}, grades.problems) == ({0}, [])


# Challenges that were added on a table


def add_a_challenge(title):
    reply = Page(SIXES.after("0 0").show()).send("make", sure=True, title="Mine", add=title)
    assert "error" not in reply


@pytest.mark.parametrize("given_items", [[], [ONE]])
def test_an_added_challenge_is_still_graded_under_a_new_title(folder, given_items):
    sheet = Worksheet("Week 3", *given_items)
    add_a_challenge("Week 3")
    hand_in(folder, "Ana", (sheet.items[-1], "0 0"), sheet=sheet)
    assert Worksheet("Rebooting", *given_items).grade(folder).scores[0]["Mine"] == 3


def test_added_challenges_follow_a_new_title_but_go_to_no_other_sheet():
    sheet = Worksheet("Unit 1.2", ONE)
    add_a_challenge(sheet.title)
    others = [("Rebooting", ONE), ("Unit 1.3", ONE), ("Unit 1-2", LAST_CARD)]
    assert [len(Worksheet(*other).items) for other in others] == [2, 1, 1]


@pytest.mark.parametrize("title", ["Week 3", "Rebooting"])
def test_the_version_2_sample_of_added_challenges_opens(title):
    shutil.copy(SAMPLES / "challenges-v2.json", "Week-3-challenges.json")
    assert Worksheet(title, ONE).items[1].solution() == ["0 0"]


# Any edits at all

POSITIONS = [SIXES, FIVES, Olenon(seed=1)]
QUESTIONS = ["Which play is best", "Which play is worst", "Which play is allowed", "Who leads next"]
CHOICES = ("Update", "Reboot", "Overfill")


@dataclass(frozen=True)
class Spec:
    """An item, and the truth about it: which one it is, whatever is done to its words."""

    origin: int | None
    question: str
    title: str
    position: int = 0
    choices: tuple[str, ...] = CHOICES
    key: int = 0
    shift: int = 0  # How far round its choices are listed.
    altered: bool = False  # Whether it has changed by more than typos, titles, order and key.

    def ask(self):
        shown = self.choices[self.shift :] + self.choices[: self.shift]
        game, answer = POSITIONS[self.position], self.choices[self.key]
        return Ask(game, self.question, answer, choices=shown, title=self.title)


def with_choice(spec, n, words):
    return replace(spec, choices=(*spec.choices[:n], words, *spec.choices[n + 1 :]))


EDITS = {
    "typo": lambda s, n: replace(s, question=s.question.replace("Wh", "W", 1)),
    "typo in a choice": lambda s, n: with_choice(s, n, s.choices[n].replace("e", "", 1)),
    "title": lambda s, n: replace(s, title=f"Question {n + 1}"),
    "no title": lambda s, n: replace(s, title=""),
    "key": lambda s, n: replace(s, key=n),
    "order of choices": lambda s, n: replace(s, shift=n),
    "reword": lambda s, n: replace(s, question=f"{s.question} here", altered=True),
    "choice": lambda s, n: replace(with_choice(s, n, f"{n} cards"), altered=True),
    "position": lambda s, n: replace(s, position=n, altered=s.altered or n != s.position),
}
SMALL = st.integers(0, 2)


def edited(specs, edits):
    specs, title, fresh = [*specs], "Week 3", count(1)
    for edit, at, n in edits:
        at %= len(specs)
        if edit == "retitle":
            title = "Rebooting"
        elif edit == "reorder":
            specs.append(specs.pop(at))
        elif edit == "add":
            specs.insert(at, Spec(None, f"Which play is number {next(fresh)}", f"Question {n}"))
        elif edit == "remove":
            specs = specs[:at] + specs[at + 1 :] or specs
        else:
            specs[at] = EDITS[edit](specs[at], n)
    titles = [spec.title for spec in specs]
    return title, [s if titles.count(s.title) == 1 else replace(s, title="") for s in specs]


@settings(max_examples=200, derandomize=True)
@given(
    st.lists(st.tuples(st.booleans(), SMALL, st.lists(SMALL, max_size=2)), min_size=1, max_size=4),
    st.lists(
        st.tuples(
            st.sampled_from([*EDITS, "retitle", "reorder", "add", "remove"]),
            st.integers(0, 3),
            SMALL,
        ),
        max_size=4,
    ),
)
def test_after_any_edits_work_counts_for_the_item_that_was_seen_or_is_named(plan, edits):
    specs = [
        Spec(n, QUESTIONS[n], f"Question {n + 1}" * titled, key=key)
        for n, (titled, key, _picks) in enumerate(plan)
    ]
    picks = [some for _titled, _key, some in plan]
    old = Worksheet("Week 3", *(spec.ask() for spec in specs))
    title, now = edited(specs, edits)
    new = Worksheet(title, *(spec.ask() for spec in now))
    with TemporaryDirectory() as folder:
        deeds = ((old.items[n], CHOICES[pick]) for n, some in enumerate(picks) for pick in some)
        hand_in(Path(folder), "Ana", *deeds, sheet=old)
        grades = new.grade(folder)
    stars = [*grades.scores[0].values()][-len(now) :]
    counted = set()
    for spec, got in zip(now, stars, strict=True):
        if got != "":
            assert spec.origin is not None
            assert spec.position == 0
            first, *later = picks[spec.origin]
            assert got == (3 if first == spec.key else 2 * (spec.key in later))
            assert (
                not spec.altered
                or any(" is counted." in p for p in grades.problems)
                or (spec.ask().shown == specs[spec.origin].ask().shown)
            )
            counted.add(spec.origin)
    left_out = " ".join(problem for problem in grades.problems if "is not counted" in problem)
    for n, item in enumerate(old.items):
        assert (n in counted) + (repr(item.title) in left_out) == bool(picks[n])
    if title == "Week 3":
        mild = (s.origin for s in now if s.origin is not None and not s.altered)
        assert {origin for origin in mild if picks[origin]} <= counted
