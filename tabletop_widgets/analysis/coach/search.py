"""Ranks moves by playing out guesses at the hidden cards."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from random import Random
from typing import Any, NamedTuple

from tabletop_widgets.engine.parts import Words
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.record import read_names
from tabletop_widgets.engine.trace import UNTRACED
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import _, in_words, message, pgettext
from tabletop_widgets.text.words import sentences, with_interval

from ..intervals import Estimate, share
from ..playouts import Playouts
from .advice import Coaching, exception_to, follows
from .reasons import Reasons

# A playout that loops (Olenon can) counts as not won.
PLAYOUT_MOVES = 150
_HEATS = 3
# Called before each playout, so that a thread which searches can wait for more pressing work.
GIVE_WAY = ContextVar[Callable[[], object]]("give_way", default=lambda: None)


class Ranked(NamedTuple):
    """A move, its estimated chance of winning, and how many playouts that rests on."""

    move: str
    chance: Estimate
    samples: int


class Hint(NamedTuple):
    """The best move found, the reasons with the plainest first, and the moves tried, best first."""

    move: str
    reasons: tuple[str, ...]
    ranking: tuple[Ranked, ...]

    def __repr__(self) -> str:
        return in_words(self.reasons[0])

    def _repr_html_(self) -> str:
        rows = "".join(
            f"<tr><td>{html(r.move)}</td><td>{html(percent(r.chance))}</td></tr>"
            for r in self.ranking
        )
        move, chance = pgettext("a column of moves", "Move"), _("Chance (95% interval)")
        details = _("Details")
        return (
            f"<p><strong>{html(self.reasons[0])}</strong></p>"
            f"<details><summary>{html(details)}</summary>"
            f"<p>{html(sentences(*self.reasons[1:]))}</p>"
            f"<table><tr><th>{html(move)}</th><th>{html(chance)}</th></tr>{rows}</table></details>"
        )


def _decimals(chance: float) -> int:
    """Enough that a single win or loss is not rounded away."""
    decimals = 0
    while 0 < chance < 1 and round(chance * 100, decimals) in (0, 100):
        decimals += 1
    return decimals


def _form(chance: float) -> str:
    return f".{_decimals(chance)}%"


def percents(chance: Estimate) -> list[float]:
    """A chance and its bounds for the table's Details, rounded as the words beside them are."""
    return [round(100 * bound, _decimals(chance.value) or None) for bound in chance]


def percent(chance: Estimate) -> str:
    return with_interval(chance, _form(chance.value))


def wins(runs: Playouts, guess: Any, move: str | None, player: int, rng: Random) -> bool:
    """Whether a player wins one playout, which begins with `move` if there is one."""
    GIVE_WAY.get()()
    engine: AnyEngine = runs.engine
    state = guess if move is None else engine.apply(guess, move, UNTRACED)
    return engine.won(guess, runs.playout(state, player, rng, PLAYOUT_MOVES), player)


