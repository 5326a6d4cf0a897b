"""How often each ruling comes up between random bots, and what its other readings change.

The built-in games ship with theirs, from tools/figures.py. Others are measured when asked for.
"""

import json
from collections import Counter
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple, TypedDict

from tabletop_widgets import limits
from tabletop_widgets.engine.chance import game_seed
from tabletop_widgets.engine.parts import Repetition
from tabletop_widgets.engine.protocol import AnyEngine, Setting
from tabletop_widgets.engine.trace import Trace

from ..coach.bots import chooser
from .paired_games import Differences, Engines, line_of, needed_for, play_pair, share_deals

_GAMES_WHILE_SOMEBODY_WAITS = 300


class OtherReading(NamedTuple):
    setting: Setting
    choice: Any
    engines: Engines


class Change(TypedDict):
    """Counts of games. `swings` has the wins that each seat gained and lost."""

    changed: int
    flipped: int
    swings: list[list[int]]
    unrelated: float  # The share that would be flipped if the games had nothing in common.


class Figures(TypedDict):
    games: int
    came_up: int
    changes: list[Change]  # In the order of `readings_of`.


@cache
def readings_of(kind: type[AnyEngine], ruling: str) -> list[OtherReading]:
    needed, readings = needed_for(kind, ruling), []
    for setting in (setting for setting in kind.settings if setting.ruling == ruling):
        for choice in (choice for choice in setting.choices if choice != setting.default):
            usual, other = (kind(**{**needed, setting.name: c}) for c in (setting.default, choice))
            if share_deals(usual, other):
                readings.append(OtherReading(setting, choice, (usual, other)))
    return readings


@cache
def _games_with(kind: type[AnyEngine], like: str, games: int) -> Counter[str]:
    """By rule. The settings are those that the ruling `like` needs."""
    engine = kind(**needed_for(kind, like))
    choosers = [chooser(engine, "random")] * engine.players
    fingerprint = Repetition.of(engine).fingerprint
    counts = Counter[str]()
    for number in range(games):
        fired: set[str] = set()
        line = line_of(engine, game_seed(0, number), choosers, limits.BOT_MOVES, Trace(fired.add))
        seen = [mark for _move, state in line if (mark := fingerprint(state)) is not None]
        if len(set(seen)) < len(seen):
            fired.add("repeat")
        counts.update(rule for rule, kinds in engine.narration.kinds.items() if kinds & fired)
    return counts


def _change(engines: Engines, games: int) -> Change:
    choosers = [[chooser(engine, "random")] * engine.players for engine in engines]
    pairs = [play_pair(engines, choosers, game_seed(0, n), limits.BOT_MOVES) for n in range(games)]
    found = Differences(pairs, engines[0].players)
    return {
        "changed": round(found.changed * games),
        "flipped": round(found.flipped * games),
        "swings": found.swings,
        "unrelated": round(found.unrelated, 2),
    }


@cache
def measure(kind: type[AnyEngine], ruling: str, games: int) -> Figures:
    # Rulings that need the same settings share one run.
    needed = needed_for(kind, ruling)
    like = next(rule.id for rule in kind.rulebook if needed_for(kind, rule.id) == needed)
    return {
        "games": games,
        "came_up": _games_with(kind, like, games)[ruling],
        "changes": [_change(reading.engines, games) for reading in readings_of(kind, ruling)],
    }


@cache
def shipped(kind: type[AnyEngine]) -> dict[str, Figures]:
    """By ruling. A subclass of a built-in engine has none, as its rules may differ."""
    package = kind.__module__.rpartition(".")[0]
    if not package.startswith("tabletop_widgets."):
        return {}
    text = (files(package) / "words" / "figures.json").read_text(encoding="utf-8")
    rulings: dict[str, Figures] = json.loads(text)["rulings"]
    return rulings


def figures_for(kind: type[AnyEngine], ruling: str) -> Figures:
    return shipped(kind).get(ruling) or measure(kind, ruling, _GAMES_WHILE_SOMEBODY_WAITS)
