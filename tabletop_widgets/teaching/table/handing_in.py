"""The commands that name, download and resume a learner's results."""

from tabletop_widgets.formats import results
from tabletop_widgets.session.command import Command, Stale, by_name
from tabletop_widgets.session.commands.files import download, uploaded
from tabletop_widgets.session.connection import Connection
from tabletop_widgets.session.wire import Reply
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import sentences

from ..results.learner import WhoIsWorking
from .exercise_guide import ExerciseGuide


class ResultsCommand(Command):
    """The progress panel has no game, so these need none. `choice` answers a question of theirs."""

    choice: str = ""

    def carry_out(self, who: WhoIsWorking) -> Reply:
        return {}

    def on(self, who: WhoIsWorking) -> Reply:
        who.gradebook.refresh()
        reply = self.carry_out(who)
        if notice := sentences(reply.get("notice", ""), who.gradebook.take_notice()):
            reply["notice"] = notice
        return {**reply, "who": who.status()}

    def run(self, viewer: Connection) -> Reply:
        guide = viewer.session.guide
        if not isinstance(guide, ExerciseGuide) or not guide.who:
            raise Stale
        before = guide.who.status()["owner"]
        reply = self.on(guide.who)
        # Nobody takes over another's half-made attempt, or sees their answer.
        if before not in (reply["who"]["owner"], reply["who"].get("formerly")):
            viewer.session.switch_to(seated_game := guide.begin_again())
            viewer.session.earlier.clear()
            viewer.cue(guide.opening(seated_game))
        return reply


class RefreshResults(ResultsCommand, name="results"):
    """Another notebook's kernel may have added to them."""


class SayName(ResultsCommand, name="name"):
    name: str

    def carry_out(self, who: WhoIsWorking) -> Reply:
        return who.say(self.name, self.choice)


class HandIn(ResultsCommand, name="hand-in"):
    name: str
    as_text: bool = False

    def carry_out(self, who: WhoIsWorking) -> Reply:
        if question := who.sign(self.name, self.choice):
            return question
        if self.choice == "apart":
            return {"notice": _("You are now working as {name}.", name=who.status()["name"])}
        file, text = who.gradebook.download()
        if self.as_text:
            return {"text": text}
        # A page is never told whether its download was allowed.
        notice = _(
            "Look for {file} in your downloads, and hand it in. If it is not there, press “Hand in"
            " as text”.",
            file=file,
        )
        return {**download(file, text), "notice": notice}


class ResumeResults(ResultsCommand, name="take-in"):
    data: str

    def carry_out(self, who: WhoIsWorking) -> Reply:
        question = who.resume(results.loads(uploaded(self.data)), self.choice)
        return question or {"notice": _("Your earlier results are back.")}


HANDING_IN = by_name(RefreshResults, SayName, HandIn, ResumeResults)
