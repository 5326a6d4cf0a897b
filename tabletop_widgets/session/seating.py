"""Who sits at a table, and whose eyes it looks through."""

from typing import NamedTuple

from ..analysis.bots import Bot, Bots, by_seat
from ..engine.protocol import Seat
from ..engine.record import Record
from ..text.reading import one_of


class Seating(NamedTuple):
    record: Record
    seat: Seat
    bots: list[Bot | None]  # None is a person.
    hot_seat: bool = False

    @property
    def bot_to_move(self) -> bool:
        player = self.record.state.to_move
        return bool(player and self.bots[player - 1])

    @property
    def hand_over_to(self) -> int | None:
        waiting = self.hot_seat and self.seat == "spectator" and not self.bot_to_move
        return self.record.state.to_move if waiting else None

    def covered(self) -> "Seating":
        """In hot-seat play, a hand leaves the screen as soon as its turn is over."""
        if self.hot_seat and self.seat != self.record.state.to_move:
            return self._replace(seat="spectator")
        return self


def seated(record: Record, seat: Seat, bots: Bots | None = None, hot_seat: bool = False) -> Seating:
    hot_seat = one_of(hot_seat, "hot_seat", (False, True))
    seats = by_seat(
        [None] * record.engine.players if bots is None else bots, record.engine.players, people=True
    )
    if not isinstance(bots, list | tuple) and seat != "spectator":
        seats[(1 if seat == "all" else seat) - 1] = None
    return Seating(record, "spectator" if hot_seat else seat, seats, hot_seat)
