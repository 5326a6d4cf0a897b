"""The table says "you" of its viewer's player, and Python keeps the names."""

import json
import pickle
import re
from random import Random

import pytest

from examples.brink import Brink
from tabletop_widgets import Geronimo, Olenon
from tabletop_widgets.engine.annotations import moments
from tabletop_widgets.game import record_of
from tabletop_widgets.lessons import Course
from tabletop_widgets.teaching.course.drills import question_on
from tabletop_widgets.text.languages import languages
from tabletop_widgets.text.messages import in_words, speaking
from tabletop_widgets.text.you import default_name
from tests.support.games import HANDS, VARIANTS, new_game, walk
from tests.support.learner import CHAPTERS, EXERCISES, all_that_is_said, all_told, answer
from tests.support.page import Page
from tests.support.sweeps import slow_except

OURS = [name for name in VARIANTS if name != "brink"]


def naming(seat, said):
    """Whatever names a seat's player to that seat, or has a gap left open, in any language."""
    found = set()
    for language in languages():
        with speaking(language, you=seat):
            name = re.compile(re.escape(in_words(default_name(seat))) + r"(?!\d)|\{", re.I)
            found |= {words for words in map(in_words, said) if name.search(words)}
    return found


def told(game, seat):
    """Each step, the table as it leaves it, and the names of the moves."""
    record = record_of(game)
    for node in record.tree.line:
        for moment, step in moments(record, node, seat):
            yield step.text
            if moment.last:
                with speaking("en", you=seat):
                    scene = record.engine.draw(moment, False)
                yield from (scene.status, scene.prompt, *scene.description)
                yield from (piece.label for piece in scene.pieces)


@pytest.mark.parametrize("seed", slow_except(range(8), 0))
@pytest.mark.parametrize("variant", OURS)
def test_no_step_of_a_game_names_its_viewer(variant, seed):
    game = new_game(variant, seed).autoplay("random" if seed % 2 else "greedy")
    for seat in range(1, record_of(game).engine.players + 1):
        assert naming(seat, [*told(game, seat)]) == set()


@pytest.mark.parametrize("kind", [Olenon, Geronimo])
def test_no_rule_s_example_or_drill_names_its_viewer(kind):
    """Random games seldom come to the rarer rules."""
    for rule in kind.rules:
        question = question_on(kind, rule, 0)
        trial = question.start()
        answer(trial, True)
        if trial.learner:
            assert naming(trial.learner, [*all_that_is_said(question)]) == set()
        for seat in range(1, trial.record.engine.players + 1):
            nodes = trial.record.tree.line
            said = [step.text for node in nodes for _, step in moments(trial.record, node, seat)]
            assert naming(seat, said) == set()


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.id)
def test_no_exercise_names_its_learner(chapter):
    assert naming(1, [chapter.first_game_text, *(s.text for s in chapter.stages())]) == set()
    for exercise in chapter.exercises():
        if learner := exercise.start().learner:
            said = all_told if chapter.id == "strategy" else all_that_is_said
            assert naming(learner, [*said(exercise)]) == set()


@pytest.mark.parametrize("language", slow_except(languages(), "es"))
def test_no_exercise_s_page_is_sent_the_learner_s_name(language):
    """Words that were made plain too early would get past the tests above."""
    for id, exercise in EXERCISES.items():
        page = Page(Course(None).show(id, language=language))
        if parts := exercise.start().parts:
            page.send("answer", answers={part.key: part.right for part in parts})
        else:
            page.send("solution")
        if you := page.status["you"]:
            sent = [page.status["lesson"], page.script.pool]
            assert page.status["names"][you - 1] not in json.dumps(sent, ensure_ascii=False), id
        page.widget.close()


@pytest.mark.parametrize("variant", ["olenon", "geronimo-4"])
def test_no_refusal_hint_or_odds_names_the_viewer(variant):
    rng = Random(0)
    for turn, game in enumerate(walk(new_game(variant, 3))):
        if game.to_move and turn in (1, 6, 11):
            page = Page(game.after().show(seat=game.to_move))
            tries = ["pass", "6 6 6 6", "white+2", "trade player 1", "switch red blue"]
            replies = [page.send("why", move=move) for move in tries]
            replies += [page.send("odds", move=rng.choice(game.legal_moves())), page.send("hint")]
            assert f"Player {game.to_move}" not in json.dumps(replies)


def on_the_table(game, **how):
    return [text for text in Page(game.show(**how)).script.pool.values() if isinstance(text, str)]


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "You lead two 5s."),
        ("es", "Abres con dos 5."),
        ("ja", "あなたが「5」2枚でリードしました。"),
    ],
)
def test_the_table_says_you_and_python_keeps_the_name(language, line):
    game = Olenon.position(hands=HANDS).after("5 5")
    assert line in on_the_table(game, seat=1, language=language)
    assert "Player 1 leads two 5s." in game.transcript(seat=1)
    assert game.last_turn.steps[0].text == "Player 1 leads two 5s."


@pytest.mark.parametrize("how", [{"seat": 2}, {"seat": "all"}, {"seat": "spectator"}])
def test_anybody_else_reads_the_name(how):
    assert "Player 1 leads two 5s." in on_the_table(
        Olenon.position(hands=HANDS).after("5 5"), **how
    )


def test_people_at_one_screen_go_by_their_names():
    page = Page(Olenon(seed=7).show(hot_seat=True))
    page.send("reveal")
    assert (page.status["seat"], page.status["you"]) == (1, None)
    assert any("Player 1 goes first" in str(text) for text in page.script.pool.values())


@pytest.mark.parametrize("name", ["Ana", "דנה"])
def test_a_namesake_is_not_you(name):
    game = Olenon.position(hands=HANDS, names=[name] * 4).after("5 5", "6 6")
    said = on_the_table(game, seat=2)
    assert "Update: you beat two 5s with two 6s." in said
    assert "You lead two 5s." not in said


def test_a_name_still_knows_its_seat_after_pickling():
    game = pickle.loads(pickle.dumps(Olenon.position(hands=HANDS, names=[*"ABCD"]).after("5 5")))
    assert "You lead two 5s." in on_the_table(game, seat=1)


def test_a_game_with_no_you_forms_keeps_its_names():
    game = Brink(seed=1)
    step = game.play(game.legal_moves()[0]).steps[0].text
    assert "Player 1" in step
    assert step in on_the_table(game, seat=1)
