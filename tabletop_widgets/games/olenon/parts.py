"""All that Olenon has beside its engine. `PARTS`, at the end, names each part."""

from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from typing import ClassVar

from tabletop_widgets.engine.parts import Board, Example, Repetition, Setup, TableTalk, Words
from tabletop_widgets.engine.rulebook import Rule
from tabletop_widgets.engine.scene import Box, Piece, Scene
from tabletop_widgets.engine.steps import Moment, Refusal
from tabletop_widgets.engine.trace import Trace
from tabletop_widgets.parts import Parts

from .board import drawing, landmarks, picking
from .board.editing import OlenonEditing
from .coach.advice import OlenonCoaching
from .coach.encoding import OlenonEncoding
from .coach.playouts import OlenonPlayouts
from .coach.puzzle_events import OlenonPuzzleEvents
from .coach.reasons import OlenonReasons
from .course.drills import OlenonDrills
from .course.feedback import OlenonAnswerPicks, OlenonExplanations
from .course.opening import OlenonScenery
from .course.stages import OlenonChapters
from .course.strategy import OlenonStrategy
from .course.teacher_goals import OlenonTeacherGoals
from .odds.deals import OlenonDeals
from .odds.replies import OlenonOdds
from .rules import notation
from .rules.state import PASS, State, read_talk, sets_in, talk
from .rules.view import View, digits
from .setup.filled_in import OlenonFilling
from .setup.shrinking import OlenonShrinking
from .words import move_names, refusals, rules_in_force
from .words.rulebook import CREDIT

_CYCLE = Example(
    position={"hands": ["023455", "01223456", "00112446", "011236"], "to_move": 4},
    moves=["1 1", "pass", "pass", "0", "pass"] * 4,
)
_TALK = Example(position={"hands": ["1556", "02566", "0034", "1145"]}, moves=["player 3 says 0 0"])


class OlenonWords(Words):
    credit = CREDIT

    def rules_in_force(self) -> Sequence[Rule]:
        return rules_in_force.in_force(self.engine, super().rules_in_force())

    def move_name(self, move: str, names: Sequence[str]) -> str:
        return move_names.move_name(move, names)

    def misnamed(self, state: State, typed: str, move: str) -> Refusal | None:
        if not (action := notation.action_named(typed)):
            return None
        trace = Trace()
        self.engine.apply(state, move, trace)
        return refusals.misnamed(action, trace.events[0].kind, move)

    def near_misses(self, view: View) -> Sequence[str]:
        return [*map(" ".join, sets_in(digits(view.hand))), PASS]


class OlenonBoard(Board):
    sounds: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(["four-of-a-kind", "reset"], "clear"),
        "hard-pass": "bump",
        "go-out": "leap",
        "talk": "",
    }

    def legend(self) -> Sequence[tuple[Piece, str]]:
        return drawing.legend()

    def hand_of(self, pick: str) -> str:
        return pick.rpartition(":")[0]

    def landmarks(self, moment: Moment[View], scene: Scene, narrow: bool) -> Mapping[str, Box]:
        return landmarks.landmarks(moment, scene, narrow)


class OlenonSetup(Setup):
    examples: ClassVar[Mapping[str, Example]] = {"table-talk": _TALK, "O13": _TALK, "O14": _CYCLE}


class OlenonTableTalk(TableTalk):
    rule = "table-talk"

    def speaker(self, move: str) -> int | None:
        said = read_talk(move)
        return said[0] if said else None

    def remarks(self, state: State) -> Sequence[str]:
        player = state.to_move or 1
        return [talk(player, cards) for cards in sets_in(state.hands[player - 1])]

    def said_with(self, picks: Sequence[str]) -> str | None:
        with suppress(ValueError):
            return picking.talk_from(picks)
        return None


class OlenonRepetition(Repetition):
    def fingerprint(self, state: State) -> Hashable:
        return state.to_move, state.hands, state.middle, state.passed, state.match


PARTS = Parts(
    words=OlenonWords,
    board=OlenonBoard,
    editing=OlenonEditing,
    setup=OlenonSetup,
    filling=OlenonFilling,
    table_talk=OlenonTableTalk,
    repetition=OlenonRepetition,
    shrinking=OlenonShrinking,
    deals=OlenonDeals,
    odds=OlenonOdds,
    playouts=OlenonPlayouts,
    coaching=OlenonCoaching,
    reasons=OlenonReasons,
    puzzle_events=OlenonPuzzleEvents,
    encoding=OlenonEncoding,
    chapters=OlenonChapters,
    scenery=OlenonScenery,
    drills=OlenonDrills,
    strategy=OlenonStrategy,
    explanations=OlenonExplanations,
    answer_picks=OlenonAnswerPicks,
    teacher_goals=OlenonTeacherGoals,
)
