"""Carries guests from a Jupyter server's public address to a room in one of its kernels.

It can connect only to a socket in a folder of its own, and passes on messages but no headers.
"""

import asyncio
import atexit
import os
import shutil
import socket
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.utils import url_path_join
from tornado.escape import json_encode
from tornado.httpclient import HTTPClientError
from tornado.netutil import Resolver
from tornado.web import RedirectHandler
from tornado.websocket import WebSocketClientConnection, WebSocketError, websocket_connect

from .door import Allowance, Door, GuestPage, wrong_codes
from .sockets_folder import ROOMS_VARIABLE, URL_VARIABLE, socket_path


class _ToSocket(Resolver):
    def initialize(self, path: Path) -> None:
        self._path = path

    async def resolve(self, host: str, port: int, family: Any = None) -> list[tuple[int, Any]]:
        return [(socket.AF_UNIX, str(self._path))]


class _Page(GuestPage):
    get = allow_unauthenticated(lambda self: GuestPage.get(self))


class _Slash(RedirectHandler):
    get = allow_unauthenticated(lambda self: RedirectHandler.get(self))


class _Relay(Door):
    get = allow_unauthenticated(lambda self: Door.get(self))

    def initialize(self, guesses: Allowance, rooms: Path) -> None:  # type: ignore[override]
        super().initialize(guesses)
        self._rooms = rooms
        self._room: WebSocketClientConnection | None = None

    async def greet(self, code: str, greeting: dict[str, Any]) -> bool:
        path = socket_path(self._rooms, code)
        if not (code and path.is_socket()):
            return False
        try:
            room = await websocket_connect("ws://localhost/socket", resolver=_ToSocket(path))
        except (OSError, HTTPClientError, WebSocketError):
            self.hang_up()  # Its kernel is restarting.
            return True
        self._room = room
        self._passing = asyncio.create_task(self._pass_back(room))
        await self.hear(
            json_encode(
                {
                    k: greeting[k]
                    for k in ("code", "name", "secret", "language", "chosen")
                    if k in greeting
                }
            )
        )
        return True

    async def _pass_back(self, room: WebSocketClientConnection) -> None:
        while not self.gone and (message := await room.read_message()) is not None:
            if isinstance(message, bytes):
                # Binder and idle cullers stop a server that seems unused.
                self.settings["tabletop_room_last_activity"] = datetime.now(UTC)
            await self.put(message)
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
    server.web_app.add_handlers(
        ".*$",
        [
            (path, _Slash, {"url": f"{path}/", "permanent": False}),
            (f"{path}/", _Page),
            (f"{path}/socket", _Relay, {"guesses": wrong_codes(), "rooms": rooms}),
        ],
    )
