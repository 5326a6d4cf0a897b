"""What Gerónimooo!!! offers beyond the kit's protocol."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from tabletop_widgets.analysis import shortcuts
from tabletop_widgets.engine import powers
from tabletop_widgets.engine.powers import Example
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.rulebook import Rule
from tabletop_widgets.engine.scene import Field, Piece, Preview
from tabletop_widgets.engine.trace import Trace
from tabletop_widgets.text.messages import _

from .board import drawing, editing, picking, preview
from .coach import bots
from .engine import GeronimoEngine
from .rules.state import State
from .rules.view import View
from .setup.deck import unlike_the_box
from .setup.position_reader import players_in
from .words import refusals
from .words.keywords import KEYWORDS
from .words.rulebook import CENTER_RULES, CREDIT, MATCH_RULES, ZOMBIE_RULES
from .words.rules_in_force import in_force


class About(powers.About, engine=GeronimoEngine):
    credit = CREDIT
    choice_names: ClassVar[Mapping[str, str]] = {
        "nobody": _("nobody"),
        "leader": _("the lemming in the lead"),
    }

    def caveat(self) -> str:
        if "deck" in self.engine.options:
            return unlike_the_box(self.engine.deck)
        return _("The deck is a reconstruction.")

    def legend(self) -> Sequence[tuple[Piece, str]]:
        return drawing.legend()


class RulesInForce(powers.RulesInForce, engine=GeronimoEngine):
    def rules(self) -> Sequence[Rule]:
        return in_force(self.engine)


class RuleKeywords(powers.RuleKeywords, engine=GeronimoEngine):
    by_rule: ClassVar[Mapping[str, str]] = KEYWORDS


class MoveNames(powers.MoveNames, engine=GeronimoEngine):
    def name(self, move: str, names: Sequence[str]) -> str:
        return picking.move_name(move, names)


class Equipment(powers.Equipment, engine=GeronimoEngine):
    @classmethod
    def for_position(
        cls, kind: type[AnyEngine], given: Mapping[str, Any]
    ) -> tuple[AnyEngine, dict[str, Any]]:
        rest = {"players": players_in(given), **given}
        if "centre" in rest and "center" not in rest:
            rest["center"] = rest.pop("centre")
        names = [*(setting.name for setting in kind.settings), "deck"]
        return kind(**{name: rest.pop(name) for name in names if name in rest}), rest

    def saved(self) -> dict[str, Any]:
        return {**self.engine.options, "deck": self.engine.deck}

    @classmethod
    def from_saved(cls, kind: type[AnyEngine], options: Mapping[str, Any]) -> AnyEngine:
        # A path here would let a saved game read other files.
        if not isinstance(options.get("deck", {}), dict):
            raise ValueError(_("The saved deck must be an object of counts by card."))
        return kind(**options)


class Examples(powers.Examples, engine=GeronimoEngine):
    by_rule: ClassVar[Mapping[str, Example]] = {
        **dict.fromkeys(ZOMBIE_RULES, Example({"players": 5})),
        **dict.fromkeys(CENTER_RULES, Example({"players": 3})),
        **dict.fromkeys(MATCH_RULES, Example({"wins": 2})),
    }


class Shortlist(powers.Shortlist, engine=GeronimoEngine):
    def moves(self, view: View) -> Sequence[str]:
        return bots.shortlist(view)


class Previews(powers.Previews, engine=GeronimoEngine):
    def preview(self, view: View, move: str, narrow: bool) -> Preview:
        return preview.preview(self.engine, view, move, narrow)


class Shortcuts(shortcuts.Shortcuts, engine=GeronimoEngine):
    engine: GeronimoEngine

    def at_random(self, state: State, trace: Trace, rng: Random, most: int) -> tuple[State, int]:
        return self.engine.play_at_random(state, trace, rng, most)


class Editing(powers.Editing, engine=GeronimoEngine):
    def fields(self, position: Mapping[str, Any]) -> Sequence[Field]:
        return editing.fields(position, self.engine.wins)

    def remarks(self, state: State) -> Sequence[str]:
        return editing.remarks(state, self.engine.deck)

    def rearrange(self, position: dict[str, Any], piece: str, target: str) -> None:
        editing.rearrange(position, piece, target)


class NearMisses(powers.NearMisses, engine=GeronimoEngine):
    def moves(self, view: View) -> Sequence[str]:
        return refusals.near_misses(view)
