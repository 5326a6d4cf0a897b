"""The seam between a game and everything else. docs/adding-a-game.md is its guide."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Protocol, TypeVar

from tabletop_widgets.text.messages import _, pgettext
from tabletop_widgets.text.reading import one_of, only_known, tidy, whole
from tabletop_widgets.text.words import quoted

from .rulebook import Rule, Rulebook
from .scene import Scene
from .steps import Moment, Narration, Refusal
from .trace import Trace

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


class Reading(NamedTuple):
    """One value of a house rule: its ruling's `text` and `title` there, and its `name` on forms.

    >>> Reading("Whoever takes the last stone loses.", name="loses").name
    'loses'
    """

    text: str
    name: str = ""
    title: str = ""


class Setting(NamedTuple):
    """A keyword of a game, such as a house rule, with the values that it may take.

    >>> Setting("misere", "The last stone loses", default=False, choices=(False, True)).read("true")
    True
    """

    name: str
    label: str
    default: Any
    choices: Sequence[Any]
    ruling: str = ""
    readings: Mapping[Any, Reading] = {}
    implied: bool = False  # At its default, it is left out of saved games and of `to_dict()`.

    @classmethod
    def house_rule(
        cls,
        name: str,
        ruling: str,
        label: str,
        readings: Mapping[Any, Reading],
        *,
        implied: bool = False,
    ) -> "Setting":
        """A choice between readings of the rule whose id is `ruling`. The first is the default."""
        return cls(name, label, next(iter(readings)), (*readings,), ruling, readings, implied)

    def name_of(self, choice: object) -> str:
        if self.ruling and self.readings[choice].name:
            return self.readings[choice].name
        if isinstance(choice, bool):
            return _("yes") if choice else _("no")
        return str(choice)

    def reworded(self, rule: Rule, choice: object) -> Rule:
        """Its ruling as it stands under a choice."""
        text, _name, title = self.readings[choice]
        agreed = _("This game is played with a house rule.")
        reason = rule.reason if choice == self.default else agreed
        return rule._replace(text=text, title=title or rule.title, reason=reason)

    def read(self, value: object) -> Any:
        if isinstance(self.choices, range):
            return whole(value, self.name, self.choices[0], self.choices[-1])
        return one_of(value, self.name, self.choices)


class Engine(ABC, Generic[S, V]):
    """One game under one set of house rules. States are immutable, and moves are strings.

    The abstract methods are all that a game must supply. `docs/adding-a-game.md` builds one.
    Every other name is its author's to use, so anything new belongs in one of its `Parts`.

    >>> from tabletop_widgets.games.olenon.engine import OlenonEngine
    >>> OlenonEngine(overfill=True).options["overfill"]
    True
    """

    name: ClassVar[str]
    title: ClassVar[str]
    rulebook: ClassVar[Rulebook]
    narration: ClassVar[Narration]
    turn_rule: ClassVar[str]
    contest: ClassVar[str] = pgettext("what a hint's move won", "game")
    settings: ClassVar[Sequence[Setting]] = ()
    playouts: ClassVar[int] = 600
    players: int
    most_deals = 1
    # Set by the class statement of its game. See `Part.of` and `game_class`.
    __parts__: ClassVar[Mapping[type, type]] = {}
    __game__: ClassVar[Any]

    def __init__(self, /, **options: Any) -> None:
        self.options = {setting.name: setting.default for setting in self.settings}
        if not options.keys() <= self.options.keys():
            only_known(options, self.options, _("a setting of {game}", game=self.title))
        for setting in self.settings:
            if (value := options.get(setting.name, setting.default)) is not setting.default:
                self.options[setting.name] = setting.read(value)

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

    # What a seat sees and is told

    @abstractmethod
    def view(self, state: S, seat: Seat) -> V:
        """What a seat may know. It has `to_move`, and `legal_moves` if it sees that hand."""

    def parse(self, move: object) -> str:
        """A move's notation, from what someone typed. Raises ValueError."""
        if not isinstance(move, str | int):
            raise ValueError(_("{move} is not a move.", move=quoted(move)))
        return tidy(str(move))

    @abstractmethod
    def refuse(self, view: V, move: str, names: Sequence[str]) -> Refusal | None:
        """Why a parsed move is not allowed."""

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

    # The table

    @abstractmethod
    def draw(self, moment: Moment[V], narrow: bool) -> Scene:
        """The table at one step, scaled to fit: best 640 by 390, or 360 by 370 when narrow."""

    def move_from(self, view: V, picks: Sequence[str], names: Sequence[str]) -> str:
        """The move that selected pieces stand for, legal or not. Raises ValueError."""
        return " ".join(pick.partition(":")[2] for pick in picks)

    def action(self, view: V, move: str) -> str:
        """The words on the button that plays a move."""
        return _("Play {move}", move=move)

    # Bots

    def greedy(self, view: V) -> tuple[str, str]:
        """A move by rule of thumb, and that rule in words."""
        return view.legal_moves[0], _("Play the first legal move.")

    @abstractmethod
    def sampler(self, view: V) -> Callable[[Random], S]:
        """A function that guesses a whole state which fits the view."""

    def playout_move(self, state: S, player: int, rng: Random) -> str:
        """A quick move for whoever is to move, in a game that `player` imagines."""
        return rng.choice(self.moves(state))

    def won(self, before: S, after: S, player: int) -> bool:
        """Whether a player won the contest that ran from one state to the other."""
        return player in after.winners

    def purpose(self, view: V, move: str) -> str:
        """What a move achieves, for a hint."""
        return ""


AnyEngine = Engine[Any, Any]


def stated_options(engine: AnyEngine) -> dict[str, Any]:
    """The options to write down, so that a new house rule need change nobody's files."""
    unsaid = {s.name for s in engine.settings if s.implied and engine.options[s.name] == s.default}
    return {name: value for name, value in engine.options.items() if name not in unsaid}
