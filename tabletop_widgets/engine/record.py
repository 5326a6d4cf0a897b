"""A game in progress: an engine, its deals and its move tree, safe to share between threads."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from threading import RLock
from typing import Any, NamedTuple

from .. import limits
from ..text.messages import _, ngettext, reason
from ..text.reading import free_text, items, one_of, tidy, whole
from ..text.words import could_play, listed, sentences
from .chance import read_seed, shuffle_piles
from .powers import ActionNames, Equipment, Repetition, TableTalk
from .protocol import DEALER, AnyEngine, Piles, Seat
from .steps import IllegalMove, Refusal
from .trace import Trace
from .tree import Node, Tree


@cache
def _default_names(players: int) -> tuple[str, ...]:
    return tuple(_("Player {number}", number=n) for n in range(1, players + 1))


def _read_name(name: object, number: int, default: str) -> str:
    what = _("The name of player {number}", number=number)
    text = free_text("" if name is None else name, what, limits.NAME_CHARS)
    # A file holds the default in English, and each viewer should get it in their own language.
    return default if text in ("", default) else text


def read_names(names: object, players: int) -> tuple[str, ...]:
    defaults = _default_names(players)
    if names is None:
        return defaults
    given = items(names, "names")
    if len(given) != players:
        raise ValueError(
            _("names must list {players} players, not {given}.", players=players, given=len(given))
        )
    return tuple(_read_name(name, n, defaults[n - 1]) for n, name in enumerate(given, 1))


def read_seat(seat: object, players: int) -> Seat:
    if seat is None:
        return "all"
    if isinstance(seat, str):
        seat = tidy(seat).removeprefix("player").strip()
        if not seat.isdecimal():
            seats: list[Seat] = [*range(1, players + 1), "all", "spectator"]
            return one_of(seat, "seat", seats)
    return whole(seat, "seat", 1, players)


def _saved_size(note: str) -> int:
    return len(json.dumps(note)) if note else 0


class SeatPlan(NamedTuple):
    """Who sat where when a game was last on a table: whose eyes, and each seat's bot by name."""

    seat: Seat
    bots: tuple[str | None, ...]  # None is a person.
    hot_seat: bool


