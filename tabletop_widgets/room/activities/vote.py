"""Everybody picks a move or an answer. Nothing is judged or played until the teacher says."""

from collections import Counter
from collections.abc import Callable
from typing import Literal, NamedTuple
from zlib import crc32

from tabletop_widgets.engine.marks import seen_marks
from tabletop_widgets.engine.notes import Note
from tabletop_widgets.engine.parts import TableTalk, Words
from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.steps import IllegalMove
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.formats.results import LoggedAttempt
from tabletop_widgets.game import Game, record_of
from tabletop_widgets.session import wire
from tabletop_widgets.session.seated_game import SeatedGame
from tabletop_widgets.session.session import Role
from tabletop_widgets.teaching.exercises.exercise import Exercise
from tabletop_widgets.teaching.results.gradebook import Gradebook
from tabletop_widgets.teaching.table.exercise_guide import ExerciseGuide
from tabletop_widgets.teaching.trial import Trial, Verdict
from tabletop_widgets.text.markdown import markdown_text
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import capital, sentences, shortened

from ..guests.guest import Guest, Placement
from ..guests.private_errors import UNCHECKED

_LISTED = 12  # With more choices than this, only those that get a vote have a bar.
# "open" is a first move after which a solution remains. Empty is neither right nor wrong.
ChoiceResult = Literal["solved", "open", "lost", ""]
MARKS: dict[ChoiceResult, str] = {"solved": "✓", "open": "✓", "lost": "✗", "": ""}


class VoteOutcome(NamedTuple):
    """`trial` has the choice played out. Every phone looks at it, and none may touch it."""

    trial: Trial
    standing: ChoiceResult
    why: str


class _Unjudged(Trial):
    def submit(self, answer: object, at: Node | None = None) -> Verdict:
        self.record.play(answer, at)
        return ""


class Position(Exercise):
    """A game put to the vote, with no goal to meet. If its note asks a question, that is asked."""

    def __init__(self, game: Game, seat: Seat | None) -> None:
        super().__init__(game, _("A vote"), (), game.to_move if seat is None else seat)
        if self._seat not in ("all", game.to_move):
            raise ValueError(
                _(
                    "The learner is player {number}, so seat must be that or 'all'.",
                    number=game.to_move,
                )
            )
        record = record_of(game)
        note = record.tree.head.note
        question = markdown_text(note.text) if note.ask else ""
        self._name(question or _("What would you play?"), "")
        self._marks = (*seen_marks(record, record.tree.head, self._seat),) if note.ask else ()
        self.all_open = self._seat == "all"

    def start(self) -> Trial:
        record = self._fresh_record()
        record.set_note(record.tree.root, Note(marks=self._marks))
        return _Unjudged(self, record, self._seat)


class Vote:
    def __init__(self, item: Exercise, report: Callable[[Exception, str], None]) -> None:
        self.item, self.open, self._report = item, True, report
        self.played_out = ""  # The key of the choice that is on the teacher's screen.
        self.seen_by: set[int] = set()  # The guests who have been shown how it ended.
        self._outcomes: dict[LoggedAttempt, VoteOutcome] = {}
        self.cast: dict[int, tuple[str, LoggedAttempt]] = {}  # By the guest's number.
        # A refusal names the moves that would do, so these guests' votes may be copied from it.
        self.refused: set[int] = set()
        self._places: dict[Guest, Placement] = {}
        goes = item.start().candidates()
        self._offered = {self.words(go): go for go in goes} if len(goes) <= _LISTED else {}

    def words(self, go: LoggedAttempt) -> str:
        """Raises ValueError if it is no answer."""
        trial = self.item.start()
        if go.moves:
            return Words.of(trial.record.engine).move_name(go.moves[0], trial.record.names)
        trial.replay(go)
        return trial.tried()

    def choices(self) -> dict[str, tuple[str, LoggedAttempt, int]]:
        """Each one's words, attempt and votes, in an order that does not change as they come."""
        cast = [*self.cast.values()]
        votes = Counter(words for words, _go in cast)
        return {
            f"{crc32(words.encode()):x}": (
                capital(words) if go.moves else shortened(words, 200),
                go,
                votes[words],
            )
            for words, go in (self._offered | dict(cast)).items()
        }

    def outcome(self, go: LoggedAttempt) -> VoteOutcome:
        if go not in self._outcomes:
            try:
                trial = self.item.start()
                trial.replay(go)
                verdict, why = trial.judgement()
                self._outcomes[go] = VoteOutcome(
                    trial, "" if verdict == "unknown" else verdict, why
                )
            except Exception as error:
                self._report(error, self.item.title)
                self._outcomes[go] = VoteOutcome(self.item.start(), "", UNCHECKED)
        return self._outcomes[go]

    def outcomes(self) -> list[VoteOutcome]:
        """The first call may search, so it is best made off the rooms' loop."""
        goes = [go for _words, go in [*self.cast.values()]] + [*self._offered.values()]
        return [*map(self.outcome, goes)]

    def close(self, played_out: str) -> None:
        self.open, self.played_out, self._places = False, played_out, {}

    def place_of(self, guest: Guest) -> Placement:
        if guest not in self._places and self.open:
            booth = _Booth(self, guest.number)
            self._places[guest] = Placement(booth, booth.seated_game())
        elif guest not in self._places:
            told = _Told(self, guest.number)
            seated_game = told.seated_game()
            cue = told.playback(seated_game, seated_game.record.tree.root)
            self._places[guest] = Placement(told, seated_game, shared=True, cue=cue)
        return self._places[guest]


