"""The table as a Jupyter widget."""

import logging
from collections.abc import Callable, Mapping
from itertools import count
from typing import Any

import traitlets

from tabletop_widgets.engine.record import Record, read_seat
from tabletop_widgets.session import roles
from tabletop_widgets.session.command import answer, asked_in
from tabletop_widgets.session.connection import Connection
from tabletop_widgets.session.seated_game import SeatedGame, as_demo
from tabletop_widgets.session.session import Cue, Session
from tabletop_widgets.session.stills.still import Still, read_step, step_still
from tabletop_widgets.session.wire import Reply
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import _, in_words
from tabletop_widgets.text.reading import one_of
from tabletop_widgets.text.words import full_stop

from .base_widget import BaseWidget
from .commands import TABLE_COMMANDS
from .packing import pack


class _NoSuchSeat(ValueError, traitlets.TraitError):
    """traitlets puts the old value back only for its own kind of error."""


class Table(BaseWidget):
    """A game on screen. `step` and `seat` are traits: read them, set them, or link them.

    >>> table = Olenon(seed=7).autoplay().show()
    >>> table.step = 0
    >>> table.seat = "spectator"
    >>> table.close()
    """

    step = traitlets.Int(0, help="The step on screen, from 0.").tag(sync=True, echo_update=False)
    seat = traitlets.Any("all", help='A player\'s number, "spectator" or "all".').tag(sync=True)
    # Built whenever it is sent, so that a reloaded page gets the game as it is by then.
    _snapshot = traitlets.Any().tag(sync=True, to_json=lambda _value, table: table._take_snapshot())
    # The page keeps the updates since then here, for a notebook that is saved with its widgets.
    _later = traitlets.Any().tag(sync=True, echo_update=False, to_json=lambda *_given: [])

    def __init__(
        self, viewer: Connection, game_of: Callable[[Record], Any], step: int = -1
    ) -> None:
        self._viewer, self._game_of, self._asleep = viewer, game_of, False
        # Whether it has changed with no page to tell, as under nbconvert or before the first paint.
        self._behind = False
        self._copies = count()
        try:
            viewer.step = read_step(viewer.session.record, step)
        except ValueError:
            viewer.close()
            raise
        super().__init__("table", step=viewer.step, seat=viewer.seat)
        viewer.on_change = self._show

    @property
    def game(self) -> Any:
        """The game on the table now, which differs from the first after New game or Open.

        >>> game = Olenon(seed=7)
        >>> game.show().game is game
        True
        """
        seated_game = self._viewer.session.seated_game
        if seated_game.review_screen:
            return self._game_of(seated_game.review_screen.game)
        if seated_game.demo:
            return self._game_of(seated_game.demo.game)
        return self._game_of(seated_game.editor.sound if seated_game.editor else seated_game.record)

    @property
    def last_step(self) -> int:
        """The highest value that `step` can take.

        >>> Olenon(seed=7).show().last_step
        2
        """
        return self._viewer.session.record.tree.head.last_step

    @traitlets.validate("step")
    def _within_the_line(self, proposal: Any) -> int:
        # A linked slider or a click in flight may overshoot, which is no error.
        step: int = proposal.value
        return max(0, self.last_step + 1 + step) if step < 0 else min(step, self.last_step)

    @traitlets.validate("seat")
    def _a_real_seat(self, proposal: Any) -> object:
        try:
            return read_seat(proposal.value, self._viewer.session.record.engine.players)
        except ValueError as error:
            raise _NoSuchSeat(*error.args) from None

    @traitlets.observe("step", "seat")
    def _set_from_python(self, change: Any) -> None:
        viewer = self._viewer
        with viewer.session.record.lock:
            if change.name == "step" and change.new != viewer.step:
                viewer.cue(Cue(change.new))
            elif change.name == "seat" and change.new != viewer.seat:
                viewer.look_as(change.new)
            else:
                return
            self._show()

    def send_state(self, key: Any = None) -> None:
        # A step travels in the updates, in order with the moves. As a trait it would race them.
        if key != "step":
            super().send_state(key)

    def set_state(self, sync_data: dict[str, Any]) -> None:
        # jslink sends the page's traits. The step comes as a command too, which is not sent back.
        super().set_state({k: v for k, v in sync_data.items() if k not in ("step", "_later")})

    def _hooks(self) -> dict[str, Callable[..., None]]:
        return {**super()._hooks(), "post_execute": self._bring_traits_up_to_date}

    def _bring_traits_up_to_date(self) -> None:
        """A notebook is saved with the last value sent for each trait."""
        if self._behind:
            self.send_state(["_snapshot", "_later", "step"])

    def _take_snapshot(self) -> bytes | None:
        self._behind = False
        if self._asleep:
            return None
        # No two are equal, or the page would not hear of the second.
        return pack({**(self._viewer.update(whole=True) or {}), "copy": next(self._copies)})

    def _show(self) -> None:
        viewer = self._viewer
        if viewer.watching:
            self._asleep = False
            self._behind = False
            if update := viewer.update():
                self.send({"update": update["number"]}, [pack(update)])
        elif not self._asleep:
            self._behind = True
        try:
            self.seat = viewer.seat
            self.step = viewer.step
        except Exception:
            logging.getLogger("tabletop_widgets").exception("An observer of the table failed.")

    def _is_slow(self, message: Mapping[str, Any]) -> bool:
        return asked_in(message, self._viewer.commands).slow

    def _answer(self, message: Mapping[str, Any]) -> Reply:
        self._viewer.watching = True  # Whatever speaks is on a screen, unless it says otherwise.
        reply = answer(self._viewer, message)
        if not self._viewer.watching:
            self._asleep = True
            self._behind = False
        return reply

    def _latest(self) -> int:
        return self._viewer.number

    def _still(self) -> Still:
        viewer = self._viewer
        with viewer.attending():
            table = step_still(viewer.session.record, viewer.seat, min(self.step, self.last_step))
            if not (heading := viewer.session.guide.heading()):
                return table
            title, goal = heading
            words = f"<p><strong>{html(full_stop(title))}</strong> {html(goal)}</p>"
            return Still(f"{in_words(title)}: {in_words(goal)}", words + table.html)

    def close(self) -> None:
        """Take the table off the screen and free its memory. The game lives on.

        >>> Olenon(seed=7).show().close()
        """
        self._viewer.close()
        super().close()


def owners_table(
    seated_game: SeatedGame,
    game_of: Callable[[Record], Any],
    step: int,
    language: str | None,
    present: object,
) -> Table:
    record, present = seated_game.record, one_of(present, "present", (False, True))
    if present and (seated_game.hot_seat or any(seated_game.bots)):
        raise ValueError(
            _(
                "A demo shows the moves that a game has, so it takes neither bots nor hot_seat."
                " To play on a full screen, leave out present and press Present on the table."
            )
        )
    # Merely looking at a game with all cards open leaves its saved seating alone.
    if seated_game.seat != "all" or any(seated_game.bots):
        record.seat_plan = seated_game.plan
    session = Session(seated_game, roles.FreePlay())
    if present:
        session.detour_to(as_demo(record, seated_game.seat))
        step = record.tree.root.last_step if step == -1 else step
    return Table(Connection(session, TABLE_COMMANDS, language=language), game_of, step)
