"""The position editor's fields, and what its two clicks do."""

from collections.abc import Mapping, Sequence
from typing import Any

from tabletop_widgets.engine.parts import Editing
from tabletop_widgets.engine.scene import Field
from tabletop_widgets.text.messages import _, pgettext

from ..rules.state import PLAYERS, State
from ..setup.position import oddities
from ..words.phrases import TEAMS, player_number


class OlenonEditing(Editing):
    derived = ("winners", "last_played")

    def fields(self, position: Mapping[str, Any]) -> Sequence[Field]:
        players = [(player_number(p), p) for p in PLAYERS]
        taken = [(_("Still in"), None), *((_("Took a {number}", number=n), n) for n in range(7))]
        table = pgettext("where the cards lie", "Table")
        return [
            *(
                Field(_("Hands (? for a card that nobody has seen)"), name, ("hands", p - 1))
                for name, p in players
            ),
            *(Field(_("Passes"), name, ("passed", p - 1), taken) for name, p in players),
            Field(table, _("Middle"), ("middle",)),
            Field(table, _("Out of play"), ("discards",)),
            Field(table, _("To move"), ("to_move",), players),
            *(Field(_("Points"), team, ("score", n)) for n, team in enumerate(TEAMS)),
            Field(_("Round"), _("Round number"), ("round",)),
            Field(_("Round"), _("Started by"), ("starter",), players),
        ]

    def remarks(self, state: State) -> Sequence[str]:
        return oddities(state)

    def rearrange(self, position: dict[str, Any], piece: str, target: str) -> None:
        zone, *rest = piece.split(":")
        if zone not in ("hand", "taken", "middle"):
            raise ValueError(
                _("Pick a card first, and then the hand or pile that it should go to.")
            )
        card = int(rest[-1])
        if zone == "taken":
            position["passed"][int(rest[0]) - 1] = None
        else:
            pile = position["middle"] if zone == "middle" else position["hands"][int(rest[0]) - 1]
            pile.remove(card)
        zone, where = target.split(":")[:2]
        if zone in ("middle", "mat", "out"):
            position["discards" if zone == "out" else "middle"].append(card)
        else:
            position["hands"][int(where) - 1].append(card)
