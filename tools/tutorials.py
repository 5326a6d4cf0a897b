"""Builds notebooks 1 to 4 and 11 from the stages of the course, and 1 to 4 in every language."""

import json
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import nbformat

from tabletop_widgets.teaching.course.chapter import Chapter, Stage
from tabletop_widgets.teaching.course.syllabus import chapter_named
from tabletop_widgets.teaching.exercises.puzzle import AdvicePuzzle
from tabletop_widgets.text.languages import languages
from tabletop_widgets.text.messages import ENGLISH, _, in_words, speaking, spoken
from tabletop_widgets.text.words import sentences, with_commas

_format: Any = nbformat  # It has no type annotations.
_COURSE = "from tabletop_widgets.lessons import Course"
_LINE = 100
START = "01-start-here.ipynb"
TRANSLATED = (START, "02-olenon.ipynb", "03-geronimo.ipynb", "04-zombies.ipynb")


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
        _("**You will learn:** every rule of Olenon, by playing it."),
        15,
        "",
        _(
            "Next: [Gerónimooo!!!](03-geronimo.ipynb), or"
            " [the edge cases of Olenon](05-olenon-edge-cases.ipynb)."
        ),
    ),
    "03-geronimo.ipynb": Tutorial(
        "geronimo",
        "3. Gerónimooo!!!",
        _(
            "**You will learn:** every rule of Gerónimooo!!! for two to four players, by playing"
            " it."
        ),
        15,
        _("The rulebook does not list the cards, so the deck here is our reconstruction."),
        _(
            "Next: [the zombie expansion](04-zombies.ipynb), or"
            " [the edge cases](06-geronimo-edge-cases.ipynb)."
        ),
    ),
    "04-zombies.ipynb": Tutorial(
        "zombies",
        _("4. The zombie expansion"),
        _(
            "**You will learn:** how Gerónimooo!!! changes with a fifth player. Do"
            " [notebook 3](03-geronimo.ipynb) first."
        ),
        10,
        _("The zombie cards, like the rest of the deck, are our reconstruction."),
        _("Next: [the edge cases](06-geronimo-edge-cases.ipynb)."),
        own_drill=True,
    ),
    "11-strategy.ipynb": Tutorial(
        "strategy",
        "11. Strategy and puzzles",
        "**You will learn:** how to play both games well. Do [notebook 2](02-olenon.ipynb) or"
        " [notebook 3](03-geronimo.ipynb) first.",
        90,
        "Each piece of advice was measured by leaving it out. The figures for Gerónimooo!!! rest"
        " on our reconstruction of its deck.",
        "Next: [write a bot](08-write-a-bot.ipynb) that beats `coached`.",
    ),
}
_START_PAGE = _(
    """# 1. Start here

**You will learn:** Olenon and Gerónimooo!!!, by playing them in the course above. \
It needs no Python.

**Time:** about 20 minutes a game.

**Present** gives the course the whole screen, which is best on a phone. Your stars are kept, so \
you can stop at any time. The globe changes the language.

## Where next

Notebooks 2 to 4 are the same course, cell by cell. Those from 5 on are only in English.

| Notebook | For | Minutes |
|---|---|---|
| [2. Olenon](02-olenon.ipynb) | learning it from nothing | 15 |
| [3. Gerónimooo!!!](03-geronimo.ipynb) | learning it from nothing | 15 |
| [4. Zombies](04-zombies.ipynb) | Gerónimooo!!! with a fifth player | 10 |
| [5. Olenon edge cases](05-olenon-edge-cases.ipynb) | settling an argument | 15 |
| [6. Gerónimooo!!! edge cases](06-geronimo-edge-cases.ipynb) | settling an argument | 25 |
| [7. Ask the simulator](07-ask-the-simulator.ipynb) | questions that take a thousand games | 15 |
| [8. Write your own bot](08-write-a-bot.ipynb) | those who know a little Python | 20 |
| [9. For teachers](09-for-teachers.ipynb) | demos, worksheets, and running a class | 20 |
| [10. Just play](10-just-play.ipynb) | a game, and nothing else | any |
| [11. Strategy and puzzles](11-strategy.ipynb) | playing well, once you know the rules | 90 |
| [12. What are the odds?](12-probability.ipynb) | a class on probability | 40 |

This project is unofficial. Gerónimooo!!! is by Pablo Macías, with Iván Escalante, Loyd and \
Evelyn Martínez; Olenon is by Hiro, a designer and publisher in Kyoto. The Gerónimooo!!! \
rulebook does not list the cards, so our deck is a reconstruction. Where a rulebook is silent or \
can be read two ways, the table shows our own answer and calls it a *ruling*."""
)


def name_in(language: str, name: str) -> str:
    """They all lie in one folder, so that they share one file of results."""
    return name if language == ENGLISH else f"{language}-{name}"


