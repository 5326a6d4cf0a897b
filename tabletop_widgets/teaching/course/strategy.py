"""The strategy chapter, built of each game's advice and of the figures that were measured."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

from tabletop_widgets.analysis.coach.advice import Coaching
from tabletop_widgets.engine.parts import Part
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.registry import ENGINES, game_class
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import sentences

from ..exercises.exercise import Exercise
from ..exercises.puzzle import AdvicePuzzle, Puzzle
from .chapter import Chapter, Stage

STRATEGY = "strategy"


class Strategy(Part):
    """`folder` holds what `python run.py advice` and `python run.py puzzles` wrote."""

    folder: ClassVar[Path | None] = None

    @staticmethod
    def record(wins: int) -> str:
        """How many games in 100 the whole advice wins against the greedy bots."""
        raise NotImplementedError

    @staticmethod
    def worth(points: str) -> str:
        """How many more games in 100 it wins with one piece than without it."""
        raise NotImplementedError


@cache
def measured(kind: type[AnyEngine], name: str) -> Any:
    folder = Strategy.of_kind(kind).folder
    assert folder
    return json.loads((folder / f"{name}.json").read_bytes())


def _record(kind: type[AnyEngine]) -> str:
    return Strategy.of_kind(kind).record(round(measured(kind, "worth")["wins"][0]))


def _lessons(kind: type[AnyEngine]) -> Iterator[Exercise]:
    taught = Coaching.of_kind(kind).as_taught()
    mined = {entry["advice"]: entry for entry in measured(kind, "lessons")}
    last_hint = ""
    for n, piece in enumerate(taught, 1):
        entry, points = mined[piece.id], measured(kind, "worth")["worth"][piece.id][0]
        puzzle = AdvicePuzzle(
            game_class(kind).position(**entry["position"]),
            entry["moves"],
            piece,
            Strategy.of_kind(kind).worth(f"{points:.1f}"),
            [later.id for later in taught[n:]],
            id=f"{kind.name}-advice-{piece.id}",
            last_hint=last_hint,
        )
        last_hint = puzzle.hint
        yield puzzle


def _puzzles(kind: type[AnyEngine], level: int) -> list[Puzzle]:
    made: list[Puzzle] = []
    for number, entry in enumerate(measured(kind, "puzzles"), 1):
        if entry["level"] == level:
            puzzle = Puzzle(
                game_class(kind).position(**entry["position"]),
                entry["moves"],
                id=f"{kind.name}-puzzle-{number}",
                title=_("{game} puzzle {number}", game=kind.title, number=number),
                last_hint=made[-1].hint if made else "",
            )
            made.append(puzzle)
    return made


@cache
def _stages_of(kind: type[AnyEngine]) -> list[Stage]:
    game, fair = kind.title, _("Find the move that wins most often, whatever is hidden.")
    levels = {
        "easy": (_("{game}: easy", game=game), _("The advice is enough for these puzzles.")),
        "medium": (
            _("{game}: medium", game=game),
            _("Here either the advice or the greedy bot can lead you astray."),
        ),
        "hard": (
            _("{game}: hard", game=game),
            _("Neither the advice nor the greedy bot is sure to find these moves."),
        ),
    }
    advice = _("{game}: advice", game=game)
    return [
        Stage(f"{kind.name}-advice", advice, _record(kind), [*_lessons(kind)]),
        *(
            Stage(f"{kind.name}-{id}", title, sentences(text, fair), _puzzles(kind, level))
            for level, (id, (title, text)) in enumerate(levels.items(), 1)
        ),
    ]


def coached_games() -> list[type[AnyEngine]]:
    """A variant that somebody derives from a game inherits its figures, and is not listed again."""
    first: dict[Path, type[AnyEngine]] = {}
    for kind in ENGINES.values():
        if folder := Strategy.of_kind(kind).folder:
            first.setdefault(folder, kind)
    return [*first.values()]


def strategy_chapter() -> Chapter:
    return _chapter_on(*coached_games())


@cache
def _chapter_on(*games: type[AnyEngine]) -> Chapter:
    return Chapter(
        STRATEGY,
        _("Strategy"),
        _("You know the rules: now learn to win."),
        lambda: [stage for kind in games for stage in _stages_of(kind)],
    )
