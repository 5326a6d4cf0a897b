"""A learner's results on screen, and the commands that name, download and resume them."""

from ..formats import results
from ..formats.results import GRADES, Standing
from ..session import wire
from ..session.command import Command, Stale
from ..session.commands.files import download, uploaded
from ..session.connection import Connection
from ..session.roles import Role
from ..session.wire import Reply
from ..text.messages import _
from .gradebook import Gradebook
from .guide import Exercises
from .syllabus import chapters

HANDING_IN = Role({"results", "name", "hand-in", "take-in"})


def _row(title: str, standing: Standing) -> wire.Standing:
    mark = "✓" if standing.solved else "…" if standing.grade else "○"
    return {"title": title, "mark": mark, "word": GRADES[standing.grade], "stars": 0}


def _chapter(id: str, title: str, blurb: str, stages: list[wire.Stage]) -> wire.Chapter:
    rows = [row for stage in stages for row in stage["rows"]]
    solved = sum(row["mark"] == "✓" for row in rows)
    summary = _("{solved} of {count} solved", solved=solved, count=len(rows))
    return {"id": id, "title": title, "blurb": blurb, "summary": summary, "stages": stages}


def results_panel(gradebook: Gradebook) -> wire.Results:
    kept = gradebook.read()
    done = dict(kept.exercises)
    listed = []
    for chapter in chapters():
        rows = [_row(e.title, done.pop(e.id, Standing(""))) for e in chapter.exercises()]
        listed.append(
            _chapter(chapter.id, chapter.title, "", [{"id": "", "title": "", "rows": rows}])
        )
    if others := [_row(standing.title, standing) for standing in done.values()]:
        listed.append(_chapter("", _("Other"), "", [{"id": "", "title": "", "rows": others}]))
    return {"name": kept.name, "chapters": listed}


class ResultsCommand(Command):
    """The progress panel has no game, so these need only the gradebook."""

    def on(self, gradebook: Gradebook) -> Reply:
        raise NotImplementedError

    def run(self, viewer: Connection) -> Reply:
        if not isinstance(viewer.session.guide, Exercises):
            raise Stale
        return self.on(viewer.session.guide.gradebook)


class Results(ResultsCommand, name="results"):
    def on(self, gradebook: Gradebook) -> Reply:
        return {}


class Name(ResultsCommand, name="name"):
    name: str

    def on(self, gradebook: Gradebook) -> Reply:
        return {}


class HandIn(ResultsCommand, name="hand-in"):
    name: str
    choice: str = ""

    def on(self, gradebook: Gradebook) -> Reply:
        if not self.name.strip():
            raise ValueError(
                _("Type your name first, so that your teacher knows whose results these are.")
            )
        gradebook.rename(self.name)
        kept = gradebook.read()
        stem = "".join(letter if letter.isalnum() else "-" for letter in kept.name)
        return download(f"results-{stem}.json", results.dumps(kept))


class TakeIn(ResultsCommand, name="take-in"):
    data: str

    def on(self, gradebook: Gradebook) -> Reply:
        gradebook.take_in(results.loads(uploaded(self.data)))
        return {"notice": _("Your earlier results are back.")}
