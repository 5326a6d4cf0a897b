"""Starts servers on loopback and drives Chromium. The benchmark uses this too."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
import uuid
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlparse

import nbformat
from playwright.sync_api import expect, sync_playwright

from run import find_chromium

PATIENCE = 30  # Seconds. A busy machine may need them.
expect.set_options(timeout=PATIENCE * 1000)

LAB_FLAGS = (
    "--no-browser",
    "--allow-root",
    "--ip=127.0.0.1",
    "--port={port}",
    "--IdentityProvider.token=",
    "--LabApp.expose_app_in_browser=True",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
)
# On a busy machine anywidget says this, and the table works all the same.
TOO_SLOW = "[anywidget] Failed to initialize model"
_NOT_OURS = (
    # JupyterLite's kernel says this in a plain JupyterLab, where the host tests install it.
    "Shared module @jupyterlite/services doesn't exist",
    # JupyterLab's debugger says this if a tab closes while it is asking the kernel something.
    "Could not restore the debugger state",
)
_GAMES = "TABLETOP_WIDGETS_GAMES"
_VIEWPORT = {"width": 1280, "height": 1000}
KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_chromium(),  # None is Playwright's own.
            args=["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
        )
        yield browser
        browser.close()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def server(command, folder, python=sys.executable):
    """Run a command in which {port} stands for a free port, and yield its address."""
    port = free_port()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        env = os.environ | {
            f"JUPYTER_{n}_DIR": f"{home}/{n}" for n in ("CONFIG", "DATA", "RUNTIME")
        }
        env |= {"IPYTHONDIR": f"{home}/ipython", "XDG_CONFIG_HOME": f"{home}/xdg"}
        env["PATH"] = f"{Path(python).parent}{os.pathsep}{env['PATH']}"
        quiet = Path(home, "CONFIG/lab/user-settings/@jupyterlab/apputils-extension")
        quiet.mkdir(parents=True)
        (quiet / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')
        log = Path(home, "server.log")
        with log.open("w") as output:
            process = subprocess.Popen(
                [str(word).format(port=port) for word in command],
                cwd=folder,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        try:
            for _ in range(600):
                assert process.poll() is None, log.read_text()
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()
            try:
                process.wait(20)
            except subprocess.TimeoutExpired:
                process.kill()


def lab_flags(*more):
    """Of two for one option, the later stands."""
    return [*{flag.partition("=")[0]: flag for flag in (*LAB_FLAGS, *more)}.values()]


def lab_server(folder, python=sys.executable, flags=()):
    return server([python, "-m", "jupyterlab", *lab_flags(*flags)], folder, python)


def watched_page(browser, **options):
    """A page that keeps its errors, and any request that is not for this machine."""
    context = browser.new_context(**{"viewport": _VIEWPORT, **options})
    page = context.new_page()
    page.errors = []
    page.on("pageerror", lambda error: TOO_SLOW in str(error) or keep(str(error)))
    page.on("console", lambda line: line.type == "error" and keep(line.text))

    def keep(error):
        if not any(words in error for words in _NOT_OURS):
            page.errors.append(error)

    def check(request):
        url = urlparse(request.url)
        if url.scheme.startswith("http") and url.hostname != "127.0.0.1":
            page.errors.append(f"Asked the network for {request.url}")

    page.on("request", check)
    return page


class Cells:
    """A page of tables, and the Python behind it."""

    def __init__(self, page):
        self.page = page
        self.tables = page.locator(".tabletop")

    def python(self, code):
        """Run code in the kernel, and return what it printed."""
        raise NotImplementedError

    def value(self, expression):
        return json.loads(self.python(f"import json; print(json.dumps({expression}))"))

    def until(self, expression):
        """Wait for an expression to be true in the kernel."""
        end = time.monotonic() + PATIENCE
        while not self.value(expression):
            assert time.monotonic() < end, expression
            self.page.wait_for_timeout(50)


class Notebook(Cells):
    """A notebook open in JupyterLab, Notebook 7 or JupyterLite."""

    def command(self, name, **args):
        self.page.evaluate("([n, a]) => { jupyterapp.commands.execute(n, a) }", [name, args])

    def wait_idle(self):
        self.page.wait_for_function(f"{KERNEL}?.status === 'idle'", timeout=120_000)

    def run_all(self):
        self.wait_idle()
        self.page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells').then(() => 0)")
        return self

    def python(self, code):
        printed, status = self.page.evaluate(
            f"""async code => {{
                let printed = "";
                const future = {KERNEL}.requestExecute({{ code }});
                future.onIOPub = ({{ content: c }}) => (printed += c.text ?? c.evalue ?? "");
                const reply = await future.done;
                return [printed, reply.content.status];
            }}""",
            code,
        )
        assert status == "ok", printed
        return printed.strip()

    def theme(self, name):
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        expect(self.page.locator("body")).to_have_attribute(
            "data-jp-theme-name", f"JupyterLab {name}"
        )
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)


class Lab:
    def __init__(self, url, folder, browser, token=""):
        self.url, self.folder, self.browser = url, Path(folder), browser
        self.query = token and f"?token={token}"
        self.pages = []

    def window_on(self, path, **options):
        page = watched_page(self.browser, **options)
        self.pages.append(page)
        page.goto(f"{self.url}/lab/workspaces/{uuid.uuid4().hex}/tree/{path}{self.query}")
        return page

    def leave(self, page):
        page.context.close()

    def open(self, path, **options):
        page = self.window_on(path, **options)
        notebook = Notebook(page)
        notebook.wait_idle()
        page.evaluate("jupyterapp.restored.then(() => jupyterapp.shell.collapseLeft())")
        return notebook

    def run(self, *cells, **options):
        """Run cells in a new notebook, after importing the package."""
        sources = [f"from tabletop_widgets import *\n{cells[0]}", *cells[1:]]
        book = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
        book.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        name = f"{uuid.uuid4().hex[:8]}.ipynb"
        nbformat.write(book, self.folder / name)
        notebook = self.open(name, **options)
        if games := os.environ.get(_GAMES):  # Or a table would offer the games of earlier tests.
            notebook.python(f"import os; os.environ[{_GAMES!r}] = {games!r}")
        notebook.run_all()
        expect(notebook.tables.first).to_be_visible()
        return notebook

    def close_all(self):
        errors = [error for page in self.pages for error in page.errors]
        while self.pages:
            self.leave(self.pages.pop())
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        for session in json.load(opener.open(f"{self.url}/api/sessions{self.query}")):
            headers = {"Cookie": "_xsrf=test", "X-XSRFToken": "test"}
            url = f"{self.url}/api/sessions/{session['id']}{self.query}"
            opener.open(urllib.request.Request(url, headers=headers, method="DELETE"))
        return errors


class KeptLab(Lab):
    """Opens each notebook in a window left by an earlier test, as loading JupyterLab is slow."""

    def __init__(self, *args):
        super().__init__(*args)
        self.kept = {}

    def window_on(self, path, viewport=_VIEWPORT, reduced_motion="no-preference", has_touch=False):
        if page := self.kept.pop(has_touch, None):
            self.pages.append(page)
            page.set_viewport_size(viewport)
            page.emulate_media(reduced_motion=reduced_motion)
            page.evaluate(
                "path => jupyterapp.commands.execute('docmanager:open', { path }).then(() => 0)",
                path,
            )
        else:
            page = super().window_on(
                path, viewport=viewport, reduced_motion=reduced_motion, has_touch=has_touch
            )
        page.has_touch = has_touch
        return page

    def leave(self, page):
        if page.errors or page.has_touch in self.kept or page.locator(".jp-Dialog").count():
            super().leave(page)
        else:
            page.mouse.move(0, 0)
            page.evaluate("[...jupyterapp.shell.widgets('main')].forEach((tab) => tab.dispose())")
            self.kept[page.has_touch] = page
