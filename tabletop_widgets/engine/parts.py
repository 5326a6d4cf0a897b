"""The optional parts of a game that the engine's layer needs. `Parts` lists every kind.

A part is a class whose methods say what a game without it does. A game subclasses it, and names
the subclass in its `Parts`. `Board.of(engine)` then gives that game's board, or the plain one.
"""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Self

from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import capital

from .protocol import AnyEngine, Setting, stated_options
from .rulebook import Rule
from .scene import Box, Field, Piece, Preview, Scene, box_round
from .steps import Moment, Refusal


class Part:
    """Apart from the engine, so that it cannot collide with a name that a game's author chose."""

    def __init__(self, engine: Any) -> None:
        self.engine = engine

    @classmethod
    def of_kind(cls, kind: type[AnyEngine]) -> type[Self]:
        """The subclass that a game names in its `Parts`, or else this class."""
        chosen: type[Self] = kind.__parts__.get(cls, cls)
        return chosen

    @classmethod
    def of(cls, engine: AnyEngine) -> Self:
        """That class, made for one engine and so for its house rules."""
        return cls.of_kind(type(engine))(engine)


class Words(Part):
    """What is said of a game beside its narration and its refusals.

    >>> class NimWords(Words):
    ...     def move_name(self, move, names):
    ...         return f"taking {move}"
    """

    credit: ClassVar[str] = ""

    def caveat(self) -> str:
        """Said wherever a game is told in text alone."""
        return ""

    def rules_in_force(self) -> Sequence[Rule]:
        """The rules that can apply in this game, worded for its own settings."""
        rules = {rule.id: rule for rule in self.engine.rulebook}
        for setting in self.engine.settings:
            if setting.ruling:
                rule = self.engine.rulebook[setting.ruling]
                rules[rule.id] = setting.reworded(rule, self.engine.options[setting.name])
        return [*rules.values()]

    def settings_in_force(self) -> Sequence[Setting]:
        """Without the house rules for rulings that cannot come up in this game."""
        rulings = {"", *(rule.id for rule in self.rules_in_force())}
        return [setting for setting in self.engine.settings if setting.ruling in rulings]

    def move_name(self, move: str, names: Sequence[str]) -> str:
        """Any parsed or listed move, legal or not, in a few words that need no notation."""
        return move

    def misnamed(self, state: Any, typed: str, move: str) -> Refusal | None:
        """Why the words typed with a legal move, such as the name of an action, do not fit it."""
        return None

    def near_misses(self, view: Any) -> Sequence[str]:
        """Moves that a learner might think legal, for drills."""
        return ()


class Board(Part):
    """What is drawn beside the scene itself.

    >>> class NimBoard(Board):
    ...     def preview(self, view, move, narrow):
    ...         return Preview(f"That leaves {view.stones - int(move)}.")
    """

    # By the kind of a step: "card", "hop", "bump", "infection", "leap", "clear", or "" for none.
    # A move's first step is a "card" unless it is listed.
    sounds: ClassVar[Mapping[str, str]] = {}

    def preview(self, view: Any, move: str, narrow: bool) -> Preview | None:
        """What a selected legal move would do, as far as the view can tell."""
        return None

    def legend(self) -> Sequence[tuple[Piece, str]]:
        """Pieces and their names, for the printed summary."""
        return ()

    def hand_of(self, pick: str) -> str:
        """Whose a piece is, if every selection from several hands is refused in the same words."""
        return ""

    def landmarks(self, moment: Moment[Any], scene: Scene, narrow: bool) -> Mapping[str, Box]:
        """What a note can circle in a scene, by its name in English. Here, each labelled piece."""
        return {str(p.label): box_round([p], 64, 64) for p in reversed(scene.pieces) if p.label}


class Editing(Part):
    """The position editor. This one has a field for each number or string of `to_dict`.

    >>> class NimEditing(Editing):
    ...     def fields(self, position):
    ...         return [Field("The heap", "Stones", ("stones",))]
    """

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


class Example(NamedTuple):
    """Where to look for a rule: the settings that it needs, or a line that random play lacks.

    >>> Example(position={"stones": 1}, moves=["1"]).moves
    ['1']
    """

    settings: Mapping[str, Any] = {}
    position: Mapping[str, Any] | None = None
    moves: Sequence[str] = ()


class Setup(Part):
    """How games are set up: for `example()`, and with options beyond settings, such as a deck.

    >>> class NimSetup(Setup):
    ...     examples = {"misere": Example(settings={"misere": True})}
    """

    examples: ClassVar[Mapping[str, Example]] = {}  # By the id of a rule.

    @classmethod
    def for_position(
        cls, kind: type[AnyEngine], given: Mapping[str, Any]
    ) -> tuple[AnyEngine, dict[str, Any]]:
        """Split the keywords of `position()` into an engine and the position itself."""
        rest = dict(given)
        return kind(**{s.name: rest.pop(s.name) for s in kind.settings if s.name in rest}), rest

    def saved(self) -> dict[str, Any]:
        """The options, with nothing left to a default that a later release might change."""
        return stated_options(self.engine)

    @classmethod
    def from_saved(cls, kind: type[AnyEngine], options: Mapping[str, Any]) -> AnyEngine:
        return kind(**options)


class TableTalk(Part):
    """Moves that anybody may make at any time, and that use no turn. `refuse` alone judges them.

    >>> class NimTalk(TableTalk):
    ...     def speaker(self, move):
    ...         return int(move[0]) if move.endswith(" sighs") else None
    """

    rule: ClassVar[str] = ""

    def speaker(self, move: str) -> int | None:
        return None

    def remarks(self, state: Any) -> Sequence[str]:
        """Some of what the player to move could say, for solving challenges."""
        return ()

    def said_with(self, picks: Sequence[str]) -> str | None:
        """The talk that selected pieces stand for, if any."""
        return None


class Repetition(Part):
    """For a game that can go round in circles. Its narration tells the aside "repeat".

    >>> class NimRepetition(Repetition):
    ...     def fingerprint(self, state):
    ...         return state.to_move, state.stones
    """

    def fingerprint(self, state: Any) -> Hashable:
        """What must be equal for a position to count as repeated."""
        return None
