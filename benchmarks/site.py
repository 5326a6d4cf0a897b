"""The site from a cold cache, beside the one-file course and JupyterLite."""

import gzip
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import expect

from tabletop_widgets.cli import main
from tests.support.browser.hands import play
from tests.support.browser.installs import START
from tests.support.browser.jupyter import Notebook, chromium
from tests.support.browser.site import FOLDER, static_host

from .report import Row
from .worksheets import first_tap


def _first_move(browser: Any, url: str) -> float:
    """Seconds from asking for the page until the bots have answered a first move."""
    page = browser.new_page(viewport={"width": 1366, "height": 650})
    page.set_default_timeout(120_000)
    started = time.perf_counter()
    page.goto(url)
    if "/lab/" in url:
        Notebook(page).run_all()
    table = page.locator(".tabletop").first
    table.locator('[data-arg="game:olenon"]').first.click()
    table.locator("[data-act=begin]").click()
    table.locator(".tt-map").wait_for(state="detached")
    table.locator(".tt-opening").wait_for(state="detached")
    play(table, "hand:1")
    expect(table.locator(".tt-turn").nth(2)).to_be_attached()
    taken = time.perf_counter() - started
    page.close()
    return taken


def _megabytes(host: Any) -> float:
    """Of all that was asked for, as a host that compresses would send it."""
    names = {path.partition("?")[0].removeprefix(f"/{FOLDER}/") for path in host.asked}
    files = [host.folder / (name or "index.html") for name in names]
    return sum(len(gzip.compress(path.read_bytes())) for path in files if path.is_file()) / 1e6


def site() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "site")
        subprocess.run(
            [sys.executable, "-m", "tools.site", folder], check=True, capture_output=True
        )
        main(["course", str(folder / "one-file.html")])
        with static_host(folder) as host, chromium() as browser:
            pages = (host.url, f"{host.url}one-file.html")
            taps = [[first_tap(browser, url) for url in pages] for _ in range(15)]
            ours, theirs = map(median, zip(*taps, strict=True))
            text = f"{ours / theirs:.2f}× the one-file course ({ours:.0f} ms against {theirs:.0f})"
            yield Row("The site: a first tap", text, ours <= 1.5 * theirs)

            pages = (host.url, f"{host.url}lab/index.html?path={START}")
            moves: dict[str, list[float]] = {url: [] for url in pages}
            sizes = {}
            for url in pages * 3:
                host.asked.clear()
                moves[url].append(_first_move(browser, url))
                sizes[url] = _megabytes(host)
    ours, theirs = map(median, moves.values())
    text = f"{ours / theirs:.2f}× JupyterLite ({ours:.1f} s against {theirs:.1f})"
    yield Row("The site: a first move against bots", text, ours <= theirs / 2)
    ours, theirs = sizes.values()
    text = f"{ours:.2f} MB (JupyterLite: {theirs:.1f})"
    yield Row("The site: downloaded before that move", text, ours <= 9)
