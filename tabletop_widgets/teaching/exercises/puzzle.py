"""A position with one move to find, judged by measured chances and not by how this deal falls."""

from collections.abc import Collection, Mapping

from tabletop_widgets.analysis.coach.advice import Advice, Coaching, against, exception_to, follows
from tabletop_widgets.analysis.coach.puzzle_events import TELLING, PuzzleEvents
from tabletop_widgets.engine.parts import Words
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.steps import IllegalMove
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.game import Game, record_of
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import sentences

from ..feedback.replay import closing_step
from ..trial import Judgement, Trial, Verdict
from .challenge import Challenge

# For each move, best first: in how many of 100 deals it "wins", and each sign follows it.
MoveFigures = Mapping[str, Mapping[str, int]]


class Puzzle(Challenge):
    """Its words are made of the figures and the mover's view, so they give no card away."""

    def __init__(
        self, game: Game, figures: MoveFigures, *, id: str, title: str, last_hint: str = ""
    ) -> None:
        """Its hint is never `last_hint`, which the learner may just have read."""
        self._figures, (self._best, self._second, *_others) = figures, figures
        self._engine, self._view = record_of(game).engine, game.view()
        self._signs, self._coaching = PuzzleEvents.of(self._engine), Coaching.of(self._engine)
        super().__init__(
            game,
            self._goal(),
            lambda played: played.last_turn.move == self._best,
            id=id,
            title=title,
            limit=1,
            bots=None,
            seat=game.to_move,
        )
        self.hint = self._signs.by_id[self._telling(self._second)[0]].hint
        if self.hint == last_hint:
            self.hint = self._rule_one_out(last_hint)

    def start(self) -> Trial:
        return PuzzleTrial(self, record_of(self.game))

    def solution(self) -> list[str]:
        return [self._best]

    def _goal(self) -> str:
        return _("Find the move that wins most often.")

    def _rule_one_out(self, last_hint: str) -> str:
        _best, *worse = map(self._named, self._figures)
        hints = [_("Look for something better than {move}.", move=move) for move in worse]
        return next((hint for hint in hints if hint != last_hint), hints[0])

    def _telling(self, worse: str) -> tuple[str, int]:
        return self._signs.plainest(self._figures[self._best], self._figures[worse])

    def _named(self, move: str) -> str:
        return Words.of(self._engine).move_name(move, record_of(self._game).names)

    def _sign(self, move: str, other: str) -> str:
        """What follows one of two moves more often than the other, if anything stands out."""
        sign, gap = self._telling(other if move == self._best else move)
        event, more = (
            self._signs.by_id[sign],
            self._figures[move][sign] > self._figures[other][sign],
        )
        said = event.likelier if more else event.rarer
        return said if gap >= TELLING else ""

    def _principle(self) -> str:
        """How the best move stands to the advice."""
        if broken := self._coaching.broken_by(self._view, self._best):
            return exception_to(broken)
        kept = self._coaching.favouring(self._view, self._best, [self._second])
        return follows(kept) if kept else ""

    def _fault(self, move: str) -> str:
        broken = self._coaching.broken_by(self._view, move)
        if not broken:
            return _("That follows the advice, but you can do better.")
        if self._coaching.broken_by(self._view, self._best):
            return _("You can do better.")
        return against(broken)

    def praise(self) -> str:
        wins = self._figures[self._best]["wins"]
        if len(self._figures) < len(self._view.legal_moves):
            chance = _(
                "It wins about {wins}% of the time, more than any other move tried.", wins=wins
            )
        else:
            chance = _("It wins about {wins}% of the time, more than any other move.", wins=wins)
        return sentences(self._principle(), self._sign(self._best, self._second), chance)

    def _shortfall(self, move: str) -> str:
        return _(
            "It wins about {wins}% of the time, and another move wins more.",
            wins=self._figures[move]["wins"],
        )

    def blame(self, move: str) -> str:
        why = self._sign(move, self._best) or self._engine.purpose(self._view, move)
        return sentences(self._fault(move), why, self._shortfall(move))

    def answer_told(self) -> str:
        return sentences(_("The answer is {move}.", move=self._named(self._best)), self.praise())


class AdvicePuzzle(Puzzle):
    """A position in which a piece of advice decides, without those that are taught `later`."""

    def __init__(
        self,
        game: Game,
        figures: MoveFigures,
        advice: Advice,
        worth: str,
        later: Collection[str],
        *,
        id: str,
        last_hint: str = "",
    ) -> None:
        self._advice, self._later = advice, later
        super().__init__(game, figures, id=id, title=advice.title)
        self.background, self.hint = worth, self._rule_one_out(last_hint)

    def _goal(self) -> str:
        return self._advice.text

    def _principle(self) -> str:
        return ""

    def blame(self, move: str) -> str:
        broken = self._coaching.broken_by(self._view, move, self._later)
        assert broken
        # A Grass Replacement has too many moves to measure them all.
        if broken is self._advice and move in self._figures:
            return sentences(against(broken), self._sign(move, self._best), self._shortfall(move))
        return sentences(against(broken), broken.text)


class PuzzleTrial(Trial):
    def __init__(self, puzzle: Puzzle, record: Record) -> None:
        super().__init__(puzzle, record, record.state.to_move)
        self.par = 1
        self._puzzle = puzzle

    def submit(self, answer: object, at: Node | None = None) -> Verdict:
        self._check_open()
        record, puzzle = self.record, self._puzzle
        try:
            move = record.play(answer, at).move
        except IllegalMove as error:
            self._report("refused", [error.rule.id])
            raise
        assert move
        if record.talk.speaker(move):
            self._said = _("Table talk uses no turn. Now make your move.")
            return self.verdict
        self.deciding_step = closing_step(record)
        if [move] == puzzle.solution():
            self.verdict, self._said = "solved", sentences(_("Solved!"), puzzle.praise())
        else:
            lucky = record.engine.won(record.tree.root.state, record.state, self.learner or 1)
            luck = _("This time you were lucky.") if lucky else ""
            self.verdict, self._said = "failed", sentences(puzzle.blame(move), luck)
        self._report(self.verdict)
        return self.verdict

    def judgement(self) -> Judgement:
        if not self.verdict:
            return Judgement("open", self._said)
        return Judgement("solved" if self.verdict == "solved" else "lost", self._said)

    def hint(self) -> str:
        self._said = sentences(_("Hint:"), self._puzzle.hint)
        self._report("hinted")
        return self._said

    def show_solution(self) -> None:
        with self.record.changing():
            self._clear()
            self.record.play(self._puzzle.solution()[0])
        self.verdict, self.deciding_step = "shown", closing_step(self.record)
        self._said = self._puzzle.answer_told()
        self._report("shown")
