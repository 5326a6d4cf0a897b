"""What a stranger meets first: the page, the code and the limits. The extension shares it."""

import asyncio
import json
import logging
import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from secrets import choice
from time import monotonic
from typing import Any, ClassVar

from tornado.web import RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from tabletop_widgets import limits
from tabletop_widgets.frontends.assets import javascript
from tabletop_widgets.frontends.old_browsers import old_browser_script
from tabletop_widgets.session.about import language_menu
from tabletop_widgets.session.stills import document
from tabletop_widgets.text.languages import nearest, said_in
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import ENGLISH, _, page_words, speaking
from tabletop_widgets.text.reading import tidy

_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # None is easily taken for another.
_CODE = re.compile(f"[{_LETTERS}]{{6}}")
_GREETING_SECONDS = 10
_REFUSAL_SECONDS = 0.5
_WAITING_MESSAGES = 4  # A page sends one at a time. Past this, the socket is left unread.
WRONG_CODE = _("No room has that code. Check it on your teacher's screen.")
UNKNOWN = _("Your place in the room is gone. Join again.")


def new_code() -> str:
    return "".join(choice(_LETTERS) for _letter in range(6))


def read_code(typed: object) -> str:
    """Empty if it cannot be one."""
    text = typed if isinstance(typed, str) and len(typed) < 40 else ""
    code = re.sub("[ -]", "", tidy(text)).upper()
    return code if _CODE.fullmatch(code) else ""


class Allowance:
    """So many a second, and a burst of more."""

    def __init__(self, rate: float, burst: int) -> None:
        self._each, self._burst, self._clear = 1 / rate, burst, 0.0

    @property
    def spent(self) -> bool:
        return self._clear - monotonic() > self._burst * self._each

    def spend(self, count: float = 1) -> None:
        self._clear = max(self._clear, monotonic()) + count * self._each


def object_in(text: str | bytes) -> dict[str, Any]:
    try:
        found = json.loads(text) if isinstance(text, str) else None
    except (ValueError, RecursionError):
        found = None
    return found if isinstance(found, dict) else {}


@cache
def _page(language: str) -> tuple[str, str]:
    words = {"language": language, "languages": language_menu(), "words": page_words(language)}
    data = json.dumps(words, ensure_ascii=False).replace("<", "\\u003c")
    check, script = old_browser_script(), javascript("guest-page.js")
    needs = _("This page needs JavaScript. Open it in a web browser, not in a preview.")
    body = (
        f'<main id="table"><p>{html(needs)}</p></main>'
        f'<script type="application/json" id="words">{data}</script>'
        f'<script>{check}</script><script type="module">{script}</script>'
    )
    hashes = (b64encode(sha256(code.encode()).digest()).decode() for code in (check, script))
    only = " ".join(f"'sha256-{each}'" for each in hashes)
    policy = (
        f"default-src 'none'; script-src {only}; style-src 'unsafe-inline'; img-src data:;"
        " connect-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
    )
    return document(_("Join the class"), "body{margin:0}", body), policy


class GuestPage(RequestHandler):
    """The same for every room, and for none."""

    def get(self) -> None:
        wishes = (
            self.get_query_argument("language", ""),
            self.request.headers.get("Accept-Language", ""),
        )
        language = nearest(",".join(wishes)) or ENGLISH
        with speaking(language):
            page, policy = _page(language)
        self.set_header("Content-Security-Policy", policy)
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("Cache-Control", "no-cache")
        self.finish(page)


class Door(WebSocketHandler):
    """Its first message has a code, a language, and a name or a secret."""

    everyone: ClassVar[set["Door"]] = set()
    max_message_size = limits.GUEST_MESSAGE_BYTES
    ping_interval = ping_timeout = 25

    def initialize(self, guesses: Allowance) -> None:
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

    def dismiss(self, why: str, *, forget: bool = False, over: bool = False) -> None:
        if not self.gone and self.ws_connection and not self.ws_connection.is_closing():
            sent = self.write_message(
                {"refused": said_in(self.language(), why), "forget": forget, "over": over}
            )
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


def wrong_codes() -> Allowance:
    return Allowance(1, limits.WRONG_CODES)
