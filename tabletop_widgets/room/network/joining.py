"""A socket that asks for the code first, and keeps to the limits. The extension shares it."""

import asyncio
import json
import logging
from typing import Any, ClassVar

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from tabletop_widgets import limits
from tabletop_widgets.session import wire
from tabletop_widgets.text.languages import nearest
from tabletop_widgets.text.messages import ENGLISH, _, speaking

from ..join_code import read_code
from ..rate_limit import RateLimit

_GREETING_SECONDS = 10
_REFUSAL_SECONDS = 0.5
_WAITING_MESSAGES = 4  # A page sends one at a time. Past this, the socket is left unread.
WRONG_CODE = _("No room has that code. Check it on your teacher's screen.")
UNKNOWN = _("Your place in the room is gone. Join again.")


def object_in(text: str | bytes) -> dict[str, Any]:
    try:
        found = json.loads(text) if isinstance(text, str) else None
    except (ValueError, RecursionError):
        found = None
    return found if isinstance(found, dict) else {}


class JoiningSocket(WebSocketHandler):
    """Its first message has a code, a language, and a name or a secret."""

    everyone: ClassVar[set["JoiningSocket"]] = set()
    max_message_size = limits.GUEST_MESSAGE_BYTES
    ping_interval = ping_timeout = 25

    def initialize(self, guesses: RateLimit) -> None:
        # A class shares one address, and behind a proxy everybody does. So all share one count.
        self._guesses = guesses
        self._timer: asyncio.TimerHandle | None = None
        self.gone = False
        self._language = ENGLISH
        self._unheard = asyncio.Queue[str | bytes](_WAITING_MESSAGES)
        self._hearing: asyncio.Task[None] | None = None

    def language(self) -> str:
        return self._language

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        if len(self.everyone) >= limits.ROOM_SOCKETS:
            self.hang_up()
        else:
            self.everyone.add(self)
            self._timer = asyncio.get_running_loop().call_later(_GREETING_SECONDS, self.hang_up)

    async def greet(self, code: str, greeting: dict[str, Any]) -> bool:
        """False if the code or the secret is unknown."""
        raise NotImplementedError

    async def hear(self, text: str | bytes) -> None:
        raise NotImplementedError

    async def on_message(self, message: str | bytes) -> None:
        """Tornado reads nothing until this returns, not even the pongs that keep a socket open."""
        await self._unheard.put(message)
        if not self._hearing or self._hearing.done():
            self._hearing = asyncio.create_task(self._hear_in_order())
            await asyncio.sleep(0)  # So that it begins, even if the page closes straight after.

    async def _hear_in_order(self) -> None:
        while not self._unheard.empty():
            try:
                await self._take(self._unheard.get_nowait())
            except Exception:
                logging.getLogger("tabletop_widgets").exception("A guest could not be answered.")
                self.hang_up()

    async def _take(self, message: str | bytes) -> None:
        if self.gone:
            return
        if not self._timer:
            await self.hear(message)
            return
        self._timer.cancel()
        self._timer, greeting = None, object_in(message)
        self._language = nearest(str(greeting.get("language"))) or ENGLISH
        # Somebody with a secret is never kept out by others' guesses, and learns nothing of codes.
        returning = "secret" in greeting
        if self._guesses.spent and not returning:
            self.dismiss(_("Too many wrong codes have been tried. Wait a little, and try again."))
            return
        if not await self.greet(read_code(greeting.get("code")), greeting):
            if not returning:
                self._guesses.spend()
            await asyncio.sleep(_REFUSAL_SECONDS)
            self.dismiss(UNKNOWN if returning else WRONG_CODE, forget=returning)

    async def deliver(self, message: dict[str, Any] | str | bytes) -> None:
        """It waits for a slow phone, so that nothing piles up for one that does not read."""
        try:
            await self.write_message(message, binary=isinstance(message, bytes))
        except WebSocketClosedError:
            self.hang_up()

    def dismiss(
        self, why: str, *, forget: bool = False, closing: wire.Closing | None = None
    ) -> None:
        """With `closing`, the class is over."""
        if not self.gone and self.ws_connection and not self.ws_connection.is_closing():
            with speaking(self.language()):
                said = wire.worded({"refused": why, "forget": forget, "closing": closing})
            sent = self.write_message(said)
            sent.add_done_callback(lambda done: done.exception())
        self.hang_up()

    def hang_up(self) -> None:
        """With no refusal before it, the page comes back by itself."""
        self.close()
        self.on_close()

    def on_close(self) -> None:
        self.gone = True
        self.everyone.discard(self)
        if self._timer:
            self._timer.cancel()


def wrong_codes() -> RateLimit:
    return RateLimit(1, limits.WRONG_CODES)
