"""Whether a house rule matters: the same deals under the default rules and under others."""

from collections.abc import Mapping
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

from tabletop_widgets import limits
from tabletop_widgets.analysis.coach.bots import Bot, Bots, bot_name, by_seat, chooser
from tabletop_widgets.analysis.intervals import Estimate
from tabletop_widgets.analysis.readings.paired_games import (
    Differences,
    Engines,
    Pair,
    by_luck_alone,
    needed_for,
    play_pair,
    share_deals,
    who_gains,
)
from tabletop_widgets.analysis.readings.parting import RANDOM_GAMES, find_parting
from tabletop_widgets.drawing.bars import bars
from tabletop_widgets.drawing.differences import differences
from tabletop_widgets.engine.chance import game_seed, read_seed
from tabletop_widgets.engine.parts import Words
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.game import Game, engine_of, game_of
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import _, in_words, ngettext
from tabletop_widgets.text.reading import also_suggesting, whole
from tabletop_widgets.text.words import either, listed, quoted, sentences, with_interval

from .batches import in_batches, name_game

if TYPE_CHECKING:
    from concurrent.futures import Executor

_WIN_RATES = _("Change in win rate, in percentage points")
_LENGTH = _("Change in moves a game")


class Pairing(NamedTuple):
    """All that a worker needs to play any pair of games."""

    engines: Engines
    compared: list[str]  # The keywords that only the second engine was given.
    bots: list[Bot]
    seed: int
    max_moves: int


def compare(
    game: type[Game],
    games: int = 2000,
    bots: Bots = "greedy",
    seed: int = 0,
    *,
    executor: "Executor | None" = None,
    max_moves: int = limits.BOT_MOVES,
    progress: bool = True,
    **house_rules: Any,
) -> "Comparison":
    """Let bots play the same deals under the default rules and under these house rules.

    Other settings, such as `players`, hold for both sides. The same seed gives the same result,
    whatever the `executor`. A progress bar appears after two seconds.

    >>> result = compare(Olenon, games=50, next_starter="same")
    >>> result.changed.value, result.flipped.low < result.flipped < result.changed
    (1.0, True)
    """
    if not (isinstance(game, type) and issubclass(game, Game)):
        said = _("compare needs a game such as Olenon, not {value}.", value=quoted(game))
        advice = _("For one position under two sets of rules, use game.compare().")
        raise ValueError(sentences(said, advice if isinstance(game, Game) else ""))
    engines, compared = _two_sides(engine_of(game), house_rules)
    games = whole(games, "games", 1, limits.SIMULATED_GAMES)
    seats = [bot for bot in by_seat(bots, engines[0].players) if bot is not None]
    most = whole(max_moves, "max_moves", 1, limits.MOVES)
    plan = Pairing(engines, compared, seats, read_seed(seed), most)
    pairs = [*chain.from_iterable(in_batches(_play, plan, games, executor, progress))]
    return Comparison(game, plan, pairs)


def _two_sides(kind: type[AnyEngine], given: Mapping[str, Any]) -> tuple[Engines, list[str]]:
    # A game that ties no setting to a ruling has only its settings to compare.
    switches = [setting for setting in kind.settings if setting.ruling] or [
        setting for setting in kind.settings if setting.name != "players"
    ]
    chosen = [setting for setting in switches if setting.name in given]
    options: dict[str, Any] = {}
    for setting in chosen:  # A ruling on zombies needs five players, unless told otherwise.
        options |= needed_for(kind, setting.ruling)
    with also_suggesting(compare):
        other = kind(**{**options, **given})
    if not switches:
        raise ValueError(_("This game has no house rule to compare with."))
    if not chosen:
        names = either(setting.name for setting in switches)
        shared = _("Other settings hold for both sides.") if given else ""
        raise ValueError(
            sentences(_("Name a house rule to compare with: {names}.", names=names), shared)
        )
    usual = kind(**{**options, **given, **{setting.name: setting.default for setting in chosen}})
    if not share_deals(usual, other):
        raise ValueError(_("That setting changes the cards in play, so no deal fits both sides."))
    return (usual, other), [setting.name for setting in chosen]


def _play(plan: Pairing, numbers: range) -> list[Pair]:
    choosers = [[chooser(engine, bot) for bot in plan.bots] for engine in plan.engines]
    pairs = []
    for number in numbers:
        seed = game_seed(plan.seed, number)
        try:
            pairs.append(play_pair(plan.engines, choosers, seed, plan.max_moves))
        except Exception as error:
            name_game(error, number, seed)
            raise
    return pairs