class _Ballot(Trial):
    def __init__(self, vote: Vote, voter: int) -> None:
        fresh = self._fresh = vote.item.start()
        super().__init__(vote.item, fresh.record, fresh.seat)
        self.learner, self.answering, self.parts = fresh.learner, fresh.answering, fresh.parts
        self._vote, self._voter = vote, voter

    def confirm(self) -> None:
        words = shortened(self._vote.cast[self._voter][0], 200)
        self.verdict, self.answering, self.parts = "answered", None, []
        self._said = _("Your vote is in: {choice}", choice=words)

    def submit(self, answer: object, at: Node | None = None) -> Verdict:
        self._check_open()
        try:
            go = self._fresh.unjudged(answer)
        except IllegalMove:
            self._vote.refused.add(self._voter)
            raise
        self._vote.cast[self._voter] = self._vote.words(go), go
        self.confirm()
        return self.verdict


class _Voting(ExerciseGuide):
    teaching = False

    def status(self, seated_game: SeatedGame) -> wire.Status:
        return {**super().status(seated_game), "caption": _("Everybody votes"), "voting": True}


class _Booth(_Voting):
    """One guest's side of a vote."""

    trial: _Ballot

    def __init__(self, vote: Vote, voter: int) -> None:
        self._vote, self._voter = vote, voter
        super().__init__([vote.item], Gradebook(None))
        self.move(0)
        if voter in vote.cast:
            self.trial.confirm()

    def move(self, by: int) -> SeatedGame:
        self.trial = _Ballot(self._vote, self._voter)
        return self.seated_game()

    def role(self, seated_game: SeatedGame) -> Role:
        return super().role(seated_game) - {"nudge", "solution", "branch"}

    def offers_talk(self) -> bool:
        return TableTalk.of(self.trial.record.engine).rule in self._vote.item.teaches


class _Told(_Voting):
    """A phone once the vote is over: how its own choice did, and the one that is played out."""

    def __init__(self, vote: Vote, voter: int) -> None:
        super().__init__([vote.item], Gradebook(None))
        own, played = vote.cast.get(voter), vote.choices().get(vote.played_out)
        said: list[str] = [_("The vote is over.")]
        if own:
            said.append(_("You chose “{choice}”.", choice=shortened(own[0], 200)))
        self._outcome = vote.outcome(own[1]) if own else None
        self._said, self._aside = said, ""
        if self._outcome:
            self.trial = self._outcome.trial
        if played and not (own and own[1] == played[1]):
            there = vote.outcome(played[1])
            shown = _("Your teacher is showing “{choice}”.", choice=played[0])
            self._aside = sentences(shown, there.why)
            # With no verdict of their own to look at, they follow the teacher's board.
            if played[1].moves and not (self._outcome and self._outcome.standing):
                self.trial = there.trial

    def role(self, seated_game: SeatedGame) -> Role:
        return Role({"hello", "language"})

    def panel(self) -> wire.Lesson:
        panel, outcome = super().panel(), self._outcome
        # The verdict is on a choice, which may be only the start of an attempt.
        panel.update({"aside": self._aside, "playable": False, "decided": 0})
        if outcome and outcome.standing and panel["parts"]:
            return {**panel, "message": sentences(self._said[0], panel["message"])}
        panel.update({"answering": "", "parts": [], "verdict": "answered"})
        if outcome and outcome.standing:
            panel["verdict"] = "failed" if outcome.standing == "lost" else "solved"
        return {**panel, "message": sentences(*self._said, outcome.why if outcome else "")}
