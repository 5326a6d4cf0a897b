"""The commands that name, download and resume a learner's results."""

from ..formats import results
from ..session.command import Command, Stale
from ..session.commands.files import download, uploaded
from ..session.connection import Connection
from ..session.roles import Role
from ..session.wire import Reply
from ..text.messages import _
from ..text.words import sentences
from .gradebook import Gradebook
from .guide import Exercises

HANDING_IN = Role({"results", "name", "hand-in", "take-in"})


class ResultsCommand(Command):
    """The progress panel has no game, so these need only the gradebook."""

    def carry_out(self, gradebook: Gradebook) -> Reply:
        return {}

    def on(self, gradebook: Gradebook) -> Reply:
        gradebook.refresh()
        reply = self.carry_out(gradebook)
        if notice := sentences(reply.get("notice", ""), gradebook.take_notice()):
            reply["notice"] = notice
        return reply

    def run(self, viewer: Connection) -> Reply:
        if not isinstance(viewer.session.guide, Exercises):
            raise Stale
        return self.on(viewer.session.guide.gradebook)


class Results(ResultsCommand, name="results"):
    """Another notebook's kernel may have added to them."""


class Name(ResultsCommand, name="name"):
    """`choice` is "rename" or "afresh", once it is known whether a second learner has sat down."""

    name: str
    choice: str = ""

    def carry_out(self, gradebook: Gradebook) -> Reply:
        if self.choice == "afresh":
            file = gradebook.start_afresh(self.name)
            return {
                "notice": _("You start afresh. The earlier results are kept as {file}.", file=file)
            }
        if self.choice != "rename" and gradebook.is_someone_else(self.name):
            question = _(
                "These results are under the name {name}. Are they yours?",
                name=gradebook.read().name,
            )
            return {"confirm": question}
        gradebook.rename(self.name)
        return {}


class HandIn(ResultsCommand, name="hand-in"):
    name: str

    def carry_out(self, gradebook: Gradebook) -> Reply:
        if not self.name.strip():
            raise ValueError(
                _("Type your name first, so that your teacher knows whose results these are.")
            )
        if question := Name(name=self.name).carry_out(gradebook):
            return question
        file, text = gradebook.download()
        notice = _(
            "Your results are in {file}, among your downloads. Hand that file in.", file=file
        )
        return {**download(file, text), "notice": notice}


class TakeIn(ResultsCommand, name="take-in"):
    data: str

    def carry_out(self, gradebook: Gradebook) -> Reply:
        gradebook.take_in(results.loads(uploaded(self.data)))
        return {"notice": _("Your earlier results are back.")}
