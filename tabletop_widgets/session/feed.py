"""Keeps a browser up to date with a game, sending only what it does not have yet."""

from collections.abc import Callable
from typing import NamedTuple

from ..engine.protocol import Seat
from ..engine.record import Record, read_seat
from ..engine.registry import GAMES
from .editor import python_for
from .script import Json, Script, about
from .seating import Seating
from .stills import Page, step_page


class Cue(NamedTuple):
    """The step to show, and whether to play on from it to the end."""

    step: int
    run: bool = False


class Feed:
    def __init__(self, seating: Seating) -> None:
        self.now = seating
        self.on_update: Callable[[Json, Cue | None], None] = lambda update, cue: None
        self.narrow = False
        self.updates = 0
        self._game = 0  # Counts the games shown, so that a click on an earlier one is known stale.
        self._scripts: dict[Seat, Script] = {}
        self._about = seating.record.engine.name
        self._quiet = False
        self.record.listeners.append(self._played_elsewhere)

    @property
    def record(self) -> Record:
        return self.now.record

    def close(self) -> None:
        if self._played_elsewhere in self.record.listeners:
            self.record.listeners.remove(self._played_elsewhere)
        self._scripts.clear()

    def sit(self, seating: Seating) -> None:
        if seating.record is not self.record:
            self.close()
            self._game += 1
            seating.record.listeners.append(self._played_elsewhere)
        self.now = seating

    def look_as(self, seat: object) -> None:
        with self.record.lock:
            self.now = self.now._replace(seat=read_seat(seat, self.record.engine.players))
            self.publish()

    def add_narrow_layout(self) -> None:
        if not self.narrow:
            self.narrow = True
            self._scripts.clear()

    def still(self, step: int) -> Page:
        return step_page(self.record, self.now.seat, step)

    def at_end(self) -> Cue:
        return Cue(self.record.tree.head.last_step)

    def _played_elsewhere(self) -> None:
        if not self._quiet:
            self.now = self.now.covered()
            self.publish(self.at_end())

    def status(self) -> Json:
        record, seat = self.record, self.now.seat
        return {
            "game": self._game,
            "script": f"{self._game}/{seat}/{self.narrow}",
            "names": record.names,
            "seat": seat,
            "head": record.tree.head.id,
            # With the seed or the position in hand, any card can be worked out.
            "python": self._start_in_python() if seat == "all" else "",
        }

    def _start_in_python(self) -> str:
        record = self.record
        if record.from_position:
            return python_for(record, record.tree.root)
        keywords = {**record.engine.options, "seed": record.seed}
        name = GAMES[type(record.engine)].__name__
        return f"{name}({', '.join(f'{k}={v!r}' for k, v in keywords.items())})"

    def _script(self) -> Script:
        seat = self.now.seat
        if seat not in self._scripts:
            self._scripts[seat] = Script(self.record, seat, self.narrow)
        return self._scripts[seat]

    def publish(self, cue: Cue | None = None) -> None:
        self.updates += 1
        update = {"number": self.updates, "status": self.status(), "news": self._script().news()}
        if self._about != self.record.engine.name:
            self._about, update["about"] = self.record.engine.name, about(self.record.engine)
        self.on_update(update | {"run": bool(cue and cue.run)}, cue)

    def snapshot(self) -> Json:
        """Everything, for a browser that has just loaded or has missed an update."""
        with self.record.lock:
            script = self._script()
            script.news()
            return {
                "number": self.updates,
                "about": about(self.record.engine),
                "status": self.status(),
                "news": script.whole(),
            }