def rank(
    engine: AnyEngine, view: Any, rng: Random, playouts: int, heats: int = _HEATS
) -> list[Ranked]:
    """Spend a fixed number of playouts in heats, the weaker half dropping out of each.

    All moves in a heat meet the same guesses, which makes their differences less noisy.
    """
    sample, runs = engine.sampler(view), Playouts.of(engine)
    running = list(Playouts.of(engine).shortlist(view))
    # The rule of thumb goes first, so that it wins ties.
    thumb = engine.greedy(view)[0]
    running.sort(key=lambda move: move != thumb)
    won = dict.fromkeys(running, 0)
    samples = 0
    dropped: list[Ranked] = []
    for heat in range(1, heats + 1):
        for _n in range(max(1, playouts // heats // max(2, len(running)))):
            guess = sample(rng)
            samples += 1
            for move in running:
                won[move] += wins(runs, guess, move, guess.to_move, rng)
        running.sort(key=lambda move: -won[move])
        keep = max(2, (len(running) + 1) // 2) if heat < heats else 0
        dropped[:0] = [Ranked(m, share(won[m], samples), samples) for m in running[keep:]]
        del running[keep:]
    return dropped


def _after_colon(sentence: str) -> str:
    words = in_words(sentence)
    return words[:1].lower() + words[1:]


def _guesses_differ(engine: AnyEngine, view: Any) -> bool:
    sample, rng = engine.sampler(view), Random(0)
    first = sample(rng)
    return any(sample(rng) != first for _n in range(20))


def _playouts(engine: AnyEngine, view: Any, best: Ranked) -> str:
    contest, chance = engine.contest, best.chance.value
    gaps = {"share": format(chance, _form(chance)), "playouts": best.samples}
    if not _guesses_differ(engine, view):
        return _(
            "It won in {share} of {playouts} practice games with simple play, so the"
            " chances are rough.",
            **gaps,
        )
    if contest == "round":
        return _(
            "It won the round in {share} of {playouts} practice games with guessed cards"
            " and simple play.",
            **gaps,
        )
    if contest == "race":
        return _(
            "It won the race in {share} of {playouts} practice games with guessed cards"
            " and simple play.",
            **gaps,
        )
    return _(
        "It won the {contest} in {share} of {playouts} practice games with guessed"
        " cards and simple play.",
        contest=contest,
        **gaps,
    )


def _rule_of_thumb(engine: AnyEngine, view: Any, best: str, names: Sequence[str]) -> str:
    move, rule = engine.greedy(view)
    rule = message(rule[:1].lower() + rule[1:], _after_colon, rule)
    if move == best:
        return _("The rule of thumb agrees: {rule}", rule=rule)
    name = Words.of(engine).move_name(move, names)
    return _("The rule of thumb would choose {move}: {rule}", move=name, rule=rule)


def _close(best: Ranked, other: Ranked) -> bool:
    return other.chance.high >= best.chance.low


def _by_the_advice(
    engine: AnyEngine, view: Any, ranking: Sequence[Ranked], names: Sequence[str]
) -> str:
    """How the best move stands to what the strategy chapter teaches."""
    coaching, (best, *others) = Coaching.of(engine), ranking
    broken = coaching.broken_by(view, best.move)
    if not broken:
        kept = coaching.favouring(view, best.move, (row.move for row in others))
        return sentences(follows(kept), kept.text) if kept else ""
    advised = coaching.advised(view)
    tried = next((row for row in others if row.move in advised), None)
    name = Words.of(engine).move_name(tried.move if tried else advised[0], names)
    gaps = {"advice": broken.title, "move": name}
    if tried is None:
        return _("The advice “{advice}” points to {move}, which was not tried.", **gaps)
    if _close(best, tried):
        return _("The advice “{advice}” points to {move}, which may be just as good.", **gaps)
    return sentences(exception_to(broken), _("The advice would choose {move}.", move=name))


def hint(engine: AnyEngine, view: Any, names: Sequence[str] = ()) -> Hint:
    # A fixed seed: the same view gets the same hint, and the deal's seed stays out of it.
    # One heat, so that every chance shown rests on the same guesses, and a short wait.
    ranking = rank(engine, view, Random(0), engine.playouts * 3 // 5, heats=1)
    coaching = Coaching.of(engine)
    advised = coaching.advised(view)
    ranking.sort(key=lambda row: (-row.chance.value, row.move not in advised))
    best, names = ranking[0], names or read_names(None, engine.players)
    plain, purpose = (
        Reasons.of(engine).hint(view, best.move, names),
        engine.purpose(view, best.move),
    )
    reasons = [plain, "" if purpose in plain else purpose, _playouts(engine, view, best)]
    if len(view.legal_moves) == 1:
        reasons.append(_("It is the only legal move."))
    else:
        if len(ranking) > 1 and _close(best, ranking[1]):
            second = Words.of(engine).move_name(ranking[1].move, names)
            reasons.append(_("It is a close call with {move}.", move=second))
        if coaching.advice:
            reasons.append(_by_the_advice(engine, view, ranking, names))
        else:
            reasons.append(_rule_of_thumb(engine, view, best.move, names))
    return Hint(best.move, tuple(filter(None, reasons)), tuple(ranking))
