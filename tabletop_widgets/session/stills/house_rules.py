"""The same moves under two sets of house rules, side by side."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, repeat, starmap
from typing import Any, NamedTuple

from tabletop_widgets.analysis.odds.supposed_moves import breaks, same_move_redealt, supposed_line
from tabletop_widgets.drawing.picture import scene_image
from tabletop_widgets.engine.annotations import line_numbers, moments
from tabletop_widgets.engine.filled_in_words import explain
from tabletop_widgets.engine.parts import Words
from tabletop_widgets.engine.protocol import AnyEngine, Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.steps import IllegalMove, Refusal, Step
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import _, in_words
from tabletop_widgets.text.words import either
from tabletop_widgets.text.you import or_you

from .still import Still, scene_at


def _engine_with(record: Record, state: Any, changes: Mapping[str, Any]) -> AnyEngine:
    """The engine with other house rules, if the position can come up under them."""
    ours = record.engine
    other = type(ours)(**{**ours.options, **changes})
    if other.piles() != ours.piles() or other.players != ours.players:
        raise ValueError(_("That setting changes the cards in play, so no position fits both."))
    other.position(ours.to_dict(state), record.deal(1))
    return other


def _play(record: Record, moves: Sequence[object]) -> Refusal | None:
    for move in moves:
        try:
            record.play(move)
        except IllegalMove as error:
            explain(error, record, move)
            return error.refusal
    return None


def _told(
    record: Record, refusal: Refusal | None, other: Record, moves: Sequence[object], seat: Seat
) -> Iterator[Step | Refusal | str]:
    """What happened on one side, as a seat may be told it."""
    engine, made = record.engine, record.tree.head.depth
    for node in record.tree.line[1:]:
        yield from (step for _moment, step in moments(record, node, seat))
    view = engine.view(record.state, seat)
    if refusal is None:
        if view.legal_moves:
            yield from _may_play(record, view)
        return
    actor = record.speaker_of(moves[made]) or record.state.to_move
    if not record.state.to_move or seat in ("all", actor):
        yield refusal
    elif other.tree.head.depth > made:
        # The other side has shown the move, so the house rule alone stands in its way.
        yield Refusal(breaks(engine, refusal.rule), refusal.rule)
    else:
        # The refusal's words, and even its rule, could tell what they hold.
        text = or_you(
            _("{name} cannot make that move here.", name=record.names[actor - 1]),
            name=_("You cannot make that move here."),
        )
        yield Refusal(text, engine.rulebook[engine.turn_rule])


def _may_play(record: Record, view: Any) -> Iterator[str]:
    names = Words.of(record.engine)
    moves = [names.move_name(move, record.names) for move in view.legal_moves]
    name = record.names[view.to_move - 1]
    if len(moves) > 12:
        yield or_you(
            _("{name} has {count} moves to choose from.", name=name, count=len(moves)),
            name=_("You have {count} moves to choose from."),
        )
    else:
        yield or_you(
            _("{name} may play {moves}.", name=name, moves=either(moves)),
            name=_("You may play {moves}."),
        )


def _item(line: Step | Refusal | str, number: int) -> str:
    marker = f'value="{number}"' if number else 'style="list-style-type:disc"'
    return f"<li {marker}>{html(line if isinstance(line, str) else line.text)}</li>"


def two_columns(
    record: Record,
    state: Any,
    moves: Sequence[object],
    other: AnyEngine,
    titles: Sequence[str],
    seat: Seat,
) -> Still:
    forks = [record.fork(state, engine) for engine in (record.engine, other)]
    refusals = [_play(fork, moves) for fork in forks]
    text, cells, endings = [], "", []
    for fork, refusal, twin, title in zip(forks, refusals, forks[::-1], titles, strict=True):
        scene = scene_at(fork, seat, -1)[0]
        lines = [*_told(fork, refusal, twin, moves, seat)] or [scene.prompt]
        told = " ".join(x if isinstance(x, str) else repr(x) for x in lines)
        text.append(f"{title}: {told}")
        endings.append((told, scene.description))
        # The steps carry the numbers of the picture's arrows.
        numbers = [n for node in fork.tree.line[1:] for n in line_numbers(fork, node)]
        items = "".join(starmap(_item, zip(lines, chain(numbers, repeat(0)), strict=False)))
        cells += (
            '<td style="vertical-align:top;text-align:left;width:50%">'
            f"<p><strong>{html(title)}</strong></p>{scene_image(scene)}<ol>{items}</ol></td>"
        )
    table = f'<table style="table-layout:fixed;width:100%"><tr>{cells}</tr></table>'
    if endings[0] == endings[1]:
        same = _("Both sides come out the same here.")
        return Still("\n".join([*text, in_words(same)]), f"<p>{html(same)}</p>{table}")
    return Still("\n".join(text), table)


def _as_supposed(page: Still) -> Still:
    supposed = _("Cards that this seat has not seen are supposed here, and are not the real ones.")
    return Still(f"{in_words(supposed)}\n{page.text}", f"<p>{html(supposed)}</p>{page.html}")


def side_by_side(
    record: Record, moves: Sequence[object], changes: Mapping[str, Any], seat: Seat
) -> Still:
    """For Python, where house rules go by their keywords."""
    if not changes:
        names = either(setting.name for setting in record.engine.settings)
        raise ValueError(
            _("Name a house rule to compare with: {names}.", names=names)
            if names
            else _("This game has no house rule to compare with.")
        )
    other = _engine_with(record, record.state, changes)
    if other.options == record.engine.options:  # Then the other side has the defaults.
        usual = {s.name: s.default for s in other.settings if s.name in changes}
        with suppress(ValueError):
            other = _engine_with(record, record.state, usual)
    titles = [
        ", ".join(f"{name}={engine.options.get(name)!r}" for name in changes)
        for engine in (record.engine, other)
    ]
    if seat == "all" or not (moves and record.state.to_move):
        return two_columns(record, record.state, moves, other, titles, seat)
    # On the real deal, a move would show a card by being allowed, or by turning it over.
    lines = (supposed_line(record, seat, engine, moves) for engine in (record.engine, other))
    line = max(lines, key=lambda line: line.tree.head.depth)
    start = line.fork(line.tree.root.state, record.engine)
    return _as_supposed(two_columns(start, start.state, moves, other, titles, seat))


class Alternative(NamedTuple):
    """A move of the game, and one house rule changed."""

    record: Record
    node: Node
    other: AnyEngine
    usual: str
    label: str

    def shown_to(self, seat: Seat) -> Still:
        # On the real cards, another reading could turn one over, or refuse a pass and show a hand.
        secret = seat != "all" and self.node.parent
        twin = same_move_redealt(self.record, self.node, seat) if secret else None
        record, node = (twin, twin.tree.head) if twin else (self.record, self.node)
        state, moves = (node.parent.state, [node.move]) if node.parent else (node.state, [])
        page = two_columns(record, state, moves, self.other, (self.usual, self.label), seat)
        return _as_supposed(page) if twin else page


def alternatives(record: Record, node: Node) -> dict[str, Alternative]:
    found = {}
    for setting in Words.of(record.engine).settings_in_force():
        now = record.engine.options[setting.name]
        for choice in (choice for choice in setting.choices if choice != now):
            with suppress(ValueError):
                other = _engine_with(record, (node.parent or node).state, {setting.name: choice})
                usual, label = (
                    _("{setting}: {value}", setting=setting.label, value=setting.name_of(value))
                    for value in (now, choice)
                )
                found[f"{setting.name}={choice}"] = Alternative(record, node, other, usual, label)
    return found
