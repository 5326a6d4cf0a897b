"""The line to one phone. js/link/socket-link.js is the other end."""

import asyncio
import logging
from typing import Any

from tabletop_widgets.frontends.packing import Packer
from tabletop_widgets.text.messages import _, reason

from ..classroom import Meeting
from ..guest import Guest
from .door import Allowance, Door, object_in
from .kernel_activity import report_activity


class GuestSocket(Door):
    def initialize(self, guesses: Allowance, meeting: Meeting) -> None:  # type: ignore[override]
        super().initialize(guesses)
        self.meeting, self._packer = meeting, Packer()
        self._loop, self._woken = asyncio.get_running_loop(), asyncio.Event()
        self._guest: Guest | None = None

    async def greet(self, code: str, greeting: dict[str, Any]) -> bool:
        meeting, secret = self.meeting, greeting.get("secret")
        if code != meeting.code or meeting.ended:
            return False
        if "secret" in greeting:
            if not (guest := isinstance(secret, str) and meeting.holder_of(secret)):
                return False
        else:
            try:
                guest, secret = meeting.admit(greeting.get("name"))
            except ValueError as error:
                self.dismiss(reason(error))
                return True
        if guest.allowance.spent:
            self.hang_up()
            return True
        guest.allowance.spend(10)  # They are sent everything afresh.
        if guest.line:
            guest.line.dismiss(_("You have opened the room somewhere else."))
        self._guest, guest.line = guest, self
        async with guest.turn:
            # A language that the guest has not chosen gives way to the room's.
            own = greeting.get("chosen") or not meeting.language
            guest.viewer.language = self._language if own else str(meeting.language)
            guest.viewer.start_afresh()
            await self.deliver({"welcome": guest.name, "secret": secret})
        self._telling = asyncio.create_task(self._keep_telling(guest))
        guest.wake()
        meeting.came_or_went(guest)
        report_activity()
        return True

    def language(self) -> str:
        return self._guest.viewer.language if self._guest else super().language()

    def wake(self) -> None:
        self._loop.call_soon_threadsafe(self._woken.set)

    async def _catch_up(self, guest: Guest) -> None:
        if not self.gone:
            guest.move_to(self.meeting.place_of(guest))
            if guest.behind and (update := await guest.update()):
                await self.deliver(self._packer.pack(update))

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
        if guest and type(waiting) is int and not guest.allowance.spent:
            guest.allowance.spend()
            await self.deliver({"working": waiting})
        else:
            await super().on_message(message)

    async def hear(self, text: str | bytes) -> None:
        guest, message = self._guest, object_in(text)
        page, number = message.get("page"), message.get("id")
        if not guest or guest.allowance.spent or type(page) is not str or type(number) is not int:
            self.hang_up()
            return
        guest.allowance.spend()
        if message.get("do") != "hello":  # Which a forgotten tab would go on sending for ever.
            report_activity()
        guest.vacant, to = False, {"page": page, "id": number}
        async with guest.turn:
            if self.gone:
                return
            # A command whose reply was lost with the link is sent again, and must run once.
            if guest.answered[0] != to:
                guest.move_to(self.meeting.place_of(guest))
                guest.answered = to, await guest.carry_out(message)
                await self._catch_up(guest)
            await self.deliver({**to, "reply": guest.answered[1]})
        self.meeting.changed()

    def on_close(self) -> None:
        super().on_close()
        self._woken.set()
        if self._guest and self._guest.line is self:
            self._guest.line = None
            self.meeting.came_or_went(self._guest)
