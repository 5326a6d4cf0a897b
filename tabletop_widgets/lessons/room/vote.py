"""Everybody picks a move or an answer. Nothing is judged or played until the teacher says."""

from collections import Counter
from zlib import crc32

from ...engine.powers import MoveNames, TableTalk
from ...engine.protocol import Seat
from ...engine.tree import Node
from ...formats.results import Go
from ...game import Game
from ...session import wire
from ...session.roles import Role
from ...session.sitting import Sitting
from ...text.messages import _
from ...text.words import capital, shortened
from ..exercise import Exercise
from ..gradebook import Gradebook
from ..guide import Exercises
from ..marker import replay, tried
from ..trial import Trial, Verdict
from .guest import Guest, Place

_LISTED = 12  # With more choices than this, only those that get a vote have a bar.


class _FreePlay(Trial):
    def submit(self, answer: object, at: Node | None = None) -> Verdict:
        self.record.play(answer, at)
        return ""


class Position(Exercise):
    """A game put to the vote, with no goal to meet."""

    def __init__(self, game: Game, seat: Seat | None) -> None:
        super().__init__(game, _("A vote"), (), game.to_move if seat is None else seat)
        if self._seat not in ("all", game.to_move):
            raise ValueError(
                _(
                    "The learner is player {number}, so seat must be that or 'all'.",
                    number=game.to_move,
                )
            )
        self._name(_("What would you play?"), "")

    def start(self) -> Trial:
        return _FreePlay(self, self._fresh_record(), self._seat)


class Vote:
    def __init__(self, item: Exercise) -> None:
        self.item, self.open = item, True
        self.cast: dict[int, tuple[str, Go]] = {}  # By the guest's number.
        self._places: dict[Guest, Place] = {}
        fresh = item.start()
        goes = [Go(0, "failed", (move,)) for move in fresh.record.legal_moves(fresh.record.state)]
        if fresh.parts:
            part, alone = fresh.parts[0], fresh.answering == "one" and len(fresh.parts) == 1
            goes = [Go(0, "failed", (), ((part.key, c.key),)) for c in part.choices if alone]
        self._offered = {self.words(go): go for go in goes} if len(goes) <= _LISTED else {}

    def words(self, go: Go) -> str:
        """Raises ValueError if it is no answer."""
        trial = self.item.start()
        if go.moves:
            return MoveNames.of(trial.record.engine).name(go.moves[0], trial.record.names)
        replay(trial, go)
        return tried(trial)

    def choices(self) -> dict[str, tuple[str, Go, int]]:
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

    def place_of(self, guest: Guest) -> Place:
        if guest not in self._places:
            booth = _Booth(self, guest.number)
            self._places[guest] = Place(booth, booth.sitting())
        return self._places[guest]


class _Ballot(Trial):
    def __init__(self, vote: Vote, voter: int) -> None:
        fresh = vote.item.start()
        super().__init__(vote.item, fresh.record, fresh.seat)
        self.learner, self.answering, self.parts = fresh.learner, fresh.answering, fresh.parts
        self._vote, self._voter = vote, voter

    def end(self, said: str) -> None:
        self.verdict, self.answering, self.parts, self._said = "answered", None, [], said

    def confirm(self) -> None:
        words = shortened(self._vote.cast[self._voter][0], 200)
        self.end(_("Your vote is in: {choice}", choice=words))

    def submit(self, answer: object, at: Node | None = None) -> Verdict:
        self._check_open()
        if isinstance(answer, dict):
            given = ((str(part.key), answer.get(part.key, "")) for part in self.parts)
            go = Go(0, "failed", (), tuple(given))
        else:
            go = Go(0, "failed", (self.record.check(answer, self.record.state),))
        self._vote.cast[self._voter] = self._vote.words(go), go
        self.confirm()
        return self.verdict


class _Booth(Exercises):
    """One guest's side of a vote."""

    trial: _Ballot

    def __init__(self, vote: Vote, voter: int) -> None:
        self._vote, self._voter = vote, voter
        super().__init__([vote.item], Gradebook(None))
        self.move(0)
        if voter in vote.cast:
            self.trial.confirm()

    def move(self, by: int) -> Sitting:
        self.trial = _Ballot(self._vote, self._voter)
        return self.sitting()

    def role(self, sitting: Sitting) -> Role:
        role = super().role(sitting) - {"nudge", "solution", "branch"}
        return role if self._vote.open else Role({"hello", "language"})

    def offers_talk(self) -> bool:
        return TableTalk.of(self.trial.record.engine).rule in self._vote.item.teaches

    def status(self, sitting: Sitting) -> wire.Status:
        if not self._vote.open:
            self.trial.end(_("The vote is over. Look at your teacher's screen."))
        return {**super().status(sitting), "caption": _("Everybody votes"), "voting": True}
