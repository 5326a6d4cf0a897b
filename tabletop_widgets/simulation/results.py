"""What a simulation found, as numbers, rows and plots."""

import warnings
from collections import Counter
from typing import Any, NamedTuple

from tabletop_widgets.analysis.coach.bots import Bot, bot_name
from tabletop_widgets.analysis.intervals import Estimate, mean, provided, share, with_proviso
from tabletop_widgets.analysis.odds.redeals import Deals, dealing_rng
from tabletop_widgets.drawing.bars import bars
from tabletop_widgets.engine.chance import game_seed
from tabletop_widgets.engine.parts import Words
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.record import Record
from tabletop_widgets.game import Game, game_of, record_of
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import _, in_words, ngettext, pgettext
from tabletop_widgets.text.reading import whole
from tabletop_widgets.text.words import sentences, with_interval

from .dealing import Dealing


class Plan(NamedTuple):
    """All that a worker needs to play any game of a run."""

    engine: AnyEngine
    start: Any
    bots: list[Bot]
    seed: int
    max_moves: int
    deals: Deals | None  # With these, each game starts from a deal of its own.

    def start_for(self, seed: int) -> Any:
        return self.deals.state(dealing_rng(seed)) if self.deals else self.start


class Batch(NamedTuple):
    """Games in order, with None as the winners of an unfinished one."""

    lengths: list[int]
    winners: list[tuple[int, ...] | None]
    fired: Counter[str]  # By kind of step.
    games_with: Counter[str]  # By rule.

    def absorb(self, other: "Batch") -> None:
        self.lengths.extend(other.lengths)
        self.winners.extend(other.winners)
        self.fired.update(other.fired)
        self.games_with.update(other.games_with)


