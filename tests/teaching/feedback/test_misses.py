"""A miss names the first move after which no solution was left, and a vote's move is judged."""

import json
import re
import zlib
from base64 import b64decode
from functools import cache
from random import Random

import pytest

from examples.brink import Brink
from tabletop_widgets import Geronimo, IllegalMove, Olenon
from tabletop_widgets.lessons import Challenge, exercises
from tabletop_widgets.teaching.course.chapter import Chapter, Stage
from tabletop_widgets.teaching.feedback import dead_ends
from tabletop_widgets.teaching.feedback.replay import move_in_words
from tabletop_widgets.teaching.offline.one_file import sheet_page
from tabletop_widgets.teaching.results.item_matching import SHEET
from tests.support.learner import EXERCISES, wrong_lines

CHALLENGES = [e for e in EXERCISES.values() if isinstance(e, Challenge)]
ORDINALS = ["first", "second", "third"]


@cache
def solvable(challenge, line=()):
    """By trying every line, as a learner could."""
    attempt = challenge.attempt(*line)
    if attempt.verdict:
        return bool(attempt)
    return any(solvable(challenge, (*line, move)) for move in attempt.game.legal_moves())


def tried(challenge, *line):
    trial = challenge.start()
    for move in line:
        trial.submit(move)
    return trial


def check_account(challenge, line):
    trial = tried(challenge, *line)
    nodes = trial.record.tree.line
    if len(nodes) == 2:  # The only move made is the one to blame.
        assert nodes[1].first_step <= trial.deciding_step <= nodes[1].last_step
        return
    lost = next(n for n in range(len(line)) if not solvable(challenge, line[: n + 1]))
    which = f"{ORDINALS[lost]} move" if lost < len(ORDINALS) else f"move {lost + 1}"
    move = move_in_words(trial.record, line[lost])
    named = f"No solution was left after your {which if len(line) > 1 else 'move'}, {move}. "
    _verdict, found, why = trial.explain().partition(named)
    assert found, (line, trial.explain())
    assert why
    assert "too many lines" not in why
    # The table stops after that move, and before the learner's next.
    before, after = (tried(challenge, *line[:n]).record.tree.head for n in (lost, lost + 1))
    assert before.last_step < trial.deciding_step <= after.last_step


def check_judgements(challenge):
    for move in challenge.game.legal_moves():
        verdict, why = challenge.judge(move)
        expected = "open" if solvable(challenge, (move,)) else "lost"
        assert verdict == ("solved" if challenge.attempt(move) else expected)
        assert why.startswith(
            {"solved": "Solved", "open": "A solution", "lost": "No solution"}[verdict]
        )


@pytest.mark.parametrize("challenge", CHALLENGES, ids=lambda challenge: challenge.id)
def test_every_miss_and_first_move_of_the_course(challenge):
    for line in wrong_lines(challenge):
        check_account(challenge, line)
    check_judgements(challenge)


def teachers_challenge(seed):
    """To reach the position that a few random turns led to, however unlike a win it is."""
    rng = Random(seed)
    hands = [" ".join(rng.sample("0123456", 3)) for _seat in range(4)]
    cards = ["red+2", "blue+1", "green-1", "position", "yellow+3", "brain"]
    game = [
        Olenon.position(hands=hands),
        Geronimo.position(hands=[" ".join(rng.sample(cards, 2)) for _seat in range(2)]),
        Brink(seed=seed),
    ][seed % 3]
    terms = {"limit": 2, "bots": rng.choice(["greedy", "random", None])}
    terms["seat"] = rng.choice([game.to_move, None])
    attempt = (never := Challenge(game, "Fly.", lambda g: False, **terms)).attempt(*(line := []))
    while not attempt.verdict:
        line.append(rng.choice(attempt.game.legal_moves()))
        attempt = never.attempt(*line)
    wanted = attempt.game.to_dict()
    return Challenge(game, "Get there.", lambda g: g.to_dict() == wanted, **terms)


