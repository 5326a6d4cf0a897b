"""The command behind “Make a challenge”."""

from tabletop_widgets.analysis.coach.bots import BUILT_IN
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.session import wire
from tabletop_widgets.session.command import OnMove
from tabletop_widgets.session.connection import Connection
from tabletop_widgets.session.python_source import import_in_python, start_in_python
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import quoted

from ..feedback.replay import moves_in_words
from .challenge_draft import ChallengeDraft, ChallengeTerms, line_alone
from .worksheet import SHEETS, Worksheet, added_to


def _draft(viewer: Connection, end: Node) -> ChallengeDraft:
    seated_game = viewer.session.seated_game
    learner = seated_game.record.tree.root.state.to_move
    bots = {bot for bot in seated_game.bots if bot}
    if bots and (seated_game.bots.count(None) > 1 or len(bots) > 1 or not bots <= {*BUILT_IN}):
        raise ValueError(
            _("For a challenge, play every seat yourself, or one seat against one kind of bot.")
        )
    if learner and seated_game.bots[learner - 1]:
        raise ValueError(
            _("A challenge begins with the learner's move. Use “Edit this position” on your turn.")
        )
    seat = learner if viewer.seat == learner else None
    return ChallengeDraft(
        line_alone(seated_game.record, end), str(bots.pop()) if bots else None, seat
    )


def _python(draft: ChallengeDraft, terms: ChallengeTerms) -> str:
    aim, start = draft.aims()[terms.aim], start_in_python(draft.record)
    keywords = {"title": terms.title, "teaches": aim.teaches, "seat": terms.seat}
    given = {"par": terms.par, "limit": terms.limit, "bots": terms.bots}
    given |= {key: value for key, value in keywords.items() if value}
    return (
        f"{import_in_python(draft.record)}"
        "from tabletop_widgets.lessons import Challenge\n\n"
        f"challenge = Challenge(\n    {start},\n    {str(aim.words)!r},\n"
        f"    lambda g: {aim.code},\n"
        f"    {', '.join(f'{key}={value!r}' for key, value in given.items())},\n)"
    )


def _sheet(title: str) -> Worksheet:
    if (sheet := SHEETS.get(title)) is None:
        raise ValueError(
            _("The worksheet {title} is gone. Run its cell again.", title=quoted(title))
        )
    return sheet


class Make(OnMove, name="make"):
    """Shows the choices. With `add` or `remove`, a worksheet's title, it changes that first."""

    slow = True
    aim: str = ""
    title: str = ""
    add: str = ""
    remove: str = ""
    item: str = ""
    sure: bool = False

    def run(self, viewer: Connection) -> wire.Reply:
        draft = _draft(viewer, self.at(viewer))
        if viewer.seat != "all" and viewer.session.record.state.to_move and not self.sure:
            return {
                "confirm": _("A challenge's code shows every hidden card to whoever is looking.")
            }
        aims = {key: aim for key, aim in draft.aims().items() if draft.solves(key)}
        if not aims:
            raise ValueError(
                _("Nothing new has come of the last turn. Step to the move that ends the solution.")
            )
        terms = draft.terms(self.aim if self.aim in aims else next(iter(aims)), self.title.strip())
        challenge, reply = draft.challenge(terms), wire.Reply()
        if self.remove:
            added_to(_sheet(self.remove)).remove(self.item)
        if self.add:
            sheet = _sheet(self.add)
            if any(item.id == challenge.id for item in sheet.items):
                raise ValueError(_("The worksheet has that item already. Type another title."))
            added_to(sheet).add(draft, terms)
            reply["notice"] = _(
                "Added. Run the worksheet's cell again to see it. It is kept in {file}, which must"
                " stay beside the notebook.",
                file=added_to(sheet).name,
            )
        moves = moves_in_words(draft.record, draft.moves)
        reply["making"] = {
            "line": _("Your solution: {moves}. What should the learner aim for?", moves=moves),
            "aims": [{"key": key, "label": aim.words} for key, aim in aims.items()],
            "aim": terms.aim,
            "title": self.title,
            "python": _python(draft, terms),
            "sheets": [
                {
                    "title": title,
                    "added": [{"key": c.id, "label": c.title} for c in added_to(sheet).read()],
                }
                for title, sheet in [*SHEETS.items()]
            ],
        }
        return reply
