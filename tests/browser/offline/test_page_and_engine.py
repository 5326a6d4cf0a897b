"""An exported page says what the engine says, for every line of every exercise in the course."""

from dataclasses import replace
from itertools import product
from math import prod
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tabletop_widgets import IllegalMove
from tabletop_widgets.engine.annotations import moments
from tabletop_widgets.formats import results
from tabletop_widgets.lessons import Ask, Challenge, Worksheet, exercises
from tabletop_widgets.teaching.results.gradebook import Gradebook
from tabletop_widgets.text.messages import in_words, speaking
from tabletop_widgets.text.numbers import NumberKey
from tests.support import sheets
from tests.support.browser.hands import act, advance, clicks_for, downloaded, script, slow
from tests.support.browser.learners import say_who

pytestmark = pytest.mark.browser
WALK = script("walk_lines.js")
TYPED = [
    *("18%", "18 %", "0.18", "0,18", ".18", "9/50", "9 / 50", "１８％", "16%", "20%", "20.1%"),
    *("18", "1", "0", "-0.18", "−3", "+3", "3", "3.0", "1,000", "1.000", "1000", "0,180", "1,5"),
    *("1/0", "a fifth", "1e3", "1½", "3 4", "18%%", "1.5/2", "9" * 16, "٣"),
]


def lines(challenge, line=()):
    """Every line, open or ended, found with no help from the exporter. Then one refusal of each."""
    attempt = challenge.attempt(*line)
    if line:
        yield line
    if not attempt.verdict:
        game = attempt.game
        for move in game.legal_moves():
            yield from lines(challenge, (*line, move))
        if "middle" in game.to_dict():
            cards = {str(card) for card in game.view(game.to_move).hand}
            yield from ((*line, move) for move in sorted({*cards, "pass"}) if game.why_not(move))


def clicks_along(challenge, line):
    for n, move in enumerate(line):
        yield from clicks_for(move, challenge.attempt(*line[:n]).game.to_move)


def answers(parts):
    """Every answer, or where there are hundreds, every choice of each part and all parts wrong."""
    right = {part.key: part.right for part in parts}
    if prod(len(part.choices) for part in parts) <= 64:
        keys = ([choice.key for choice in part.choices] for part in parts)
        return [dict(zip(right, chosen, strict=True)) for chosen in product(*keys)]
    wrong = {p.key: next(c.key for c in p.choices if c.key != p.right) for p in parts}
    return [wrong, *(right | {p.key: c.key} for p in parts for c in p.choices)]


def clicks_to_answer(trial, answer):
    for n, part in enumerate(trial.parts):
        choice = next(c for c in part.choices if c.key == answer[part.key])
        if trial.answering == "some":
            yield from [f'[data-act=tick][data-arg="{n}"]'] * (choice == part.choices[0])
        elif choice.picks:
            yield f'[data-pick="{choice.picks[0]}"]'
        else:
            yield f'[data-act=choose][data-arg="{choice.key}"]'
    yield "[data-act=answer]"


def plain(text):
    return " ".join(text.split())


def marked(trial, part):
    said, right = (
        next(in_words(c.label) for c in part.choices if c.key == k)
        for k in (part.given, part.right)
    )
    wrong = part.given != part.right
    if trial.answering == "some":
        sign, tag = ("✓", "You missed this one") if right == "yes" else ("✗", "You chose this one")
        return plain(f"{sign} {in_words(part.label)} {tag * wrong} {part.why}")
    if wrong and len(trial.parts) == 1:
        return plain(f"✗ You said {said}. Right answer: {right} {part.why}")
    named = f"{in_words(part.label)}:" * (len(trial.parts) > 1)
    return plain(f"{'✗' if wrong else '✓'} {named} {right}{f', not {said}' * wrong} {part.why}")


def by_the_engine(gradebook, exercise, given):
    trial, refusal = gradebook.start(exercise), ""
    try:
        for one in given:
            trial.submit(one)
    except IllegalMove as error:
        refusal = f"Not allowed. {error.refusal.text}"
    record = trial.record
    with speaking("en", you=trial.learner):
        steps = [
            step for node in record.tree.line for _m, step in moments(record, node, trial.seat)
        ]
        told, words = "\n".join(in_words(step.text) for step in steps), in_words(trial.explain())
        parts = [part._replace(why=in_words(part.why)) for part in trial.parts]
        parts = [marked(trial, part) for part in parts]
    return told, {
        "steps": trial.record.tree.head.last_step,
        "mood": {"solved": "good", "failed": "bad"}.get(trial.verdict, "bad" if refusal else ""),
        "words": plain(refusal or words),
        "stars": gradebook.read().stars(exercise.id) * (trial.verdict == "solved"),
        "parts": sorted(parts),
    }


