"""Builds notebooks 2 to 4 and 11 from the stages of the course, where their teaching text lives."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import nbformat

from tabletop_widgets.lessons.chapter import Chapter
from tabletop_widgets.lessons.puzzle import AdvicePuzzle
from tabletop_widgets.lessons.syllabus import chapter_named

_format: Any = nbformat  # It has no type annotations.
_COURSE = "from tabletop_widgets.lessons import Course"
_LINE = 100


class Tutorial(NamedTuple):
    """What a notebook says around its chapter."""

    chapter: str
    heading: str
    aim: str
    minutes: int
    caveat: str
    further: str
    own_drill: bool = False  # The game's general drill is on another chapter.


TUTORIALS = {
    "02-olenon.ipynb": Tutorial(
        "olenon",
        "2. Olenon",
        "every rule of Olenon, by playing it.",
        15,
        "",
        "[Gerónimooo!!!](03-geronimo.ipynb), or"
        " [the edge cases of Olenon](05-olenon-edge-cases.ipynb)",
    ),
    "03-geronimo.ipynb": Tutorial(
        "geronimo",
        "3. Gerónimooo!!!",
        "every rule of Gerónimooo!!! for two to four players, by playing it.",
        15,
        "The rulebook does not list the cards, so the deck here is our reconstruction.",
        "[the zombie expansion](04-zombies.ipynb), or"
        " [the edge cases](06-geronimo-edge-cases.ipynb)",
    ),
    "04-zombies.ipynb": Tutorial(
        "zombies",
        "4. The zombie expansion",
        "how Gerónimooo!!! changes with a fifth player. Do [notebook 3](03-geronimo.ipynb) first.",
        10,
        "The zombie cards, like the rest of the deck, are our reconstruction.",
        "[the edge cases](06-geronimo-edge-cases.ipynb)",
        own_drill=True,
    ),
    "11-strategy.ipynb": Tutorial(
        "strategy",
        "11. Strategy and puzzles",
        "how to play both games well. Do [notebook 2](02-olenon.ipynb) or"
        " [notebook 3](03-geronimo.ipynb) first.",
        90,
        "Each piece of advice was measured by leaving it out. The figures for Gerónimooo!!! rest"
        " on our reconstruction of its deck.",
        "[write a bot](08-write-a-bot.ipynb) that beats `coached`",
    ),
}


def _course_call(method: str, arguments: Sequence[str]) -> str:
    """Laid out as the formatter would have it."""
    call, row = f"Course().{method}(", ", ".join(arguments)
    if len(call + row) < _LINE:
        return f"{call}{row})"
    return "\n".join([call, *(f"    {argument}," for argument in arguments), ")"])


def _drilled(chapter: Chapter) -> list[str]:
    rules = (rule for exercise in chapter.exercises() for rule in exercise.teaches)
    return [*map(json.dumps, dict.fromkeys(rules))]


def _first_game(tutorial: Tutorial, chapter: Chapter) -> Iterator[tuple[str, str]]:
    assert chapter.first_game
    game = type(chapter.first_game()).__name__
    imported = f"from tabletop_widgets import {game}"
    keywords = ", ".join(f"{key}={value}" for key, value in chapter.first_game.keywords.items())
    yield "markdown", f"## A real game\n\n{chapter.first_game_text}"
    yield "code", f'{imported}\n\n{game}({keywords}).show(seat=1, bots="greedy")'
    rules = _drilled(chapter) if tutorial.own_drill else []
    follows = "" if rules else ", and they favour the rules that you got wrong"
    yield (
        "markdown",
        f"## Practise, and keep your results\n\nThese questions never run out{follows}.",
    )
    yield "code", f"{imported}\n{_COURSE}\n\n{_course_call('drill', [game, *rules])}"


def _against_the_coach(chapter: Chapter) -> Iterator[tuple[str, str]]:
    yield (
        "markdown",
        "## Play the coach, and keep your results\n\n"
        "The `coached` bot follows this advice and nothing else. Can you do better?",
    )
    for game in dict.fromkeys(type(exercise.game).__name__ for exercise in chapter.exercises()):
        imported = f"from tabletop_widgets import {game}"
        yield "code", f'{imported}\n\n{game}(seed=11).show(seat=1, bots="coached")'


def cells(tutorial: Tutorial) -> Iterator[tuple[str, str]]:
    """Each cell's type and source. Every code cell has its own imports, so any can be run first."""
    chapter = chapter_named(tutorial.chapter)
    how = "Click a code cell and press **Shift+Enter** to bring its table to life, in any order."
    yield (
        "markdown",
        f"# {tutorial.heading}\n\n**You will learn:** {tutorial.aim}  \n"
        f"**Time:** {tutorial.minutes} minutes.\n\n{how} {tutorial.caveat}".rstrip(),
    )
    for stage in chapter.stages():
        ids = [json.dumps(exercise.id) for exercise in stage.exercises]
        taught = (one for one in stage.exercises if isinstance(one, AdvicePuzzle))
        advice = "".join(f"\n{n}. **{one.title}.** {one.intro}" for n, one in enumerate(taught, 1))
        yield "markdown", f"## {stage.title}\n\n{stage.text}\n{advice}".rstrip()
        yield "code", f"{_COURSE}\n\n{_course_call('show', ids)}"
    yield from _first_game(tutorial, chapter) if chapter.first_game else _against_the_coach(chapter)
    yield "markdown", "Download your results to hand them in, or to go on another day."
    yield "code", f"{_COURSE}\n\n{_course_call('progress', [])}"
    yield "markdown", f"Next: {tutorial.further}."


def notebook(tutorial: Tutorial) -> Any:
    """Not yet executed."""
    makers = {"markdown": _format.v4.new_markdown_cell, "code": _format.v4.new_code_cell}
    kernel = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
    return _format.v4.new_notebook(
        cells=[
            makers[kind](text, id=f"cell-{n}") for n, (kind, text) in enumerate(cells(tutorial))
        ],
        metadata={"kernelspec": kernel, "language_info": {"name": "python"}},
    )
