"""How often `coached` beats `greedy`, and whether the puzzles' answers hold on fresh deals."""

from collections.abc import Iterator
from statistics import median

from tabletop_widgets.analysis.coach.search import percent
from tabletop_widgets.analysis.intervals import share
from tabletop_widgets.engine.record import Record
from tabletop_widgets.teaching.course.strategy import coached_games, measured
from tools.advice import wins
from tools.judging import carefully
from tools.puzzles import LAST_RUN, best_of, lead_of

from .report import Row

_SEED = 5000  # Neither the advice nor the puzzles were chosen with it.
_WIDE = 10


def coached(games: int = 5000) -> Iterator[Row]:
    for game, measure, target in (
        ("olenon", "Olenon rounds won by a coached team", 0.56),
        ("geronimo", "Four-player races won by one coached", 0.28),
    ):
        rate = share(sum(wins(game, games, _SEED)), games)
        yield Row(measure, percent(rate), rate.value >= target)


def puzzles() -> Iterator[Row]:
    """The answer against the two moves that came closest, on twice as many deals as were mined."""
    for kind in coached_games():
        leads = []
        for entry in measured(kind, "puzzles"):
            record = Record.at_position(kind, entry["position"])
            view = record.engine.view(record.state, record.state.to_move)
            closest, deals = [*entry["moves"]][:3], 2 * LAST_RUN[kind.name]
            leads.append(
                lead_of(best_of(entry), carefully(record.engine, view, closest, deals, _SEED))
            )
        text = f"least {min(leads)} points, median {median(leads):.0f}, of {len(leads)} puzzles"
        yield Row(f"The best move's lead in {kind.title}", text, min(leads) >= _WIDE)