@pytest.mark.parametrize("seed", range(18))
def test_a_teachers_own_challenge(seed):
    challenge = teachers_challenge(seed)
    for line in [*wrong_lines(challenge)][:12]:
        check_account(challenge, line)
    check_judgements(challenge)


@pytest.mark.parametrize(
    ("id", "line", "why"),
    [
        ("olenon-out", ["3", "pass"], "a 1 and a 3 for one turn, and a turn plays only one number"),
        ("olenon-partner", ["5 5"], "Your partner could not answer a 5 with two 4s"),
        ("olenon-win", ["6 6", "0", "pass"], "you face a 2 holding a 1, and can only pass"),
    ],
)
def test_the_reason_is_the_same_in_a_miss_and_in_a_vote(id, line, why):
    assert why in EXERCISES[id].attempt(*line).message
    assert why in EXERCISES[id].judge(line[0]).why


def test_a_puzzle_is_judged_by_its_figures():
    puzzle = exercises("strategy")[0]
    verdicts = {move: puzzle.judge(move).verdict for move in puzzle.game.legal_moves()}
    assert verdicts.pop(puzzle.solution()[0]) == "solved"
    assert set(verdicts.values()) == {"lost"}
    with pytest.raises(IllegalMove):
        puzzle.judge("fly")


def win_the_game(check=lambda game: 1 in game.winners, **terms):
    return Challenge(EXERCISES["olenon-win"].game, "Win.", check, limit=3, **terms)


def test_past_its_limit_the_search_claims_only_what_it_knows(monkeypatch):
    monkeypatch.setattr(dead_ends, "_LINES", 5)
    challenge = win_the_game()
    said = challenge.attempt("6", "0", "6").message
    assert "after your second move, a 0. There are too many lines to tell" in said
    assert challenge.judge("6").verdict == "unknown"


def test_a_check_that_fails_on_a_line_never_played_spoils_no_attempt():
    def check(game):
        assert game.view().middle != (1,), "secret"

    said = win_the_game(check).attempt("6", "0", "6").message
    assert "No solution was left" in said
    assert "secret" not in said


def test_no_move_is_blamed_if_the_goal_never_could_be_met():
    said = win_the_game(lambda game: False).attempt("6", "0", "6").message
    assert "No solution was left" not in said
    assert said.endswith("No other line of play meets the goal either.")


def test_a_solution_that_needs_table_talk_is_seen():
    def check(game):
        return game.view().known[0] == (6, 6) and game.view().middle == (1,)

    challenge = Challenge(EXERCISES["olenon-win"].game, "Tell.", check, limit=1, bots=None)
    assert challenge.judge("player 1 says 6 6") == ("open", "A solution remains: go on with a 1.")
    assert "your second move, a 0" in challenge.attempt("player 1 says 6 6", "0").message


def test_a_reason_names_no_card_that_the_learner_has_not_seen():
    lines = ("6 6", "0", "pass")
    game = EXERCISES["olenon-win"].game
    check = EXERCISES["olenon-win"]._check
    said = Challenge(game, "Win.", check, limit=3, seat=1).attempt(*lines).message
    assert "first move, two 6s. That left you a 0 and a 1." in said


def test_replaying_an_attempt_for_its_verdict_searches_nothing():
    seen = []
    trial = tried(win_the_game(seen.append), "6", "0", "6")
    assert (trial.verdict, len(seen)) == ("failed", len(trial.record.tree.line) - 1)


def test_an_exported_page_holds_the_same_accounts():
    challenge = win_the_game()
    page = sheet_page(Chapter(SHEET, "Ours", "", lambda: [Stage("one", "One", "", [challenge])]))
    parcels = json.loads(re.search(r'id="data">([^<]*)', page)[1])
    held = "".join(zlib.decompress(b64decode(parcel)).decode() for parcel in parcels)
    for line in wrong_lines(challenge):
        assert win_the_game().attempt(*line).message in held
