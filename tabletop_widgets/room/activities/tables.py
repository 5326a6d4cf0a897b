"""The class at tables, with bots in the spare seats."""

from collections.abc import Sequence
from math import ceil
from secrets import SystemRandom, randbelow

from tabletop_widgets import limits
from tabletop_widgets.analysis.coach.bots import Bot
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.record import Record, SeatPlan
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.session import wire
from tabletop_widgets.session.seated_game import SeatedGame
from tabletop_widgets.session.session import Cue, Role
from tabletop_widgets.text.messages import _, name_at

from ..guests.guest import Guest, Host, Placement
from ..guests.viewers import SeatGuide

_BOT = "greedy"


class AtTable(SeatGuide):
    def __init__(self, table: "GameTable", seat: int) -> None:
        self.table, self.seat = table, seat

    def role(self, seated_game: SeatedGame) -> Role:
        """Against classmates there are no hints, no odds and no taking back."""
        role = super().role(seated_game) - {"hint", "odds", "branch"}
        if (
            seated_game.review_screen
            or not self.table.bots[self.seat - 1]
            or not seated_game.record.state.to_move
        ):
            return role
        return role - {"play", "say"} | {"reclaim"}

    def reclaim(self) -> None:
        self.table.set_bot(self.seat, playing=False)

    def play(self, seated_game: SeatedGame, move: str, at: Node) -> Cue:
        record = seated_game.record
        if not seated_game.review_screen and record.speaker_of(move):
            said = sum(record.talk.speaker(n.move) == self.seat for n in record.tree.line[1:])
            if said >= limits.GUEST_REMARKS:
                raise ValueError(_("That is enough table talk for one game."))
        return super().play(seated_game, move, at)

    def status(self, seated_game: SeatedGame) -> wire.Status:
        status: wire.Status = {"caption": _("Table {number}", number=self.table.number)}
        mover = self.table.record.state.to_move
        if seated_game.review_screen and mover == self.seat and not self.table.bots[mover - 1]:
            status["awaited"] = self.table.bots.count(None) > 1  # Bots do not mind waiting.
        if (
            mover
            and not seated_game.review_screen
            and (guest := self.table.guests[mover - 1])
            and not guest.line
        ):
            status["trouble"] = _(
                "{name} is away. Wait, or ask your teacher to hand that seat to a bot.",
                name=guest.name,
            )
        if self.table.trouble:  # Its cause may name a bot's cards.
            status["trouble"] = _("A bot cannot go on. Your teacher has been told why.")
        return status


class GameTable:
    """`game` numbers its file, and `guests` are by seat."""

    def __init__(
        self, number: int, game: int, record: Record, guests: Sequence[Guest | None], host: Host
    ) -> None:
        self.number, self.game, self.guests, self._host = number, game, [*guests], host
        planned = record.seat_plan.bots if record.seat_plan else [None] * len(guests)
        self.bots: list[Bot | None] = [
            _BOT if bot or not guest else None for guest, bot in zip(guests, planned, strict=True)
        ]
        self._lay(record)

    def _lay(self, record: Record) -> None:
        self.record = record
        self.places = [
            Placement(AtTable(self, seat), SeatedGame(record, seat, self.bots), shared=True)
            for seat in range(1, len(self.bots) + 1)
        ]
        self.watched = SeatedGame(record, "spectator", self.bots)
        record.listeners.append(self._keep)
        self._carry_on()

    def _keep(self) -> None:
        self.record.seat_plan = SeatPlan("all", tuple(b and _BOT for b in self.bots), False)
        self._host.folder.keep_game(f"game-{self.game}", self.record)
        self._host.changed()
        # Somebody in a review does not hear of this game's moves.
        if (mover := self.record.state.to_move) and (guest := self.guests[mover - 1]):
            guest.wake()

    @property
    def trouble(self) -> str:
        """Why a bot that is to move has not, as when an added game raises an error."""
        sittings = (*(place.seated_game for place in self.places), self.watched)
        return next((one.trouble for one in sittings if one.trouble and one.bot_to_move), "")

    def _carry_on(self) -> None:
        self.watched.run_bots()
        self._keep()
        self.wake()

    def wake(self) -> None:
        for guest in filter(None, self.guests):
            guest.wake()

    def set_bot(self, seat: int, *, playing: bool) -> None:
        self.bots[seat - 1] = _BOT if playing else None
        self._carry_on()

    def seat(self, seat: int, guest: Guest | None) -> None:
        self.guests[seat - 1], self.bots[seat - 1] = guest, None if guest else _BOT
        self.rename()

    def rename(self) -> None:
        """Names are in every frame that has been drawn, so the game goes on in a copy."""
        twin = self.record.copy()
        twin.names = _names(self.guests)
        self._lay(twin)


def _names(guests: Sequence[Guest | None]) -> tuple[str, ...]:
    seats = enumerate(guests, 1)
    return tuple(name_at(n, g.name) if g else _("Bot {number}", number=n) for n, g in seats)


class Tables:
    def __init__(self, engine: AnyEngine, host: Host) -> None:
        self.engine, self.all, self._host = engine, list[GameTable](), host

    def add(self, game: int, record: Record, guests: Sequence[Guest | None]) -> None:
        self.all.append(GameTable(len(self.all) + 1, game, record, guests, self._host))

    def _deal(self, guests: Sequence[Guest]) -> None:
        seats: list[Guest | None] = [*guests, *[None] * (self.engine.players - len(guests))]
        game = max((table.game for table in self.all), default=0) + 1
        while self._host.folder.has(f"games/game-{game}.json"):
            game += 1
        # A short seed could be found from one hand, and would give away the others.
        self.add(game, Record(self.engine, randbelow(limits.SEED), _names(seats)), seats)

    def seat_all(self, guests: Sequence[Guest]) -> None:
        """At random, and at as few tables as will do, filled evenly."""
        mixed = SystemRandom().sample(guests, len(guests))
        count = ceil(len(mixed) / self.engine.players)
        for n in range(count):
            self._deal(mixed[n::count])

    def seat_of(self, guest: Guest) -> tuple[GameTable, int] | None:
        return next(((t, t.guests.index(guest) + 1) for t in self.all if guest in t.guests), None)

    def place_of(self, guest: Guest) -> Placement:
        """Somebody who comes late takes over from a bot, or else starts a table."""
        if not self.seat_of(guest):
            spare = [t for t in self.all if None in t.guests and t.record.state.to_move]
            if table := max(spare, key=lambda t: t.guests.count(None), default=None):
                table.seat(table.guests.index(None) + 1, guest)
            else:
                self._deal([guest])
        found = self.seat_of(guest)
        assert found
        return found[0].places[found[1] - 1]