class Record:
    def __init__(
        self,
        engine: AnyEngine,
        seed: object = None,
        names: object = None,
        state: Any = None,
        deals: Mapping[int, Piles] | None = None,
    ) -> None:
        self.engine = engine
        self.talk, self.repetition = TableTalk.of(engine), Repetition.of(engine)
        self.seed = read_seed(seed)
        self.names = read_names(names, engine.players)
        self.deals = dict(deals or {})
        self.from_position = state is not None
        self._room_for_notes = 0  # At least. It is counted afresh when it seems to run out.
        self.seat_plan: SeatPlan | None = None
        self.listeners: list[Callable[[], None]] = []
        # Widget messages can arrive on another thread while a cell runs.
        self.lock = RLock()
        self._changing = False
        trace = Trace()
        if state is None:
            state = self._dealt(engine.start(), trace)
        elif trace.fires("position"):
            trace.step(state)
        self.tree = Tree(
            Node(None, "", None, 0, state, trace.events, self.repetition.fingerprint(state))
        )

    @classmethod
    def at_position(
        cls, kind: type[AnyEngine], given: Mapping[str, Any], names: object = None
    ) -> "Record":
        rest = dict(given)
        seed = read_seed(rest.pop("seed", 0))
        engine, position = Equipment.of_kind(kind).for_position(kind, rest)
        state = engine.position(position, shuffle_piles(engine.piles(), seed, 1))
        return cls(engine, seed, names, state)

    @property
    def state(self) -> Any:
        return self.tree.head.state

    def to_dict(self, node: Node | None = None) -> dict[str, Any]:
        state = (node or self.tree.head).state
        options = {k: dict(v) if isinstance(v, dict) else v for k, v in self.engine.options.items()}
        shared = {"to_move": state.to_move, "winners": list(state.winners)}
        return {**self.engine.to_dict(state), **shared, **options, "seed": self.seed}

    def deal(self, number: int) -> Piles:
        if number not in self.deals:
            self.deals[number] = shuffle_piles(self.engine.piles(), self.seed, number)
        return self.deals[number]

    def _dealt(self, state: Any, trace: Trace) -> Any:
        if state.to_move != DEALER:
            return state
        return self.engine.deal(state, self.deal(self.engine.deal_number(state)), trace)

    def legal_moves(self, state: Any) -> list[str]:
        return list(self.engine.moves(state)) if state.to_move else []

    def check(self, move: object, state: Any) -> str:
        """The notation of a move that is allowed in a state. Raises IllegalMove."""
        engine, legal = self.engine, self.legal_moves(state)
        turn_rule = engine.rulebook[engine.turn_rule]
        if not legal:
            raise IllegalMove(Refusal(self._over(state), turn_rule))
        try:
            notation = engine.parse(move)
        except ValueError as error:
            text = sentences(reason(error), could_play(legal))
            raise IllegalMove(Refusal(text, turn_rule)) from None
        if notation in legal:
            reworded = isinstance(move, str) and move != notation
            if reworded and (
                mistake := ActionNames.of(engine).misnamed(state, str(move), notation)
            ):
                raise IllegalMove(mistake)
            return notation
        speaker = self.talk.speaker(notation)
        refusal = engine.refuse(engine.view(state, speaker or state.to_move), notation, self.names)
        if speaker and not refusal:
            return notation
        text = _("The rules do not offer {move} here.", move=repr(notation))
        raise IllegalMove(refusal or Refusal(sentences(text, could_play(legal)), turn_rule))

    def _over(self, state: Any) -> str:
        won = [self.names[player - 1] for player in state.winners]
        ending = ngettext(
            "The game is over, and {who} won.",
            "The game is over, and {who} won.",
            len(won),
            who=listed(won),
        )
        return sentences(
            ending if won else _("The game is over, and nobody won."),
            _("Go back a move or start a new game."),
        )

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Hold the lock, and tell the tables once when the outermost change ends."""
        with self.lock:
            outermost, self._changing = not self._changing, True
            before = (len(self.tree.journal), self.tree.head)
            try:
                yield
            finally:
                if outermost:
                    self._changing = False
                    if before != (len(self.tree.journal), self.tree.head):
                        for listener in list(self.listeners):
                            listener()

    def play(self, move: object, at: Node | None = None) -> Node:
        """Play at the head, or branch off at another node."""
        with self.changing():
            parent = at or self.tree.head
            notation = self.check(move, parent.state)
            node = next((child for child in parent.children if child.move == notation), None)
            node = node or self._grow(parent, notation)
            self.tree.go_to(node)
            return node

    def _grow(self, parent: Node, move: str) -> Node:
        if len(self.tree.nodes) > limits.MOVES:
            raise ValueError(
                _(
                    "A game holds at most {most:,} moves. Delete a branch, or go on from {code}.",
                    most=limits.MOVES,
                    code="position(**game.to_dict())",
                )
            )
        engine, trace = self.engine, Trace()
        state = self._dealt(engine.apply(parent.state, move, trace), trace)
        if not trace.events:
            raise ValueError(
                _(
                    "The engine of {game} recorded no step for {move}.",
                    game=engine.title,
                    move=repr(move),
                )
            )
        speaker = self.talk.speaker(move)
        fingerprint = None if speaker else self.repetition.fingerprint(state)
        self.tree.go_to(parent)
        if (
            fingerprint is not None
            and self.tree.fingerprints[fingerprint]
            and trace.fires("repeat")
        ):
            trace.aside()
        turn = parent.turn + (not speaker and not engine.mid_turn(parent.state))
        player = speaker or parent.state.to_move
        return self.tree.add(Node(parent, move, player, turn, state, trace.events, fingerprint))

    def go_to(self, node: Node) -> None:
        with self.changing():
            self.tree.go_to(node)

    def drop(self, node: Node) -> None:
        with self.changing():
            self.tree.drop(node)

    def set_note(self, node: Node, text: object) -> None:
        with self.changing():
            note = free_text(text, _("A note"), limits.NOTE_CHARS, lines=True)
            self._reserve(node, _saved_size(note))
            node.note = note
            self.tree.journal.append(node)

    def _reserve(self, node: Node, size: int) -> None:
        """Refuse a note now, rather than the whole game when it is saved."""
        room = self._room_for_notes
        if size > room:
            others = (other.note for other in self.tree.nodes.values() if other is not node)
            room = limits.NOTES_BYTES - sum(map(_saved_size, others))
        if size > room:
            raise ValueError(
                _(
                    "A game's notes may take up {most:g} MB in all. Shorten or remove some.",
                    most=limits.NOTES_BYTES / 10**6,
                )
            )
        self._room_for_notes = room - size

    def fork(self, state: Any, engine: AnyEngine | None = None) -> "Record":
        """A game with no history that starts at a state, and has the same deals to come."""
        return Record(engine or self.engine, self.seed, self.names, state, self.deals)

    def copy(self) -> "Record":
        with self.lock:
            twin = self.fork(self.state)
            twin.from_position = self.from_position
            twin.tree = self.tree.copy()
            return twin
