"""Stand-ins for the browsers in a room. A phone talks to it as socket-link.js does."""

import json
import socket
import time
from contextlib import suppress
from select import select
from urllib.parse import urlparse
from uuid import uuid4

import websocket

from tabletop_widgets.lessons import Room

from .page import Page, Store


class Refused(Exception):
    pass


def dial(url, **options):
    where = urlparse(url)
    assert where.hostname == "127.0.0.1"
    line = socket.create_connection((where.hostname, where.port), timeout=20)
    line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    address = f"ws://{where.netloc}{where.path}socket"
    return websocket.create_connection(address, socket=line, skip_utf8_validation=True, **options)


def knock(url, **greeting):
    """The line, and the room's first answer, which is None if it hangs up."""
    line = dial(url)
    line.send(json.dumps({"code": urlparse(url).fragment, **greeting}))
    return line, json.loads(line.recv() or "null")


class Phone(Page):
    """`received` holds all that the socket has carried, unpacked."""

    def __init__(self, url, name, **more):
        self.url, self.sent, self.received, self.page = url, 0, [], uuid4().hex
        self._connect(name=name, **more)
        self.send("hello")

    def _connect(self, **greeting):
        self.line, answer = knock(self.url, **greeting)
        if "refused" in answer:
            raise Refused(answer["refused"])
        self.secret = answer["secret"]
        self.received.append(self._unpacked(self.line.recv()))
        Store.__init__(self, self.received[-1])

    def come_back(self):
        self.line.shutdown()
        self._connect(secret=self.secret)

    def deliver(self, message):
        self.line.send(json.dumps({**message, "page": self.page}))
        return self.listen()

    def drain(self):
        """Take in whatever has come unasked."""
        while select([self.line.sock], [], [], 0)[0]:
            kind, data = self.line.recv_data(control_frame=True)
            if kind == websocket.ABNF.OPCODE_BINARY:
                self.take(self._unpacked(data))

    def listen_for_news(self):
        self.listen(news=True)

    def listen(self, news=False):
        """Until the next reply, or else the next update."""
        while True:
            data = self.line.recv()
            if not data:
                raise ConnectionError("The room hung up.")
            self.received.append(self._unpacked(data) if type(data) is bytes else json.loads(data))
            if type(data) is bytes:
                self.take(self.received[-1])
                if news:
                    return None
            elif "refused" in self.received[-1]:
                raise Refused(self.received[-1]["refused"])
            else:
                return self.received[-1]["reply"]

    def look(self):
        self.send("hello")
        return self.status

    def leave(self):
        with suppress(OSError):
            self.line.close(timeout=1)

    @property
    def moves(self):
        """What this seat can play now, in notation, as far as the page can tell."""
        buttons = json.loads(self.script.item(self.head["tracks"][-1][0][4]))[1]
        offered = [offer["move"] for offer in self.head["offers"].values() if "move" in offer]
        return offered + [move for _label, move in buttons] if "play" in self.status["may"] else []


def until(check):
    for _ in range(400):
        if found := check():
            return found
        time.sleep(0.025)
    raise AssertionError("It never came to pass.")


class Teacher(Page):
    def __init__(self, room):
        self.page = uuid4().hex
        super().__init__(room._display_())

    def message(self, do, **more):
        return {**super().message(do, **more), "page": self.page}

    def do(self, command, **more):
        assert self.send(command, **more) == {}

    def sees(self, key):
        self.send("hello")
        return self.status[key]


def stop(room):
    """As when its kernel stops: the class has not ended."""
    room._on_loop(lambda: room._open_room.close(ended=False))


def restarted(room, lesson, **more):
    stop(room)
    return Room(lesson, **more)


def join(room, *names):
    return [Phone(room.url, name) for name in names]


def answer(phone, given):
    return phone.send("answer", answers={"answer": given})


def play_on(phones, moves=1000):
    for _ in range(moves):
        waiting = [phone for phone in phones if phone.look() and phone.moves]
        if not waiting:
            return
        assert waiting[0].send("play", move=waiting[0].moves[0]) == {}