class Comparison:
    """The result of `compare`. Each figure is an estimate, with a 95% interval.

    `changed` is the share of games that differ at all, and `flipped` the share with other winners.
    `difference` has each seat's win rate under the house rules, less that under the default rules.
    `length` is the same for the moves in a game.

    >>> result = compare(Olenon, games=50, overfill=True)
    >>> len(result.difference), result.difference[0] == result.difference[2]
    (4, True)
    """

    def __init__(self, kind: type[Game], plan: Pairing, pairs: list[Pair]) -> None:
        self._kind, self._plan, self._pairs = kind, plan, pairs
        self._found = found = Differences(pairs, plan.engines[0].players)
        self.games = found.games
        self.changed, self.flipped = found.changed, found.flipped
        self.difference, self.length = found.wins, found.length

    def example(self) -> Game:
        """A shrunk game, one move before the two sets of rules part. `next_move` is that move.

        It is under the default rules, unless only the house rules allow that move.

        >>> game = compare(Olenon, games=20, set_leads=False).example()
        >>> len(game.next_move.split())
        2
        """
        plan = self._plan
        changed = [game_seed(plan.seed, n) for n, pair in enumerate(self._pairs) if pair.changed]
        record = find_parting(plan.engines, plan.seed, [(seed, plan.bots) for seed in changed])
        if record is None:
            none = _(
                "No move at which the two sets of rules part turned up, in these games or in"
                " {count:,} random ones.",
                count=RANDOM_GAMES,
            )
            raise ValueError(sentences(none, *self._why_alike()))
        return game_of(record, self._kind)

    def _keywords(self, names: list[str]) -> str:
        return ", ".join(f"{name}={self._plan.engines[1].options[name]!r}" for name in names)

    def _why_alike(self) -> list[str]:
        usual, other = self._plan.engines
        if usual.options == other.options:
            return [_("Those are the default rules, so both sides are the same.")]
        in_force = {rule.id for rule in Words.of(other).rules_in_force()}
        return [
            _("Ruling {id} does not apply with these settings.", id=setting.ruling)
            for setting in other.settings
            if setting.name in self._plan.compared and setting.ruling not in {"", *in_force}
        ]

    def _verdict(self) -> str:
        rules = self._keywords(self._plan.compared)
        if not self.changed:
            same = _("With {rules}, none of these games went differently.", rules=rules)
            perhaps = _("The case may be rare, or these bots may never choose it.")
            return sentences(same, *(self._why_alike() or [perhaps]))
        matters = _(
            "With {rules}, {changed:,} of {games:,} games went differently, and {flipped:,} had"
            " another winner.",
            rules=rules,
            games=self.games,
            changed=round(self.changed * self.games),
            flipped=round(self.flipped * self.games),
        )
        if self.length.low > 0:
            length = _("Games are longer, by {moves:.2f} moves.", moves=self.length.value)
        elif self.length.high < 0:
            length = _("Games are shorter, by {moves:.2f} moves.", moves=-self.length.value)
        else:
            length = _("Games are not clearly longer or shorter.")
        luck = by_luck_alone(self._found.unrelated) if self.flipped else ""
        gains = who_gains(self._found.swings, self.games)
        return sentences(matters, luck, gains, length, *self._why_alike())

    def _basis(self) -> str:
        plan, engine = self._plan, self._plan.engines[0]
        played = ngettext(
            "{n:,} game of {game} was played both ways, with the same deals. Bots: {bots}.",
            "{n:,} games of {game} were played both ways, with the same deals. Bots: {bots}.",
            self.games,
            game=engine.title,
            bots=listed(dict.fromkeys(map(bot_name, plan.bots))),
        )
        shared = self._keywords(
            [s.name for s in engine.settings if engine.options[s.name] != s.default]
        )
        stopped = sum(not (pair.usual.finished and pair.other.finished) for pair in self._pairs)
        unfinished = _(
            "A game that is unfinished at {most:,} moves counts as won by nobody. Pairs with one:"
            " {count:,}.",
            most=plan.max_moves,
            count=stopped,
        )
        return sentences(
            played,
            _("Both sides have {settings}.", settings=shared) if shared else "",
            unfinished if stopped else "",
            _("Ranges are 95% intervals."),
            Words.of(engine).caveat(),
        )

    def _shares(self) -> dict[str, Estimate]:
        return {_("Went differently"): self.changed, _("Another winner"): self.flipped}

    def _points(self) -> dict[str, list[float]]:
        """A row for each seat, or for each team of seats that only ever won together."""
        endings = {ending.winners for pair in self._pairs for ending in (pair.usual, pair.other)}
        teams: dict[object, list[int]] = {}
        for seat in range(1, len(self.difference) + 1):
            wins = frozenset(won for won in endings if seat in won)
            teams.setdefault(wins or seat, []).append(seat)
        return {
            listed(_("Player {number}", number=seat) for seat in seats): [
                100 * number for number in self.difference[seats[0] - 1]
            ]
            for seats in teams.values()
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Comparison) and self._pairs == other._pairs

    def __repr__(self) -> str:
        def row(label: str, figures: Any, form: str) -> str:
            return f"{in_words(label)}: {in_words(with_interval(figures, form))}"

        return "\n".join(
            [
                in_words(self._verdict()),
                *(row(label, rate, ".1%") for label, rate in self._shares().items()),
                f"{in_words(_WIN_RATES)}:",
                *(f"  {row(label, gain, '+z.1f')}" for label, gain in self._points().items()),
                row(_LENGTH, self.length, "+z.2f"),
                in_words(self._basis()),
            ]
        )

    def _repr_html_(self) -> str:
        plots = (
            bars(self._keywords(self._plan.compared), self._shares()),
            differences(_WIN_RATES, self._points(), "+z.1f"),
            differences(_LENGTH, {_("All games"): self.length}, "+z.2f"),
        )
        return (
            f"<p>{html(self._verdict())}</p>{''.join(f'<p>{plot}</p>' for plot in plots)}"
            f"<p><small>{html(self._basis())}</small></p>"
        )
