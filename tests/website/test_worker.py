"""The engine takes over from the first screen, and shares its folder with other tabs."""

import pytest

from tabletop_widgets.teaching.course.syllabus import chapters
from tests.support.tab import Tab


def solve(tab):
    tab.send("follow", fragment="exercise=olenon-out")
    tab.send("play", move="3 3")
    tab.send("play", move="1")
    return tab.results


def solved(results):
    return [id for id, one in results.exercises.items() if one.solved]


def test_work_from_the_first_screen_is_kept_once(tmp_path):
    work = solve(Tab(tmp_path / "first screen"))
    assert solved(work) == ["olenon-out"]
    once = Tab(tmp_path / "engine", work).results
    assert Tab(tmp_path / "engine", work).results.exercises == once.exercises == work.exercises


def test_it_takes_over_at_the_place_and_in_the_language(tmp_path):
    tab = Tab(tmp_path, place="exercise:geronimo/2", language="ja")
    assert (tab.status["course"]["place"], tab.about["language"]) == ("exercise:geronimo/2", "ja")


def test_work_goes_to_its_owner_after_another_tab_handed_the_device_on(tmp_path):
    work = solve(Tab(tmp_path / "first screen"))
    work.name = "Ana"
    other = Tab(tmp_path / "engine")
    for name in ("Ana", "Ben"):
        assert other.send("name", name=name)["who"]["name"] == name
    tab = Tab(tmp_path / "engine", work)
    assert (tab.results.name, solved(tab.results)) == ("Ben", [])
    tab.send("name", name="Ana", choice="back")
    assert solved(tab.results) == ["olenon-out"]


def attempt(moves=(), answer=(), shown=False, hinted=False):
    return {"moves": moves, "answer": answer, "shown": shown, "hinted": hinted}


def taking_over(tmp_path, so_far, id="olenon-out"):
    first = Tab(tmp_path / "first screen")
    first.send("follow", fragment=f"exercise={id}")
    return first, Tab(tmp_path / "engine", place=first.status["course"]["place"], attempt=so_far)


def test_a_half_made_attempt_goes_on_and_counts_once(tmp_path):
    first, tab = taking_over(tmp_path, attempt(["3 3"], hinted=True))
    first.send("play", move="3 3")
    first.send("nudge")
    assert tab.moves() == first.moves()
    assert tab.status["lesson"]["message"] == first.status["lesson"]["message"] != ""
    assert tab.results.exercises == {}
    tab.send("play", move="1")
    assert [go.moves for go in tab.results.exercises["olenon-out"].attempts] == [("3 3", "1")]


@pytest.mark.parametrize(
    ("so_far", "verdict"), [(attempt(["3 3", "1"]), "solved"), (attempt(shown=True), "shown")]
)
def test_a_finished_attempt_stays_on_the_table_and_is_not_entered_again(tmp_path, so_far, verdict):
    _first, tab = taking_over(tmp_path, so_far)
    assert (tab.status["lesson"]["verdict"], tab.results.exercises) == (verdict, {})


def test_an_answered_question_keeps_its_answer(tmp_path):
    question = next(e for e in chapters()[0].exercises() if e.start().answering == "one")
    answer = [[part.key, part.right] for part in question.start().parts]
    _first, tab = taking_over(tmp_path, attempt(answer=answer), question.id)
    assert (tab.status["lesson"]["verdict"], tab.results.exercises) == ("solved", {})
