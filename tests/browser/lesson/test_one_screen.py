"""Every exercise is all in view, on a small laptop, a projector and a phone."""

import pytest
from playwright.sync_api import expect

from tabletop_widgets.lessons import Challenge, exercises
from tabletop_widgets.text.languages import said_in
from tabletop_widgets.text.messages import _
from tests.support.browser.hands import act, make, settled
from tests.support.browser.screens import every_screen

pytestmark = pytest.mark.browser


def longest_miss(challenge, line=()):
    """The wrong line that is told the most."""
    attempt = challenge.attempt(*line)
    if attempt.verdict:
        return (len(attempt.message) * (attempt.verdict == "failed"), line)
    return max(longest_miss(challenge, (*line, move)) for move in attempt.game.legal_moves())


def play_line(table, watch, challenge, line):
    for n, move in enumerate(line):
        make(
            table, move, challenge.attempt(*line[:n]).game.to_move, lambda: watch.look(challenge.id)
        )
        table.press("End")
        watch.look(challenge.id, steps=12)


def answer(table, watch, exercise, right):
    trial = exercise.start()
    for n, part in enumerate(trial.parts):
        choice = next(c for c in part.choices if (c.key == part.right) == right)
        if trial.answering == "some":
            if choice == part.choices[0]:
                act(table, "tick", n)
        elif choice.picks:
            table.locator(f'[data-pick="{choice.picks[0]}"]').first.click()
        else:
            act(table, "choose", choice.key)
        watch.look(exercise.id)
    act(table, "answer")
    expect(table.locator(".tt-good" if right else ".tt-bad")).to_be_visible()
    table.press("End")
    for _part in trial.parts[1:]:
        table.locator("[data-act=part]").click()
        watch.look(exercise.id)
    watch.look(exercise.id, steps=12)


@every_screen(in_ci="phone")
def test_every_exercise_of_the_course(show, screen, language, tmp_path):
    _book, table, watch = show(f"import os; os.chdir({str(tmp_path)!r})\nlearn()", language)
    for chapter in ("olenon", "geronimo", "zombies"):
        act(table, "visit", f"map:{chapter}")
        watch.look(f"map of {chapter}")
        act(table, "visit", f"resume:{chapter}")
        for exercise in exercises(chapter):
            expect(table.locator(".tt-goal")).to_contain_text(said_in(language, exercise.goal))
            watch.look(exercise.id)
            if isinstance(exercise, Challenge):
                if exercise.game.why_not("pass") and table.locator("[data-arg=pass]").count():
                    act(table, "move", "pass")
                    expect(table.locator(".tt-refusal")).to_be_visible()
                    watch.look(f"{exercise.id}, refused")
                act(table, "nudge")
                watch.look(f"{exercise.id}, hinted")
                play_line(table, watch, exercise, longest_miss(exercise)[1])
                expect(table.locator(".tt-bad .tt-verdict")).to_be_visible()
                act(table, "retry")
                play_line(table, watch, exercise, exercise.solution())
                expect(table.locator(".tt-good .tt-verdict")).to_be_visible()
            else:
                answer(table, watch, exercise, right=False)
                act(table, "retry")
                answer(table, watch, exercise, right=True)
            table.locator(".tt-actions [data-act=advance]").click()
            settled(table)
        expect(table.locator(".tt-intro")).to_be_visible()
        watch.look(f"first game of {chapter}")
        table.press("End")
        watch.look(f"first game of {chapter}", steps=40)
        act(table, "map")
        solved = len(exercises(chapter))
        summary = said_in(language, _("{solved} of {count} solved", solved=solved, count=solved))
        expect(table.locator(".tt-tab[aria-pressed=true]")).to_contain_text(summary)
    watch.verdict()
