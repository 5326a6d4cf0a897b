"""Drives Debian's WebKitGTK through WebDriver, as Playwright drives only its own build."""

import json
import subprocess
import time
import urllib.error
import urllib.request
from contextlib import contextmanager
from pathlib import Path

from .jupyter import server

_OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # WebDriver's key for an element's id.
_UNCOVERED_MIDDLE = """const [element] = arguments;
    element.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
    return element.contains(document.elementFromPoint(x, y)) && { x, y }"""


def _post(url, body, method="POST"):
    request = urllib.request.Request(url, json.dumps(body).encode(), method=method)
    try:
        return json.load(_OPENER.open(request, timeout=120))["value"]
    except urllib.error.HTTPError as error:
        raise AssertionError(error.read().decode()) from None


class Window:
    """Each call is tried until it works, for up to half a minute, as Playwright's are."""

    def __init__(self, session):
        self._session = session

    def _do(self, command, **body):
        return _post(f"{self._session}/{command}", body)

    def _on(self, selector, text, deed):
        script = """const [selector, text] = arguments;
            return [...document.querySelectorAll(selector)].find((found) =>
                !found.closest("[inert],[aria-busy=true]") && found.textContent.includes(text))"""
        end = time.monotonic() + 30
        while True:
            try:
                found = self._do("execute/sync", script=script, args=[selector, text])
                assert found, f"There is no {selector} that says {text!r}."
                return deed(found)
            except AssertionError as error:
                if time.monotonic() > end:
                    error.add_note(self.value("document.body.innerText"))
                    raise
                time.sleep(0.1)

    def open(self, url):
        self._do("url", url=url)

    def reload(self):
        self._do("refresh")

    def value(self, expression):
        return self._do("execute/sync", script=f"return {expression}", args=[])

    def shows(self, selector, text=""):
        self._on(selector, text, lambda _: None)

    def click(self, selector, text=""):
        """With the mouse, as the driver's own click refuses any part of an SVG."""

        def with_the_mouse(element):
            spot = self._do("execute/sync", script=_UNCOVERED_MIDDLE, args=[element])
            assert spot, f"Something covers {selector}."
            press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
            moves = [{"type": "pointerMove", **spot}, *press]
            self._do("actions", actions=[{"type": "pointer", "id": "mouse", "actions": moves}])

        self._on(selector, text, with_the_mouse)

    def type(self, selector, keys):
        self._on(selector, "", lambda one: self._do(f"element/{one[_ELEMENT]}/value", text=keys))


@contextmanager
def _display():
    """xvfb-run would leave the display and the driver running when it is stopped."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(folder):
    programs = [*Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")]
    assert programs, "Install webkit2gtk-driver and xvfb."
    driver = ["WebKitWebDriver", "--host=127.0.0.1", "--port={port}"]
    options = {"binary": str(programs[0]), "args": ["--automation"]}
    wanted = {"capabilities": {"alwaysMatch": {"webkitgtk:browserOptions": options}}}
    with _display() as display, server(["env", f"DISPLAY={display}", *driver], folder) as url:
        session = f"{url}/session/{_post(f'{url}/session', wanted)['sessionId']}"
        try:
            yield Window(session)
        finally:
            _post(session, {}, "DELETE")
