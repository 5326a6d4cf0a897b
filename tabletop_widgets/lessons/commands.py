"""What a page may ask during an exercise."""

from ..session.command import Change, OnMove, Stale
from ..session.connection import Connection
from .guide import Exercises
from .journey import Journey


class _InLesson(OnMove):
    def guide(self, viewer: Connection) -> Exercises:
        self.at(viewer)
        if not isinstance(viewer.session.guide, Exercises):
            raise Stale
        return viewer.session.guide


class Answer(_InLesson, Change, name="answer"):
    answers: dict[str, str]

    def run(self, viewer: Connection) -> None:
        guide, before = self.guide(viewer), viewer.session.record.tree.head
        guide.trial.submit(self.answers)
        viewer.cue(guide.playback(viewer.session.sitting, before))


class Nudge(_InLesson, name="nudge"):
    slow = True

    def run(self, viewer: Connection) -> None:
        self.guide(viewer).trial.hint()


class Solution(_InLesson, name="solution"):
    slow = True

    def run(self, viewer: Connection) -> None:
        guide = self.guide(viewer)
        viewer.session.sit(guide.move(0))
        start = viewer.session.record.tree.head
        guide.trial.show_solution()
        viewer.cue(guide.playback(viewer.session.sitting, start))


class Retry(_InLesson, name="retry"):
    def run(self, viewer: Connection) -> None:
        viewer.session.sit(self.guide(viewer).move(0))


class Advance(_InLesson, name="advance"):
    slow = True

    def run(self, viewer: Connection) -> None:
        viewer.session.sit(self.guide(viewer).move(1))


class GoBack(_InLesson, name="go-back"):
    def run(self, viewer: Connection) -> None:
        viewer.session.sit(self.guide(viewer).move(-1))


class Visit(_InLesson, name="visit"):
    slow = True
    place: str

    def run(self, viewer: Connection) -> None:
        guide = self.guide(viewer)
        if not isinstance(guide, Journey):
            raise Stale
        viewer.session.sit(guide.visit(self.place))
        viewer.session.earlier.clear()
