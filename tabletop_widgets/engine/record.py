"""A game in progress: an engine, its deals and its move tree, safe to share between threads."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from threading import RLock
from typing import Any, NamedTuple, TypeVar

from tabletop_widgets import limits
from tabletop_widgets.text.messages import Message, _, name_at, ngettext, reason
from tabletop_widgets.text.reading import free_text, items, one_of, tidy, whole
from tabletop_widgets.text.words import could_play, listed, quoted, sentences
from tabletop_widgets.text.you import default_name, or_you

from .chance import read_seed, shuffle_piles
from .faint import Faint
from .filled_in import FilledIn, Filling
from .notes import Note
from .parts import Setup, TableTalk, Words
from .protocol import AnyEngine, Piles, Seat, stated_options
from .referee import Referee
from .steps import IllegalMove, Refusal, name_move
from .trace import UNTRACED
from .tree import Node, Tree

T = TypeVar("T")


@cache
def _default_names(players: int) -> tuple[str, ...]:
    return tuple(map(default_name, range(1, players + 1)))


def _read_name(name: object, number: int, default: str) -> str:
    what = _("The name of player {number}", number=number)
    text = free_text("" if name is None else name, what, limits.NAME_CHARS)
    if type(name) is Message:  # One of ours, such as a room's bot has, is translated too.
        return name
    # A file holds the default in English, and each viewer should get it in their own language.
    return default if text in ("", default) else name_at(number, text)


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
        self.seed = read_seed(seed)
        self.names = read_names(names, engine.players)
        self.referee = Referee(engine, self.seed, deals or {}, state)
        self.from_position = state is not None
        self.filled_in = FilledIn(engine)
        self.faint = Faint()
        self.advises = True  # Whether its readers could use Python to give what was filled in.
        self._room_for_notes = 0  # At least. It is counted afresh when it seems to run out.
        self.seat_plan: SeatPlan | None = None
        self.witnessed: dict[Seat, set[int]] = {}  # The ids of the moves that each was shown.
        # Whether it came from Python or a file, and so may have lines that a seat must not see.
        self.from_elsewhere = False
        self.listeners: list[Callable[[], None]] = []
        # Widget messages can arrive on another thread while a cell runs.
        self.lock = RLock()
        self._changing = False
        # The moves of the state last asked about, since a program asks and then plays one.
        self._offered: tuple[Any, Sequence[str]] = (None, ())
        self.tree = Tree(self.referee.set_up(UNTRACED), self.referee.account)

    @classmethod
    def at_position(
        cls, kind: type[AnyEngine], given: Mapping[str, Any], names: object = None
    ) -> "Record":
        rest = dict(given)
        seed = read_seed(rest.pop("seed", 0))
        engine, position = Setup.of_kind(kind).for_position(kind, rest)
        state = engine.position(position, shuffle_piles(engine.piles(), seed, 1))
        record = cls(engine, seed, names, state)
        record.filled_in = FilledIn(engine, Filling.of(engine).left_out(position, state))
        return record

    def take_as_given(self) -> None:
        """For an exercise, whose author has chosen the whole deal by setting it."""
        self.filled_in = FilledIn(self.engine)

    @property
    def state(self) -> Any:
        return self.tree.line[-1].state

    @property
    def talk(self) -> TableTalk:
        return TableTalk.of(self.engine)

    @property
    def deals(self) -> dict[int, Piles]:
        return self.referee.deals

    def to_dict(self, node: Node | None = None) -> dict[str, Any]:
        state = (node or self.tree.head).state
        options = {
            k: dict(v) if isinstance(v, dict) else v for k, v in stated_options(self.engine).items()
        }
        shared = {"to_move": state.to_move, "winners": list(state.winners)}
        return {**self.engine.to_dict(state), **shared, **options, "seed": self.seed}

    def deal(self, number: int) -> Piles:
        return self.referee.deal(number)

    def legal_moves(self, state: Any) -> list[str]:
        moves = self.engine.moves(state) if state.to_move else ()
        self._offered = state, moves
        return [*moves]

    def speaker_of(self, move: object) -> int | None:
        """Who would be talking, if what was typed is table talk."""
        try:
            return self.talk.speaker(self.engine.parse(move))
        except ValueError:
            return None

    def check(self, move: object, state: Any) -> str:
        """The notation of a move that is allowed in a state. Raises IllegalMove."""
        engine, legal = self.engine, self.legal_moves(state)
        if type(move) is str and move in legal:
            return move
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
            if reworded and (mistake := Words.of(engine).misnamed(state, str(move), notation)):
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
        ending = or_you(
            ngettext(
                "The game is over, and {who} won.",
                "The game is over, and {who} won.",
                len(won),
                who=listed(won),
            ),
            who=(
                _("The game is over, and you won."),
                _("The game is over, and you won with {who}."),
            ),
        )
        return sentences(
            ending if won else _("The game is over, and nobody won."),
            _("Go back a move or start a new game."),
        )

    def _version(self) -> object:
        return len(self.tree.journal), self.tree.head

    def _settle(self, before: object) -> None:
        self._changing = False
        if before != self._version():
            for listener in list(self.listeners):
                listener()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Hold the lock, and tell the tables once when the outermost change ends."""
        with self.lock:
            outermost, before = not self._changing, self._version()
            try:
                self._changing = True
                yield
            finally:
                if outermost:
                    self._settle(before)

    def as_one_change(self, change: Callable[..., T], *args: Any) -> T:
        """Like `changing`, for what a cell may be doing when it is interrupted.

        An interrupt can land on the way into or out of a context manager written in Python,
        which then never cleans up.
        """
        with self.lock:
            return change(*args) if self._changing else self._outermost(change, *args)

    def _outermost(self, change: Callable[..., T], *args: Any) -> T:
        before = self._version()
        try:
            try:
                self._changing = True
                return change(*args)
            finally:
                self._settle(before)
        except KeyboardInterrupt:
            self._settle(before)  # The first may be what was interrupted.
            raise

    def play(self, move: object, at: Node | None = None) -> Node:
        """Play at the head, or branch off at another node."""
        return self.as_one_change(self._play, move, at)

    def _play(self, move: object, at: Node | None) -> Node:
        parent = at or self.tree.head
        try:
            notation = self.check(move, parent.state)
        except IllegalMove as error:
            name_move(error, _("The move {move} is not allowed.", move=quoted(move)))
            raise
        node = parent.child(notation)
        if node is None:
            state, trace = self.referee.traced(parent.state, notation)
            node = self.tree.add(parent, notation, state)
            node.known = self.referee.account(node, trace)
        self.tree.go_to(node)
        return node

    def push(self, move: object) -> None:
        """Play at the head. With no table to tell, a new move in notation is not even traced."""
        with self.lock:
            head = self.tree.line[-1]
            state, moves = self._offered
            if state is not head.state:
                state, moves = head.state, self.legal_moves(head.state)
            if type(move) is str and move in moves and not (self.listeners or head.children):
                self.tree.extend(move, self.referee.after(state, move, UNTRACED))
            else:
                self.play(move)

    def go_to(self, node: Node) -> None:
        self.as_one_change(self.tree.go_to, node)

    def drop(self, node: Node) -> None:
        self.as_one_change(self.tree.drop, node)

    def end_of_turn(self, turn: object) -> Node:
        """The last move of a numbered turn, on the line in play or on from it after an undo."""
        with self.lock:
            line = [*self.tree.line]
            while onward := line[-1].onward():
                line.append(onward)
            number = whole(turn, "turn", 0, line[-1].turn)
            return next(node for node in reversed(line) if node.turn == number)

    def set_note(self, node: Node, note: Note) -> None:
        """It must have been checked, as write_note.py does."""
        self.as_one_change(self._set_note, node, note)

    def _set_note(self, node: Node, note: Note) -> None:
        self._reserve(node, note.saved_size)
        node.note = note
        self.tree.journal.append(node)

    def _reserve(self, node: Node, size: int) -> None:
        """Refuse a note now, rather than the whole game when it is saved."""
        room = self._room_for_notes
        if size > room:
            others = (other.note for other in self.tree.nodes.values() if other is not node)
            room = limits.NOTES_BYTES - sum(note.saved_size for note in others)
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
        twin = Record(engine or self.engine, self.seed, self.names, state, self.deals)
        if state is self.tree.root.state:
            twin.faint = self.faint
        if self.filled_in.pieces:
            node = next((node for node in self.tree.line if node.state is state), None)
            twin.filled_in = FilledIn(twin.engine, self.filled_in.at(node).present if node else ())
        return twin

    def copy(self, without: Container[int] = ()) -> "Record":
        """`without` has the ids of whole branches to leave behind."""
        with self.lock:
            twin = Record(self.engine, self.seed, self.names, self.state, self.deals)
            twin.filled_in = FilledIn(self.engine, self.filled_in.pieces)
            twin.from_position, twin.seat_plan = self.from_position, self.seat_plan
            twin.faint, twin.referee = self.faint, self.referee.copy()
            twin.tree = self.tree.copy(twin.referee.account, without)
            return twin
