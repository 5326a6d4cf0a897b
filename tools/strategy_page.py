"""Writes docs/strategy.md, so that its advice and figures are those of the chapter."""

from tabletop_widgets.analysis.coach.advice import Coaching
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.teaching.course.strategy import coached_games, measured

from . import puzzles

_PAGE = """# Strategy

<!-- `python run.py refresh` writes this from tools/strategy_page.py and the measurements. -->

`learn("strategy")` and [notebook 11](../notebooks/11-strategy.ipynb) teach the advice below, \
each piece with a position, and then set {count} puzzles for each game.

## The advice

The `coached` bot follows this advice and nothing else, from its own view. Where two pieces \
disagree, the higher one in the table wins. Where they leave several moves, it picks one at random.

A piece's *worth* is how many fewer games in 100 the bot wins without it, on the same deals. \
Brackets hold 95% intervals. The advice was chosen against `greedy` with the usual rules and four \
players, and may be worth less against people.

{advice}

`python run.py advice` measures this again, on deals that the advice was not tuned on, with the \
seats rotated.

## The puzzles

`python run.py puzzles` mines them from games between `coached` and `greedy`, which takes a few \
minutes a game. A puzzle shows one seat's view, and is judged by that table alone: the hidden \
cards are dealt afresh many times to fit it, with no memory of earlier moves. A move's \
chance is how often it wins when you go on as `coached` and the others, your partner too, play as \
`greedy`. So the verdict is the same however the deal on your table falls.

A puzzle has at least three legal moves. Small runs pick out the positions in which one move \
stands out. That move must then lead the next by at \
least {last} points in a run with another seed, of {olenon:,} deals for Olenon and {geronimo:,} \
for a race, and those are the figures that a learner is told. An explanation adds what follows \
one move far more often than the other, such as an opponent going out.

Difficulty is how many of `greedy` and `coached` can miss the best move: neither in an easy \
puzzle, one in a medium one, and both in a hard one. Within a level, the best move's lead narrows.
"""


def _with_interval(figures: list[float]) -> str:
    return "{:.1f} ({:.1f} to {:.1f})".format(*figures)


def _advice(kind: type[AnyEngine]) -> str:
    kept = measured(kind, "worth")
    rows = (
        f"| **{piece.title}.** {piece.text} | {_with_interval(kept['worth'][piece.id])} |"
        for piece in Coaching.of_kind(kind).advice
    )
    return (
        f"In {kind.title}, `coached` wins {_with_interval(kept['wins'])} {kind.contest}s in 100"
        f" against `greedy`, over {kept['games']:,} {kind.contest}s.\n\n"
        "| Advice | Worth |\n|---|---|\n" + "\n".join(rows)
    )


def strategy_page() -> str:
    return _PAGE.format(
        count=puzzles.LEVELS * puzzles.PER_LEVEL,
        advice="\n\n".join(map(_advice, coached_games())),
        last=puzzles.MARGIN,
        **puzzles.LAST_RUN,
    )
