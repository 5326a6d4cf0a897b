"""Every exercise is all in view, on a small laptop, a projector and a phone."""

import pytest
from playwright.sync_api import expect

from tabletop_widgets.lessons import Challenge, exercises
from tabletop_widgets.text.languages import said_in
from tabletop_widgets.text.messages import _
from tests.support.browser.screens import on_screens

pytestmark = pytest.mark.browser


def longest_miss(challenge, line=()):
    """The wrong line that is told the most."""
    attempt = challenge.attempt(*line)
    if attempt.verdict:
        return (len(attempt.message) * (attempt.verdict == "failed"), line)
    return max(
        longest_miss(challenge, (*line, move))
        for move in attempt.game.legal_moves()
        if move not in challenge.withheld
    )


def play_line(watch, challenge, line):
    for n, move in enumerate(line):
        player = challenge.attempt(*line[:n]).game.to_move
        watch.make(move, player, lambda: watch.look(challenge.id))
        watch.look(challenge.id, steps=12)


def answer(table, watch, exercise, right):
    trial = exercise.start()
    for n, part in enumerate(trial.parts):
        choice = next(c for c in part.choices if (c.key == part.right) == right)
        if trial.answering == "some":
            if choice == part.choices[0]:
                watch.act("tick", n)
        elif choice.picks:
            watch.click(f'[data-pick="{choice.picks[0]}"]')
        else:
            watch.act("choose", choice.key)
        watch.look(exercise.id)
    watch.act("answer")
    expect(table.locator(".tt-box.tt-good" if right else ".tt-box.tt-bad")).to_be_visible()
    watch.end()
    expect(table.locator(".tt-marked")).to_have_count(len(trial.parts))
    watch.look(exercise.id, steps=12)


@on_screens("phone-en", "laptop-es", "720p-ja", "sideways-ja", "lab-phone-es")
def test_five_long_choices_and_their_verdicts_fit_with_no_board(show, screen, language):
    choices = [f"{n}: my partner can then lead with a long run of low cards" for n in "ABCDE"]
    ask = f"Ask(Olenon(seed=1), 'Why pass?', {choices[:2]}, choices={choices}, board=False)"
    _book, table, watch = show(f"from tabletop_widgets.lessons import Ask\n{ask}", language)
    expect(table.locator(".tt-board")).to_be_hidden()
    watch.act("tick", 4)
    watch.look("asked")
    watch.act("answer")
    expect(table.locator(".tt-marked")).to_have_count(5)
    expect(table.locator(".tt-wrong")).to_have_count(3)
    watch.look("answered")
    watch.verdict()


# The course has the most words, and Spanish is the longest.
@pytest.mark.slow
@on_screens("phone-es", "phone-ja", "laptop-es", "720p-en", "sideways-es", "lab-phone-es")
def test_every_exercise_of_the_course(show, screen, language, tmp_path):
    _book, table, watch = show(f"import os; os.chdir({str(tmp_path)!r})\nlearn()", language)
    for chapter in ("olenon", "geronimo", "zombies"):
        watch.act("visit", f"map:{chapter}")
        watch.look(f"map of {chapter}")
        watch.act("visit", f"resume:{chapter}")
        for exercise in exercises(chapter):
            expect(table.locator(".tt-goal")).to_contain_text(said_in(language, exercise.goal))
            watch.look(exercise.id)
            if isinstance(exercise, Challenge):
                if exercise.game.why_not("pass") and table.locator("[data-arg=pass]").count():
                    watch.act("move", "pass")
                    expect(table.locator(".tt-refusal")).to_be_visible()
                    watch.look(f"{exercise.id}, refused")
                watch.act("nudge")
                watch.look(f"{exercise.id}, hinted")
                play_line(watch, exercise, longest_miss(exercise)[1])
                expect(table.locator(".tt-bad .tt-verdict")).to_be_visible()
                watch.act("retry")
                play_line(watch, exercise, exercise.solution())
                expect(table.locator(".tt-good .tt-verdict")).to_be_visible()
            else:
                answer(table, watch, exercise, right=False)
                watch.act("retry")
                answer(table, watch, exercise, right=True)
            watch.click(".tt-actions [data-act=advance]")
        expect(table.locator(".tt-intro")).to_be_visible()
        watch.look(f"first game of {chapter}")
        watch.end()
        watch.look(f"first game of {chapter}", steps=40)
        watch.act("map")
        solved = len(exercises(chapter))
        summary = said_in(language, _("{solved} of {count} solved", solved=solved, count=solved))
        expect(table.locator(".tt-tab[aria-pressed=true]")).to_contain_text(summary)
    watch.verdict()
