"""What a tournament found: standings, failures, and any of its games."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import combinations
from statistics import fmean
from typing import Any

from tabletop_widgets import limits
from tabletop_widgets.analysis.intervals import Estimate, mean
from tabletop_widgets.engine.notes import read_note
from tabletop_widgets.engine.parts import Words
from tabletop_widgets.engine.record import Record
from tabletop_widgets.game import Game, game_of
from tabletop_widgets.text.markdown import as_markdown
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import _, in_words, ngettext
from tabletop_widgets.text.reading import whole
from tabletop_widgets.text.words import either, quoted, sentences, shortened, with_interval

from .heat_map import HeatMap
from .matches import Pair, Plan, Played

NO_LIMIT = _(
    "In a browser (JupyterLite) bots run with no time limit, so one that never returns stops the"
    " tournament."
)
_REASONS_SHOWN = 3
_BOTS_IN_PAIRS = 6  # With more, a line for each pair would bury the standings.


def left_out(name: str, reason: str) -> str:
    return _("{bot} did not play. {reason}", bot=name, reason=reason)


def win_rate(by_deal: Sequence[float], opponents: int = 1) -> Estimate:
    """From a bot's share of each deal's games. Those share their luck, so a deal counts once.

    As in the plus-four interval, four more deals are imagined, in which the games against one
    opponent are all won or all lost. That keeps it honest when nearly every deal goes alike.
    """
    value = fmean(by_deal)
    imagined = [value + (end - value) / opponents for end in (0, 0, 1, 1)]
    wide = mean([*by_deal, *imagined], 0, 1) if len(by_deal) > 1 else Estimate(value, 0, 1)
    return Estimate(value, min(value, wide.low), max(value, wide.high))


class Failure:
    """A forfeit: the `bot`, the `reason`, and the `game`, stopped where the bot was to move.

    For a bot that could not be loaded, `game` is None.
    """

    def __init__(self, bot: str, reason: str, where: "tuple[Tournament, str, int] | None") -> None:
        self.bot, self._reason, self._where = bot, reason, where

    @property
    def reason(self) -> str:
        return in_words(self._reason)

    @cached_property
    def game(self) -> Game | None:
        if self._where is None:
            return None
        result, opponent, number = self._where
        return result.game(self.bot, opponent, number)

    def __repr__(self) -> str:
        return f"<{self.bot}: {self.reason}>"


class Tournament:
    """The result of `tournament`: its `standings`, best first, and its `failures`.

    >>> result = tournament(Olenon, {"a": "greedy", "b": "greedy"}, games=10)
    >>> [(row["bot"], row["win_rate"].value, row["forfeits"]) for row in result.standings]
    [('a', 0.5, 0), ('b', 0.5, 0)]
    """

    def __init__(
        self,
        kind: type[Game],
        plan: Plan,
        played: dict[Pair, list[Played]],
        unusable: dict[str, str],
    ) -> None:
        self._kind, self._plan, self._played, self._unusable = kind, plan, played, unusable
        self._games = len(next(iter(played.values())))
        self.failures = [Failure(name, reason, None) for name, reason in unusable.items()]
        self._reasons: dict[str, Counter[str]] = {n: Counter() for pair in played for n in pair}
        for pair, games in played.items():
            for number, game in enumerate(games):
                if name := game.forfeiter:
                    self._reasons[name][game.reason] += 1
                    opponent = pair[pair[0] == name]
                    self.failures.append(Failure(name, game.reason, (self, opponent, number)))
        self._rates: dict[Pair, Estimate] = {}
        rows: list[dict[str, Any]] = []
        for name, reasons in self._reasons.items():
            against = {n: self._by_deal(name, n) for n in self._reasons if n != name}
            self._rates |= {(name, other): win_rate(deals) for other, deals in against.items()}
            rate = win_rate([*map(fmean, zip(*against.values(), strict=True))], len(against))
            rows.append({"bot": name, "win_rate": rate, "forfeits": reasons.total()})
        self.standings = sorted(rows, key=lambda row: (-round(row["win_rate"], 9), row["forfeits"]))

    def game(self, bot: str, opponent: str, number: int = 0) -> Game:
        """One of two bots' games, counted from 0. Games 0 and 1 are one deal from both sides.

        >>> result = tournament(Olenon, {"a": "greedy", "b": "random"}, games=4)
        >>> result.game("a", "b", 3)
        <Olenon after ... moves: won by ...>
        """
        pair = self._pair(bot, opponent)
        number = whole(number, _("The game's number"), 0, self._games - 1)
        played, seating = self._played[pair][number], self._plan.seating(pair, number)
        names = [
            shortened(name, limits.NAME_CHARS - 5) + f" ({seat})" * (len(seating) > 2)
            for seat, name in enumerate(seating, 1)
        ]
        record = Record(self._plan.engine, self._plan.seed_of(number), names)
        for move in played.moves:
            record.push(move)
        if played.forfeiter:
            note = _("{bot} forfeits here. {reason}", bot=played.forfeiter, reason=played.reason)
            record.set_note(record.tree.head, read_note(as_markdown(in_words(note))))
        return game_of(record, self._kind)

    def _pair(self, bot: str, opponent: str) -> Pair:
        for name, others in ((bot, ()), (opponent, (bot,))):
            choices = [known for known in self._reasons if known not in others]
            if name not in choices:
                gaps = {"choices": either(map(repr, choices)), "value": quoted(name)}
                what = "opponent" if others else "bot"
                raise ValueError(_("{what} must be {choices}, not {value}.", what=what, **gaps))
        return (bot, opponent) if (bot, opponent) in self._played else (opponent, bot)

    def _shares(self, bot: str, opponent: str) -> list[float]:
        """How much of each game a bot won. A win that both bots share is split by their seats."""
        pair = (bot, opponent) if (bot, opponent) in self._played else (opponent, bot)
        shares = []
        for number, game in enumerate(self._played[pair]):
            seating = self._plan.seating(pair, number)
            won = [seating[seat - 1] == bot for seat in game.winners]
            shares.append(fmean(won) if won else float(game.forfeiter == opponent))
        return shares

    def _by_deal(self, bot: str, opponent: str) -> list[float]:
        shares = self._shares(bot, opponent)
        return [*map(fmean, zip(shares[::2], shares[1::2], strict=True))]

    def _endings(self, bot: str, opponent: str) -> list[str]:
        games = self._played[self._pair(bot, opponent)]
        endings: list[str] = []
        for n, (game, share) in enumerate(zip(games, self._shares(bot, opponent), strict=True)):
            if game.forfeiter:
                endings.append(_("Game {n}: forfeited by {bot}", n=n, bot=game.forfeiter))
            elif not game.winners:
                endings.append(_("Game {n}: no winner", n=n))
            elif 0 < share < 1:
                endings.append(_("Game {n}: a shared win", n=n))
            else:
                endings.append(_("Game {n}: won by {bot}", n=n, bot=bot if share else opponent))
        return endings

    def _summary(self) -> str:
        plan = self._plan
        unwon = sum(
            not (g.winners or g.forfeiter) for games in self._played.values() for g in games
        )
        own = not all(isinstance(bot, str) for bot in plan.bots.values())
        return sentences(
            _(
                "Each pair of bots played {n:,} games of {game}: the same deals, from both sides.",
                n=self._games,
                game=plan.engine.title,
            ),
            ngettext("{n:,} game had no winner.", "{n:,} games had no winner.", unwon)
            if unwon
            else "",
            _("Ranges are 95% intervals."),
            NO_LIMIT if own and plan.seconds is None else "",
            Words.of(plan.engine).caveat(),
        )

    def _troubles(self) -> list[str]:
        said = [left_out(name, reason) for name, reason in self._unusable.items()]
        for name, reasons in self._reasons.items():
            said += [
                ngettext(
                    "{bot} forfeited {n:,} game. {reason}",
                    "{bot} forfeited {n:,} games. {reason}",
                    games,
                    bot=name,
                    reason=reason,
                )
                for reason, games in reasons.most_common(_REASONS_SHOWN)
            ]
            if len(reasons) > _REASONS_SHOWN:
                said.append(
                    _("The other forfeits of {bot} are in {name}.", bot=name, name="failures")
                )
        return said

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tournament) and self._played == other._played

    def __repr__(self) -> str:
        rows = [
            f"{row['bot']}: {in_words(with_interval(row['win_rate'], '.1%'))}"
            for row in self.standings
        ]
        heat_map = self._heat_map()
        if 2 < len(rows) <= _BOTS_IN_PAIRS:
            rows += map(heat_map.said_of, combinations(heat_map.names, 2))
        return "\n".join(map(in_words, [self._summary(), *rows, *self._troubles()]))

    def _standings_html(self) -> str:
        columns = _("Bot"), _("Games won"), _("Forfeits")
        head = "".join(f"<th>{html(column)}</th>" for column in columns)
        rows = "".join(
            f"<tr><td><bdi>{html(row['bot'])}</bdi></td>"
            f"<td>{html(with_interval(row['win_rate'], '.1%'))}</td><td>{row['forfeits']}</td></tr>"
            for row in self.standings
        )
        troubles = "".join(f"<li>{html(trouble)}</li>" for trouble in self._troubles())
        # Jupyter would read what lies between two dollar signs as mathematics.
        return (
            f'<div class="tex2jax_ignore mathjax_ignore"><p>{html(self._summary())}</p>'
            f'<table style="margin-left:0"><tr>{head}</tr>{rows}</table><ul>{troubles}</ul></div>'
        )

    def _heat_map(self) -> HeatMap:
        return HeatMap([row["bot"] for row in self.standings], self._rates)

    def _repr_html_(self) -> str:
        return f"{self._standings_html()}<p>{self._heat_map().image()}</p>"

    def _ipython_display_(self) -> None:
        from .game_picker import show

        show(repr(self), self._standings_html(), self._heat_map(), self._endings, self.game)
