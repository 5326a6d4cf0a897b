"""Puts a recorded move into words, for one seat's eyes."""

from typing import Any

from .powers import About
from .protocol import Seat
from .record import Record
from .steps import Moment, Step, Turn
from .tree import Node


def moments(record: Record, node: Node, seat: Seat) -> list[tuple[Moment[Any], Step]]:
    """Each step of a move. Every seat gets the same number, so that step numbers agree."""
    engine = record.engine
    narration = engine.narration
    before = engine.view(node.parent.state if node.parent else node.events[0].state, seat)
    told = []
    for event in node.events:
        last = event is node.events[-1]
        view = engine.view(node.state if last else event.state, seat)
        moment = Moment(event.kind, event.facts, before, view, record.names, node.player, last)
        if event.kind == "position":
            to_move = f"{moment.name(view.to_move)} is to move" if view.to_move else "it is over"
            sentences, ids = [f"The game is set up, and {to_move}."], [engine.turn_rule]
        else:
            sentences = [narration.tellers[event.kind](moment)]
            ids = list(narration.rules[event.kind])
        for aside in event.asides:
            if aside.only is None or seat in ("all", aside.only):
                teller = narration.tellers[aside.kind]
                sentences.append(teller(moment._replace(kind=aside.kind, facts=aside.facts)))
                ids += narration.rules[aside.kind]
        rules = tuple(engine.rulebook[rule] for rule in dict.fromkeys(ids))
        told.append((moment, Step(event.kind, " ".join(sentences), rules)))
        before = view
    return told


def move_label(record: Record, node: Node, seat: Seat) -> str:
    if node.parent is None:
        return "Set-up"
    return record.engine.public_move(record.engine.view(node.parent.state, seat), node.move)


def turn_of(record: Record, node: Node, seat: Seat = "all") -> Turn:
    steps = tuple(step for _, step in moments(record, node, seat))
    return Turn(node.turn, node.player, move_label(record, node, seat), steps, node.note)


def heading(record: Record, node: Node, seat: Seat) -> str:
    if node.player is None:
        return "Set-up"
    return f"Turn {node.turn}, {record.names[node.player - 1]}: {move_label(record, node, seat)}"


def transcript(record: Record, seat: Seat = "all") -> str:
    """The line in play with its annotations, then each other branch."""
    lines = [f"{record.engine.title}: {', '.join(record.names)}"]
    lines += filter(None, [About.of(record.engine).caveat()])
    tree = record.tree
    previous = None
    for node in [*tree.line, *(n for n in tree.root.subtree() if not tree.on_line(n))]:
        if node.parent and (node.parent is not previous or tree.head is previous):
            lines += ["", f"--- Another line, after {heading(record, node.parent, seat)} ---"]
        lines += ["", heading(record, node, seat)]
        lines += [f"  {step!r}" for step in turn_of(record, node, seat).steps]
        lines += [f"  Note: {line}" for line in node.note.splitlines()]
        previous = node
    return "\n".join(lines) + "\n"
