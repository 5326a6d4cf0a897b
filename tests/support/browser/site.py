"""A static host whose network can be made to fail, and what a learner does on the site."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from .hands import act, play, press, settled
from .jupyter import watched_page
from .screens import window

FOLDER = "school/class"


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        host.asked.append(self.path)
        if not self.path.startswith(f"/{FOLDER}/"):
            self.send_error(404)
        elif not any(part in self.path for part in host.dropped):
            self.directory, self.path = str(host.folder), self.path.removeprefix(f"/{FOLDER}")
            super().do_GET()

    def send_header(self, keyword, value):
        if keyword != "Last-Modified":  # Two releases in a test may bear the same second.
            super().send_header(keyword, value)

    def log_message(self, *_):
        pass


class _Host(ThreadingHTTPServer):
    def handle_error(self, *_):
        """A page that is closed while it downloads."""


@contextmanager
def static_host(folder):
    """Serves in a sub-folder. It hangs up on any address that holds a word in `dropped`."""
    with _Host(("127.0.0.1", 0), partial(_Handler, directory=folder)) as host:
        host.folder, host.asked, host.dropped = folder, [], []
        host.url = f"http://127.0.0.1:{host.server_port}/{FOLDER}/"
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


@contextmanager
def phone(browser, **options):
    page = watched_page(browser, **window("phone"), **options)
    page.context.set_default_timeout(30_000)
    try:
        yield page
    finally:
        page.context.close()


def opened(page, url):
    page.goto("about:blank")
    page.goto(url)
    table = page.locator(".tabletop")
    expect(table).to_be_visible()
    return table


def ready(table):
    """Wait for the engine."""
    expect(table.locator(".tt-loading > *")).to_have_count(0, timeout=120_000)
    settled(table)
    return table


def kept_for_offline(page):
    script = """async () => Boolean(navigator.serviceWorker.controller
        && (await (await caches.match("."))?.text())?.includes(data.textContent.slice(0, 2000)))"""
    for _ in range(600):
        if page.evaluate(script):
            return
        page.wait_for_timeout(100)
    raise AssertionError("The page was not kept.")


def solve_the_first_exercise(table):
    table.locator(".tt-next").click()
    act(table, "begin")
    play(table, "hand:1:1", "hand:1:1")
    expect(table.locator(".tt-good")).to_contain_text("Solved")
    act(table, "map")


def play_to_the_end(table):
    """By following hints."""
    for _ in range(400):
        table.press("End")
        waiting = "[data-act=goOn], [data-act=hint], .tt-actions :text-is('Review')"
        next_up = table.locator(waiting).first
        if next_up.inner_text() == "Review":
            return
        if next_up.get_attribute("data-act") == "goOn":
            next_up.click()
        else:
            act(table, "hint")
            press(table, "Play it")
        settled(table)
    raise AssertionError("The game did not end.")
