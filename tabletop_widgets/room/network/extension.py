"""Carries guests from a Jupyter server's public address to a room in one of its kernels.

It talks only to rooms that are posted in a folder of its own, and passes on messages but no
headers. Guests need no login, but Jupyter's own host and origin settings apply to them.
"""

import asyncio
import atexit
import os
import shutil
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.utils import url_path_join
from tornado.escape import json_encode
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.web import RedirectHandler
from tornado.websocket import WebSocketClientConnection, WebSocketError, websocket_connect

from ..rate_limit import RateLimit
from .entrances import (
    PROOF_HEADER,
    ROOMS_VARIABLE,
    URL_VARIABLE,
    Entrance,
    entrance_file,
    posted,
)
from .guest_page import GuestPage
from .joining import JoiningSocket, wrong_codes
from .refusals import Refusals


async def _connect(entrance: Entrance) -> WebSocketClientConnection | None:
    request = HTTPRequest(f"ws://127.0.0.1:{entrance.port}/{entrance.key}", follow_redirects=False)
    try:
        room = await websocket_connect(request)
    except (OSError, HTTPClientError, WebSocketError):
        return None
    if room.headers and room.headers.get(PROOF_HEADER) == entrance.proof:
        return room
    room.close()
    return None


class _Page(GuestPage, JupyterHandler):
    get = allow_unauthenticated(lambda self: GuestPage.get(self))


class _Slash(RedirectHandler):
    get = allow_unauthenticated(lambda self: RedirectHandler.get(self))


class _Relay(JoiningSocket, JupyterHandler):
    get = allow_unauthenticated(lambda self: JoiningSocket.get(self))

    def initialize(self, guesses: RateLimit, rooms: Path, refusals: Refusals) -> None:  # type: ignore[override]
        super().initialize(guesses)
        self._rooms, self._refusals = rooms, refusals
        self._room: WebSocketClientConnection | None = None

    def check_origin(self, origin_to_satisfy_tornado: str = "") -> bool:
        allowed = JupyterHandler.check_origin(self)
        if not allowed:
            self._refusals.note(self.request.headers.get("Origin", ""))
        return allowed

    async def greet(self, code: str, greeting: dict[str, Any]) -> bool:
        if not (entrance := code and posted(entrance_file(self._rooms, code))):
            return False
        self._room = room = await _connect(entrance)
        if room and not self.gone:
            self._passing = asyncio.create_task(self._pass_back(room))
            await self.hear(json_encode(greeting))
        else:
            self.hang_up()  # Its kernel is restarting, or the guest has left.
        return True

    async def _pass_back(self, room: WebSocketClientConnection) -> None:
        while not self.gone and (message := await room.read_message()) is not None:
            if isinstance(message, bytes):
                # Binder and idle cullers stop a server that seems unused.
                self.settings["tabletop_room_last_activity"] = datetime.now(UTC)
            await self.deliver(message)
        self.hang_up()

    async def hear(self, text: str | bytes) -> None:
        try:
            if self._room and not self.gone:
                await self._room.write_message(text, binary=isinstance(text, bytes))
        except WebSocketError:
            self.hang_up()

    def on_close(self) -> None:
        super().on_close()
        if self._room:
            self._room.close()


def _load_jupyter_server_extension(server: Any) -> None:
    rooms = Path(tempfile.mkdtemp(prefix="tabletop-"))
    atexit.register(shutil.rmtree, rooms, ignore_errors=True)
    path = url_path_join(server.base_url, "room")
    os.environ.update({ROOMS_VARIABLE: str(rooms), URL_VARIABLE: f"{path}/"})
    shared = {"guesses": wrong_codes(), "rooms": rooms, "refusals": Refusals(rooms)}
    server.web_app.add_handlers(
        ".*$",
        [
            (path, _Slash, {"url": f"{path}/", "permanent": False}),
            (f"{path}/", _Page),
            (f"{path}/socket", _Relay, shared),
        ],
    )
