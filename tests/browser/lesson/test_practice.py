"""A day's practice on one screen."""

import json

import pytest
from playwright.sync_api import expect

from tabletop_widgets import Geronimo
from tabletop_widgets.engine.parts import Setup
from tabletop_widgets.formats import results
from tabletop_widgets.formats.practice import MissedRule, Mistake, Now
from tabletop_widgets.game import record_of
from tests.support.browser.screens import on_screens
from tests.support.games import SAMPLES

pytestmark = pytest.mark.browser


def long_overdue():
    """The sample's Olenon puzzle, and one from a race of five."""
    kept = results.loads((SAMPLES / "results-v4-practice.json").read_bytes())
    del kept.schedule.recalls[MissedRule("olenon", "reset")]
    kept.rules.clear()
    game = Geronimo(5, seed=4)
    game = game.after(*(turn.move for turn in game.after().autoplay("greedy").turns[:14]))
    record = record_of(game)
    engine = record.engine
    setup = {"options": Setup.of(engine).saved(), "position": engine.to_dict(record.state)}
    best, *_others, made = (move for move in game.legal_moves() if move[-1].isdigit())
    race = Mistake("geronimo", json.dumps(setup), made, best)
    for mistake in [*kept.schedule.mistakes(), race]:
        kept.schedule.enter(mistake, right=False, when=Now(0, 0))
    return kept, {"olenon": 1, "geronimo": game.to_move}


@on_screens("phone-en", "laptop-ja", "720p-es", "sideways-en", "lab-phone-es", "lab-phone-ja")
def test_a_puzzle_and_the_days_end(show, screen, language, tmp_path):
    kept, movers = long_overdue()
    (tmp_path / "my-results.json").write_text(results.dumps(kept), encoding="utf-8")
    _, table, watch = show(f"import os; os.chdir({str(tmp_path)!r})\nlearn('olenon')", language)
    for mistake in kept.schedule.mistakes():
        watch.act("visit", f"map:{mistake.game}")
        watch.look("the map")
        watch.act("visit", f"drill:{mistake.game}")
        watch.act("nudge")
        watch.look(f"{mistake.game}, hinted")
        watch.make(mistake.made, movers[mistake.game])
        expect(table.locator(".tt-bad")).to_be_visible()
        expect(table.locator(".tt-rest")).to_have_count(0)
        watch.look(f"{mistake.game}, missed")
        watch.act("retry")
        watch.make(mistake.best, movers[mistake.game])
        expect(table.locator(".tt-rest")).to_be_visible()
        watch.look(f"{mistake.game}, solved", steps=3)
        watch.act("visit", f"map:{mistake.game}")
        expect(table.locator(".tt-map")).to_be_visible()
    watch.verdict()
