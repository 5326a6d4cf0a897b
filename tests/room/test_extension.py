"""The server extension, in a real Jupyter server that runs inside the test."""

import json
import os
import re
import urllib.error
import urllib.request
import warnings
from pathlib import Path

import pytest
from jupyter_server.serverapp import ServerApp
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application
from tornado.websocket import WebSocketHandler
from websocket import WebSocketBadStatusException

from tabletop_widgets.lessons import Room
from tabletop_widgets.room.network import entrances, extension
from tabletop_widgets.room.threads import on_loop
from tests.support.phone import Phone, Refused, Teacher, dial, knock, stop

OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))
TOKEN = "only-the-teacher-has-this"
SCHOOL = "https://school.example"
REBOUND = {"host": "rebound.example", "origin": "http://rebound.example"}


class Server(ServerApp):
    def init_signal(self):
        """Only the main thread may."""


@pytest.fixture
def serve(request):
    def start(application):
        server, sockets = HTTPServer(application), bind_sockets(0, "127.0.0.1")
        server.add_sockets(sockets)
        request.addfinalizer(lambda: on_loop(server.stop))
        return sockets[0].getsockname()[1]

    return lambda application: on_loop(lambda: start(application))


@pytest.fixture
def room_behind(tmp_path, monkeypatch, serve):
    """Opens a room behind a server with some settings, and gives it and its whole link."""
    for name in ("CONFIG", "DATA", "RUNTIME"):
        monkeypatch.setenv(f"JUPYTER_{name}_DIR", str(tmp_path / name))
    for name in (entrances.ROOMS_VARIABLE, entrances.URL_VARIABLE):
        monkeypatch.setenv(name, "")

    def application(options, settings):
        server = Server(allow_unauthenticated_access=False, allow_root=True, **settings)
        flags = [f"--IdentityProvider.token={TOKEN}", "--ServerApp.base_url=/user/t/", *options]
        server.initialize(flags, find_extensions=False, new_httpserver=False)
        with warnings.catch_warnings(action="error"):
            extension._load_jupyter_server_extension(server)
        return server.web_app

    def start(*options, **settings):
        port, room = serve(on_loop(lambda: application(options, settings))), Room("olenon")
        return room, f"http://127.0.0.1:{port}{room.url}"

    return start


def lets_in(url, **headers):
    try:
        dial(url, **headers).close()
    except WebSocketBadStatusException as error:
        return {403: False}[error.status_code]
    return True


@pytest.mark.parametrize(
    ("settings", "rebound", "proxied"),
    [
        ({}, False, False),
        ({"allow_origin": SCHOOL}, False, True),
        ({"allow_origin_pat": r"https://\w+\.example"}, False, True),
        ({"allow_origin": "*"}, False, True),
        ({"allow_remote_access": True}, True, False),
        ({"local_hostnames": ["rebound.example"]}, True, False),
    ],
)
def test_jupyters_own_host_and_origin_settings_decide(room_behind, settings, rebound, proxied):
    _room, url = room_behind(**settings)
    assert lets_in(url)
    assert lets_in(url, **REBOUND) == rebound
    assert lets_in(url, origin=SCHOOL) == proxied  # As a proxy that rewrites Host leaves it.
    assert lets_in(url, origin="http://elsewhere.invalid") == (settings == {"allow_origin": "*"})


def test_the_page_needs_no_login_and_is_refused_under_a_foreign_name(room_behind):
    _room, url = room_behind()
    with OPENER.open(url) as page:
        assert "script-src 'sha256-" in page.headers["Content-Security-Policy"]
        assert "Set-Cookie" not in page.headers
    with pytest.raises(urllib.error.HTTPError, match="403") as refused:
        OPENER.open(urllib.request.Request(url, headers={"Host": REBOUND["host"]}))
    assert TOKEN not in refused.value.read().decode()


def entrance_of(room):
    folder = Path(os.environ[entrances.ROOMS_VARIABLE])
    file = entrances.entrance_file(folder, room.code)
    return file, entrances.posted(file)


def test_a_guest_plays_through_it_and_only_through_it(room_behind):
    room, url = room_behind()
    assert Phone(url, "Ana").send("visit", place="stage:olenon-goal") == {}
    with pytest.raises(WebSocketBadStatusException, match="404"):
        dial(f"http://127.0.0.1:{entrance_of(room)[1].port}/")
    room.close()
    with pytest.raises(Refused, match="No room has that code"):
        Phone(url, "Ben")


def test_whoever_takes_a_dead_kernels_port_is_told_nothing(room_behind, serve):
    class Stranger(WebSocketHandler):
        def on_message(self, message):
            heard.append(message)
            self.write_message(json.dumps({"welcome": "Ana"}))

    heard, (room, url) = [], room_behind()
    file, entrance = entrance_of(room)
    entrances.post(file, entrance._replace(port=serve(Application([(".*", Stranger)]))))
    assert knock(url, secret="Ana's")[1] is None
    assert heard == []


def test_the_desk_says_what_to_do_when_a_proxy_has_phones_turned_away(room_behind):
    room, url = room_behind()
    teacher = Teacher(room)
    teacher.do("origin", origin=SCHOOL)
    assert (lets_in(url), teacher.sees("desk")["trouble"]) == (True, "")
    assert not lets_in(url, origin="http://elsewhere.invalid")
    assert "Have everybody scan the code" in teacher.sees("desk")["trouble"]
    assert "elsewhere" not in teacher.status["desk"]["trouble"]
    assert not lets_in(url, origin=SCHOOL)
    option = re.search(r"Start it again with (\S+),", teacher.sees("desk")["trouble"])[1]
    stop(room)
    room, url = room_behind(option)
    assert (lets_in(url, origin=SCHOOL), Teacher(room).sees("desk")["trouble"]) == (True, "")


@pytest.mark.parametrize(("origin", "warned"), [("http://localhost:8888", True), (SCHOOL, False)])
def test_the_desk_says_when_its_address_is_no_use_to_a_phone(room_behind, origin, warned):
    teacher = Teacher(room_behind()[0])
    teacher.do("origin", origin=origin)
    assert ("network=True" in teacher.sees("door")["reach"]) == warned
