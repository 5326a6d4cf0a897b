"""Moves that a seat asks about, judged by no card that the seat has not seen."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from tabletop_widgets.engine.parts import Words
from tabletop_widgets.engine.protocol import AnyEngine, Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.rulebook import Rule
from tabletop_widgets.engine.steps import IllegalMove, Refusal
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.text.messages import _, reason
from tabletop_widgets.text.words import sentences
from tabletop_widgets.text.you import or_you

from .redeals import SAMPLES, Deals, dealing_rng, deals_at, redealer


def breaks(engine: AnyEngine, rule: Rule) -> str:
    worded = {rule.id: rule.text for rule in Words.of(engine).rules_in_force()}
    return _("That move breaks this rule: {rule}", rule=worded.get(rule.id, rule.text))


def sees_hand(record: Record, seat: Seat, move: object) -> bool:
    """Whether a seat sees the cards by which a move at the head is judged."""
    mover = record.state.to_move
    return not mover or seat in ("all", record.speaker_of(move) or mover)


def possible_move(record: Record, deals: Deals, move: object) -> str:
    """The notation of a move that some deal allows at the head. Raises IllegalMove."""
    if sees_hand(record, deals.seat, move):
        return record.check(move, record.state)
    engine, player = record.engine, record.speaker_of(move) or record.state.to_move
    rule = turn_rule = engine.rulebook[engine.turn_rule]
    try:
        notation = engine.parse(move)
    except ValueError as error:
        raise IllegalMove(Refusal(reason(error), rule)) from None
    text: str = _("By what this seat has seen, the player cannot hold that card.")
    for state in deals.supposing(player, notation):
        try:
            return record.check(move, state)
        except IllegalMove as error:
            # Its own words would list the cards of a hand that is only supposed.
            rule = error.rule
            text = or_you(
                _("{name} cannot make that move here.", name=record.names[player - 1]),
                name=_("You cannot make that move here."),
            )
    raise IllegalMove(
        Refusal(sentences(text, "" if rule == turn_rule else breaks(engine, rule)), rule)
    )


def _twins(line: Record, seat: Seat) -> Iterator[Record]:
    """The line itself, and then redeals of it."""
    yield line
    start = line.fork(line.tree.root.state)
    whole, from_start = redealer(line, seat), redealer(start, seat)
    for seed in range(SAMPLES):
        twin = whole(seed)
        if twin.tree.head.depth < line.tree.head.depth:  # A kit game's redeals have no moves.
            twin = from_start(seed)
            try:
                for node in line.tree.line[1:]:
                    twin.push(node.move)
            except IllegalMove:
                continue
        yield twin


def _allows(record: Record, move: object) -> bool:
    with suppress(IllegalMove):
        return bool(record.check(move, record.state))
    return False


def supposed_line(record: Record, seat: Seat, engine: AnyEngine, moves: Sequence[object]) -> Record:
    """From the head, as many of the moves as can be made, with unseen cards dealt to allow them."""
    redealt = redealer(record, seat)(0)
    line = redealt.fork(redealt.state, engine)
    for move in moves:
        try:
            possible_move(line, deals_at(engine, line.tree.head, seat), move)
        except IllegalMove:
            break
        twin = next((twin for twin in _twins(line, seat) if _allows(twin, move)), None)
        if twin is None:
            break
        line = twin
        line.play(move)
    return line


def same_move_redealt(record: Record, node: Node, seat: Seat) -> Record:
    """A game of that one move, with other cards wherever the seat had seen none by its end."""
    assert node.parent
    engine, line = record.engine, record.fork(node.parent.state)
    if deals_at(engine, line.tree.root, seat).retold(dealing_rng(0)):
        line.push(node.move)
        return redealer(line, seat)(0)
    # A kit game cannot work back from a move, so it is dealt until one looks the same.
    before, after = (engine.view(one.state, seat) for one in (node.parent, node))
    looks, redeal = engine.public_move(before, node.move), redealer(line, seat)
    nearest = None
    for twin in map(redeal, range(SAMPLES)):
        allowed = [node.move] if record.talk.speaker(node.move) else twin.legal_moves(twin.state)
        move = next((move for move in allowed if engine.public_move(before, move) == looks), None)
        if move is not None and _allows(twin, move):
            twin.push(move)
            if engine.view(twin.state, seat) == after:
                return twin
            nearest = nearest or twin  # No deal will match a move that ends in a shuffle.
    if nearest is None:
        raise ValueError(_("To compare this move, look with all cards open."))
    return nearest