def _code(names: Sequence[str], last: str) -> tuple[str, str]:
    """Every cell has its own imports and its own language, so that any can be run first."""
    choosing = spoken() != ENGLISH
    ours = [name for name in (*names, *["set_language"] * choosing) if name != "Course"]
    lines = [f"from tabletop_widgets import {', '.join(ours)}"] * bool(ours)
    lines += [*[_COURSE] * ("Course" in names), "", *[f'set_language("{spoken()}")'] * choosing]
    return "code", "\n".join([*lines, last])


def _text(*paragraphs: str) -> tuple[str, str]:
    text = "\n\n".join(map(in_words, paragraphs)).rstrip()
    for name in TRANSLATED:
        text = text.replace(f"({name})", f"({name_in(spoken(), name)})")
    return "markdown", text


def _heading(title: str, level: int = 2) -> str:
    return f"{'#' * level} {in_words(title)}"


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
    assert isinstance(chapter.first_game, partial)  # Its keywords are written out.
    game = type(chapter.first_game()).__name__
    keywords = ", ".join(f"{key}={value}" for key, value in chapter.first_game.keywords.items())
    yield _text(_heading(_("A real game")), chapter.first_game_text)
    yield _code([game], f'{game}({keywords}).show(seat=1, bots="greedy")')
    rules = _drilled(chapter) if tutorial.own_drill else []
    follows = "" if rules else _("They favour the rules that you got wrong.")
    endless = sentences(_("These questions never run out."), follows)
    yield _text(_heading(_("Practise, and keep your results")), endless)
    yield _code([game, "Course"], _course_call("drill", [game, *rules]))
    if rules:
        yield _text(_("These favour the rules that you got wrong, in either chapter."))
        yield _code([game, "Course"], _course_call("drill", [game]))


def _against_the_coach(chapter: Chapter) -> Iterator[tuple[str, str]]:
    yield _text(
        _heading("Play the coach, and keep your results"),
        "The `coached` bot follows this advice and nothing else. Can you do better?",
    )
    for game in dict.fromkeys(type(exercise.game).__name__ for exercise in chapter.exercises()):
        yield _code([game], f'{game}(seed=11).show(seat=1, bots="coached")')


def _rulings(stage: Stage) -> str:
    rules = stage.exercises[0].game.rules
    named = with_commas(_("{id} ({title})", id=id, title=rules[id].title) for id in stage.rulings)
    return named and _("*Our rulings, not the rulebook's words:* {rulings}.", rulings=named)


def _chapter_cells(tutorial: Tutorial) -> Iterator[tuple[str, str]]:
    chapter = chapter_named(tutorial.chapter)
    how = _("In Jupyter, click any code cell and press **Shift+Enter** to bring its table to life.")
    time = _("**Time:** {count} minutes.", count=tutorial.minutes)
    yield _text(_heading(tutorial.heading, 1), tutorial.aim, time, sentences(how, tutorial.caveat))
    for stage in chapter.stages():
        ids = [json.dumps(exercise.id) for exercise in stage.exercises]
        taught = (one for one in stage.exercises if isinstance(one, AdvicePuzzle))
        advice = "\n".join(
            f"{n}. **{one.title}.** {one.goal} {one.background}" for n, one in enumerate(taught, 1)
        )
        yield _text(_heading(stage.title), stage.text, advice or _rulings(stage))
        yield _code(["Course"], _course_call("show", ids))
    yield from _first_game(tutorial, chapter) if chapter.first_game else _against_the_coach(chapter)
    yield _text(_("Download your results to hand them in, or to go on another day."))
    yield _code(["Course"], _course_call("progress", []))
    yield _text(tutorial.further)


def _start_cells() -> Iterator[tuple[str, str]]:
    kind, code = _code(["learn"], "learn()")
    start = _("To start the course, press ▶ in the bar above.")
    yield kind, f"# {in_words(start)}\n{code}"
    others = (f"[{own}](./{name_in(code, START)})" for code, own in languages().items())
    yield _text(" · ".join(others), _START_PAGE)


def notebooks() -> Iterator[tuple[str, Any]]:
    """Each with its name, and not yet executed."""
    makers = {"markdown": _format.v4.new_markdown_cell, "code": _format.v4.new_code_cell}
    kernel = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
    for language in languages():
        for name in (START, *TUTORIALS) if language == ENGLISH else TRANSLATED:
            with speaking(language):
                made = [*(_start_cells() if name == START else _chapter_cells(TUTORIALS[name]))]
            cells = [makers[kind](text, id=f"cell-{n}") for n, (kind, text) in enumerate(made)]
            if name == START:
                cells[0].metadata.jupyter = {"source_hidden": True}
            metadata = {"kernelspec": kernel, "language_info": {"name": "python"}}
            yield name_in(language, name), _format.v4.new_notebook(cells=cells, metadata=metadata)
