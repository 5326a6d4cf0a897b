"""An exported demo holds no rules, so each answer to its questions is played beforehand.

js/offline/demo-walker.js gives the replies.
"""

from functools import partial
from itertools import islice

from tabletop_widgets import limits
from tabletop_widgets.analysis.odds.side_lines import telling
from tabletop_widgets.engine.parts import Board
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.session import wire
from tabletop_widgets.session.command import replying
from tabletop_widgets.session.commands.playing import Play
from tabletop_widgets.session.connection import Connection
from tabletop_widgets.session.demo import Demo
from tabletop_widgets.session.selections import every_selection
from tabletop_widgets.text.messages import _


def questions_in(demo: Demo) -> list[Node]:
    """Those that its seat can answer."""
    asked = (node for node in demo.script if node.note.ask and node.state.to_move)
    return [node for node in asked if demo.seat in ("all", node.state.to_move)]


def _too_many() -> ValueError:
    return ValueError(
        _(
            "A page holds at most {questions} questions, with {selections:,} ways to pick cards at"
            " each. Ask fewer, or where the hands are smaller.",
            questions=limits.EXPORTED_QUESTIONS,
            selections=limits.ANSWER_SELECTIONS,
        )
    )


def add_answers(demo: Demo, branches: bool) -> None:
    """Every legal one becomes a side line, unless it would show the seat a secret."""
    record, asked, tried = demo.record, questions_in(demo), list[Node]()
    if len(asked) > limits.EXPORTED_QUESTIONS:
        raise _too_many()
    for node in asked:
        new = [move for move in record.legal_moves(node.state) if not node.child(move)]
        tried += [record.play(move, node) for move in new]
    demo.return_to_script()
    secret = set() if branches else telling(record, demo.seat)
    for node in tried:
        if node.id in secret:
            record.drop(node)


def _play(viewer: Connection, node: Node, command: Play, led_to: wire.Said) -> wire.Reply | None:
    move = viewer.session.record.check(command.meant(viewer), node.state)
    if child := node.child(move):
        led_to["to"] = child.id
        return None
    return {"notice": _("That is allowed, but playing it here would show a hidden card.")}


def prepared_question(viewer: Connection, node: Node) -> wire.DemoQuestion:
    frames, session = viewer.frames(), viewer.session
    scene, deeds, offers = frames.scene(node), dict[str, wire.Said](), dict[str, wire.Offer]()
    play = partial(Play, game=session.number, node=node.id, head=session.record.tree.head.id)
    commands = {f"move {move}": play(move=move) for _label, move in scene.buttons}
    hand_of = Board.of(session.record.engine).hand_of
    selections = [*islice(every_selection(scene, hand_of), limits.ANSWER_SELECTIONS + 1)]
    if len(selections) > limits.ANSWER_SELECTIONS:
        raise _too_many()
    for key, picks in selections:
        commands[f"play {key}"], offers[key] = play(picks=picks), frames.offer(node, picks)
        offers[key].pop("talk", None)
    for key, command in commands.items():
        deeds[key] = {}
        if reply := replying(partial(_play, viewer, node, command, deeds[key])):
            deeds[key]["reply"] = reply
    return {"deeds": deeds, "offers": offers}
