"""Finds an example: in a line that a game supplies, in random games, or in built positions."""

from collections.abc import Mapping
from contextlib import suppress
from math import inf
from typing import Any

from tabletop_widgets.engine.parts import Example, Setup
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.rulebook import Rule
from tabletop_widgets.text.messages import _, ngettext, pgettext
from tabletop_widgets.text.words import listed, sentences

from ..progress import progress_bar
from .built_positions import BuiltPositions
from .found import Found, Shrunk, Source
from .real_games import RealGames
from .shrinker import Shrinker, length, shrink
from .wanted import Wanted, fires

_POSITION = pgettext("what a progress bar counts", "position")
_PATIENCE = 200  # Games, for one move with all the rules, once a turn of several has had them.
_FEWEST_TRIES = 1000  # Built positions, however few games are asked for.
_COMPARED = 12  # Games, for the simplest case to shrink.
_MOVES_MEASURED = 2  # For each of `games`, before the search for the most turns to built positions.


class Search:
    """Its records stand just after the move of interest, until `example` rewinds one."""

    def __init__(
        self,
        kind: type[AnyEngine],
        wanted: Wanted,
        options: Mapping[str, Any],
        seed: int,
        games: int,
        progress: bool = False,
        smallest: bool = False,
    ) -> None:
        if smallest and any(rule.id == kind.turn_rule for rule in wanted.rules):
            wanted = wanted._replace(needs_a_move=True)  # Not the deal, which names who starts.
        self._smallest = smallest
        self._wanted, self._options = wanted, options
        self._seed, self._games, self._progress = seed, games, progress
        self._tries = max(games, _FEWEST_TRIES)
        known = Setup.of_kind(kind).examples
        self._hints = [known.get(rule.id, Example()) for rule in wanted.rules]
        needed = {name: value for hint in self._hints for name, value in hint.settings.items()}
        self._engine = kind(**{**needed, **options})
        self._real = RealGames(self._engine, wanted, seed)
        self._built = BuiltPositions(self._engine, wanted, seed)

    def example(self) -> tuple[Record, Found]:
        """Stopped before the move, which stays in the tree to be played."""
        record, source = self.first() if self._wanted.measure is None else self._most()
        wanted, measure = self._wanted, self._wanted.measure
        if not wanted.holds(record):
            wanted = wanted._replace(whole_turn=True)
        shrunk: Shrunk = "not asked"
        if self._smallest:
            record, shrunk = self._shrunk(record, wanted)
        value = measure(record) if measure else None
        counted = wanted if value is None else wanted.at_least(value)
        record.go_to(record.tree.head.parent or record.tree.head)
        run = self._engine, counted, self._seed, self._games, self._progress
        return record, Found(*run, source, shrunk, bool(record.faint.keys), value)

    def first(self) -> tuple[Record, Source]:
        if record := self._set_up():
            return record, "set up"
        if record := self._first_real():
            return record, "game"
        with progress_bar(self._tries, self._progress, _POSITION) as bar:
            for record, _value in self._built.hits(self._tries, bar.update):
                return record, "built"
        if self._built.true_already:
            return self._built.true_already, "built"
        raise ValueError(self._none_found(self._games))

    def _set_up(self) -> Record | None:
        for hint in self._hints:
            if hint.position is not None:
                with suppress(ValueError):  # A house rule may forbid the line.
                    given = {**hint.position, **self._options}
                    record = Record.at_position(type(self._engine), given)
                    record.take_as_given()
                    for move in hint.moves:
                        record.play(move)
                        if self._wanted.holds(record):
                            return record
        return None

    def _first_real(self) -> Record | None:
        in_a_turn, last = None, self._games
        with progress_bar(self._games, self._progress) as bar:
            for number in range(self._games):
                for record in self._real.hits(number):
                    if self._wanted.holds(record):
                        return self._simplest_from(number, record) if self._smallest else record
                    if not in_a_turn:
                        in_a_turn, last = record.copy(), number + _PATIENCE
                if number == last:
                    break
                bar.update()
        return in_a_turn

    def _simplest_from(self, first: int, best: Record) -> Record:
        """Shrinking goes by small changes, so it ends better from a case that is simple already."""
        wanted = self._wanted
        if wanted.conditions or not best.tree.head.parent:  # A condition may be slow to test.
            return best
        for number in range(first, min(self._games, first + _COMPARED)):
            for record in self._real.hits(number):
                if _simplicity(record) < _simplicity(best) and wanted.holds(record):
                    best = record.copy()
        return best

    def _most(self) -> tuple[Record, Source]:
        measure, games = self._wanted.measure, 0
        assert measure
        best, highest = self._set_up(), -inf
        source: Source = "set up"
        if best:
            highest = measure(best)
        with progress_bar(None, self._progress) as bar:
            enough = _MOVES_MEASURED * self._games
            while games < self._games and not (best and self._real.moves_followed > enough):
                for record in self._real.hits(games):
                    if (value := measure(record)) > highest or not best:
                        best, highest, source = record.copy(), value, "game"
                games += 1
                bar.update()
        with progress_bar(self._tries, self._progress, _POSITION) as bar:
            for record, value in self._built.hits(self._tries, bar.update, best):
                if value > highest or not best:
                    best, highest, source = record, value, "built"
        if not best and (best := self._built.true_already):
            source = "built"
        if not best:
            raise ValueError(self._none_found(games))
        return best, source

    def _shrunk(self, found: Record, wanted: Wanted) -> tuple[Record, Shrunk]:
        if wanted.measure:
            wanted = wanted.at_least(wanted.measure(found))
        # Or a move that has nothing to do with a condition could stand for the one that met it.
        made_true = not wanted.held_before(found)

        def holds(record: Record) -> bool:
            return wanted.holds(record) and not (made_true and wanted.held_before(record))

        with progress_bar(None, self._progress, _POSITION) as bar:
            shrinker = Shrinker(found, holds, tick=bar.update)
            record = shrinker.run()
        if record is found:
            return record, "not at all"
        return record, "fully" if shrinker.finished else "partly"

    def _none_found(self, games: int) -> str:
        rules = self._wanted.rules
        if len(rules) == 1 and not self._wanted.conditions:
            tried = ngettext(
                "No example of “{rule}” turned up in {n:,} random game.",
                "No example of “{rule}” turned up in {n:,} random games.",
                games,
                rule=rules[0].title,
            )
        elif rules and not self._wanted.conditions:
            tried = ngettext(
                "No turn with all of those rules turned up in {n:,} random game.",
                "No turn with all of those rules turned up in {n:,} random games.",
                games,
            )
        else:
            tried = ngettext(
                "No example of that turned up in {n:,} random game.",
                "No example of that turned up in {n:,} random games.",
                games,
            )
        built = ngettext(
            "Nor was there one in {n:,} built position.",
            "Nor was there one in {n:,} built positions.",
            self._built.legal,
        )
        seen = (
            [*map(self._sighting, rules)] if len(rules) + len(self._wanted.conditions) > 1 else []
        )
        advice = _(
            "It may be rare, or impossible with these settings: raise games=, or change the players"
            " or house rules."
        )
        options = self._engine.options
        settings = [
            f"{setting.name}={options[setting.name]!r}"
            for setting in self._engine.settings
            if options[setting.name] != setting.default
        ]
        used = _("The search used {settings}.", settings=listed(settings)) if settings else ""
        return sentences(tried, built, used, *seen, advice)

    def _sighting(self, rule: Rule) -> str:
        if games := self._real.games_with[rule.id]:
            return _("“{rule}” came up in {count:,} of the games.", rule=rule.title, count=games)
        if rule.id in self._built.rules_seen:
            return _("“{rule}” came up only in built positions.", rule=rule.title)
        return _("“{rule}” was not seen.", rule=rule.title)


def _goes_on(record: Record) -> bool:
    deal_number = record.engine.deal_number
    head = record.tree.head
    before = head.parent or head
    return bool(head.state.to_move) and deal_number(head.state) == deal_number(before.state)


def _simplicity(record: Record) -> tuple[bool, int]:
    return not _goes_on(record), length(record)


def show_rule(kind: type[AnyEngine], rule: Rule, games: int) -> Record:
    """The smallest example for a learner, played. It ends the round only if its case does.

    With one card each, every rule would be followed by a win and a new deal.
    """
    search = Search(kind, Wanted([rule]), {}, 0, games, smallest=True)
    found, _source = search.first()
    may_end = not _goes_on(found)

    def holds(record: Record) -> bool:
        return fires(record.engine, record.tree.head, rule) and (may_end or _goes_on(record))

    return shrink(found, holds, fewest_steps=True)
