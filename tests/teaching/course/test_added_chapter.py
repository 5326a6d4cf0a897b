"""An added game's chapter has all that a built-in one has."""

import pytest

from examples.brink import Brink, BrinkEngine, stages
from tabletop_widgets import kit, learn
from tabletop_widgets.cli import main
from tabletop_widgets.engine.registry import ENGINES
from tabletop_widgets.lessons import Ask, Question, Worksheet, class_results, exercises
from tests.support.page import Page, parcels_of


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def add_game():
    def add(*chapters, **parts):
        engine = type("Engine", (BrinkEngine,), {"name": "edge"})
        listed = type("Chapters", (kit.Chapters,), {"chapters": chapters})
        return type(
            "Edge", (kit.Game,), {}, engine=engine, parts=kit.Parts(chapters=listed, **parts)
        )

    yield add
    ENGINES.pop("edge", None)


def on_the_map(page, id):
    page.send("visit", place=f"map:{id}")
    return next(one for one in page.status["course"]["results"]["chapters"] if one["id"] == id)


def test_a_learner_goes_through_the_stages_the_first_game_and_the_drill(tmp_path):
    page = Page(learn("brink"))
    assert page.status["course"]["next"] == "stage:brink-total"
    page.send("visit", place="resume:brink")
    assert page.status["lesson"]["intro"].startswith("Two players take turns")
    assert "You hold no 4" in page.send("play", move="4")["refusal"]["text"]
    page.send("play", picks=["hand:2"])
    assert page.status["lesson"]["verdict"] == "failed"
    assert "which makes 11" in page.status["lesson"]["message"]
    page.send("retry")
    for do, given in (
        ("play", {"picks": ["hand:5"]}),
        ("answer", {"answers": {"1": "no", "2": "yes"}}),
        ("answer", {"answers": {"answer": "6"}}),
    ):
        page.send(do, **given)
        assert page.status["lesson"]["verdict"] == "solved"
        page.send("advance")
    assert page.status["course"]["crumb"] == "Brink › Think ahead"
    page.send("nudge")
    assert "Who holds the 1?" in page.status["lesson"]["message"]
    page.send("play", move="6")
    page.send("advance")

    assert page.status["course"]["intro"].startswith("Now a whole game")
    game = page.widget.game
    while game.to_move:
        assert page.send("play", move=game.hint().move) == {}
    assert game.winners == [1]
    page.send("advance")
    assert page.status["course"]["ended"]
    page.send("visit", place="drill:brink")
    assert page.status["lesson"]["title"] in ("Drill: Your turn", "Drill: The brink")

    chapter = on_the_map(Page(learn()), "brink")
    assert chapter["summary"] == "4 of 4 solved"
    assert [row["stars"] for stage in chapter["stages"] for row in stage["rows"]] == [2, 3, 3, 2]
    results = class_results(tmp_path)
    assert results.learners[0]["brink-trap"] == "solved"
    assert [(row["game"], row["title"]) for row in results.rules] == [("brink", "Your turn")]


def test_the_trap_holds_whatever_is_hidden():
    trap = exercises("brink")[-1]
    assert [card for card in "169" if trap.attempt(card)] == ["6"]
    for second in ("234", "237", "247", "347"):
        game = Brink.position(first="169", second=second, played="85").after("6")
        assert [game.after(card).winners for card in second] == [[1]] * 3


def test_its_words_stay_as_written_in_another_language():
    page = Page(learn("brink", language="es"))
    page.send("visit", place="resume:brink")
    page.send("play", move="5")
    assert page.status["lesson"]["goal"] == "The total is 9. Make it 14."
    assert page.status["lesson"]["message"].startswith("¡Resuelto")


@pytest.mark.slow
def test_it_goes_into_a_worksheet_and_the_one_file_course_which_is_at_most_2_mb(tmp_path):
    assert main(["course", "course.html"]) == 0
    assert (tmp_path / "course.html").stat().st_size <= 2_000_000
    Worksheet("Brink", "brink").export_html("sheet.html")
    for file in ("course.html", "sheet.html"):
        parcels = parcels_of((tmp_path / file).read_text("utf-8"))
        items = {item["id"]: parcels[item["item"]] for item in parcels[-1]["items"]}
        assert {exercise.id for exercise in exercises("brink")} <= {*items}
        turns = items["brink-trap"]["turns"]
        verdicts = [turns[turns[0]["deeds"][f"play hand:{c}"]["to"]]["lesson"] for c in "169"]
        assert [one["verdict"] for one in verdicts] == ["failed", "solved", "failed"]


def test_a_bare_chapter_works_with_the_games_own_drills_and_explanations(add_game):
    class Blunt(kit.Explanations):
        def to_move(self, replay):
            return f"It was {replay.name(replay.mover)}'s go."

    class Mine(kit.Drills):
        recipes = dict.fromkeys(("deal", "turn", "brink"), lambda rng: who_is_next())

    def who_is_next():
        game = edge.position(first="258", second="147", played="36")
        return Question(game, "next", "2", title="Who Is Next")

    def made():
        return [kit.Stage("edge-1", "One", "", [who_is_next()])]

    chapter = kit.Chapter("edge", "Edge", "", made, first_game=lambda: edge(seed=1))
    edge = add_game(chapter, drills=Mine, explanations=Blunt)
    assert Worksheet("Mine", "Who Is Next").items == exercises("edge")
    page = Page(learn("edge"))
    for place in ("stage:edge-1", "drill:edge"):
        page.send("visit", place=place)
        page.send("answer", answers={"next": "2"})
        assert page.status["lesson"]["parts"][0]["why"] == "It was Player 1's go."


def one(id="edge-1", exercise="edge-why"):
    return [kit.Stage(id, "One", "", [Ask(Brink(seed=1), "Why?", id=exercise)])]


@pytest.mark.parametrize(
    ("id", "made", "cause"),
    [
        ("olenon", one, "id 'olenon' twice"),
        ("strategy", one, "id 'strategy' twice"),
        ("edge", lambda: one(id="brink-total"), "id 'brink-total' twice"),
        ("edge", lambda: one(exercise="Olenon-lead"), "id 'olenon-lead' twice"),
        ("edge", lambda: None, "'Edge' needs a list of stages"),
        ("edge", lambda: [kit.Stage("edge-1", "One", "", [])], "'Edge' needs a list of stages"),
        ("edge", lambda: stages()[0].exercises, "'Edge' needs a list of stages"),
    ],
)
def test_a_slip_in_a_chapter_is_named(add_game, id, made, cause):
    add_game(kit.Chapter(id, "Edge", "", made))
    with pytest.raises(ValueError, match=cause):
        learn("brink")


def test_stages_are_given_as_a_function():
    with pytest.raises(ValueError, match="stages must be a function"):
        kit.Chapter("edge", "Edge", "", stages())
