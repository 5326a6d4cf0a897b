"""The line to one phone. js/link/socket-link.js is the other end."""

import asyncio
import logging
from typing import Any

from tabletop_widgets.frontends.packing import pack
from tabletop_widgets.session.repeats import address_of
from tabletop_widgets.text.messages import _, reason

from ..classroom import Classroom
from ..closing import own_closing
from ..guests.guest import Guest
from ..rate_limit import RateLimit
from .joining import JoiningSocket, object_in
from .kernel_activity import report_activity


class GuestSocket(JoiningSocket):
    def initialize(self, guesses: RateLimit, classroom: Classroom) -> None:  # type: ignore[override]
        super().initialize(guesses)
        self.classroom = classroom
        self._loop, self._woken = asyncio.get_running_loop(), asyncio.Event()
        self._guest: Guest | None = None

    async def greet(self, code: str, greeting: dict[str, Any]) -> bool:
        classroom, secret = self.classroom, greeting.get("secret")
        if code != classroom.code or classroom.ended:
            return False
        if "secret" in greeting:
            if not (guest := isinstance(secret, str) and classroom.holder_of(secret)):
                return False
        else:
            try:
                guest, secret = classroom.admit(greeting.get("name"))
            except ValueError as error:
                self.dismiss(reason(error))
                return True
        if guest.rate_limit.spent:
            self.hang_up()
            return True
        guest.rate_limit.spend(10)  # They are sent everything afresh.
        if guest.line:
            guest.line.dismiss(_("You have opened the room somewhere else."))
        self._guest, guest.line = guest, self
        async with guest.turn:
            # A language that the guest has not chosen gives way to the room's.
            own = greeting.get("chosen") or not classroom.language
            guest.viewer.language = self._language if own else str(classroom.language)
            guest.viewer.start_afresh()
            await self.deliver({"welcome": guest.name, "secret": secret})
        self._telling = asyncio.create_task(self._keep_telling(guest))
        guest.wake()
        classroom.came_or_went(guest)
        report_activity()
        return True

    def say_goodbye(self, class_stars: int) -> None:
        if self._guest:
            closing = own_closing(self.classroom, self._guest, class_stars)
            thanks = _("The class has ended. Thank you for playing!")
            self.dismiss(thanks, forget=True, closing=closing)

    def language(self) -> str:
        return self._guest.viewer.language if self._guest else super().language()

    def wake(self) -> None:
        self._loop.call_soon_threadsafe(self._woken.set)

    async def _catch_up(self, guest: Guest) -> None:
        if not self.gone:
            guest.move_to(self.classroom.place_of(guest))
            if guest.behind and (update := await guest.update()):
                await self.deliver(pack(update))

    async def _keep_telling(self, guest: Guest) -> None:
        try:
            while not self.gone and await self._woken.wait():
                async with guest.turn:
                    self._woken.clear()
                    await self._catch_up(guest)
        except Exception:
            logging.getLogger("tabletop_widgets").exception("A guest could not be updated.")
            self.hang_up()
        async with guest.turn:
            if not guest.line:
                guest.viewer.rest()

    async def on_message(self, message: str | bytes) -> None:
        """A page that has long had no reply asks whether the line is alive, and is told at once."""
        guest, waiting = self._guest, object_in(message).get("waiting")
        if guest and type(waiting) is int and not guest.rate_limit.spent:
            guest.rate_limit.spend()
            await self.deliver({"working": waiting})
        else:
            await super().on_message(message)

    async def hear(self, text: str | bytes) -> None:
        guest, message = self._guest, object_in(text)
        if not guest or guest.rate_limit.spent or not (to := address_of(message)):
            self.hang_up()
            return
        guest.rate_limit.spend()
        if message.get("do") != "hello":  # Which a forgotten tab would go on sending for ever.
            report_activity()
        async with guest.turn:
            if self.gone:
                return
            # A command whose reply was lost with the link is sent again, and must run once.
            if not (answered := guest.replies.repeat(to)):
                guest.move_to(self.classroom.place_of(guest))
                answered = guest.replies.keep(to, await guest.carry_out(message))
                await self._catch_up(guest)
            await self.deliver({**answered})
        self.classroom.changed()

    def on_close(self) -> None:
        super().on_close()
        self._woken.set()
        if self._guest and self._guest.line is self:
            self._guest.line = None
            self.classroom.came_or_went(self._guest)
