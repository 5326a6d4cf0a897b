"""How guests and the teacher look at a game that other people are playing."""

from secrets import randbelow

from tabletop_widgets.session.command import Command, Commands, Stale, by_name
from tabletop_widgets.session.commands import branches, games, looking, odds, playing, reviewing
from tabletop_widgets.session.connection import Connection
from tabletop_widgets.session.roles import FreePlay
from tabletop_widgets.session.seated_game import SeatedGame
from tabletop_widgets.session.session import Cue, Guide, Session
from tabletop_widgets.session.wire import Status
from tabletop_widgets.teaching.course.commands import Visit
from tabletop_widgets.teaching.table.commands import LEARNING


class SeatGuide(FreePlay):
    """Leads a guest who has a seat in a game with others."""

    def reclaim(self) -> None:
        raise NotImplementedError


class Reclaim(Command, name="reclaim"):
    """A guest takes their seat back from a bot."""

    def run(self, viewer: Connection) -> None:
        if not isinstance(viewer.session.guide, SeatGuide):
            raise Stale
        viewer.session.guide.reclaim()


MOVING = by_name(
    playing.Play, playing.Say, playing.Why, playing.Pick, playing.Offers, branches.Branch
)
GUEST = (
    LEARNING
    | MOVING
    | by_name(
        *(
            looking.Hello,
            looking.Language,
            playing.AskHint,
            odds.ShowOdds,
            games.Back,
            Visit,
            Reclaim,
        ),
        *(reviewing.StartReview, reviewing.Think, reviewing.TurnTo),
    )
)
"""The most that a guest may ever send. What they are doing allows only some of it."""


class Follower(Connection):
    """It sees others' moves played out step by step."""

    def __init__(self, seated_game: SeatedGame, guide: Guide, commands: Commands) -> None:
        session = Session(seated_game, guide)
        # A click that is sent again after a restart must not fit whatever is on the table then.
        session.number, session.shelves = randbelow(10**9), False
        super().__init__(session, commands)

    def status(self) -> Status:
        return {"caption": "", "voting": False, "awaited": False, **super().status()}

    def arriving_at(self, last_step: int, before: int) -> Cue:
        return Cue(min(before + 1, last_step), last_step)

    def go(self, guide: Guide, seated_game: SeatedGame, cue: Cue | None = None) -> None:
        self.session.guide, self.session.earlier = guide, []
        self.session.switch_to(seated_game)
        self.cue(cue or Cue(seated_game.record.tree.head.last_step))
