"""Fresh questions without end."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from random import Random
from typing import ClassVar

from tabletop_widgets.engine.chance import shuffled
from tabletop_widgets.engine.parts import Part, Words
from tabletop_widgets.engine.rulebook import Rule
from tabletop_widgets.formats.results import Results, Tally
from tabletop_widgets.game import Game, engine_of, record_of
from tabletop_widgets.text.messages import _

from ..exercises.exercise import Exercise
from ..exercises.question import Question
from ..results.gradebook import DRILL, Gradebook
from .chapter import Chapter, Chapters

DrillRecipe = Callable[[Random], Exercise]


class Drills(Part):
    """For each rule's id, a maker of questions that only someone who knows the rule gets right.

    A rule that has none is asked about on a position from a random game.

    >>> from tabletop_widgets.lessons import Question
    >>> def who_follows(rng):
    ...     game = Olenon(seed=rng.randrange(1000))
    ...     return Question(game, "next", game.legal_moves()[0])
    >>> class MyDrills(Drills):
    ...     recipes = {"turn": who_follows}
    """

    recipes: ClassVar[Mapping[str, DrillRecipe]] = {}


def _refused_by(rule: Rule, game: Game) -> list[str]:
    misses = Words.of(record_of(game).engine).near_misses(game.view()) if game.to_move else ()
    return [
        move for move in misses if (refusal := game.why_not(move)) and refusal.rule.id == rule.id
    ]


def _on_a_refusal(kind: type[Game], rule: Rule, seed: int) -> Question:
    """For a rule that no step tells of. With no near miss that breaks it, any turn must do."""
    game = kind(seed=seed)
    with suppress(ValueError):
        found = kind.example(partial(_refused_by, rule), seed=seed, games=50, progress=False)
        game = found.after(found.next_move)
    moves = [*_refused_by(rule, game)[:2], *shuffled(game.legal_moves(), Random(seed))]
    return Question(game, "legal", *sorted(moves[:4]))


def _from_a_real_game(kind: type[Game], rule: Rule, seed: int) -> Question:
    """The best that can be asked of a rule that has no recipe."""
    if rule.id not in engine_of(kind).narration.kinds:
        return _on_a_refusal(kind, rule, seed)
    game, rng = kind.example(rule, seed=seed, games=20_000, progress=False), Random(seed)
    engine, move, legal = record_of(game).engine, game.next_move, game.legal_moves()
    if move and rule.id != engine.turn_rule:
        return Question(game, "next" if game.after(move).to_move else "winners", move)
    wrong = [miss for miss in Words.of(engine).near_misses(game.view()) if miss not in legal]
    return Question(game, "legal", *sorted([*shuffled(wrong, rng)[:2], *shuffled(legal, rng)][:4]))


def question_on(kind: type[Game], rule: Rule, seed: int) -> Exercise:
    recipe = Drills.of_kind(engine_of(kind)).recipes.get(rule.id)
    question = recipe(Random(seed)) if recipe else _from_a_real_game(kind, rule, seed)
    question.id, question.teaches = DRILL, (rule.id,)
    question.title = _("Drill: {rule}", rule=rule.title)
    return question


def _taught(kind: type[Game], kept: Results, chapter: Chapter | None) -> list[str]:
    """The rules of one chapter, or else of the game's first and of any that has been begun."""
    offered = Chapters.of_kind(engine_of(kind)).chapters
    begun = [c for c in offered[1:] if any(e.id in kept.exercises for e in c.exercises())]
    chapters = [chapter] if chapter else [*offered[:1], *begun]
    taught = {rule for one in chapters for exercise in one.exercises() for rule in exercise.teaches}
    # An added game may have no chapter, or exercises that name no rule.
    return [rule.id for rule in kind.rules if (rule.id in taught if taught else rule.printed)]


def _weights(kind: type[Game], kept: Results, chapter: Chapter | None) -> dict[str, int]:
    taught, game = _taught(kind, kept, chapter), engine_of(kind).name
    # Any rule can be missed, since a refusal counts against one whether it was taught or not.
    tallies = {rule.id: kept.rules.get((game, rule.id), Tally()) for rule in kind.rules}
    weak = {rule: tally.weakness for rule, tally in tallies.items() if tally.weakness}
    missed = [rule for rule, tally in tallies.items() if tally.wrong]
    return weak or dict.fromkeys([*taught, *missed], 1)


def drill(
    kind: type[Game],
    gradebook: Gradebook,
    rules: Sequence[Rule] = (),
    chapter: Chapter | None = None,
) -> Iterator[Exercise]:
    """On those rules, or else on whichever the learner is getting wrong at the time."""
    rng = Random(gradebook.read().size)
    while True:
        wanted = {rule.id: 1 for rule in rules} or _weights(kind, gradebook.read(), chapter)
        (rule,) = rng.choices([*wanted], [*wanted.values()])
        yield question_on(kind, kind.rules[rule], rng.randrange(10**6))


def chapter_drill(
    chapter: Chapter, gradebook: Gradebook, rules: Sequence[str] = ()
) -> Iterator[Exercise]:
    """On those rules, or else on what a chapter teaches and any of its game's that were missed."""
    kind = type(chapter.exercises()[0].game)
    return drill(kind, gradebook, [kind.rules[rule] for rule in rules], chapter)
