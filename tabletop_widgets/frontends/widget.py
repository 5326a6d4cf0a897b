"""The table as a Jupyter widget."""

from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from ..engine.record import Record, read_seat
from ..session.feed import Cue
from ..session.host import Host
from ..session.script import Json
from ..session.stills import read_step
from .assets import javascript, stylesheet


class Table(anywidget.AnyWidget):
    """A game on screen. `step` and `seat` are traits: read them, set them, or link them.

    >>> table = Olenon(seed=7).autoplay().show()
    >>> table.step = 0
    >>> table.seat = "spectator"
    >>> table.close()
    """

    step = traitlets.Int(0, help="The step on screen, counted from 0.").tag(sync=True)
    seat = traitlets.Any("all", help='A player\'s number, "spectator" or "all".').tag(sync=True)
    # Built whenever it is sent, so that a reloaded page gets the game as it is by then.
    _snapshot = traitlets.Any().tag(sync=True, to_json=lambda _, table: table._take_snapshot())
    _update = traitlets.Any().tag(sync=True)
    _esm = javascript("widget.js")
    _css = stylesheet()

    def __init__(self, host: Host, game_of: Callable[[Record], Any], step: int = -1) -> None:
        self._host, self._game_of, self._sent = host, game_of, 0
        try:
            first = read_step(host.record, step)
        except ValueError:
            host.close()
            raise
        super().__init__(step=first, seat=host.now.seat)
        host.on_update = self._show
        self.on_msg(self._receive)

    @property
    def game(self) -> Any:
        """The game on the table now, which differs from the first after New game or Open.

        >>> game = Olenon(seed=7)
        >>> game.show().game is game
        True
        """
        return self._game_of(self._host.record)

    @property
    def last_step(self) -> int:
        """The highest value that `step` can take.

        >>> Olenon(seed=7).show().last_step
        2
        """
        return self._host.at_end().step

    @traitlets.validate("step")
    def _within_the_line(self, proposal: Any) -> int:
        # A linked slider or a click in flight may overshoot, which is no error.
        step: int = proposal.value
        return max(0, self.last_step + 1 + step) if step < 0 else min(step, self.last_step)

    @traitlets.validate("seat")
    def _a_real_seat(self, proposal: Any) -> object:
        return read_seat(proposal.value, self._host.record.engine.players)

    @traitlets.observe("seat")
    def _look(self, change: Any) -> None:
        if change.new != self._host.now.seat:
            self._host.look_as(change.new)

    def _take_snapshot(self) -> Json:
        self._sent = self._host.updates
        return self._host.snapshot()

    def _show(self, update: Json, cue: Cue | None) -> None:
        with self.hold_sync():
            self._update = update
            self.seat = self._host.now.seat
            self.step = cue.step if cue else min(self.step, self.last_step)

    def _receive(self, _: object, command: Any, buffers: object) -> None:
        if not isinstance(command, dict) or "do" not in command:
            return
        if command["do"] == "sync":
            self.send_state("_snapshot")
            self.send({"id": command.get("id")})
            return
        if command.get("slow"):
            self.send({"id": command.get("id"), "working": True})
        self.send({"id": command.get("id"), **self._host.handle(command)})

    def close(self) -> None:
        """Take the table off the screen and free its memory. The game lives on.

        >>> Olenon(seed=7).show().close()
        """
        self._host.close()
        super().close()

    def __repr__(self) -> str:
        return self._host.still(self.step).text

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        if self._host.updates > self._sent + 1:
            self.send_state("_snapshot")
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        still = self._host.still(self.step)
        return {**data, "text/plain": still.text, "text/html": still.html}, metadata
