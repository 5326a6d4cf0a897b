"""Ranks moves by playing out guesses at the hidden cards."""

from html import escape
from random import Random
from typing import Any, NamedTuple

from ..engine.powers import Shortlist
from ..engine.protocol import AnyEngine
from ..engine.trace import UNTRACED
from .intervals import Estimate, share

# A playout that loops (Olenon can) counts as not won.
_PLAYOUT_MOVES = 150
_HEATS = 3


class Ranked(NamedTuple):
    """A move, its estimated chance of winning, and how many playouts that rests on."""

    move: str
    chance: Estimate
    samples: int


class Hint(NamedTuple):
    """The best move found, the reasons in words, and the moves tried, best first."""

    move: str
    reasons: tuple[str, ...]
    ranking: tuple[Ranked, ...]

    def __repr__(self) -> str:
        rows = (f"  {r.move}: {percent(r.chance)}" for r in self.ranking)
        return "\n".join([f"Try {self.move}. {' '.join(self.reasons)}", *rows])

    def _repr_html_(self) -> str:
        rows = "".join(
            f"<tr><td>{escape(r.move)}</td><td>{percent(r.chance)}</td></tr>" for r in self.ranking
        )
        return (
            f"<p><strong>Try {escape(self.move)}.</strong> {escape(' '.join(self.reasons))}</p>"
            f"<table><tr><th>Move</th><th>Chance (95% interval)</th></tr>{rows}</table>"
        )


def percent(chance: Estimate) -> str:
    return f"{chance.value:.0%} ({chance.low:.0%} to {chance.high:.0%})"


def _wins(engine: AnyEngine, guess: Any, move: str, rng: Random) -> bool:
    player, apply, choose = guess.to_move, engine.apply, engine.playout_move
    state = apply(guess, move, UNTRACED)
    for _ in range(_PLAYOUT_MOVES):
        if not state.to_move:
            break
        state = apply(state, choose(state, player, rng), UNTRACED)
    return engine.won(guess, state, player)


def rank(
    engine: AnyEngine, view: Any, rng: Random, playouts: int, heats: int = _HEATS
) -> list[Ranked]:
    """Spend a fixed number of playouts in heats, the weaker half dropping out of each.

    All moves in a heat meet the same guesses, which makes their differences less noisy.
    """
    sample = engine.sampler(view)
    running = list(Shortlist.of(engine).moves(view))
    # The rule of thumb goes first, so that it wins ties.
    thumb = engine.greedy(view)[0]
    running.sort(key=lambda move: move != thumb)
    wins = dict.fromkeys(running, 0)
    samples = 0
    dropped: list[Ranked] = []
    for heat in range(1, heats + 1):
        for _ in range(max(1, playouts // heats // max(2, len(running)))):
            guess = sample(rng)
            samples += 1
            for move in running:
                wins[move] += _wins(engine, guess, move, rng)
        running.sort(key=lambda move: -wins[move])
        keep = max(2, (len(running) + 1) // 2) if heat < heats else 0
        dropped[:0] = [Ranked(m, share(wins[m], samples), samples) for m in running[keep:]]
        del running[keep:]
    return dropped


def hint(engine: AnyEngine, view: Any) -> Hint:
    # A fixed seed: the same view gets the same hint, and the deal's seed stays out of it.
    # One heat, so that every chance shown rests on the same guesses, and a short wait.
    ranking = rank(engine, view, Random(0), engine.playouts * 3 // 5, heats=1)
    best = ranking[0]
    reasons = [
        engine.purpose(view, best.move),
        f"It won the {engine.contest} in {best.chance.value:.0%} of {best.samples} playouts with"
        " guessed cards and simple play, so the chances are rough.",
    ]
    if len(view.legal_moves) == 1:
        reasons.append("It is the only legal move.")
    elif len(ranking) > 1 and ranking[1].chance.high >= best.chance.low:
        reasons.append(f"The intervals overlap, so {ranking[1].move} may be just as good.")
    thumb, rule = engine.greedy(view)
    if len(view.legal_moves) > 1:
        verdict = "agrees" if thumb == best.move else f"would choose {thumb}"
        reasons.append(f"The rule of thumb {verdict}: {rule[0].lower()}{rule[1:]}")
    return Hint(best.move, tuple(filter(None, reasons)), tuple(ranking))
