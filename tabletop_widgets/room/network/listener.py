"""Where a room listens: on this computer, on the local network, or behind the Jupyter server."""

import os
import re
import socket
from contextlib import suppress
from http import HTTPStatus
from itertools import chain
from pathlib import Path
from random import sample
from secrets import token_hex
from typing import Any
from urllib.parse import urlsplit

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, HTTPError

from tabletop_widgets import limits
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import sentences

from ..classroom import Classroom
from ..closing import class_stars
from ..rate_limit import RateLimit
from .entrances import (
    PROOF_HEADER,
    ROOMS_VARIABLE,
    URL_VARIABLE,
    Entrance,
    entrance_file,
    post,
)
from .guest_page import GuestPage
from .guest_socket import GuestSocket
from .joining import JoiningSocket, wrong_codes
from .refusals import Refusals

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
_PORTS = range(9100, 10000)  # Short to type.


class _Socket(GuestSocket):
    def initialize(self, guesses: RateLimit, classroom: Classroom, refusals: Refusals) -> None:  # type: ignore[override]
        super().initialize(guesses, classroom)
        self._refusals = refusals

    def on_finish(self) -> None:
        if self.get_status() == HTTPStatus.FORBIDDEN:
            self._refusals.note(self.request.headers.get("Origin", ""))
            self.classroom.changed()

    def prepare(self) -> None:
        """Somebody's own name could be pointed at this computer, to make their page seem ours."""
        if not re.fullmatch(r"localhost|[0-9.]+", self.request.host_name):
            raise HTTPError(HTTPStatus.FORBIDDEN)


class _RelayedSocket(GuestSocket):
    def initialize(self, guesses: RateLimit, classroom: Classroom, proof: str) -> None:  # type: ignore[override]
        super().initialize(guesses, classroom)
        self.set_header(PROOF_HEADER, proof)


def _own_address() -> str:
    """That by which this computer reaches its network. Connecting by UDP sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))
        except OSError:
            raise ValueError(_("This computer is on no network. Connect it first.")) from None
        return str(probe.getsockname()[0])


def _bound(address: str, earlier: int) -> list[socket.socket]:
    """On the port that it had before, if it can, so that phones find it again."""
    for port in chain([earlier] if 0 < earlier < 2**16 else [], sample(_PORTS, 20)):
        with suppress(OSError):
            return bind_sockets(port, address, socket.AF_INET)
    return bind_sockets(0, address, socket.AF_INET)


class Listener:
    """Behind the Jupyter server `address` is only a path, as the server may not know its host."""

    def __init__(self, classroom: Classroom, network: bool) -> None:
        self._classroom, self._file = classroom, None
        given = {"guesses": wrong_codes(), "classroom": classroom}
        handlers: list[Any]
        if (rooms := os.environ.get(ROOMS_VARIABLE)) and not network:
            sockets = bind_sockets(0, LOOPBACK, socket.AF_INET)
            entrance = Entrance(sockets[0].getsockname()[1], token_hex(16), token_hex(16))
            handlers = [(f"/{entrance.key}", _RelayedSocket, {**given, "proof": entrance.proof})]
            self._file = entrance_file(Path(rooms), classroom.code)
            post(self._file, entrance)
            self.refusals = Refusals(Path(rooms))
            self.address = os.environ[URL_VARIABLE]
            self._reach: str = _(
                "Anybody who can reach this Jupyter server can join with the code."
            )
        else:
            host = _own_address() if network else LOOPBACK
            sockets = _bound(EVERYWHERE if network else LOOPBACK, classroom.port)
            self.refusals = Refusals()
            handlers = [
                ("/", GuestPage),
                ("/socket", _Socket, {**given, "refusals": self.refusals}),
            ]
            classroom.port = sockets[0].getsockname()[1]
            self.address = f"http://{host}:{classroom.port}/"
            self._reach = sentences(_reach(network), _("The traffic is not encrypted."))
        application = Application(handlers, compress_response=True, log_function=lambda _: None)
        self._server = HTTPServer(
            application,
            max_body_size=0,
            max_header_size=limits.GUEST_MESSAGE_BYTES * 4,
            idle_connection_timeout=30,
        )
        self._server.add_sockets(sockets)

    def reach_at(self, address: str) -> str:
        """Who can join, if the desk shows this address."""
        if self._file and urlsplit(address).hostname in (LOOPBACK, "localhost", "::1"):
            advice = _("This address is no use to a phone: write Room(…, network=True).")
            return sentences(self._reach, advice)
        return self._reach

    @property
    def is_behind_jupyter(self) -> bool:
        return self._file is not None

    def close(self) -> None:
        """Unless the class has ended, phones keep trying, and find a room that opens again."""
        self._server.stop()
        stars = class_stars(self._classroom)
        for door in [*JoiningSocket.everyone]:
            if isinstance(door, GuestSocket) and door.classroom is self._classroom:
                if self._classroom.ended:
                    door.say_goodbye(stars)
                door.hang_up()
        if self._file and self._classroom.ended:
            self._file.unlink(missing_ok=True)


def _reach(network: bool) -> str:
    if network:
        return _("Anybody on this computer's local network can join with the code.")
    if "JUPYTERHUB_SERVICE_PREFIX" in os.environ:
        return _("No phone can join: this hub has not enabled the tabletop_widgets extension.")
    return _("Only this computer can join. To let phones in, write Room(…, network=True).")
