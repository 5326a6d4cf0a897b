"""The saved-game format, which docs/files.md describes."""

from collections import Counter
from typing import Any

from tabletop_widgets import limits
from tabletop_widgets.engine.chance import shuffle_piles
from tabletop_widgets.engine.filled_in import FilledIn, read_filled
from tabletop_widgets.engine.parts import Setup
from tabletop_widgets.engine.protocol import AnyEngine, Piles
from tabletop_widgets.engine.record import Record, SeatPlan, read_seat
from tabletop_widgets.engine.registry import engine_named
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.engine.write_note import write_note
from tabletop_widgets.text.messages import _, in_words, reason
from tabletop_widgets.text.reading import free_text, whole
from tabletop_widgets.text.words import quoted, sentences, shortened

from .files import (
    FilePath,
    check_replaceable,
    field,
    read_document,
    write_atomically,
    write_document,
)

FORMAT = "tabletop-widgets game"
VERSION = 4
_BOT_CHARS = 200


def save(path: FilePath, record: Record) -> None:
    check_replaceable(path, FORMAT)
    write_atomically(path, dumps(record))


def dumps(record: Record) -> str:
    with record.lock:
        engine, tree = record.engine, record.tree
        numbers = {node_id: number for number, node_id in enumerate(tree.nodes)}
        # Deals still to come are written too, so that the game goes on the same way for good.
        first = engine.deal_number(tree.root.state) if record.from_position else 1
        deals = sorted({*record.deals, *range(first, engine.most_deals + 1)})
        return write_document(
            {
                "format": FORMAT,
                "version": VERSION,
                "game": engine.name,
                "options": Setup.of(engine).saved(),
                "names": record.names,
                "seating": _seating(record, record.seat_plan) if record.seat_plan else None,
                "seed": record.seed,
                "position": _position(record) if record.from_position else None,
                "filled_in": [piece[:3] for piece in record.filled_in.pieces],
                "deals": [{"number": number, "piles": record.deal(number)} for number in deals],
                **{"note": ""} | _note(tree.root),
                "moves": [
                    {"after": numbers[node.parent.id], "move": node.move} | _note(node)
                    for node in tree.nodes.values()
                    if node.parent
                ],
                "last_played": [
                    numbers[_last_played(node).id]
                    for node in tree.nodes.values()
                    if len(node.children) > 1
                ],
                "current": numbers[tree.head.id],
            }
        )


def _note(node: Node) -> dict[str, Any]:
    """One of our own is saved in the language now spoken, for a teacher to go on from."""
    text, marks, ask = node.note
    parts = {"note": in_words(text), "marks": marks, "ask": ask}
    return {key: value for key, value in parts.items() if value}


def _read_note(record: Record, node: Node, entry: dict[str, Any]) -> None:
    if entry.keys() & {"note", "marks", "ask"}:
        marks, ask = entry.get("marks", ()), entry.get("ask", False)
        write_note(record, node, entry.get("note", ""), marks, ask)


def _position(record: Record) -> dict[str, Any]:
    """The editor can draw a position that is impossible, and such a file would never open."""
    engine = record.engine
    position = engine.to_dict(record.tree.root.state)
    try:
        engine.position(position, shuffle_piles(engine.piles(), record.seed, 1))
    except ValueError as error:
        raise ValueError(sentences(_("This game cannot be saved."), reason(error))) from None
    return position


def _last_played(fork: Node) -> Node:
    return next((node for node in fork.children if node.move == fork.left_by), fork.children[-1])


def _seating(record: Record, plan: SeatPlan) -> dict[str, Any]:
    bots = [bot and shortened(bot, _BOT_CHARS) for bot in plan.bots]
    seating = {"seat": plan.seat, "bots": bots, "hot_seat": plan.hot_seat}
    witnessed = record.witnessed.get(plan.seat, ()) if plan.seat != "all" else ()
    seen = [
        number
        for number, node in enumerate(record.tree.nodes.values())
        if node.id in witnessed and not record.tree.on_line(node)
    ]
    return seating | {"seen": seen} if seen else seating


def _from_version_1(document: dict[str, Any]) -> dict[str, Any]:
    """It had no seating. With no line named, each fork leads on towards its newest move."""
    return document | {"version": 2, "seating": None, "last_played": []}


def _from_version_2(document: dict[str, Any]) -> dict[str, Any]:
    """It did not say what a position had left out, so every card counts as given."""
    return document | {"version": 3, "filled_in": []}


def _from_version_3(document: dict[str, Any]) -> dict[str, Any]:
    """A note was text alone. It stays letter for letter, with no marks and no question."""
    return document | {"version": 4}


_MIGRATIONS = {1: _from_version_1, 2: _from_version_2, 3: _from_version_3}


