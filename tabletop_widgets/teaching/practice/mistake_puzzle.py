"""A position in which the learner once went wrong, to be played again."""

from collections.abc import Callable

from tabletop_widgets.analysis.coach.move_comparison import Comparison, in_hundred
from tabletop_widgets.analysis.coach.reasons import Contrast, Reasons, Wins
from tabletop_widgets.engine.parts import Words
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.steps import IllegalMove
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.formats.practice import Mistake
from tabletop_widgets.game import game_of
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import sentences

from ..exercises.exercise import Exercise
from ..feedback.replay import closing_step
from ..results.gradebook import DRILL
from ..trial import Trial, TrialEvent, Verdict
from .mistakes import against_the_best, game_before, is_worse


class MistakePuzzle(Exercise):
    """`answered` is told once whether the first try was right, and made without help."""

    def __init__(self, mistake: Mistake, answered: Callable[[bool], None]) -> None:
        record = game_before(mistake)
        assert record
        super().__init__(game_of(record), "", (), record.state.to_move)
        self._name(_("This is from one of your games. Find a better move."), DRILL)
        self.title = _("Your own game")
        self._mistake, self._waiting = mistake, [answered]

    def start(self) -> Trial:
        trial = _MistakeTrial(self, self._fresh_record(), self._mistake)
        trial.listeners.append(self._note)
        return trial

    def _note(self, _trial: Trial, outcome: TrialEvent) -> None:
        if outcome != "refused" and self._waiting:
            self._waiting.pop()(outcome == "solved")


class _MistakeTrial(Trial):
    """A move is judged by its chances from the mover's view, and not by how this deal falls."""

    def __init__(self, puzzle: MistakePuzzle, record: Record, mistake: Mistake) -> None:
        super().__init__(puzzle, record, record.state.to_move)
        self.par, self._made, self._best = 1, mistake.made, mistake.best
        self._view = record.engine.view(record.state, self.seat)

    def _named(self, move: str) -> str:
        return Words.of(self.record.engine).move_name(move, self.record.names)

    def _measured(self, move: str) -> Comparison:
        return against_the_best(self.record.engine, self._view, move, self._best)

    def _fault(self, move: str, found: Comparison) -> str:
        engine, wins = self.record.engine, Wins(in_hundred(found.chance), in_hundred(found.rival))
        contrast = Contrast(engine, self._view, move, self._best, self.record.names, wins)
        return Reasons.of(engine).fault(contrast)

    def _as_it_was(self) -> str:
        return _("In your game you chose {move}.", move=self._named(self._made))

    def _why_best(self) -> str:
        return sentences(self._as_it_was(), self._fault(self._made, self._measured(self._made)))

    def _judged(self, move: str) -> tuple[Verdict, str]:
        if move == self._best:
            return "solved", sentences(_("Solved!"), self._why_best())
        found = self._measured(move)
        if move != self._made and not is_worse(found):
            as_good = _("That is about as good as {move}.", move=self._named(self._best))
            return "solved", sentences(_("Solved!"), as_good, self._why_best())
        again = _("That is the move you made in the game.")
        lead = again if move == self._made else _("You can do better.")
        return "failed", sentences(lead, self._fault(move, found))

    def _luck(self) -> str:
        """If the guessed deal on the table goes against the verdict."""
        record, player = self.record, self._view.to_move
        won = record.engine.won(record.tree.root.state, record.state, player)
        if self.verdict == "failed":
            return _("This time you were lucky.") if won else ""
        return "" if won or record.state.to_move else _("This time you were unlucky.")

    def submit(self, answer: object, at: Node | None = None) -> Verdict:
        self._check_open()
        try:
            move = self.record.play(answer, at).move
        except IllegalMove as error:
            self._report("refused", [error.rule.id])
            raise
        if self.record.talk.speaker(move):
            self._said = _("Table talk uses no turn. Now make your move.")
            return self.verdict
        self.deciding_step = closing_step(self.record)
        self.verdict, said = self._judged(move)
        self._said = sentences(said, self._luck())
        self._report("solved" if self.verdict == "solved" else "failed")
        return self.verdict

    def hint(self) -> str:
        self._said = sentences(_("Hint:"), self._as_it_was(), _("You can do better."))
        self._report("hinted")
        return self._said

    def show_solution(self) -> None:
        with self.record.changing():
            self._clear()
            self.record.play(self._best)
        self.verdict, self.deciding_step = "shown", closing_step(self.record)
        answer = _("The answer is {move}.", move=self._named(self._best))
        self._said = sentences(answer, self._why_best())
        self._report("shown")
