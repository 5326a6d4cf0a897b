"""The seam between a game and everything else. docs/adding-a-game.md is its guide."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Protocol, TypeVar

from .rulebook import Rulebook
from .scene import Field, Piece, Preview, Scene
from .steps import Moment, Narration, Refusal
from .trace import Trace
from .typed import one_of, only_known, tidy, whole
from .words import quoted

DEALER = 0
"""The `to_move` of a state that waits for a deal."""

Seat = int | Literal["all", "spectator"]
Piles = Mapping[str, Sequence[str]]


class State(Protocol):
    @property
    def to_move(self) -> int | None: ...
    @property
    def winners(self) -> tuple[int, ...]: ...


class View(Protocol):
    @property
    def to_move(self) -> int | None: ...
    @property
    def legal_moves(self) -> tuple[str, ...]: ...


S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)


class Setting(NamedTuple):
    """A keyword of a game, such as a house rule, with the values that it may take.

    >>> Setting("misere", "The last stone loses", default=False, choices=(False, True)).read("true")
    True
    """

    name: str
    label: str
    default: Any
    choices: Sequence[Any]

    def read(self, value: object) -> Any:
        if isinstance(self.choices, range):
            return whole(value, self.name, self.choices[0], self.choices[-1])
        return one_of(value, self.name, self.choices)


class Example(NamedTuple):
    """Where to look for a rule: the settings that it needs, or a line that random play lacks."""

    settings: Mapping[str, Any] = {}
    position: Mapping[str, Any] | None = None
    moves: Sequence[str] = ()


class Engine(ABC, Generic[S, V]):
    """One game under one set of house rules. States are immutable, and moves are strings.

    The abstract methods are all that a game must supply. `docs/adding-a-game.md` builds one,
    and only the members that it names are public.

    >>> from tabletop_widgets.games.olenon.engine import OlenonEngine
    >>> OlenonEngine(overfill=True).options["overfill"]
    True
    """

    name: ClassVar[str]
    title: ClassVar[str]
    rulebook: ClassVar[Rulebook]
    narration: ClassVar[Narration]
    turn_rule: ClassVar[str]
    credit: ClassVar[str] = ""
    contest: ClassVar[str] = "game"
    settings: ClassVar[Sequence[Setting]] = ()
    examples: ClassVar[Mapping[str, Example]] = {}
    derived: ClassVar[Sequence[str]] = ("winners",)  # Keys that the editor leaves to `position`.
    playouts: ClassVar[int] = 600
    class_name: ClassVar[str]  # Set by the Game that names this engine.
    players: int
    most_deals = 1
    caveat = ""  # Said wherever a game is told in text alone.

    def __init__(self, /, **options: Any) -> None:
        only_known(options, [s.name for s in self.settings], f"a setting of {self.title}")
        self.options = {s.name: s.read(options.get(s.name, s.default)) for s in self.settings}

    # The rules

    @abstractmethod
    def start(self) -> S:
        """The state before the first deal, with `to_move` set to `DEALER`."""

    def piles(self) -> Piles:
        """What is shuffled for a deal, by name."""
        return {}

    @abstractmethod
    def deal(self, state: S, piles: Piles, trace: Trace) -> S:
        """Lay out the shuffled piles."""

    def deal_number(self, state: S) -> int:
        """Which deal a state waits for, counted from 1."""
        return 1

    @abstractmethod
    def moves(self, state: S) -> Sequence[str]:
        """The legal moves of a state that has a player to move."""

    @abstractmethod
    def apply(self, state: S, move: str, trace: Trace) -> S:
        """The state after a legal move."""

    def mid_turn(self, state: S) -> bool:
        """Whether the next move is a choice within the current turn."""
        return False

    def speaker(self, move: str) -> int | None:
        """Who makes a move that uses no turn, such as table talk. `refuse` alone judges it."""
        return None

    def talks(self, state: S) -> Sequence[str]:
        """Some table talk that the player to move could make, for solving challenges."""
        return ()

    def landmark(self, state: S) -> Hashable:
        """What must be equal for a position to count as repeated, in games that can loop."""
        return None

    # What a seat sees and is told

    @abstractmethod
    def view(self, state: S, seat: Seat) -> V:
        """What a seat may know. It has `to_move`, and `legal_moves` if it sees that hand."""

    def parse(self, move: object) -> str:
        """A move's notation, from what someone typed. Raises ValueError."""
        if not isinstance(move, str | int):
            raise ValueError(f"{quoted(move)} is not a move.")
        return tidy(str(move))

    @abstractmethod
    def refuse(self, view: V, move: str, names: Sequence[str]) -> Refusal | None:
        """Why a parsed move is not allowed."""

    def misnamed(self, state: S, typed: str, move: str) -> Refusal | None:
        """Why the words typed with a legal move do not fit it."""
        return None

    def near_misses(self, view: V) -> Sequence[str]:
        """Moves that a learner might think legal, for drills."""
        return ()

    def public_move(self, view: V, move: str) -> str:
        """A move as it may be listed, given the seat's view just before it."""
        return move

    # Positions

    @abstractmethod
    def to_dict(self, state: S) -> dict[str, Any]:
        """The position as JSON values."""

    @abstractmethod
    def position(self, given: Mapping[str, Any], piles: Piles) -> S:
        """A state from some of the keys of `to_dict`; the piles supply what is left out."""

    @classmethod
    def for_position(cls, given: Mapping[str, Any]) -> "tuple[Engine[S, V], dict[str, Any]]":
        """Split the keywords of `position()` into an engine and the position itself."""
        rest = dict(given)
        return cls(**{s.name: rest.pop(s.name) for s in cls.settings if s.name in rest}), rest

    def saved_options(self) -> dict[str, Any]:
        """The options, with nothing left to a default that a later release might change."""
        return self.options

    @classmethod
    def from_saved(cls, options: Mapping[str, Any]) -> "Engine[S, V]":
        return cls(**options)

    # The table

    @abstractmethod
    def draw(self, moment: Moment[V], narrow: bool) -> Scene:
        """The table at one step, about 900 units wide, or 360 when narrow."""

    def move_from(self, view: V, picks: Sequence[str], names: Sequence[str]) -> str:
        """The move that selected pieces stand for, legal or not. Raises ValueError."""
        return " ".join(pick.partition(":")[2] for pick in picks)

    def talk_from(self, picks: Sequence[str]) -> str | None:
        """The table talk that selected pieces stand for."""
        return None

    def action(self, view: V, move: str) -> str:
        """The words on the button that plays a move."""
        return f"Play {move}"

    def preview(self, view: V, move: str, narrow: bool) -> Preview | None:
        return None

    def legend(self) -> Sequence[tuple[Piece, str]]:
        """Pieces and their names, for the printed summary."""
        return ()

    def fields(self, position: Mapping[str, Any]) -> Sequence[Field]:
        """The editor's inputs."""
        simple = (key for key, value in position.items() if isinstance(value, int | str))
        return [Field("Position", key.replace("_", " ").capitalize(), (key,)) for key in simple]

    def rearrange(self, position: dict[str, Any], piece: str, target: str) -> None:
        """Change a position as the editor's two clicks ask. Raises ValueError."""
        raise ValueError("Use the fields to change this position.")

    # Bots

    def greedy(self, view: V) -> tuple[str, str]:
        """A move by rule of thumb, and that rule in words."""
        return view.legal_moves[0], "Play the first legal move."

    @abstractmethod
    def sampler(self, view: V) -> Callable[[Random], S]:
        """A function that guesses a whole state which fits the view."""

    def playout_move(self, state: S, player: int, rng: Random) -> str:
        """A quick move for whoever is to move, in a game that `player` imagines."""
        return rng.choice(self.moves(state))

    def won(self, before: S, after: S, player: int) -> bool:
        """Whether a player won the contest that ran from one state to the other."""
        return player in after.winners

    def shortlist(self, view: V) -> Sequence[str]:
        """The legal moves that deserve a search."""
        return view.legal_moves

    def purpose(self, view: V, move: str) -> str:
        """What a move achieves, for a hint."""
        return ""


AnyEngine = Engine[Any, Any]
