"""How guests and the teacher look at a game that other people are playing."""

from secrets import randbelow

from tabletop_widgets.session.connection import Connection
from tabletop_widgets.session.roles import Role
from tabletop_widgets.session.seated_game import Sitting
from tabletop_widgets.session.session import Cue, Guide, Session
from tabletop_widgets.session.wire import Status
from tabletop_widgets.teaching.table.exercise_guide import LEARNING

GUEST = LEARNING | {
    *("hello", "language", "play", "say", "why", "pick", "offers", "branch", "hint", "odds"),
    *("visit", "review", "think", "study", "back", "reclaim"),
}
"""The most that a guest may ever send. What they are doing allows only some of it."""


class Follower(Connection):
    """It sees others' moves played out step by step."""

    def __init__(self, sitting: Sitting, guide: Guide, role: Role) -> None:
        session = Session(sitting, guide)
        # A click that is sent again after a restart must not fit whatever is on the table then.
        session.number, session.shelves = randbelow(10**9), False
        super().__init__(session, role)

    def status(self) -> Status:
        return {"caption": "", "voting": False, **super().status()}

    def arriving_at(self, last_step: int, before: int) -> Cue:
        return Cue(min(before + 1, last_step), last_step)

    def go(self, guide: Guide, sitting: Sitting, cue: Cue | None = None) -> None:
        self.session.guide, self.session.earlier = guide, []
        self.session.sit(sitting)
        self.cue(cue or Cue(sitting.record.tree.head.last_step))
