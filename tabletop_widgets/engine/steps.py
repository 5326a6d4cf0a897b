"""What the engine says: steps, turns and refusals."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import _, in_words

from .rulebook import Rule

V = TypeVar("V")


class Moment(NamedTuple, Generic[V]):
    """One effect as one seat sees it: all that narration and drawing are given.

    `player` is whose move it belongs to, and `last` is true on the step that ends that move.
    `number` is that of its line in the story of the turn, or 0 in a set-up or a deal, and `earlier`
    holds the turn's steps before it. A board that turns to each mover keeps `facing` nearest
    instead, if that is set.

    >>> Moment("take", {"stones": 2}, None, None, ("Ana", "Ben"), player=2, last=True).who
    'Ben'
    """

    kind: str
    facts: Mapping[str, Any]
    before: V
    view: V
    names: tuple[str, ...]
    player: int | None
    last: bool
    number: int = 0
    earlier: "tuple[Moment[V], ...]" = ()
    facing: int | None = None

    def name(self, player: int | None) -> str:
        return self.names[player - 1] if player else _("Nobody")

    @property
    def who(self) -> str:
        return self.name(self.player)


Teller = Callable[[Moment[Any]], str]


class Narration:
    """For each kind of effect, its rules and the function that puts it into words.

    >>> narration = Narration()
    >>> @narration.tells("take", "taking")
    ... def take(moment):
    ...     return f"{moment.who} takes {moment.facts['stones']}."
    >>> narration.rules["take"]
    ('taking',)
    """

    def __init__(self) -> None:
        self.rules: dict[str, tuple[str, ...]] = {}
        self.kinds: dict[str, set[str]] = {}  # By rule.
        self.tellers: dict[str, Teller] = {}

    def tells(self, kind: str, *rules: str) -> Callable[[Teller], Teller]:
        def register(teller: Teller) -> Teller:
            self.rules[kind] = rules
            self.tellers[kind] = teller
            for rule in rules:
                self.kinds.setdefault(rule, set()).add(kind)
            return teller

        return register


def _rules_html(rules: tuple[Rule, ...]) -> str:
    return "".join(
        f"<details><summary><small>{html(rule.label)}</small></summary>"
        f"{rule._repr_html_()}</details>"
        for rule in rules
    )


class Step(NamedTuple):
    """One effect of a turn: a sentence, and the rules behind it with the main one first."""

    kind: str
    text: str
    rules: tuple[Rule, ...]

    @property
    def rule(self) -> Rule:
        return self.rules[0]

    def __repr__(self) -> str:
        return f"{in_words(self.text)} [{', '.join(rule.id for rule in self.rules)}]"


class Turn(NamedTuple):
    """A move and its steps. A choice in mid-turn shares the number of its turn."""

    number: int
    player: int | None
    move: str
    steps: tuple[Step, ...]
    note: str

    @property
    def rules(self) -> tuple[str, ...]:
        """The ids of the rules that fired."""
        return tuple(dict.fromkeys(rule.id for step in self.steps for rule in step.rules))

    def __repr__(self) -> str:
        return "\n".join(map(repr, self.steps))

    def _repr_html_(self) -> str:
        rows = (f"<li>{html(s.text)}{_rules_html(s.rules)}</li>" for s in self.steps)
        return f"<ol>{''.join(rows)}</ol>"


class Refusal(NamedTuple):
    """Why a move is not allowed, and what would work. `about` names the pieces concerned.

    >>> rule = Rule("take", "Taking", "Take one or two stones.", section="Play")
    >>> print(Refusal("Three is too many. You could take 1 or 2.", rule))
    Three is too many. You could take 1 or 2.
    """

    text: str
    rule: Rule
    about: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.text  # Still a message, so `reason(error)` can be translated.

    def __repr__(self) -> str:
        return f"{in_words(self.text)} [{self.rule.id}]"

    def _repr_html_(self) -> str:
        return f"<p>{html(self.text)}</p>{_rules_html((self.rule,))}"


class IllegalMove(ValueError):
    """Raised by `play` for a move that the rules refuse. The game is unchanged.

    >>> from tabletop_widgets import Olenon
    >>> try:
    ...     Olenon(seed=7).play("pass")
    ... except IllegalMove as error:
    ...     print(error.rule.id)
    O1
    """

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
        self.rule = refusal.rule
        self.which_move = ""

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows in place of a traceback."""
        lines = [self.which_move, self.refusal.text, *getattr(self, "__notes__", ())]
        return [in_words(line) for line in lines if line]


def name_move(error: IllegalMove, which: str) -> None:
    """Say which move was refused, for a notebook alone: the error's text stays the refusal's."""
    error.which_move = which
