"""Nothing that a lesson says is left in English."""

import re
import shutil

import pytest

from tabletop_widgets import Geronimo, Olenon
from tabletop_widgets.lessons import class_results
from tabletop_widgets.teaching.course.drills import question_on
from tabletop_widgets.text.messages import in_words, speaking
from tests.support.games import SAMPLES
from tests.support.learner import CHAPTERS, EXERCISES, all_that_is_said
from tests.support.pseudo import english_in


def english_left(language, texts):
    texts = list(texts)
    with speaking(language):
        return [text for text in texts if english_in(in_words(text))]


def test_every_exercise(pseudo_language):
    said = (text for exercise in EXERCISES.values() for text in all_that_is_said(exercise))
    assert english_left(pseudo_language, said) == []


def test_every_chapter_and_stage(pseudo_language):
    for chapter in CHAPTERS:
        said = [chapter.title, chapter.blurb, chapter.first_game_text]
        said += [text for stage in chapter.stages() for text in (stage.title, stage.text)]
        assert english_left(pseudo_language, said) == []


@pytest.mark.parametrize("kind", [Olenon, Geronimo])
def test_every_drill(kind, pseudo_language):
    for rule in kind.rules:
        said = all_that_is_said(question_on(kind, rule, seed=1))
        assert english_left(pseudo_language, said) == []


def test_the_results_of_a_class(pseudo_language, tmp_path):
    shutil.copy(SAMPLES / "results-v1.json", tmp_path / "1")
    shutil.copy(SAMPLES / "results-v1.json", tmp_path / "2")
    results = class_results(tmp_path)
    ids = ["olenon", "geronimo", "update", "slide", "Zo"]
    titles = [word for row in results.rules for word in row["title"].split()]
    with speaking(pseudo_language):
        shown = re.sub(r"<[^>]*>", " ", results._repr_html_()) + repr(results)
    assert english_in(shown, ids + titles) == []
