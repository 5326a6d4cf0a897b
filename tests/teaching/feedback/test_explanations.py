"""A miss teaches, and every answer can be tapped and is explained."""

import re

import pytest

from examples.brink import Brink
from tabletop_widgets import Geronimo, Olenon
from tabletop_widgets.engine.annotations import moments
from tabletop_widgets.game import game_of
from tabletop_widgets.lessons import Challenge, Question
from tabletop_widgets.teaching.course.drills import question_on
from tests.support.games import ROOT, race
from tests.support.learner import EXERCISES, answer, wrong_lines

CHALLENGES = [e for e in EXERCISES.values() if isinstance(e, Challenge)]
QUESTIONS = [e for e in EXERCISES.values() if isinstance(e, Question)]
QUESTIONS += [question_on(kind, rule, 2) for kind in (Olenon, Geronimo) for rule in kind.rules]
MISSES = ROOT / "tests" / "transcripts" / "misses.txt"
NOTATION = re.compile(
    r"[a-z][+-]\d|\b(trade|switch|replace) (player|center|\d)|\d \d|player \d says"
)


def tried(challenge, *line):
    trial = challenge.start()
    for move in line:
        assert trial.deciding_step is None
        trial.submit(move)
    return trial


def stops_at(trial):
    kinds = [event.kind for node in trial.record.tree.line for event in node.events]
    return kinds[trial.deciding_step]


def every_miss():
    for challenge in CHALLENGES:
        yield f"{challenge.id}: {challenge.goal}"
        for line in wrong_lines(challenge):
            trial = tried(challenge, *line)
            yield f"  {', '.join(line)} [{stops_at(trial)}] {trial.explain()}"


def test_every_wrong_line_is_told_what_it_was_when_last_read():
    """After a change, read the new sentences, and keep them with this module's `__main__`."""
    assert [*every_miss()] == MISSES.read_text(encoding="utf-8").splitlines()


def test_a_miss_stops_where_the_round_was_lost():
    trial = tried(EXERCISES["olenon-out"], "pass")
    assert (trial.verdict, stops_at(trial)) == ("failed", "go-out")
    assert "Player 2 played their last card" in trial.explain()


def test_a_win_is_seen_before_the_next_deal():
    assert stops_at(tried(EXERCISES["olenon-out"], "3 3", "1")) == "go-out"
    assert stops_at(tried(EXERCISES["olenon-win"], "1", "6 6", "0")) == "win"


@pytest.mark.parametrize(
    ("game", "move", "kind", "words"),
    [
        (Olenon.position(hands=["1 2", "3", "4", "5"]), "1", "go-out", "opponents went out first"),
        (Olenon.position(hands=["1 2"]), "2", "lead", "You led a 2. You still hold a 1."),
        (race("red+2 red+1", path={2: "blue+3"}), "red+2", "stays", "red to place 2 and blue to"),
        (race("blue+2", lemmings={"blue": 11}), "blue+2", "jump", "Blue jumped first, so Player 2"),
    ],
)
def test_a_teachers_challenge_gets_the_engines_account(game, move, kind, words):
    trial = tried(Challenge(game, "Fly.", lambda game: False, limit=1, seat=1), move)
    assert words in trial.explain()
    assert stops_at(trial) == kind


def test_a_game_from_the_kit_is_told_its_own_last_step():
    game = Brink(seed=1)
    move = game.legal_moves()[0]
    trial = tried(Challenge(game, "Fly.", lambda game: False, limit=1), move)
    assert game.after(move).last_turn.steps[-1].text in trial.explain()


def picks_on(trial):
    record = trial.record
    moment, _step = moments(record, record.tree.root, trial.seat)[-1]
    return {piece.pick for piece in record.engine.draw(moment, False).pieces}


def name_of(question):
    return question.teaches[0] if question.id == "drill" else question.id


@pytest.mark.parametrize("question", QUESTIONS, ids=name_of)
def test_answers_are_tapped_and_explained(question):
    trial = question.start()
    assert not any(part.why for part in trial.parts)
    things = [*trial.parts, *(choice for part in trial.parts for choice in part.choices)]
    assert {pick for thing in things for pick in thing.picks} <= picks_on(trial)
    if trial.answering == "some":
        assert all([c.key for c in part.choices] == ["yes", "no"] for part in trial.parts)
    said = [question.goal, *(thing.label for thing in things)]
    for right in (True, False):
        answer(trial := question.start(), right)
        assert all(0 < len(part.why) <= 190 for part in trial.parts)
        said += [trial.explain(), *(part.why for part in trial.parts)]
    assert [text for text in said if NOTATION.search(text)] == []


def test_the_picks_of_a_move_make_that_move():
    for question in QUESTIONS:
        trial = question.start()
        engine, state = trial.record.engine, trial.record.state
        for part in trial.parts:
            if trial.answering == "some" and part.picks and part.key in engine.moves(state):
                view = engine.view(state, "all")
                made = engine.move_from(view, part.picks, trial.record.names)
                assert made == part.key or question.goal.endswith("Who wins?")


def test_a_wrong_choice_gets_its_own_reason():
    trial = EXERCISES["olenon-skip"].start()
    trial.submit({"next": "2"})
    assert trial.parts[0].why.startswith("Player 2 has passed, and sits out. The turn skips")


def test_only_lemmings_in_question_are_asked_about():
    question = EXERCISES["geronimo-chain"]
    assert [part.key for part in question.start().parts] == ["red", "blue", "green"]
    assert [*question.answer] == ["red", "blue", "green", "yellow"]
    hidden = Question(race("red+1", path={1: "?blue+2"}), "lemmings", "red+1", seat=1)
    assert [part.key for part in hidden.start().parts] == ["red"]


def test_goals_hints_and_solutions_use_plain_words():
    for challenge in CHALLENGES:
        trial = challenge.start()
        said = f"{challenge.goal} {trial.hint()}"
        trial.show_solution()
        assert not NOTATION.search(f"{said} {trial.explain()}")
        assert not re.search("(?i)click|green button", said)
        assert game_of(trial.record).turns


def test_who_the_learner_is():
    assert {challenge.start().learner for challenge in CHALLENGES} == {1}
    game = Olenon.position(to_move=3)
    assert Challenge(game, "Win.", bool).start().learner == 3
    assert Challenge(game, "Win.", bool, bots=None).start().learner is None
    move = game.legal_moves()[0]
    assert [Question(game, "next", move, seat=s).start().learner for s in (2, None)] == [2, None]


if __name__ == "__main__":
    MISSES.write_text("".join(f"{line}\n" for line in every_miss()), encoding="utf-8")