class Simulation:
    """The result of `simulate`. An estimate has a `value`, and a 95% interval from `low` to `high`.

    >>> result = simulate(Olenon, games=20)
    >>> result.wins[0] + result.wins[1] + result.unfinished == result.games
    True
    """

    def __init__(self, kind: type[Game], plan: Plan, batch: Batch, dealing: Dealing) -> None:
        self._kind, self._plan, self._batch, self._dealing = kind, plan, batch, dealing
        endings = Counter(batch.winners)
        self.games = len(batch.lengths)
        self.moves = sum(batch.lengths)
        self.unfinished = endings[None]
        self.nobody_won = endings[()]
        self.wins = [
            sum(count for won, count in endings.items() if won and player in won)
            for player in range(1, plan.engine.players + 1)
        ]
        self.win_rates = [self._share(wins) for wins in self.wins]
        self.length = provided(mean(batch.lengths, 0, plan.max_moves), dealing.proviso)
        # Spotting a repeated position needs a game's history, which a simulation does not keep.
        uncounted = plan.engine.narration.rules.get("repeat", ())
        self.rule_counts = {r.id: 0 for r in plan.engine.rulebook if r.id not in uncounted}
        for step, count in batch.fired.items():
            for rule in plan.engine.narration.rules[step]:
                self.rule_counts[rule] = self.rule_counts.get(rule, 0) + count
        self.rule_rates = {r: self._share(batch.games_with[r]) for r in self.rule_counts}

    def _share(self, games: int) -> Estimate:
        return provided(share(games, self.games), self._dealing.proviso)

    @property
    def rows(self) -> list[dict[str, Any]]:
        """One row a game, for `pandas.DataFrame(result.rows)`.

        >>> sorted(simulate(Olenon, games=1).rows[0])
        ['finished', 'game', 'moves', 'seed', 'winners']
        """
        return [
            {
                "game": number,
                "seed": game_seed(self._plan.seed, number),
                "moves": moves,
                "finished": winners is not None,
                "winners": winners or (),
            }
            for number, (moves, winners) in enumerate(zip(*self._batch[:2], strict=True))
        ]

    def game(self, number: int) -> Game:
        """One of the games, counted from 0, played again in full to be opened in the table.

        >>> result = simulate(Olenon, games=5)
        >>> len(result.game(3).turns) == result.rows[3]["moves"]
        True
        """
        plan = self._plan
        number = whole(number, _("The game's number"), 0, self.games - 1)
        seed = game_seed(plan.seed, number)
        game = game_of(Record(plan.engine, seed, None, plan.start_for(seed)), self._kind)
        game.autoplay(plan.bots, max_moves=plan.max_moves)
        winners = None if game.to_move else tuple(game.winners)
        if (record_of(game).tree.head.depth, winners) != (
            self._batch.lengths[number],
            self._batch.winners[number],
        ):
            differs = _(
                "This replay differs from the simulated game, so a bot is not repeatable. Let it"
                " take an `rng` argument, and draw all its luck from that."
            )
            warnings.warn(in_words(differs), stacklevel=2)
        return game

    def _outcomes(self) -> dict[str, Estimate]:
        seats = enumerate(zip(self._plan.bots, self.win_rates, strict=True), 1)
        rows: dict[str, Estimate] = {
            _("Player {number} ({bot})", number=n, bot=bot_name(bot)): rate
            for n, (bot, rate) in seats
        }
        if self.nobody_won:
            rows[_("Nobody won")] = share(self.nobody_won, self.games)
        return rows | {pgettext("of games", "Unfinished"): share(self.unfinished, self.games)}

    def _lengths(self) -> dict[str, Estimate]:
        lengths = sorted(self._batch.lengths)
        usual = lengths[len(lengths) * 99 // 100]
        width = next(
            w for w in (1, 2, 5, 10, 20, 50, 100, 500, 5000) if usual - lengths[0] < w * 10
        )
        last = usual // width + 1
        bins = Counter(min(length // width, last) for length in lengths)

        def label(n: int) -> str:
            least = n * width
            if n == last:
                return _("{least} or more moves", least=least)
            if width > 1:
                return _("{least} to {most} moves", least=least, most=least + width - 1)
            return ngettext("{n} move", "{n} moves", least)

        return {label(n): share(bins[n], self.games) for n in range(min(bins), max(bins) + 1)}

    def _summary(self) -> str:
        value, low, high = (f"{moves:.1f}" for moves in self.length)
        played = ngettext(
            "{n:,} game of {game}, of {moves} moves on average ({low} to {high}).",
            "{n:,} games of {game}, of {moves} moves on average ({low} to {high}).",
            self.games,
            game=self._plan.engine.title,
            moves=value,
            low=low,
            high=high,
        )
        caveat = Words.of(self._plan.engine).caveat()
        return sentences(played, self._dealing.account, _("Ranges are 95% intervals."), caveat)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Simulation) and self._batch == other._batch

    def __repr__(self) -> str:
        rows = (
            f"{in_words(outcome)}: {in_words(with_interval(rate, '.1%'))}"
            for outcome, rate in self._outcomes().items()
        )
        return "\n".join([in_words(self._summary()), *rows])

    def _repr_html_(self) -> str:
        columns = _("Rule"), _("Steps that cite it, per game"), _("Games in which it fired")
        head = "".join(f"<th>{html(column)}</th>" for column in columns)
        rows = "".join(
            f"<tr><td>{html(self._kind.rules[rule].label)}</td>"
            f"<td>{self.rule_counts[rule] / self.games:.2f}</td>"
            f"<td>{html(with_interval(rate, '.1%'))}</td></tr>"
            for rule, rate in self.rule_rates.items()
        )
        proviso = self._dealing.proviso  # A plot may be copied out by itself.
        winners = bars(with_proviso(_("Who won"), proviso), self._outcomes())
        lengths = bars(with_proviso(_("How long games were"), proviso), self._lengths())
        fired = _("How often each rule fired")
        return (
            f"<p>{html(self._summary())}</p><p>{winners}</p><p>{lengths}</p>"
            f"<details><summary>{html(fired)}</summary>"
            f"<table><tr>{head}</tr>{rows}</table></details>"
            f"<p><small>{html(Words.of(self._plan.engine).credit)}</small></p>"
        )
