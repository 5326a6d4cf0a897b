"""`learn()` in the site's worker. js/entries/site-worker.js calls it, with JSON both ways."""

import json
import os
from pathlib import Path
from typing import Any

from tabletop_widgets.formats import results, shelf
from tabletop_widgets.frontends.commands import TABLE_COMMANDS
from tabletop_widgets.frontends.packing import as_json
from tabletop_widgets.session.command import answer, by_name
from tabletop_widgets.session.connection import Connection
from tabletop_widgets.session.session import Cue, Session
from tabletop_widgets.session.wire import Reply
from tabletop_widgets.teaching.course.commands import COURSE_COMMANDS
from tabletop_widgets.teaching.course.course_guide import CourseGuide
from tabletop_widgets.teaching.course.syllabus import opening_chapter
from tabletop_widgets.teaching.results.gradebook import Gradebook
from tabletop_widgets.teaching.results.learner import WhoIsWorking
from tabletop_widgets.teaching.results.other_learners import same_name
from tabletop_widgets.teaching.trial import Trial

from .links import FollowLink, ListLinks

SITE_COMMANDS = TABLE_COMMANDS | COURSE_COMMANDS | by_name(ListLinks, FollowLink)


def _add_to_its_owner(gradebook: Gradebook, work: results.Results) -> None:
    """Another tab may have handed the device on, or put a name on the work, since it was done."""
    now = gradebook.read().name
    somebody_else = work.name and now and not same_name(work.name, now)
    if somebody_else or gradebook.others.named(work.name):
        gradebook.hand_over(work.name)
        gradebook.take_in(work)
        gradebook.hand_over(now)
    else:
        work.name = now or work.name
        gradebook.take_in(work)


def _make_again(trial: Trial, attempt: dict[str, Any]) -> None:
    """`soFar` in js/offline/walk.js. The page has entered it in the results, so nobody is told."""
    listeners, trial.listeners = trial.listeners, []
    if attempt["shown"]:
        trial.show_solution()
    elif attempt["moves"] or attempt["answer"]:
        trial.replay(results.LoggedAttempt(0, "failed", attempt["moves"], attempt["answer"]))
    if attempt["hinted"]:
        trial.hint()
    trial.listeners = listeners


class SiteCourse:
    def __init__(self, folder: str) -> None:
        """The results and the kept games are the usual files, in a folder of the browser's."""
        os.environ[shelf.VARIABLE] = str(Path(folder, "games"))
        self._gradebook = gradebook = Gradebook(Path(folder, "my-results.json"))
        self._guide = guide = CourseGuide(gradebook, opening_chapter(gradebook.read()))
        self._viewer = Connection(Session(guide.seated_game(), guide), SITE_COMMANDS)
        self._results_changed = True
        gradebook.listeners.append(lambda: setattr(self, "_results_changed", True))

    def _take_over(self, page: dict[str, Any]) -> Reply:
        """From the first screen: its language, its layout, its work, and where it has come to."""
        viewer, guide = self._viewer, self._guide
        viewer.language, viewer.language_open = page["language"], False
        viewer.narrow = page["narrow"]
        if page["work"]:
            _add_to_its_owner(self._gradebook, results.loads(page["work"].encode()))
        guide.who = WhoIsWorking(self._gradebook)
        viewer.session.switch_to(seated_game := guide.visit(page["place"]))
        if attempt := page.get("attempt"):
            _make_again(guide.trial, attempt)
        decided = guide.trial.deciding_step
        viewer.cue(Cue(decided) if decided else guide.opening(seated_game))
        # To the page it is the same game, so whatever it has open stays open.
        viewer.session.number = page["game"]
        return {}

    def answer(self, text: str) -> str:
        message, viewer = json.loads(text), self._viewer
        reply = self._take_over(message) if "work" in message else answer(viewer, message)
        said: dict[str, object] = {"reply": reply, "update": viewer.update()}
        if self._results_changed:
            said["results"], self._results_changed = self._gradebook.download()[1], False
        return as_json(said)
