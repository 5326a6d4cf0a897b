"""Mines the strategy chapter's positions from games between bots, into each puzzles.json.

A position is judged as a learner meets it: by the table alone, with no memory of earlier moves.
"""

import json
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple, cast

from tabletop_widgets.analysis.coach.advice import Coaching
from tabletop_widgets.analysis.coach.bots import chooser
from tabletop_widgets.analysis.coach.puzzle_events import PuzzleEvents
from tabletop_widgets.analysis.playouts import Playouts
from tabletop_widgets.engine.chance import bot_rng
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.registry import ENGINES
from tabletop_widgets.engine.trace import UNTRACED
from tabletop_widgets.games.geronimo.rules.rules import Rules
from tabletop_widgets.games.geronimo.rules.state import HOPS
from tabletop_widgets.games.geronimo.words.forecast import forecast

from .advice import CONTESTS
from .data import data_file
from .judging import Judge, Tally, carefully, quickly

Entry = dict[str, Any]

LEVELS, PER_LEVEL = 3, 10
# Points by which the best move leads the next in the last and largest run, and in those before.
MARGIN, EARLY_MARGIN, LESSON_MARGIN = 15, 12, 5
LAST_RUN = {"olenon": 2000, "geronimo": 400}  # A deal of a race takes five times as long.
# So that a level is not one trick over and over, only so many share an answer, or a reason.
_SAME_MOVE, _SAME_SIGN = 2, 5
# Only so many of a game's last moves are looked at: an early move seldom decides a race.
_LATE = {"olenon": 30, "geronimo": 8}
_MOST_MOVES = 100
_HOPEFUL = 25  # A lesson is no good where even the advised move hardly ever wins.
_CHOICES = range(3, 11)


class Found(NamedTuple):
    """The position before a move of the game that a seed deals."""

    seed: int
    move: int
    position: dict[str, Any]
    engine: AnyEngine
    state: Any
    view: Any

    def entry(self, moves: Mapping[str, Tally]) -> Entry:
        ranked = dict(sorted(moves.items(), key=lambda item: -item[1]["wins"]))
        return {"seed": self.seed, "move": self.move, "position": self.position, "moves": ranked}


def positions(name: str, seed: int) -> Iterator[Found]:
    """The late ones of a round or race between coached and greedy, in which there is a choice."""
    kind = ENGINES[name]
    engine, rng = kind(), bot_rng(seed, 0)
    bots = [chooser(engine, "coached"), chooser(engine, "greedy")]
    state, states = Record(engine, seed).state, list[Any]()
    while state.to_move and len(states) < _MOST_MOVES:
        states.append(state)
        state = engine.apply(state, bots[(state.to_move + seed) % 2](state, rng), UNTRACED)
    for number, state in [*enumerate(states, 1)][-_LATE[name] :]:
        if len(engine.moves(state)) > 1:
            position = {**engine.to_dict(state), "to_move": state.to_move}
            del position["discards"]  # The table does not list them.
            met = Record.at_position(kind, position).state
            yield Found(seed, number, position, engine, met, engine.view(met, met.to_move))


def lead_of(move: str, moves: Mapping[str, Tally]) -> int:
    return moves[move]["wins"] - max(t["wins"] for other, t in moves.items() if other != move)


def _holds_up(
    found: Found, best: str, moves: Sequence[str], runs: Sequence[tuple[Judge, int, int]]
) -> dict[str, Tally] | None:
    """The last run's figures, if a move keeps its lead in each. Each has a seed of its own."""
    for seed, (judge, deals, margin) in enumerate(runs, 1):
        tallies = judge(found.engine, found.view, moves, deals, seed)
        if lead_of(best, tallies) < margin:
            return None
    return tallies


def _ends_it(found: Found, move: str) -> bool:
    return not found.engine.apply(found.state, move, UNTRACED).to_move


def _opens_a_choice(found: Found) -> bool:
    """Such a move may be better than the bots make it, so it could not fairly be called wrong."""
    engine, guess = found.engine, found.engine.sampler(found.view)
    deals = [guess(bot_rng(0, n)) for n in range(3)]
    return engine.mid_turn(found.state) or any(
        all(engine.mid_turn(engine.apply(deal, move, UNTRACED)) for deal in deals)
        for move in found.view.legal_moves
    )


def level_of(engine: AnyEngine, view: Any, best: str) -> int:
    """1, and one more for each of greedy and coached that can miss the best move."""
    return 1 + (engine.greedy(view)[0] != best) + ([*Coaching.of(engine).advised(view)] != [best])


def best_of(entry: Entry) -> str:
    best: str = next(iter(entry["moves"]))
    return best


def _reason(engine: AnyEngine, entry: Entry) -> tuple[str, int]:
    first, second, *_ = entry["moves"].values()
    return PuzzleEvents.of(engine).telling(first, second)


