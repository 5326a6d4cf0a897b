"""What a game may offer beyond the kit's protocol.

Each power is a class of its own, whose methods say what a game without it does. A game takes
one up by subclassing it: `class Talk(TableTalk, engine=OlenonEngine)`. Nothing is added to the
engine, so a power can never collide with a name that a kit author chose.
"""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Self

from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import capital

from .protocol import AnyEngine
from .rulebook import Rule
from .scene import Field, Piece, Preview
from .steps import Refusal

_TAKEN_UP: dict[tuple[type, type], type] = {}


def _find(power: type, kind: type) -> type:
    for engine in kind.__mro__:
        if (power, engine) in _TAKEN_UP:
            return _TAKEN_UP[power, engine]
    return power


class Power:
    def __init_subclass__(cls, engine: type[AnyEngine] | None = None) -> None:
        if engine:
            _TAKEN_UP[cls.__bases__[0], engine] = cls

    def __init__(self, engine: Any) -> None:
        self.engine = engine

    @classmethod
    def of_kind(cls, kind: type[AnyEngine]) -> type[Self]:
        return _find(cls, kind)

    @classmethod
    def of(cls, engine: AnyEngine) -> Self:
        found: Self = _find(cls, type(engine))(engine)
        return found


class About(Power):
    """What is said of a game beside its rules."""

    credit: ClassVar[str] = ""
    choice_names: ClassVar[Mapping[str, str]] = {}  # Words for the values of its settings.

    def caveat(self) -> str:
        """Said wherever a game is told in text alone."""
        return ""

    def legend(self) -> Sequence[tuple[Piece, str]]:
        """Pieces and their names, for the printed summary."""
        return ()


class RulesInForce(Power):
    def rules(self) -> Sequence[Rule]:
        """The rules that can apply in this game, worded for its own settings."""
        return list(self.engine.rulebook)


class RuleKeywords(Power):
    """Everyday words that should find a rule, though its text lacks them: one message an id."""

    by_rule: ClassVar[Mapping[str, str]] = {}

    def __init_subclass__(cls, engine: type[AnyEngine]) -> None:
        super().__init_subclass__(engine)
        engine.rulebook.keywords = cls.by_rule


class MoveNames(Power):
    def name(self, move: str, names: Sequence[str]) -> str:
        """Any parsed or listed move, legal or not, in a few words that need no notation."""
        return move


class Equipment(Power):
    """Options that are more than settings, such as a deck."""

    @classmethod
    def for_position(
        cls, kind: type[AnyEngine], given: Mapping[str, Any]
    ) -> tuple[AnyEngine, dict[str, Any]]:
        """Split the keywords of `position()` into an engine and the position itself."""
        rest = dict(given)
        return kind(**{s.name: rest.pop(s.name) for s in kind.settings if s.name in rest}), rest

    def saved(self) -> dict[str, Any]:
        """The options, with nothing left to a default that a later release might change."""
        return dict(self.engine.options)

    @classmethod
    def from_saved(cls, kind: type[AnyEngine], options: Mapping[str, Any]) -> AnyEngine:
        return kind(**options)


class TableTalk(Power):
    """Moves that anybody may make at any time, and that use no turn. `refuse` alone judges them."""

    rule: ClassVar[str] = ""

    def speaker(self, move: str) -> int | None:
        return None

    def remarks(self, state: Any) -> Sequence[str]:
        """Some of what the player to move could say, for solving challenges."""
        return ()

    def said_with(self, picks: Sequence[str]) -> str | None:
        """The talk that selected pieces stand for, if any."""
        return None


class Repetition(Power):
    """For a game that can go round in circles. Its narration tells the aside "repeat"."""

    def fingerprint(self, state: Any) -> Hashable:
        """What must be equal for a position to count as repeated."""
        return None


class ActionNames(Power):
    """For a game whose moves may be typed with the name of what they do."""

    def misnamed(self, state: Any, typed: str, move: str) -> Refusal | None:
        """Why the words typed with a legal move do not fit it."""
        return None


class Example(NamedTuple):
    """Where to look for a rule: the settings that it needs, or a line that random play lacks."""

    settings: Mapping[str, Any] = {}
    position: Mapping[str, Any] | None = None
    moves: Sequence[str] = ()


class Examples(Power):
    by_rule: ClassVar[Mapping[str, Example]] = {}


class Shortlist(Power):
    def moves(self, view: Any) -> Sequence[str]:
        """The legal moves that deserve a search."""
        legal: Sequence[str] = view.legal_moves
        return legal


class Previews(Power):
    def preview(self, view: Any, move: str, narrow: bool) -> Preview | None:
        return None


class Editing(Power):
    derived: ClassVar[Sequence[str]] = ("winners",)  # Keys that the editor leaves to `position`.

    def fields(self, position: Mapping[str, Any]) -> Sequence[Field]:
        simple = (key for key, value in position.items() if isinstance(value, int | str))
        return [Field(_("Position"), capital(key.replace("_", " ")), (key,)) for key in simple]

    def remarks(self, state: Any) -> Sequence[str]:
        """What is odd about a position that can be played all the same."""
        return ()

    def rearrange(self, position: dict[str, Any], piece: str, target: str) -> None:
        """Change a position as the editor's two clicks ask. Raises ValueError."""
        raise ValueError(_("Use the fields to change this position."))


class NearMisses(Power):
    def moves(self, view: Any) -> Sequence[str]:
        """Moves that a learner might think legal, for drills."""
        return ()
