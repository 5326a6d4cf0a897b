"""Turns what a review has marked into positions that can be kept, and those back into games."""

import json
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from random import Random
from typing import Any

from tabletop_widgets import limits
from tabletop_widgets.analysis.coach.move_comparison import Comparison, compare
from tabletop_widgets.analysis.coach.review import MARKS, RoundReview
from tabletop_widgets.analysis.coach.review_lines import before
from tabletop_widgets.engine.chance import shuffle_piles
from tabletop_widgets.engine.parts import Setup
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.registry import engine_named
from tabletop_widgets.formats.files import field
from tabletop_widgets.formats.practice import Mistake

_A_REVIEW = 3  # The gravest few, so that one bad game does not fill a day's practice.


@lru_cache(maxsize=4 * limits.KEPT_MISTAKES)
def _position(kind: type[AnyEngine], setup: str) -> tuple[AnyEngine, Any]:
    given = json.loads(setup)
    engine = Setup.of_kind(kind).from_saved(kind, field(given, "options", dict))
    piles = shuffle_piles(engine.piles(), 0, 1)
    return engine, engine.position(field(given, "position", dict), piles)


def game_before(mistake: Mistake) -> Record | None:
    """None if it cannot be played here, as when its game has not been imported."""
    try:
        engine, state = _position(engine_named(mistake.game), mistake.setup)
    except (ValueError, RecursionError):
        return None
    playable = state.to_move and {mistake.made, mistake.best} <= {*engine.moves(state)}
    return Record(engine, 0, None, state) if playable else None


def against_the_best(engine: AnyEngine, view: Any, move: str, best: str) -> Comparison:
    """Always on the same deals, so that a move gets the same verdict every time."""
    return compare(engine, view, move, best, Random(0), engine.playouts)


def is_worse(found: Comparison) -> bool:
    return found.loss.value >= min(MARKS.values())


def _kept(review: RoundReview, n: int) -> Mistake | None:
    """A position holds nothing of the play before it, so the move must be a mistake without."""
    engine, judged = review.engine, review.moves[n]
    position = engine.to_dict(before(review, n).state)
    setup = json.dumps(
        {"options": Setup.of(engine).saved(), "position": position}, separators=(",", ":")
    )
    mistake = Mistake(engine.name, setup, judged.move, judged.best)
    record = game_before(mistake) if len(setup) <= limits.MISTAKE_CHARS else None
    if record is None:
        return None
    view = record.engine.view(record.state, review.player)
    found = against_the_best(record.engine, view, mistake.made, mistake.best)
    return mistake if is_worse(found) and found.loss.low > 0 else None


def mistakes_in(review: RoundReview, marked: Iterable[int]) -> list[Mistake]:
    gravest = sorted(marked, key=lambda n: -review.moves[n].loss.value)
    return [*islice(filter(None, (_kept(review, n) for n in gravest)), _A_REVIEW)]