def _puzzle(name: str, found: Found, mined: Sequence[Entry], per_level: int) -> Entry | None:
    engine, view, moves = found.engine, found.view, found.view.legal_moves
    if len(moves) not in _CHOICES or _opens_a_choice(found):
        return None
    glance = quickly(engine, view, moves, 12, 0)
    best = max(moves, key=lambda move: glance[move]["wins"])
    if lead_of(best, glance) < MARGIN:
        return None
    level = level_of(engine, view, best)
    peers = [entry for entry in mined if entry["level"] == level]
    full = len(peers) == per_level or [*map(best_of, peers)].count(best) == _SAME_MOVE
    if full or _ends_it(found, best):
        return None
    runs = [(quickly, 30, EARLY_MARGIN), (quickly, 80, EARLY_MARGIN), (carefully, 60, MARGIN)]
    tallies = _holds_up(found, best, moves, [*runs, (carefully, LAST_RUN[name], MARGIN)])
    if not tallies:
        return None
    entry = {"level": level, **found.entry(tallies)}
    sign, gap = _reason(engine, entry)
    fresh = sum(_reason(engine, peer)[0] == sign for peer in peers) < _SAME_SIGN
    return entry if gap >= EARLY_MARGIN and fresh else None


def puzzles(name: str, per_level: int = PER_LEVEL) -> list[Entry]:
    """At most one from a game. They rise by level, and within a level the lead narrows."""
    mined: list[Entry] = []
    for seed in count(1):
        if len(mined) == LEVELS * per_level:
            break
        tried = (_puzzle(name, found, mined, per_level) for found in positions(name, seed))
        if puzzle := next(filter(None, tried), None):
            mined.append(puzzle)
            print(f"{name}: game {seed} has a puzzle of level {puzzle['level']}", flush=True)
    return sorted(mined, key=lambda one: (one["level"], -lead_of(best_of(one), one["moves"])))


def _lemmings_moved(found: Found, move: str) -> int:
    """By a number card whose whole chain lies face up, and asks for no choice."""
    coming = forecast(cast(Rules, found.engine), found.view, move)
    plain = move in HOPS and coming.unseen is None and not coming.after.pending
    return len({lemming for lemming, _from, _to in coming.hops}) * plain


# Which moves show a piece of advice plainly, where it can also decide in roundabout ways.
_PLAIN: dict[tuple[str, str], Callable[[Found, str], bool]] = {
    ("geronimo", "lead"): lambda found, move: _lemmings_moved(found, move) == 2,
    ("geronimo", "save"): lambda found, move: _lemmings_moved(found, move) == 1,
    ("geronimo", "steal"): lambda found, move: move == "brain",
    ("geronimo", "edge"): lambda found, move: _lemmings_moved(found, move) > 0,
}


def _lesson(name: str, found: Found, piece: str, later: Sequence[str]) -> Entry | None:
    engine, view, advised = found.engine, found.view, Coaching.of(found.engine).advised
    best, *others = advised(view)
    if others or [*advised(view, later)] != [best] or _ends_it(found, best):
        return None
    instead = [move for move in advised(view, [piece, *later]) if move != best]
    plain = _PLAIN.get((name, piece))
    if not instead or (plain and not plain(found, best)):
        return None
    if quickly(engine, view, [best], 20, 0)[best]["wins"] < _HOPEFUL / 2:
        return None
    moves = [*dict.fromkeys([best, instead[0], *Playouts.of(engine).shortlist(view)])]
    runs = [
        (quickly, 20, LESSON_MARGIN),
        (quickly, 80, LESSON_MARGIN),
        (carefully, 60, LESSON_MARGIN),
    ]
    tallies = _holds_up(found, best, moves, [*runs, (carefully, LAST_RUN[name], LESSON_MARGIN)])
    return found.entry(tallies) if tallies and tallies[best]["wins"] >= _HOPEFUL else None


def lessons(name: str) -> dict[str, Entry]:
    """For each piece of advice, a position that it decides with those taught before it."""
    order, mined = Coaching.of_kind(ENGINES[name]).teaching_order, {}
    for n, piece in enumerate(order):
        # Each has games of its own, far from those of the puzzles.
        met = (found for seed in count((n + 1) * 10**6) for found in positions(name, seed))
        mined[piece] = next(filter(None, (_lesson(name, f, piece, order[n + 1 :]) for f in met)))
        print(f"{name}: game {mined[piece]['seed']} teaches {piece}", flush=True)
    return mined


def _written(entries: Sequence[Mapping[str, Any]]) -> str:
    """An entry a line, so that a change can be read."""
    return "[\n" + ",\n".join(map(json.dumps, entries)) + "\n]\n"


if __name__ == "__main__":
    for game in sys.argv[1:] or CONTESTS:
        taught = [{"advice": piece, **entry} for piece, entry in lessons(game).items()]
        data_file(game, "lessons").write_text(_written(taught), encoding="utf-8")
        data_file(game, "puzzles").write_text(_written(puzzles(game)), encoding="utf-8")
