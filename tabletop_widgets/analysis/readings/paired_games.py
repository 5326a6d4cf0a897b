"""One deal played under two sets of rules, and what many such pairs show."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from math import sqrt
from statistics import NormalDist, pstdev
from typing import Any, NamedTuple

from tabletop_widgets.engine.chance import bot_rng
from tabletop_widgets.engine.parts import Example, Setup
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.referee import Referee
from tabletop_widgets.engine.trace import UNTRACED, Trace
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import listed, sentences

from ..coach.bots import Chooser
from ..intervals import paired, share

Engines = tuple[AnyEngine, AnyEngine]


class Ending(NamedTuple):
    moves: int
    finished: bool
    winners: tuple[int, ...]


class Pair(NamedTuple):
    changed: bool
    usual: Ending
    other: Ending


def share_deals(one: AnyEngine, other: AnyEngine) -> bool:
    return one.piles() == other.piles() and one.players == other.players


def needed_for(kind: type[AnyEngine], ruling: str) -> Mapping[str, Any]:
    """The settings without which a ruling never applies, such as five players."""
    return Setup.of_kind(kind).examples.get(ruling, Example()).settings


def line_of(
    engine: AnyEngine, seed: int, choosers: Sequence[Chooser], most: int, trace: Trace = UNTRACED
) -> Iterator[tuple[str, Any]]:
    """The game that `autoplay` gives for a seed: the deal, then each move with its result."""
    referee, rng = Referee(engine, seed, {}, None), bot_rng(seed, 0)
    state = referee.set_up(trace)
    yield "", state
    for _move in range(most):
        if not state.to_move:
            return
        move = choosers[state.to_move - 1](state, rng)
        state = referee.after(state, move, trace)
        yield move, state


def same_position(engine: AnyEngine, one: Any, other: Any) -> bool:
    """A game's states need not define equality, and may hold more than the position."""
    return bool(one == other) or (
        (one.to_move, one.winners) == (other.to_move, other.winners)
        and engine.to_dict(one) == engine.to_dict(other)
    )


def play_pair(
    engines: Engines, choosers: Sequence[Sequence[Chooser]], seed: int, most: int
) -> Pair:
    """Both games have the same deals, and their bots draw the same random numbers."""
    usual, other = ([*line_of(engines[side], seed, choosers[side], most)] for side in (0, 1))
    same = all(
        one and two and one[0] == two[0] and same_position(engines[0], one[1], two[1])
        for one, two in zip_longest(usual, other)
    )
    return Pair(not same, _ending(usual), _ending(other))


def _ending(line: Sequence[tuple[str, Any]]) -> Ending:
    state = line[-1][1]
    return Ending(len(line) - 1, not state.to_move, tuple(sorted(state.winners)))


class Differences:
    """Each difference is the other rules' figure less the usual rules'."""

    def __init__(self, pairs: Sequence[Pair], players: int) -> None:
        self.games = len(pairs)
        self.changed = share(sum(pair.changed for pair in pairs), self.games)
        self.flipped = share(sum(p.usual.winners != p.other.winners for p in pairs), self.games)
        usual = Counter(pair.usual.winners for pair in pairs)
        other = Counter(pair.other.winners for pair in pairs)
        self.unrelated = 1 - sum(usual[won] * other[won] for won in usual) / self.games**2
        by_seat = [
            [(seat in pair.other.winners) - (seat in pair.usual.winners) for pair in pairs]
            for seat in range(1, players + 1)
        ]
        self.wins = [paired(gains, most=1) for gains in by_seat]
        self.swings = [[gains.count(1), gains.count(-1)] for gains in by_seat]  # Gained, lost.
        longer = [pair.other.moves - pair.usual.moves for pair in pairs]
        seen = sqrt(sum(moves**2 for moves in longer) / (sum(map(bool, longer)) or 1))
        # A game that takes another course may differ by as much as any two games do.
        spread = sqrt(2) * pstdev(pair.usual.moves for pair in pairs)
        self.length = paired(longer, max(1, seen, spread))


def who_gains(swings: Sequence[Sequence[int]], games: int) -> str:
    """Each seat is a chance of a false alarm, so with several McNemar's test is made stricter."""
    figures = len({frozenset(swing) for swing in swings})  # Two teams have just one.
    needed = NormalDist().inv_cdf(1 - 0.025 / figures) if figures > 1 else 0
    up: list[str] = []
    down: list[str] = []
    hinted = False
    for seat, (gained, lost) in enumerate(swings, 1):
        _value, low, high = paired([1] * gained + [-1] * lost + [0] * (games - gained - lost))
        if low > 0 or high < 0:
            hinted = True
            if abs(gained - lost) > needed * sqrt(gained + lost + 2):
                (up if gained > lost else down).append(_("Player {number}", number=seat))
    if up or down:
        return sentences(
            _("The win rate rises for {players}.", players=listed(up)) if up else "",
            _("The win rate falls for {players}.", players=listed(down)) if down else "",
        )
    if hinted:
        return _("A seat's win rate may have changed, but among several seats that could be luck.")
    return _("No seat clearly wins more or less often.")


def by_luck_alone(unrelated: float) -> str:
    """What a large share of other winners should be held against."""
    return _(
        "For scale, two unrelated games have different winners {share:.0%} of the time.",
        share=unrelated,
    )
