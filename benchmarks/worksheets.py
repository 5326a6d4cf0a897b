"""The course as one file, beside one exported game, and grading a large class."""

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from tabletop_widgets import Olenon
from tabletop_widgets.cli import main
from tests.support.browser.jupyter import chromium
from tests.support.sheets import CHANCE, LAST_CARD, ONE, WORDS, hand_in, week_3

from .report import Row

# Taps a button as soon as it exists, and notes when the tap's effect has been drawn.
_FIRST_TAP = """window.tapped = new Promise((done, fail) => {
    setTimeout(fail, 20000);
    const look = () => {
        const button = document.querySelector(":is([data-act=next], .tt-next):not([inert] *)");
        if (!button) return requestAnimationFrame(look);
        button.click();
        document.querySelector("[data-act=begin]")?.click();
        const wait = () => document.querySelector("[data-step='1'], .tt-goal")
            ? requestAnimationFrame(() => setTimeout(() => done(performance.now())))
            : setTimeout(wait);
        wait();
    };
    look();
})"""


def first_tap(browser: Any, url: str) -> float:
    page = browser.new_page(viewport={"width": 390, "height": 720})
    page.add_init_script(_FIRST_TAP)
    page.goto(url)
    taken: float = page.evaluate("tapped")
    page.close()
    return taken


def one_file() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        course, game = Path(folder, "course.html"), Path(folder, "game.html")
        main(["course", str(course)])
        Olenon(seed=7).autoplay("greedy").export_html(game)
        size = course.stat().st_size
        yield Row("The whole course as one file", f"{size / 1e6:.2f} MB", size <= 2e6)
        times = [[first_tap(browser, path.as_uri()) for path in (course, game)] for _ in range(15)]
        ours, theirs = map(median, zip(*times, strict=True))
        text = f"{ours / theirs:.2f}× one exported game ({ours:.0f} ms against {theirs:.0f})"
        yield Row("Opening it and taking a first tap", text, ours <= 2 * theirs)


def grading() -> Iterator[Row]:
    rng, costs = Random(0), {}
    with tempfile.TemporaryDirectory() as root:
        for count in (30, 300):
            (folder := Path(root, str(count))).mkdir()
            for n in range(count):
                deeds = [(CHANCE, f"{rng.random():.4f}"), (WORDS, f"Reason {n}")]
                deeds += [(ONE, rng.choice(["A 5", "Two 0s"])), (LAST_CARD, "0 0")]
                hand_in(folder, f"Learner {n}", *deeds)
            spent = []
            for _ in range(5):
                started = time.process_time()
                week_3().grade(folder)
                spent.append(time.process_time() - started)
            costs[count] = median(spent)
    ratio = costs[300] / costs[30]
    yield Row("Grading 300 files against 30", f"{ratio:.1f}× ({costs[300]:.2f} s)", ratio <= 15)
