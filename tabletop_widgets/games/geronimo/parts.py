"""All that Gerónimooo!!! has beside its engine. `PARTS`, at the end, names each part."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from tabletop_widgets.analysis.playouts import Playouts
from tabletop_widgets.engine.parts import Board, Example, Setup, Words
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.rulebook import Rule
from tabletop_widgets.engine.scene import Box, Piece, Preview, Scene
from tabletop_widgets.engine.steps import Moment
from tabletop_widgets.engine.trace import Trace
from tabletop_widgets.parts import Parts
from tabletop_widgets.text.messages import _

from .board import drawing, landmarks, preview
from .board.editing import GeronimoEditing
from .coach import bots
from .coach.advice import GeronimoCoaching
from .coach.encoding import GeronimoEncoding
from .coach.puzzle_events import GeronimoPuzzleEvents
from .coach.reasons import GeronimoReasons
from .course.drills import GeronimoDrills
from .course.feedback import GeronimoAnswerPicks, GeronimoExplanations
from .course.opening import GeronimoScenery
from .course.questions import GeronimoPredictions
from .course.stages import GeronimoChapters
from .course.strategy import GeronimoStrategy
from .course.teacher_goals import GeronimoTeacherGoals
from .engine import GeronimoEngine
from .odds.deals import GeronimoDeals
from .odds.endings import GeronimoOdds
from .rules.state import State
from .rules.view import View
from .setup.deck import unlike_the_box
from .setup.filled_in import GeronimoFilling
from .setup.position_reader import players_in
from .setup.shrinking import GeronimoShrinking
from .words import move_names, refusals
from .words.rulebook import CENTER_RULES, CREDIT, MATCH_RULES, ZOMBIE_RULES
from .words.rules_in_force import in_force


class GeronimoWords(Words):
    credit = CREDIT

    def caveat(self) -> str:
        if "deck" in self.engine.options:
            return unlike_the_box(self.engine.deck)
        return _("The deck is a reconstruction.")

    def rules_in_force(self) -> Sequence[Rule]:
        return in_force(self.engine, super().rules_in_force())

    def move_name(self, move: str, names: Sequence[str]) -> str:
        return move_names.move_name(move, names)

    def near_misses(self, view: View) -> Sequence[str]:
        return refusals.near_misses(view)


class GeronimoBoard(Board):
    sounds: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(["move", "switch", "approach"], "hop"),
        **dict.fromkeys(["slide", "stack"], "bump"),
        **dict.fromkeys(["jump", "zombie-falls"], "leap"),
        "reveal": "card",
        "infect": "infection",
    }

    def preview(self, view: View, move: str, narrow: bool) -> Preview:
        return preview.preview(self.engine, view, move, narrow)

    def legend(self) -> Sequence[tuple[Piece, str]]:
        return drawing.legend()

    def landmarks(self, moment: Moment[View], scene: Scene, narrow: bool) -> Mapping[str, Box]:
        return landmarks.landmarks(moment, scene, narrow)


class GeronimoSetup(Setup):
    examples: ClassVar[Mapping[str, Example]] = {
        **dict.fromkeys(ZOMBIE_RULES, Example({"players": 5})),
        **dict.fromkeys(CENTER_RULES, Example({"players": 3})),
        **dict.fromkeys(MATCH_RULES, Example({"wins": 2})),
    }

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
        return {**super().saved(), "deck": self.engine.deck}

    @classmethod
    def from_saved(cls, kind: type[AnyEngine], options: Mapping[str, Any]) -> AnyEngine:
        # A path here would let a saved game read other files.
        if not isinstance(options.get("deck", {}), dict):
            raise ValueError(_("The saved deck must be an object of counts by card."))
        return kind(**options)


class GeronimoPlayouts(Playouts):
    engine: GeronimoEngine

    def at_random(self, state: State, trace: Trace, rng: Random, most: int) -> tuple[State, int]:
        return self.engine.play_at_random(state, trace, rng, most)

    def shortlist(self, view: View) -> Sequence[str]:
        return bots.shortlist(view)


PARTS = Parts(
    words=GeronimoWords,
    board=GeronimoBoard,
    editing=GeronimoEditing,
    setup=GeronimoSetup,
    filling=GeronimoFilling,
    shrinking=GeronimoShrinking,
    deals=GeronimoDeals,
    odds=GeronimoOdds,
    playouts=GeronimoPlayouts,
    coaching=GeronimoCoaching,
    reasons=GeronimoReasons,
    puzzle_events=GeronimoPuzzleEvents,
    encoding=GeronimoEncoding,
    chapters=GeronimoChapters,
    scenery=GeronimoScenery,
    drills=GeronimoDrills,
    strategy=GeronimoStrategy,
    predictions=GeronimoPredictions,
    explanations=GeronimoExplanations,
    answer_picks=GeronimoAnswerPicks,
    teacher_goals=GeronimoTeacherGoals,
)
