"""What a page may ask during an exercise."""

from tabletop_widgets.session.command import Change, OnMove, Stale, by_name
from tabletop_widgets.session.connection import Connection
from tabletop_widgets.session.seated_game import SeatedGame

from .exercise_guide import ExerciseGuide


class InLesson(OnMove):
    def guide(self, viewer: Connection) -> ExerciseGuide:
        self.at(viewer)
        if not isinstance(viewer.session.guide, ExerciseGuide):
            raise Stale
        viewer.session.guide.check_who()
        return viewer.session.guide

    def go_to(self, viewer: Connection, seated_game: SeatedGame) -> None:
        guide = self.guide(viewer)
        viewer.session.switch_to(seated_game)
        viewer.cue(guide.opening(seated_game))


class GiveAnswer(InLesson, Change, name="answer"):
    answers: dict[str, str]

    def run(self, viewer: Connection) -> None:
        guide, before = self.guide(viewer), viewer.session.record.tree.head
        guide.trial.submit(self.answers)
        viewer.cue(guide.playback(viewer.session.seated_game, before))


class ExerciseHint(InLesson, name="nudge"):
    searches = True

    def run(self, viewer: Connection) -> None:
        self.guide(viewer).trial.hint()


class ShowSolution(InLesson, name="solution"):
    searches = True

    def run(self, viewer: Connection) -> None:
        guide = self.guide(viewer)
        viewer.session.switch_to(guide.move(0))
        start = viewer.session.record.tree.head
        guide.trial.show_solution()
        viewer.cue(guide.playback(viewer.session.seated_game, start))


class Retry(InLesson, name="retry"):
    def run(self, viewer: Connection) -> None:
        viewer.session.switch_to(self.guide(viewer).move(0))


class Advance(InLesson, name="advance"):
    slow = True

    def run(self, viewer: Connection) -> None:
        self.go_to(viewer, self.guide(viewer).move(1))


class GoBack(InLesson, name="go-back"):
    def run(self, viewer: Connection) -> None:
        self.go_to(viewer, self.guide(viewer).move(-1))


LEARNING = by_name(GiveAnswer, ExerciseHint, ShowSolution, Retry, Advance, GoBack)