def compare(table, exercise, gradebook):
    """Returns how many attempts were compared."""
    expect(table.locator(".tt-goal")).to_contain_text(exercise.goal)
    if isinstance(exercise, Challenge):
        offered = (line for line in lines(exercise) if not {*line} & {*exercise.withheld})
        attempts = [*dict.fromkeys([*offered, tuple(exercise.solution())])]
        clicks = [[*clicks_along(exercise, line)] for line in attempts]
    else:
        fresh = exercise.start()
        attempts = [[answer] for answer in answers(fresh.parts)]
        clicks = [[*clicks_to_answer(fresh, answer)] for (answer,) in attempts]
    for given, seen in zip(attempts, table.evaluate(WALK, clicks), strict=True):
        transcript, wanted = by_the_engine(gradebook, exercise, given)
        steps = iter(plain(line) for line in transcript.splitlines())
        for step in seen["steps"]:
            assert any(step in line for line in steps), (exercise.id, given, step)
        seen |= {"parts": sorted(seen["parts"]), "steps": len(seen["steps"])}
        assert seen == wanted, (exercise.id, given)
    return len(attempts)


def timeless(kept):
    return kept.rules, {
        key: replace(one, attempts=[go._replace(at=0) for go in one.attempts])
        for key, one in kept.exercises.items()
    }


def handed_in(table):
    act(table, "map")
    act(table, "panel", "results")
    table.get_by_label("Name").fill("Ana")
    return results.loads(Path(downloaded(table, "Download my results")).read_bytes())


@pytest.mark.parametrize("chapter", ["olenon", *map(slow, ("geronimo", "zombies", "strategy"))])
def test_every_line_of_the_course(page, course_file, chapter):
    page.emulate_media(reduced_motion="reduce")
    page.goto(course_file.as_uri())
    table, gradebook = page.locator(".tabletop"), Gradebook(None)
    act(table, "visit", f"map:{chapter}")
    act(table, "visit", f"resume:{chapter}")
    for n, exercise in enumerate(exercises(chapter)):
        if n:
            advance(table)
        assert compare(table, exercise, gradebook) > 1
    assert timeless(handed_in(table)) == timeless(gradebook.read())
    assert page.errors == []


def test_every_line_of_a_teachers_own_items(page, tmp_path):
    items = [sheets.ONE, sheets.SOME, sheets.LAST_CARD, sheets.NEXT]
    Worksheet("Own", items).export_html(tmp_path / "own.html")
    page.goto((tmp_path / "own.html").as_uri())
    table, gradebook = page.locator(".tabletop"), Gradebook(None)
    say_who(table)
    act(table, "visit", "resume:worksheet")
    for n, item in enumerate(items):
        if n:
            advance(table)
        assert compare(table, item, gradebook) > 1
    assert timeless(handed_in(table)) == timeless(gradebook.read())


@pytest.mark.parametrize(
    "key", [NumberKey(0.18, 0.02, True), NumberKey(3, 0, False), NumberKey(1000, 0, False)]
)
def test_a_typed_number_is_read_alike(page, tmp_path, key):
    ask = Ask(sheets.FIVES, "How much?", key.answer, within=key.within)
    Worksheet("Numbers", ask).export_html(tmp_path / "numbers.html")
    page.goto((tmp_path / "numbers.html").as_uri())
    table = page.locator(".tabletop")
    say_who(table)
    act(table, "visit", "resume:worksheet")
    for typed in TYPED:
        table.get_by_label("Your answer").fill(typed)
        table.get_by_label("Your answer").press("Enter")
        try:
            expect(table.locator(".tt-verdict")).to_contain_text(ask.attempt(typed).message)
        except ValueError as error:
            expect(table.locator(".tt-bad")).to_have_text(str(error))
        else:
            act(table, "retry")
