"""Finds real games in which a rule fires or a condition holds."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from tabletop_widgets import limits
from tabletop_widgets.engine.chance import bot_rng, game_seed
from tabletop_widgets.engine.parts import Example, Setup
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.rulebook import Rule
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.text.messages import _, ngettext
from tabletop_widgets.text.words import sentences

from .coach.bots import chooser
from .selfplay import play_out


def fires(engine: AnyEngine, node: Node, rule: Rule) -> bool:
    kinds = [kind for e in node.events for kind in (e.kind, *(aside.kind for aside in e.asides))]
    return not engine.narration.kinds.get(rule.id, set()).isdisjoint(kinds)


def _random_game(engine: AnyEngine, seed: int) -> Iterator[Record]:
    """One record, yielded after the deal and again after each move."""
    record, rng, choose = Record(engine, seed), bot_rng(seed, 0), chooser(engine, "random")
    yield record
    while record.state.to_move and record.tree.head.depth < limits.BOT_MOVES:
        record.play(choose(record.state, rng))
        yield record


def _rewound(record: Record) -> Record:
    """Stop before the last move, which stays in the tree to be played."""
    record.go_to(record.tree.head.parent or record.tree.head)
    return record


def find_rule(
    kind: type[AnyEngine], name: str | Rule, seed: int, games: int, options: Mapping[str, Any]
) -> Record:
    rule = kind.rulebook[name]
    example = Setup.of_kind(kind).examples.get(rule.id, Example())
    if example.position is not None:
        record = Record.at_position(kind, {**example.position, **options})
        record.take_as_given()
        for move in example.moves:
            if fires(record.engine, record.play(move), rule):
                return _rewound(record)
    engine = kind(**{**example.settings, **options})
    kinds = engine.narration.kinds.get(rule.id, set())
    for number in range(games):
        # Most games lack a rare rule, and an untold game is far cheaper to check.
        if not kinds.isdisjoint(play_out(engine, game_seed(seed, number)).fired):
            for record in _random_game(engine, game_seed(seed, number)):
                if fires(engine, record.tree.head, rule):
                    return _rewound(record)
    raise _none_found(
        ngettext(
            "No example of “{rule}” turned up in {n:,} random game.",
            "No example of “{rule}” turned up in {n:,} random games.",
            games,
            rule=rule.title,
        )
    )


def find_where(engine: AnyEngine, holds: Callable[[Record], bool], seed: int, games: int) -> Record:
    for number in range(games):
        for record in _random_game(engine, game_seed(seed, number)):
            if record.tree.head.parent and holds(record):
                return _rewound(record)
    raise _none_found(
        ngettext(
            "No example of that turned up in {n:,} random game.",
            "No example of that turned up in {n:,} random games.",
            games,
        )
    )


def _none_found(said: str) -> ValueError:
    advice = _(
        "It may be rare, or impossible with these settings: raise games=, or change the players"
        " or house rules."
    )
    return ValueError(sentences(said, advice))
