"""A learner who goes through the course in order meets nothing that has not been taught."""

import re

import pytest

from tabletop_widgets import learn
from tabletop_widgets.game import game_of, record_of
from tabletop_widgets.lessons import Challenge, Course, Worksheet
from tests.support.learner import EXERCISES, RULE_CHAPTERS, answer
from tests.support.page import Page

# Rulings that come up with every use of a printed rule, and add nothing that a learner must know.
FINE_PRINT = {
    "update": "O2",
    "four-of-a-kind": "O5",
    "reset": "O9",
    "reboot": "O10",
    "going-out": "O11 O12",
    "table-talk": "O13",
    "turn": "G11",
    "jump": "G5",
    "start": "G6",
    "trigger": "G1",
    "reveal": "G3",
    "slide": "G4",
    "brain-change": "G7 G8",
    "position-change": "G9",
    "grass-replacement": "G10",
    "turbo-champion": "G15",
    "infection": "Z4",
    "zombie-stack": "Z5",
    "zombie-fall": "Z7",
    "zombie-win": "Z8",
    "zombie-approach": "Z11",
}
# What stored results know each position by. A worksheet's earlier hand-ins count only if it stays.
RELEASED = """
olenon-lead cb051c4e olenon-update 352a718b olenon-count 20016bbc olenon-legal e65ee65c
olenon-olenon 300f171f olenon-four 0deecaa6 olenon-past-four 503f7ca5 olenon-pass a7fdea1c
olenon-skip a8df24f4 olenon-no-pass bdb22f67 olenon-reset e240a0ce olenon-who-leads dcda1abe
olenon-reboot 2df4cdfc olenon-talk 9421e96c olenon-out c96f1a22 olenon-partner 223dcba6
olenon-win 2fe39313 geronimo-move 981be930 geronimo-back 8781bca6 geronimo-trigger ac29b95a
geronimo-reveal 272cffd1 geronimo-slide a84eb62d geronimo-slide-back 1abf0250
geronimo-chain d9d4a8c2 geronimo-jump 4805de61 geronimo-combination 62d4e95e
geronimo-brain 28f4bd3a geronimo-position 7d44bc4b geronimo-grass c9e3e93c
geronimo-nobody 4dce12b6 geronimo-spoil 7cb57c65 geronimo-center 204fbf00 geronimo-turbo 7e7518e7
zombies-rise e03a1f40 zombies-infect bd4847b2 zombies-slide e1ec3119 zombies-stack ea9f9788
zombies-fall a8238177 zombies-approach 479bc7b6 zombies-start 5a0e2626 zombies-position a0757246
zombies-win 04e9fae5
"""
COURSE = [*EXERCISES.values()]
every_exercise = pytest.mark.parametrize("exercise", COURSE, ids=lambda e: e.id)


def taught_by(exercise):
    so_far = [
        e for e in COURSE[: COURSE.index(exercise) + 1] if type(e.game) is type(exercise.game)
    ]
    rules = {rule for e in so_far for rule in (*e.teaches, *e.explains)}
    return rules | {ruling for rule in rules for ruling in FINE_PRINT.get(rule, "").split()}


def fired_in(game):
    return {rule for turn in game.turns if turn.player for rule in turn.rules}


def set_off(exercise, withheld, line=()):
    """The rules of every line that the table offers, with the bots' replies."""
    if not isinstance(exercise, Challenge):
        answer(trial := exercise.start(), right=True)
        asked = [p.key for p in trial.parts if p.key in exercise.game.legal_moves()]
        games = [game_of(trial.record), *map(exercise.game.after, asked)]
        return {rule for game in games for rule in fired_in(game)}
    attempt = exercise.attempt(*line)
    moves = [] if attempt.verdict else [m for m in attempt.game.legal_moves() if m not in withheld]
    return fired_in(attempt.game).union(*(set_off(exercise, withheld, (*line, m)) for m in moves))


@pytest.mark.parametrize("chapter", RULE_CHAPTERS, ids=lambda chapter: chapter.id)
def test_nothing_is_offered_or_set_off_before_it_is_taught(chapter, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = Page(learn(chapter.id))
    page.send("visit", place=f"resume:{chapter.id}")
    for exercise in chapter.exercises():
        lesson, taught = page.status["lesson"], taught_by(exercise)
        assert (lesson["intro"], lesson["goal"]) == (exercise.lesson, exercise.goal)
        assert set_off(exercise, lesson["withheld"]) - taught == set(), exercise.id
        assert not lesson["talk"] or record_of(exercise.game).talk.rule in taught
        assert "odds" not in page.status["may"]
        if isinstance(exercise, Challenge):
            assert fired_in(exercise.attempt(*exercise.solution()).game) <= taught
            assert not {*exercise.solution()} & {*lesson["withheld"]}
            if "hard-pass" in exercise.game.rules:  # Its button is there even when it is refused.
                assert ("pass" in lesson["withheld"]) == ("hard-pass" not in taught)
        page.send("advance")
    assert page.status["course"]["page"] == "game"
    assert "odds" not in page.status["may"]


def test_the_walk_would_catch_a_move_that_is_offered_too_soon():
    update = EXERCISES["olenon-update"]
    assert "hard-pass" in set_off(update, withheld=()) - taught_by(update)


@every_exercise
def test_an_exercise_has_two_short_sentences_of_its_own(exercise):
    words = f"{exercise.lesson} {exercise.goal}"
    assert len(re.findall(r"[.?!]( |$)", words)) == 2
    assert len(words) <= 160
    assert [other.lesson for other in COURSE].count(exercise.lesson) == 1


def test_a_notebook_teaches_as_the_course_does_and_a_worksheet_only_asks():
    taught = Page(Course(None).show("olenon-update")).status["lesson"]
    assert (bool(taught["intro"]), taught["withheld"], taught["talk"]) == (True, ["pass"], False)
    page = Page(Worksheet("Test", "olenon-update").show())
    page.send("name", name="Ana")
    page.send("visit", place="resume:worksheet")
    assert (page.status["lesson"]["intro"], page.status["lesson"]["withheld"]) == ("", [])


def test_released_exercises_keep_their_positions():
    released = dict(re.findall(r"(\S+) (\S+)", RELEASED))
    assert {id: EXERCISES[id].shown.position for id in released} == released


@pytest.mark.parametrize(
    ("id", "right"),
    [
        ("zombies-step", {"white": "2"}),
        ("geronimo-slide-home", {"blue": "0"}),
        ("geronimo-swap", {"red": "8", "blue": "2"}),
        ("olenon-four-back", {"next": "2"}),
    ],
)
def test_what_a_learner_might_guess_wrongly_is_asked(id, right):
    assert {part.key: part.right for part in EXERCISES[id].start().parts} == right


def test_a_choice_in_mid_turn_keeps_its_prompt():
    trial = EXERCISES["geronimo-center"].start()
    trial.submit("brain")
    assert trial.explain() == ""
    trial.submit("trade center 2")
    assert "one turn left" in trial.explain()
