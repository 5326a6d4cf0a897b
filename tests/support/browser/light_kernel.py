"""The Python end of the light host: an IPython shell whose widgets talk over one WebSocket."""

import asyncio
import json
import os
import threading
from base64 import b64decode, b64encode
from collections import deque
from contextlib import redirect_stdout, suppress
from io import StringIO
from pathlib import Path

import comm
from comm.base_comm import BaseComm
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from tornado import httpserver, web, websocket
from traitlets.config import Config

PAGE = Path(__file__).with_name("light_page.html")


class Line(websocket.WebSocketHandler):
    """A process has one, as it serves one page."""

    def open(self):
        self.set_nodelay(True)
        self.loop, self.outbox = asyncio.get_running_loop(), deque()
        self.shell = _shell_for(self)

    def say(self, **message):
        # A room speaks from threads of its own, and the order must hold.
        self.outbox.append(json.dumps(message))
        if threading.current_thread() is threading.main_thread():
            self._flush()
        else:
            self.loop.call_soon_threadsafe(self._flush)

    def _flush(self):
        with suppress(websocket.WebSocketClosedError):
            while self.outbox:
                self.write_message(self.outbox.popleft())

    def on_message(self, text):
        message = json.loads(text)
        if "code" in message:
            with redirect_stdout(StringIO()) as printed:
                error = self.shell.run_cell(message["code"]).success is False
            self.say(type="ran", printed=printed.getvalue(), error=error)
        elif widget := comm.get_comm_manager().get_comm(message["id"]):
            buffers = [*map(b64decode, message.get("buffers", ()))]
            widget.handle_msg({"content": {"data": message["data"]}, "buffers": buffers})


def _shell_for(line):
    class Comm(BaseComm):
        def publish_msg(self, msg_type, data=None, metadata=None, buffers=None, **_):
            packed = [b64encode(buffer).decode() for buffer in buffers or ()]
            line.say(type=msg_type, id=self.comm_id, data=data, buffers=packed)

    class Publisher(DisplayPublisher):
        def publish(self, data, *_, **__):
            if view := data.get("application/vnd.jupyter.widget-view+json"):
                line.say(type="view", id=view["model_id"])

    class Hook(DisplayHook):
        def __call__(self, result=None):
            if result is not None:
                display(result)

    comm.create_comm = Comm
    config = Config(HistoryManager={"enabled": False})
    return InteractiveShell.instance(
        config=config, display_pub_class=Publisher, displayhook_class=Hook, colors="nocolor"
    )


class Page(web.RequestHandler):
    def get(self):
        self.write(PAGE.read_bytes())


def serve(listener, folder, environment):
    """Runs until the process is ended."""

    async def forever():
        listener.setblocking(False)
        routes = [("/", Page), ("/line", Line)]
        httpserver.HTTPServer(web.Application(routes)).add_socket(listener)
        await asyncio.Event().wait()

    os.environ.clear()
    os.environ.update(environment, IPYTHONDIR=folder)
    os.chdir(folder)
    asyncio.run(forever())
