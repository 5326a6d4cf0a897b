"""The pieces of a position that nobody gave, and where they have got to as the game goes on."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from tabletop_widgets.text.messages import _, ngettext
from tabletop_widgets.text.words import listed
from tabletop_widgets.text.you import or_you

from .chance import shuffle_piles
from .parts import Part
from .protocol import AnyEngine
from .trace import Event
from .tree import Node

FILLED = "filled in"  # The fact by which a moment tells the drawing of those in sight.
HANDS = "hands"
_TRIAL_SHUFFLES = 12


class Filled(NamedTuple):
    """A piece that was dealt from the seed because the position left it out."""

    keyword: str  # Of `position()`: the one that would have given it.
    at: int = 0  # Whose it is, or where it lies.
    card: str = ""
    used: bool = False  # A move has depended on it, so it cannot be dealt afresh.


Pieces = tuple[Filled, ...]


def less(pieces: Iterable[Filled], others: Iterable[Filled]) -> Pieces:
    return (*(Counter(pieces) - Counter(others)).elements(),)


def in_hand(pieces: Pieces, player: int) -> Pieces:
    return tuple(piece for piece in pieces if (piece.keyword, piece.at) == (HANDS, player))


def played(pieces: Pieces, player: int, card: str, kept: int) -> Pieces:
    """The filled copies of a card that left a hand, which still has `kept`. Given ones go first."""
    return tuple(piece for piece in in_hand(pieces, player) if piece.card == card)[kept:]


class Filling(Part):
    """Follows a game's filled pieces. This one knows only which keywords were filled, whole."""

    def pieces(self, state: Any) -> Iterable[Filled]:
        """All that could have been filled."""
        return map(Filled, self.engine.to_dict(state))

    def left_out(self, given: Mapping[str, Any], state: Any) -> Pieces:
        engine, varying = self.engine, set[str]()
        ours = engine.to_dict(state)
        for seed in range(_TRIAL_SHUFFLES):
            with suppress(ValueError):
                other = engine.position(given, shuffle_piles(engine.piles(), seed, 1))
                varying |= {k for k, value in engine.to_dict(other).items() if value != ours.get(k)}
        return tuple(Filled(key) for key in ours if key in varying and given.get(key) is None)

    def after(self, pieces: Pieces, event: Event, player: int) -> tuple[Pieces, Pieces]:
        """The pieces after a step of a player's move, and those that the step rests on."""
        return tuple(piece._replace(used=True) for piece in pieces), ()

    def deciding(self, pieces: Pieces, events: Sequence[Event]) -> Pieces:
        """Those that settle who wins, given the steps of the last move."""
        return pieces

    def seen(self, pieces: Pieces, view: Any) -> Pieces:
        return pieces

    def keyword(self, piece: Filled, at_first: Pieces) -> str:
        """What to give in order to choose a piece, of those filled at the start."""
        return piece.keyword

    def names(self, pieces: Pieces, players: Sequence[str]) -> list[str]:
        return [*dict.fromkeys(piece.keyword for piece in pieces)]


def hands_named(pieces: Pieces, players: Sequence[str]) -> list[str]:
    holders = [name for player, name in enumerate(players, 1) if in_hand(pieces, player)]
    said = or_you(
        ngettext(
            "cards in {who}'s hand",
            "cards in the hands of {who}",
            len(holders),
            who=listed(holders),
        ),
        who=(_("cards in your hand"), _("cards in your hand and that of {who}")),
    )
    return [said] if holders else []


class FilledAtStep(NamedTuple):
    """How the filled pieces stand at one step."""

    present: Pieces = ()
    fresh: Pieces = ()  # Those that this step is the first to rest on.
    relied_on: Pieces = ()  # Those that the line has rested on so far.
    deciding: Pieces = ()
    ends: bool = False  # Whether this step ends the position's round.


class FilledIn:
    """One game's filled pieces. They are followed only as far as somebody asks."""

    def __init__(self, engine: AnyEngine, pieces: Pieces = ()) -> None:
        self.pieces = pieces
        self._engine = engine
        self._steps: dict[Node, list[FilledAtStep]] = {}

    def at(self, node: Node) -> FilledAtStep:
        return self.steps(node)[-1] if self.pieces else FilledAtStep()

    def steps(self, node: Node) -> list[FilledAtStep]:
        """A standing for each step of a move."""
        if not self.pieces:
            return [FilledAtStep()] * len(node.events)
        waiting, earlier = [], node
        while earlier not in self._steps and earlier.parent:
            waiting.append(earlier)
            earlier = earlier.parent
        steps = self._steps.get(earlier) or [FilledAtStep(self.pieces)] * len(earlier.events)
        for later in reversed(waiting):
            steps = self._steps[later] = self._followed(steps[-1], later)
        return steps

    def _followed(self, before: FilledAtStep, node: Node) -> list[FilledAtStep]:
        assert node.parent
        assert node.player
        filling, number = Filling.of(self._engine), self._engine.deal_number
        pieces, relied_on, deal = before.present, before.relied_on, number(node.parent.state)
        steps = []
        for event in node.events:
            if number(event.state) == deal:
                pieces, used = filling.after(pieces, event, node.player)
                spots = {(piece.keyword, piece.at) for piece in relied_on}
                fresh = tuple(piece for piece in used if (piece.keyword, piece.at) not in spots)
                relied_on = (*dict.fromkeys(relied_on + used),)
                steps.append(FilledAtStep(pieces, fresh, relied_on))
        if steps and (not node.state.to_move or number(node.state) != deal):
            steps[-1] = steps[-1]._replace(
                deciding=filling.deciding(pieces, node.events), ends=True
            )
        return steps + [FilledAtStep()] * (len(node.events) - len(steps))


def read_filled(entries: Sequence[Any], engine: AnyEngine, state: Any) -> Pieces:
    """From a saved game, whose position must hold each of them."""
    there = [*Filling.of(engine).pieces(state)] if state is not None else []
    found = []
    for entry in entries:
        piece = next((piece for piece in there if [*piece[:3]] == entry), None)
        if piece is None:
            raise ValueError(_("'filled_in' names a card that is not in the position."))
        there.remove(piece)
        found.append(piece)
    return (*found,)
