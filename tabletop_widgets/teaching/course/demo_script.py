"""The moves and notes of a demo that comes with a game."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tabletop_widgets.engine.notes import Note
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.write_note import write_note
from tabletop_widgets.game import Game, game_of


class DemoScript(NamedTuple):
    position: Mapping[str, Any]
    opening: Note
    moves: Sequence[tuple[str, Note]]
    # What a class may well answer instead, each after so many of the moves.
    other_answers: Sequence[tuple[int, str, Note]]

    def played(self, kind: type[AnyEngine]) -> Record:
        record = Record.at_position(kind, self.position)
        record.take_as_given()
        line = [record.tree.root, *(record.play(move) for move, _note in self.moves)]
        for node, (_move, note) in zip(line, [("", self.opening), *self.moves], strict=True):
            write_note(record, node, *note)
        for depth, move, note in self.other_answers:
            write_note(record, record.play(move, line[depth]), *note)
        record.go_to(line[-1])
        return record

    def game(self, kind: type[AnyEngine]) -> Game:
        return game_of(self.played(kind))
