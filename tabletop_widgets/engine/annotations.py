"""Puts a recorded move into words, for one seat's eyes."""

from typing import Any

from tabletop_widgets.text.messages import _, in_words, pgettext
from tabletop_widgets.text.words import joined, sentences, with_commas
from tabletop_widgets.text.you import or_you

from .filled_in import FILLED, Filling
from .filled_in_words import step_remark
from .parts import Words
from .protocol import Seat
from .record import Record
from .steps import Moment, Step, Turn
from .trace import Trace
from .tree import Node

_SET_UP = pgettext("the start of a game, before any move", "Set-up")


def _set_up(moment: Moment[Any]) -> str:
    if player := moment.view.to_move:
        return or_you(
            _("The game is set up, and {who} is to move.", who=moment.name(player)),
            who=_("Everything is set up, and it is your turn."),
        )
    return _("The game is set up, and it is over.")


def _own_steps(record: Record, node: Node) -> int:
    """How many steps are the move's own. The rest are those of the deal that follows it."""
    engine, parent = record.engine, node.parent
    if parent is None:
        return 0
    if engine.deal_number(parent.state) == engine.deal_number(node.state):
        return len(node.events)
    engine.apply(parent.state, node.move, trace := Trace())
    return len(trace.events)


def _turn_before(record: Record, node: Node) -> list[Node]:
    """The moves of the same turn that lead to a choice in mid-turn."""
    found: list[Node] = []
    while node.parent and node.parent.parent and record.engine.mid_turn(node.parent.state):
        node = node.parent
        found.insert(0, node)
    return found


def numbered(record: Record, node: Node, seat: Seat) -> list[Moment[Any]]:
    """A move's steps, counted from 1 through its whole turn, and alike for every seat."""
    engine, names = record.engine, record.names
    turn: list[Moment[Any]] = []
    for move in (*_turn_before(record, node), node):
        before = engine.view(move.parent.state if move.parent else move.events[0].state, seat)
        steps, own = [], _own_steps(record, move)
        for n, event in enumerate(move.events):
            last = event is move.events[-1]
            view = engine.view(move.state if last else event.state, seat)
            moment = Moment(event.kind, event.facts, before, view, names, move.player, last)
            if n < own:
                turn.append(moment._replace(number=len(turn) + 1))
                moment = turn[-1]._replace(earlier=(*turn[:-1],))
            else:
                turn = []
            steps.append(moment)
            before = view
    return steps


def line_numbers(record: Record, node: Node) -> list[int]:
    return [moment.number for moment in numbered(record, node, "spectator")]


def moments(record: Record, node: Node, seat: Seat) -> list[tuple[Moment[Any], Step]]:
    """Each step of a move. Every seat gets the same number, so that step numbers agree."""
    engine = record.engine
    narration = engine.narration
    told = []
    # A move that is only supposed is in no tree, and says nothing of filled pieces.
    filled = record.filled_in.pieces and record.tree.nodes.get(node.id) is node
    for n, moment in enumerate(numbered(record, node, seat)):
        event, view = node.events[n], moment.view
        if event.kind == "position":
            said, ids = [_set_up(moment)], [engine.turn_rule]
        else:
            said = [narration.tellers[event.kind](moment)]
            ids = list(narration.rules[event.kind])
        for aside in event.asides:
            if aside.only is None or seat in ("all", aside.only):
                teller = narration.tellers[aside.kind]
                said.append(teller(moment._replace(kind=aside.kind, facts=aside.facts)))
                ids += narration.rules[aside.kind]
        if filled:
            standing = record.filled_in.steps(node)[n]
            said.append(step_remark(record, standing, view, seat, set_up=not node.parent))
            in_sight = Filling.of(engine).seen(standing.present, view)
            moment = moment._replace(facts={**event.facts, FILLED: in_sight})
        rules = tuple(engine.rulebook[rule] for rule in dict.fromkeys(ids))
        told.append((moment, Step(event.kind, sentences(*said), rules)))
    return told


def move_label(record: Record, node: Node, seat: Seat) -> str:
    if node.parent is None:
        return _SET_UP
    return record.engine.public_move(record.engine.view(node.parent.state, seat), node.move)


def turn_of(record: Record, node: Node, seat: Seat = "all") -> Turn:
    """A move as a program gets it, in plain English."""
    steps = [Step(s.kind, str(s.text), s.rules) for _moment, s in moments(record, node, seat)]
    move = str(move_label(record, node, seat))
    return Turn(node.turn, node.player, move, (*steps,), str(node.note.text))


def heading(record: Record, node: Node, seat: Seat) -> str:
    if node.player is None:
        return _SET_UP
    who, move = record.names[node.player - 1], move_label(record, node, seat)
    return _("Turn {number}, {who}: {move}", number=node.turn, who=who, move=move)


def step_line(step: Step) -> str:
    """A step's sentence, then the ids of its rules."""
    return joined(" ", [step.text, f"[{', '.join(rule.id for rule in step.rules)}]"])


def transcript(record: Record, seat: Seat = "all") -> str:
    """The line in play with its annotations, then each other branch."""
    lines: list[str] = [
        _("{game}: {players}", game=record.engine.title, players=with_commas(record.names))
    ]
    lines += filter(None, [Words.of(record.engine).caveat()])
    tree = record.tree
    previous = None
    for node in [*tree.line, *(n for n in tree.root.subtree() if not tree.on_line(n))]:
        if node.parent and (node.parent is not previous or tree.head is previous):
            fork = heading(record, node.parent, seat)
            lines += ["", _("--- Another line, after {turn} ---", turn=fork)]
        told = [step_line(step) for _moment, step in moments(record, node, seat)]
        told += [_("Note: {text}", text=line) for line in in_words(node.note.text).splitlines()]
        lines += ["", joined("\n  ", [heading(record, node, seat), *told])]
        previous = node
    return joined("\n", [*lines, ""])
