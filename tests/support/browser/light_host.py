"""A bare page with a real Python behind it, for tests of the table that are not about Jupyter.

It has `run` as `Lab` has, and is ready in a fraction of the time.
"""

import multiprocessing
import os
import socket
from contextlib import ExitStack
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from . import light_kernel
from .jupyter import Cells, watched_page

if os.name == "posix":  # Each kernel is a copy of one process that has done the importing.
    _PROCESSES = multiprocessing.get_context("forkserver")
    _PROCESSES.set_forkserver_preload(
        [light_kernel.__name__, "tabletop_widgets.lessons", "tabletop_widgets.frontends.widget"]
    )
else:
    _PROCESSES = multiprocessing.get_context("spawn")


class LightNotebook(Cells):
    def python(self, code):
        ran = self.page.evaluate("code => execute(code)", code)
        assert not ran["error"], ran["printed"]
        return ran["printed"].strip()

    def theme(self, name):
        self.page.evaluate("name => (document.documentElement.dataset.theme = name)", name)


class LightHost(ExitStack):
    def __init__(self, browser):
        super().__init__()
        self.browser, self.pages = browser, []

    def run(self, *cells, **options):
        """Run cells in a new kernel, in an empty folder, after importing the package."""
        folder = self.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        with socket.create_server(("127.0.0.1", 0)) as listener:
            given = listener, folder, dict(os.environ)
            kernel = _PROCESSES.Process(target=light_kernel.serve, args=given)
            kernel.start()
            port = listener.getsockname()[1]
        self.callback(kernel.join)
        self.callback(kernel.kill)
        page = watched_page(self.browser, **options)
        self.callback(page.context.close)
        self.pages.append(page)
        page.goto(f"http://127.0.0.1:{port}")
        notebook = LightNotebook(page)
        for cell in ("from tabletop_widgets import *", *cells):
            notebook.python(cell)
        expect(notebook.tables.first).to_be_visible()
        return notebook

    @property
    def errors(self):
        return [error for page in self.pages for error in page.errors]
