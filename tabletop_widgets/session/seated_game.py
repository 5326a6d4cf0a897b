"""A game on the table, and who plays it."""

from dataclasses import dataclass, field, replace
from typing import Any

from tabletop_widgets import limits
from tabletop_widgets.analysis.coach.bots import (
    Bot,
    Bots,
    bot_name,
    by_seat,
    check_playable,
    play_bots,
)
from tabletop_widgets.engine.chance import bot_rng
from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record, SeatPlan
from tabletop_widgets.engine.steps import IllegalMove
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.reading import one_of
from tabletop_widgets.text.you import or_you

from .demo import Demo
from .editor import Editor
from .review.screen import ReviewScreen


@dataclass(eq=False)
class SeatedGame:
    record: Record
    seat: Seat  # Whose eyes its owner uses.
    bots: list[Bot | None]  # None is a person.
    hot_seat: bool = False
    unseated: bool = False  # Opened from a file that does not say who sits where.
    showing: str = ""  # The rule that it is an example of.
    editor: Editor | None = None
    demo: Demo | None = None
    learner: int | None = None  # Whom the board calls "You", though all cards are open.
    facing: int | None = None  # Whose seat stays nearest, so that an answer turns no table round.
    by_name: bool = False  # Whether nobody is called "You", as before a class.
    trouble: str = ""
    shelved: tuple[str, int] | None = None  # Its key on the shelf, and when it was put there.
    review_screen: ReviewScreen | None = None  # The review that this is a page of.
    # Those made of it so far, by last move and player.
    reviews: dict[tuple[Node, int], ReviewScreen] = field(default_factory=dict)

    @property
    def bot_to_move(self) -> bool:
        player = self.record.state.to_move
        return bool(player and self.bots[player - 1])

    @property
    def plan(self) -> SeatPlan:
        return SeatPlan(self.seat, tuple(bot and bot_name(bot) for bot in self.bots), self.hot_seat)

    @property
    def hand_over_to(self) -> int | None:
        """Who the screen must be passed to. Until the last player hides them, their cards show."""
        player: int | None = self.record.state.to_move
        waiting = self.hot_seat and self.seat not in ("all", player) and not self.bot_to_move
        return player if waiting else None

    def cover(self, before: Any) -> None:
        """In hot-seat play, take a hand off the screen as the game moves on from a state.

        It stays while the turn does, and after a choice, whose outcome may be for its maker's
        eyes alone. A new deal is seen by nobody until they ask.
        """
        engine, state = self.record.engine, self.record.state
        chose = before.to_move == self.seat and engine.mid_turn(before) and self.hand_over_to
        dealt = engine.deal_number(before) != engine.deal_number(state)
        if self.hot_seat and (dealt or not (chose or self.seat == state.to_move)):
            self.seat = "spectator"

    def run_bots(self) -> None:
        """Let them play until a person is to move. A bot's failure is told, never raised."""
        record, self.trouble = self.record, ""
        if not self.bot_to_move:
            return
        rng = bot_rng(record.seed, record.tree.head.depth)
        try:
            if not play_bots(record, self.bots, limits.BOT_MOVES, rng):
                self.trouble = _(
                    "The bots stopped after {count:,} moves, unfinished.", count=limits.BOT_MOVES
                )
        except Exception as error:
            player = record.state.to_move
            name = record.names[player - 1]
            # A refusal would list the bot's cards.
            if isinstance(error, IllegalMove) and self.seat not in ("all", player):
                self.trouble = or_you(
                    _("The bot playing {name} chose an illegal move.", name=name),
                    name=_("The bot playing for you chose an illegal move."),
                )
            else:
                cause = f"{type(error).__name__}: {error}"
                self.trouble = or_you(
                    _("The bot playing {name} failed: {cause}", name=name, cause=cause),
                    name=_("The bot playing for you failed: {cause}"),
                )


def seated(
    record: Record, seat: Seat, bots: Bots | None = None, hot_seat: bool = False
) -> SeatedGame:
    hot_seat = one_of(hot_seat, "hot_seat", (False, True))
    players = record.engine.players
    seats = by_seat([None] * players if bots is None else bots, players, people=True)
    check_playable(record.engine, seats)
    if not isinstance(bots, list | tuple) and seat != "spectator":
        seats[(1 if seat == "all" else seat) - 1] = None
    return SeatedGame(record, "spectator" if hot_seat else seat, seats, hot_seat)


def as_demo(record: Record, seat: Seat, branches: object = False) -> SeatedGame:
    demo = Demo(record, seat, branches)
    return replace(seated(demo.record, seat), demo=demo, by_name=True)
