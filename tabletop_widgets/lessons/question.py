"""Predict what the engine will do."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.annotations import move_label
from ..engine.protocol import Seat
from ..game import Game
from ..text.reading import one_of
from .exercise import Exercise

_PLACES = {-5: "Graveyard", 0: "Start", 13: "jumped"}
_ASKED = {
    "lemmings": "Where will each lemming end up?",
    "next": "Who is to move next?",
    "winners": "Who wins?",
}


class Part(NamedTuple):
    label: str
    choices: list[str]
    right: str


def _yes_or_no(label: str, right: bool) -> Part:
    return Part(label, ["yes", "no"], "yes" if right else "no")


class Question(Exercise):
    """Ask what some moves lead to, or whether they are allowed. The engine has the answer.

    `ask` is "lemmings" (where they end up), "next" (who is to move), "winners", or "legal"
    (which of the moves may be played now).

    >>> game = Olenon.position(hands=["2 6 6"], middle="5 5")
    >>> Question(game, "legal", "6", "6 6").answer
    {'6': 'no', '6 6': 'yes'}
    """

    def __init__(
        self,
        game: Game,
        ask: str,
        *moves: object,
        title: str = "",
        teaches: str | Sequence[str] = (),
        seat: Seat | None = None,
        id: str = "",
    ) -> None:
        super().__init__(game, title, teaches, seat)
        self._ask = one_of(ask, "ask", (*_ASKED, "legal"))
        if not moves:
            raise ValueError("A question needs at least one move to ask about.")
        record = self._start()
        self._moves = [record.engine.parse(move) for move in moves]
        if self._ask == "legal":
            mover = record.names[record.state.to_move - 1]
            if self._seat not in ("all", game.to_move):
                raise ValueError(
                    f"What is legal depends on player {game.to_move}'s hand, so seat must be that"
                    " or 'all'."
                )
            goal = f"Which of these moves may {mover} make now?"
            self._parts = [_yes_or_no(move, not game.why_not(move)) for move in self._moves]
        else:
            after = type(game)._of(record).after(*moves)
            played = (
                f"{record.names[(node.player or 1) - 1]} chooses"
                f" “{move_label(after._record, node, self._seat)}”"
                for node in after._record.tree.line[1:]
            )
            goal = f"{' and then '.join(played)}. {_ASKED[self._ask]}"
            self._parts = self._outcome(after, record.names)
        self._name(goal, id, *self._moves, untitled="Predict")
        self.answer = {part.label: part.right for part in self._parts}

    def _outcome(self, after: Game, names: Sequence[str]) -> list[Part]:
        if self._ask == "winners":
            return [
                _yes_or_no(name, player in after.winners) for player, name in enumerate(names, 1)
            ]
        if self._ask == "next":
            choices = [*names, "nobody"]
            return [Part("Next", choices, choices[(after.to_move or 0) - 1])]
        lemmings = after.to_dict().get("lemmings")
        if not lemmings:
            raise ValueError("This game has no lemmings. Ask 'next', 'winners' or 'legal'.")
        places = {p: _PLACES.get(p, str(p)) for p in range(-5 * ("white" in lemmings), 14)}
        return [
            Part(colour, [*places.values()], places[place]) for colour, place in lemmings.items()
        ]

    def _explanation(self) -> str:
        if self._ask != "legal":
            return " The table below plays it out."
        refused = ((move, self._game.why_not(move)) for move in self._moves)
        return "".join(f"\n{move}: {refusal}" for move, refusal in refused if refusal)
