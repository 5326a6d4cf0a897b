"""Python that rebuilds a game: where it began, for the table, or all of it, for `to_python`."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from keyword import iskeyword
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from tabletop_widgets.engine.chance import shuffle_piles
from tabletop_widgets.engine.filled_in import Filling
from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record, read_names
from tabletop_widgets.engine.registry import game_class
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.text.messages import _, in_words, reason
from tabletop_widgets.text.words import sentences

_WIDTH = 88
# A table asks for its line of Python with every update.
_FIRST_LINES: WeakKeyDictionary[Record, str] = WeakKeyDictionary()


class Source(str):
    """Python, which a notebook shows as lines and not as one quoted string."""

    __slots__ = ()

    def __repr__(self) -> str:
        return str(self)


class _Start(NamedTuple):
    """A call that makes a game, and the node of the record that it stands for."""

    node: Node
    is_position: bool
    keywords: dict[str, Any]

    def function(self, record: Record) -> str:
        return f"{game_class(type(record.engine)).__name__}{'.position' * self.is_position}"

    def arguments(self) -> list[str]:
        return [
            f"{key}={value!r}"
            if key.isidentifier() and not iskeyword(key)
            else f"**{ {key: value}!r}"
            for key, value in self.keywords.items()
        ]


def _settings(record: Record) -> dict[str, Any]:
    usual = {setting.name: setting.default for setting in record.engine.settings}
    options = record.engine.options.items()
    return {key: value for key, value in options if key not in usual or value != usual[key]}


def _names(record: Record) -> dict[str, Any]:
    usual = record.names == read_names(None, record.engine.players)
    return {} if usual else {"names": [*record.names]}


def _needed(record: Record, state: Any) -> dict[str, Any]:
    """The keywords of a position, less each that goes without saying."""
    engine = record.engine
    piles, whole = shuffle_piles(engine.piles(), record.seed, 1), engine.to_dict(state)
    needed = dict(whole)
    # Of two keywords that follow from each other, the one tried later stays.
    for key in sorted(whole, key=lambda key: key == "to_move"):
        fewer = {other: value for other, value in needed.items() if other != key}
        with suppress(ValueError):
            made = engine.position(fewer, piles)
            if engine.to_dict(made) == whole and not Filling.of(engine).left_out(fewer, made):
                needed = fewer
    return needed


def _position(record: Record, node: Node) -> _Start:
    seed = {"seed": record.seed} if record.seed else {}
    keywords = _needed(record, node.state) | _settings(record) | seed | _names(record)
    return _Start(node, True, keywords)


def _beginning(record: Record) -> _Start:
    if record.from_position:
        return _position(record, record.tree.root)
    keywords = _settings(record) | {"seed": record.seed} | _names(record)
    return _Start(record.tree.root, False, keywords)


def _starts(record: Record, line: Sequence[Node]) -> Iterator[_Start]:
    """The earliest first. Later ones are for deals that the seed does not give, as in a redeal."""
    yield _beginning(record)
    number = record.engine.deal_number
    dealt = [node for last, node in pairwise(line) if number(last.state) != number(node.state)]
    for node in dict.fromkeys([line[0], *dealt, line[-1]]):
        yield _position(record, node)


def _replayed(record: Record, start: _Start, moves: Sequence[str]) -> Record:
    given = {key: value for key, value in start.keywords.items() if key != "names"}
    if start.is_position:
        twin = Record.at_position(type(record.engine), given, record.names)
    else:
        twin = Record(record.engine, record.seed, record.names)
    for move in moves:
        twin.push(move)
    return twin


def _known(record: Record) -> list[str]:
    seats: list[Seat] = [*range(1, record.engine.players + 1), "spectator"]
    return [repr(record.engine.view(record.state, seat)) for seat in seats]


def _rebuilding(record: Record) -> tuple[_Start, Record]:
    """The first start that really leads to the position, and the game that it makes."""
    line, problem = record.tree.line, ""
    for start in _starts(record, line):
        moves = [node.move for node in line[start.node.depth + 1 :]]
        try:
            twin = _replayed(record, start, moves)
        except ValueError as error:
            problem = reason(error)
            continue
        if twin.to_dict() == record.to_dict():
            return start, twin
    raise ValueError(sentences(_("This position cannot be written as Python."), problem))


def _call(opening: str, arguments: Sequence[str], *, packed: bool = False) -> str:
    """On one line if it fits; otherwise a line for each argument, or `packed` lines."""
    if len(flat := f"{opening}({', '.join(arguments)})") <= _WIDTH:
        return flat
    lines: list[str] = []
    for argument in arguments:
        if packed and lines and len(lines[-1]) + len(argument) + 2 <= _WIDTH:
            lines[-1] += f" {argument},"
        else:
            lines.append(f"    {argument},")
    return "\n".join([f"{opening}(", *lines, ")"])


def import_in_python(record: Record) -> str:
    """The line that a fresh kernel needs first. A game that no module offers gets none."""
    game = game_class(type(record.engine))
    module = (
        "tabletop_widgets" if game.__module__.startswith("tabletop_widgets.") else game.__module__
    )
    offered = module != "__main__" and hasattr(sys.modules.get(module), game.__name__)
    return f"from {module} import {game.__name__}\n" if offered else ""


def start_in_python(record: Record) -> str:
    """One line that rebuilds where a game began, leaving out what goes without saying."""
    if record not in _FIRST_LINES:
        start = _beginning(record)
        _FIRST_LINES[record] = f"{start.function(record)}({', '.join(start.arguments())})"
    return _FIRST_LINES[record]


def source_of(record: Record) -> str:
    return import_in_python(record) + start_in_python(record)


def _walk(record: Record, start: Node) -> Iterator[Node | None]:
    """The moves to play, with None for an undo: the line, its next move, and lines with notes."""
    head, wanted = record.tree.head, set(record.tree.line)
    noted = (node for node in start.subtree() if node.note)
    for node in (head.onward(), *noted):
        while node and node not in wanted:
            wanted.add(node)
            node = node.parent
    waiting: list[Node | None] = [start]
    while waiting:
        if (here := waiting.pop()) is not start:
            yield here
        if here:
            waiting += [] if record.tree.on_line(here) else [None]
            # The move by which play goes on must be played last.
            below = [child for child in reversed(here.children) if child in wanted]
            waiting += sorted(below, key=lambda child: child is not here.onward())


def _note_lines(node: Node) -> list[str]:
    text, marks, ask = node.note
    arguments = [repr(in_words(text)), *[f"marks={[*marks]!r}"] * bool(marks), *["ask=True"] * ask]
    return [_call("game.note", arguments)] if node.note else []


def _play_lines(record: Record, start: Node) -> list[str]:
    lines, moves = _note_lines(start), list[str]()
    for node, following in pairwise([*_walk(record, start), None]):
        if not node:
            lines.append("game.undo()")
            continue
        moves.append(repr(node.move))
        if node.note or not following:
            lines += [_call("game = game.after", moves, packed=True), *_note_lines(node)]
            moves = []
    if onward := record.tree.head.onward():
        lines[-1] += f"  # game.next_move == {onward.move!r}"
    return lines


def game_in_python(record: Record) -> Source:
    """Moves are played again, since what each seat knows comes from them."""
    record = record.copy()
    start, twin = _rebuilding(record)
    lines = [_call(f"game = {start.function(record)}", start.arguments())]
    if _known(twin) != _known(record):
        lost = _("What the players remembered from before this position is left out.")
        lines.insert(0, f"# {in_words(lost)}")
    lines += _play_lines(record, start.node)
    imported = import_in_python(record)
    return Source("\n".join([imported, *lines] if imported else lines))