def current_document(data: bytes) -> dict[str, Any]:
    """A saved game of any version as today's would hold it, not yet replayed."""
    document = read_document(data, FORMAT, VERSION)
    while document["version"] < VERSION:
        document = _MIGRATIONS[document["version"]](document)
    return document


def loads(data: bytes) -> Record:
    document = current_document(data)
    moves = field(document, "moves", list)
    if len(moves) > limits.MOVES:
        raise ValueError(
            _(
                "The file has {count:,} moves; the limit is {most:,}.",
                count=len(moves),
                most=limits.MOVES,
            )
        )
    kind = engine_named(field(document, "game", str))
    engine = Setup.of_kind(kind).from_saved(kind, field(document, "options", dict))
    deals = _deals(engine, field(document, "deals", list))
    seed, state = field(document, "seed", int), None
    if document.get("position") is not None:
        piles = shuffle_piles(engine.piles(), seed, 1)
        state = engine.position(field(document, "position", dict), piles)
    elif 1 not in deals:
        raise ValueError(_("The file has neither a position nor a first deal to start from."))
    record = Record(engine, seed, field(document, "names", list), state, deals)
    filled = read_filled(field(document, "filled_in", list), engine, state)
    record.filled_in = FilledIn(engine, filled)
    if document.get("seating") is not None:
        record.seat_plan = _seat_plan(field(document, "seating", dict), engine.players)
    nodes = [record.tree.root]
    _read_note(record, nodes[0], document)
    for number, entry in enumerate(moves, 1):
        where = _("Move {number}", number=number)
        move, after = field(entry, "move", str, where), field(entry, "after", int, where)
        try:
            nodes.append(record.play(move, nodes[whole(after, "'after'", 0, number - 1)]))
            _read_note(record, nodes[-1], entry)
        except ValueError as error:
            raise ValueError(
                _(
                    "Move {number} ({move}) fails: {problem}",
                    number=number,
                    move=quoted(move),
                    problem=reason(error),
                )
            ) from None
    if record.seat_plan and "seen" in document["seating"]:
        seen = field(document["seating"], "seen", list, _("The seating"))
        record.witnessed[record.seat_plan.seat] = {
            nodes[whole(number, "'seen'", 1, len(moves))].id for number in seen
        }
    record.go_to(nodes[0])
    _mark_last_played(nodes, field(document, "last_played", list))
    record.go_to(nodes[whole(field(document, "current", int), "'current'", 0, len(moves))])
    return record


def _seat_plan(seating: dict[str, Any], players: int) -> SeatPlan:
    where = _("The seating")
    # To read_seat, no seat means all cards open, which a damaged file must not bring about.
    kind = str if isinstance(seating.get("seat"), str) else int
    seat, bots = field(seating, "seat", kind, where), field(seating, "bots", list, where)
    if len(bots) != players:
        raise ValueError(
            _(
                "The seating must list {players} players, not {given}.",
                players=players,
                given=len(bots),
            )
        )
    names = tuple(
        None if bot is None else free_text(bot, _("A bot's name"), _BOT_CHARS) for bot in bots
    )
    if "" in names:
        raise ValueError(
            _(
                "The seating has a bot with no name. Name it, or write {code} for a person.",
                code="null",
            )
        )
    return SeatPlan(read_seat(seat, players), names, field(seating, "hot_seat", bool, where))


def _mark_last_played(nodes: list[Node], numbers: list[Any]) -> None:
    forks = set()
    for number in numbers:
        node = nodes[whole(number, "'last_played'", 1, len(nodes) - 1)]
        assert node.parent
        if node.parent in forks:
            raise ValueError(
                _(
                    "Move {number} is not the only one marked as last played at its fork.",
                    number=number,
                )
            )
        forks.add(node.parent)
        node.parent.left_by = node.move


def _deals(engine: AnyEngine, entries: list[Any]) -> dict[int, Piles]:
    deals: dict[int, Piles] = {}
    expected = {name: Counter(pile) for name, pile in engine.piles().items()}
    for entry in entries:
        given = field(entry, "number", int, _("A deal"))
        number = whole(given, _("A deal's number"), 1, limits.MOVES)
        if number in deals:
            raise ValueError(_("Deal {number} is given twice. Remove one.", number=number))
        where = _("Deal {number}", number=number)
        piles = field(entry, "piles", dict, where)
        deals[number] = {name: field(piles, name, list, where) for name in expected}
        for name, pile in deals[number].items():
            if not all(isinstance(card, str) for card in pile) or Counter(pile) != expected[name]:
                raise ValueError(
                    _(
                        "In deal {number}, {pile} is not a shuffle of the game's own.",
                        number=number,
                        pile=repr(name),
                    )
                )
    return deals
