"""The code cells of the release's notebooks, as learners have them in their own folders."""

import json

import pytest

import tabletop_widgets

from .common import FILES

NOTEBOOKS = json.loads((FILES / "notebooks.json").read_bytes())


def small_simulation(game, games, simulate=tabletop_widgets.simulate, **more):
    # One cell replays the first 400 games of a run of 10,000.
    return simulate(game, min(games, 400 if games > 5000 else 10), **more)


@pytest.mark.slow
@pytest.mark.parametrize("name", NOTEBOOKS)
def test_the_cells_run(name, monkeypatch):
    monkeypatch.setattr(tabletop_widgets, "simulate", small_simulation)
    scope = {}
    for number, source in enumerate(NOTEBOOKS[name], 1):
        exec(compile(source, f"{name}, code cell {number}", "exec"), scope)
