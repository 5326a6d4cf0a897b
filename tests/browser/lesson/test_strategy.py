"""The strategy chapter on one screen. Of its puzzles, those with the most to say are enough."""

import pytest
from playwright.sync_api import expect

from tabletop_widgets.lessons import exercises
from tabletop_widgets.teaching.exercises.puzzle import AdvicePuzzle
from tests.support.browser.hands import slow

pytestmark = pytest.mark.browser


def longest_miss(puzzle):
    wrong = (move for move in puzzle.game.legal_moves() if [move] != puzzle.solution())
    return max((len(puzzle.attempt(move).message), move) for move in wrong)


def wordiest():
    for game in ("olenon", "geronimo"):
        mine = [one for one in exercises("strategy") if one.id.startswith(game)]
        lessons = [one for one in mine if isinstance(one, AdvicePuzzle)]
        yield max(lessons, key=lambda one: len(one.goal))
        yield max(mine, key=longest_miss)
        yield max(mine, key=lambda one: len(one.attempt(*one.solution()).message))
    yield next(one for one in lessons if one.game.view().pending)


def try_it(table, watch, puzzle):
    expect(table.locator(".tt-title")).to_have_text(puzzle.title)
    watch.look(puzzle.id)
    watch.act("nudge")
    watch.look(f"{puzzle.id}, hinted")
    for move, mood in ((longest_miss(puzzle)[1], "bad"), (puzzle.solution()[0], "good")):
        watch.make(move, puzzle.game.to_move, lambda: watch.look(f"{puzzle.id}, picked"))
        expect(table.locator(f".tt-{mood} .tt-verdict")).to_be_visible()
        watch.look(f"{puzzle.id}, {move}", steps=12)
        if mood == "bad":
            watch.act("retry")


@pytest.mark.parametrize("screen", [slow("laptop"), "phone"])
def test_the_map_and_a_stage(show, screen, tmp_path):
    code = f"import os; os.chdir({str(tmp_path)!r})\nlearn('strategy')"
    _, table, watch = show(code)
    watch.look("the map")
    expect(table.locator("button.tt-stop")).to_have_count(8)
    expect(table.locator(".tt-stop").last).to_be_in_viewport(ratio=0.99)
    watch.act("visit", "stage:geronimo-medium")
    try_it(table, watch, next(p for p in exercises("strategy") if p.id == "geronimo-puzzle-11"))
    watch.act("map")
    expect(table.locator(".tt-tab[aria-pressed=true]")).to_contain_text("1 of")
    watch.verdict()


@pytest.mark.slow
@pytest.mark.parametrize("screen", ["laptop", "phone"])
def test_the_wordiest_puzzles(show, screen):
    sample = [*dict.fromkeys(wordiest())]
    ids = [puzzle.id for puzzle in sample]
    code = f"from tabletop_widgets.lessons import Course\nCourse(None).show({ids!r})"
    _, table, watch = show(code)
    for puzzle in sample:
        try_it(table, watch, puzzle)
        if puzzle is not sample[-1]:
            watch.click(".tt-actions [data-act=advance]")
    watch.verdict()
