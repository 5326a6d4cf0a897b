"""A bad line between the browser and a server, both on loopback."""

import random
import re
import socket
import threading
import time
from contextlib import contextmanager, suppress
from urllib.parse import urlparse

_LONGEST_DELAY = 0.05


class Relay:
    """Only a kernel's or a room's socket is troubled. Bytes that it swallows are lost for good."""

    def __init__(self, url, seed):
        self.chance = random.Random(seed)
        self.risk = 0.0  # That any one packet is the last to get through.
        self.cuts = 0
        self.silent = set()  # Of "up" and "down".
        self._target = "127.0.0.1", urlparse(url).port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._kernel_sockets = []
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        _start(self._accept)

    def cut(self):
        ends, self._kernel_sockets = self._kernel_sockets, []
        self.cuts += bool(ends)
        _hang_up(*ends)
        self.silent = set()

    def close(self):
        _hang_up(self._listener, *self._kernel_sockets)

    def _accept(self):
        with suppress(OSError):
            while True:
                _start(self._serve, self._listener.accept()[0])

    def _serve(self, browser):
        with suppress(OSError), browser, socket.create_connection(self._target) as server:
            request = browser.recv(65536)
            server.sendall(request)
            troubled = re.match(rb"GET \S*/(channels|socket)", request)
            if troubled:
                browser.sendall(server.recv(65536))  # A failed handshake is not the table's affair.
                self._kernel_sockets += [browser, server]
            _start(self._carry, server, browser, troubled and "down")
            self._carry(browser, server, troubled and "up")

    def _carry(self, source, sink, way):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with suppress(OSError):
            while packet := source.recv(65536):
                if way and self.risk and not self.silent:
                    time.sleep(self.chance.random() * _LONGEST_DELAY)
                    if self.chance.random() < self.risk:
                        self.silent = self.chance.choice([{way}, {"up", "down"}])
                        threading.Timer(self.chance.random() ** 2 * 1.5, self.cut).start()
                if way not in self.silent:
                    sink.sendall(packet)
        _hang_up(source, sink)


def _start(job, *arguments):
    threading.Thread(target=job, args=arguments, daemon=True).start()


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)


@contextmanager
def relayed(lab, seed=0):
    """Pages that are opened meanwhile reach JupyterLab through a relay."""
    direct, relay = lab.url, Relay(lab.url, seed)
    lab.url = relay.url
    try:
        yield relay
    finally:
        lab.url = direct
        for page in lab.pages:
            page.context.close()
        relay.close()
