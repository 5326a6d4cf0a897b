"""Fresh questions without end, drawn from real games."""

from collections.abc import Callable, Iterator, Mapping
from random import Random

from ..engine.chance import shuffled
from ..engine.powers import NearMisses
from ..engine.rulebook import Rule
from ..game import Game
from .question import Question

# Rulings that say what may be played, rather than what follows.
_ON_LEGALITY = {"turn", "update", "olenon", "reboot", "O1", "O2", "O3", "O7", "O10"}


def question_on(kind: type[Game], rule: Rule, seed: int) -> Question:
    game = kind.example(rule, seed=seed, games=20_000)
    engine, move = game._record.engine, game.next_move
    ask, moves = "legal", [move]
    if move and not game._record.talk.speaker(move) and rule.id not in _ON_LEGALITY:
        after = game.after(move)
        if not after.to_move:
            ask = "winners"
        elif "lemmings" not in after.to_dict():
            ask = "next"
        elif engine.mid_turn(after._record.state):
            game, move = after, None
        elif (
            not engine.mid_turn(game._record.state) or after.view().lemmings != game.view().lemmings
        ):
            ask = "lemmings"
    if ask == "legal":
        rng, legal = Random(seed), game.legal_moves()
        wrong = [miss for miss in NearMisses.of(engine).moves(game.view()) if miss not in legal]
        chosen = [*filter(None, [move]), *shuffled(wrong, rng)[:2], *shuffled(legal, rng)]
        moves = [*sorted([*dict.fromkeys(chosen)][:4])]
    return Question(game, ask, *moves, title=f"Drill: {rule.title}", teaches=[rule.id], id="drill")


def drill(
    kind: type[Game], weights: Callable[[], Mapping[str, int]], seed: int
) -> Iterator[Question]:
    """`weights` is asked before each question, so that the drill follows the learner."""
    rng = Random(seed)
    general = {rule.id: 1 for rule in kind.rules if rule.printed}
    while True:
        wanted = {rule: n for rule, n in weights().items() if n > 0} or general
        (rule,) = rng.choices([*wanted], [*wanted.values()])
        yield question_on(kind, kind.rules[rule], rng.randrange(10**6))
