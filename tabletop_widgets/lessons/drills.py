"""Fresh questions without end, drawn from real games."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from ..engine.chance import shuffled
from ..engine.powers import NearMisses, Power
from ..engine.rulebook import Rule
from ..formats.results import Tally
from ..game import Game, engine_of, record_of
from ..text.messages import _
from .gradebook import DRILL, Gradebook
from .question import Question


class Draft(NamedTuple):
    """The arguments of a question."""

    game: Game
    ask: str
    moves: Sequence[str]


class Drills(Power):
    def draft(self, game: Game, rule: Rule, rng: Random) -> Draft:
        """What to ask about a game in which the rule fires on the next move."""
        move = game.next_move
        if not move or rule.id == self.engine.turn_rule:
            return self.on_legality(game, move, rng)
        return Draft(game, "next" if game.after(move).to_move else "winners", [move])

    def on_legality(self, game: Game, move: str | None, rng: Random) -> Draft:
        legal = game.legal_moves()
        misses = NearMisses.of(self.engine).moves(game.view())
        wrong = [miss for miss in misses if miss not in legal]
        chosen = [*filter(None, [move]), *shuffled(wrong, rng)[:2], *shuffled(legal, rng)]
        return Draft(game, "legal", sorted([*dict.fromkeys(chosen)][:4]))


def question_on(kind: type[Game], rule: Rule, seed: int) -> Question:
    example = kind.example(rule, seed=seed, games=20_000)
    game, ask, moves = Drills.of(record_of(example).engine).draft(example, rule, Random(seed))
    title = _("Drill: {rule}", rule=rule.title)
    return Question(game, ask, *moves, title=title, teaches=[rule.id], id=DRILL)


def _weak_spots(kind: type[Game], gradebook: Gradebook) -> dict[str, int]:
    # Two right answers make up for a wrong one.
    tallies, game = gradebook.read().rules, engine_of(kind).name
    mine = {rule.id: tallies.get((game, rule.id), Tally()) for rule in kind.rules}
    return {rule: 2 * t.wrong - t.right for rule, t in mine.items() if 2 * t.wrong > t.right}


def drill(kind: type[Game], gradebook: Gradebook, rules: Sequence[Rule] = ()) -> Iterator[Question]:
    """On those rules, or else on whichever the learner is getting wrong at the time."""
    rng = Random(sum(tally.right + tally.wrong for tally in gradebook.read().rules.values()))
    asked = {rule.id: 1 for rule in rules}
    general = {rule.id: 1 for rule in kind.rules if rule.printed}
    while True:
        wanted = asked or _weak_spots(kind, gradebook) or general
        (rule,) = rng.choices([*wanted], [*wanted.values()])
        yield question_on(kind, kind.rules[rule], rng.randrange(10**6))
