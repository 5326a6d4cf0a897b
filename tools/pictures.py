"""Takes the README's pictures, by playing in a real JupyterLab."""

import io
import os
import tempfile
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import expect

from tests.support.browser.hands import act, make, pick
from tests.support.browser.jupyter import Lab, chromium, lab_server

IMAGES = Path(__file__).parent.parent / "docs" / "images"
_LAPTOP = {"viewport": {"width": 1080, "height": 650}}


def _taken(table: Any) -> Image.Image:
    return Image.open(io.BytesIO(table.screenshot())).convert("RGB")


def _lesson(lab: Any) -> None:
    """A miss, its reason, and then the right move."""
    table = lab.run("learn()", **_LAPTOP).tables.first
    frames: list[tuple[Image.Image, int]] = []

    def hold(milliseconds: int) -> None:
        table.page.mouse.move(0, 0)
        table.page.wait_for_timeout(600)
        frames.append((_taken(table), milliseconds))

    def play(card: str, pause: int) -> None:
        pick(table, f"hand:1:{card}")
        hold(1500)
        act(table, "play")
        while table.locator("[data-act=skip]").count():
            step = table.get_attribute("data-step")
            hold(1100)
            expect(table).not_to_have_attribute("data-step", step)
        hold(pause)

    act(table, "visit", "map:geronimo")
    hold(1500)
    act(table, "visit", "resume:geronimo")
    for _ in range(2):
        act(table, "advance")
    hold(3500)
    play("green+3", 3500)
    act(table, "retry")
    play("green+2", 4000)
    first, *rest = (frame for frame, _ in frames)
    durations = [duration for _, duration in frames]
    first.save(IMAGES / "lesson.gif", save_all=True, append_images=rest, duration=durations, loop=0)


def _refusal(lab: Any) -> None:
    code = "Olenon(seed=7).after('1 1').show(seat=2, bots='greedy')"
    notebook = lab.run(code, **_LAPTOP)
    notebook.theme("Dark")
    make(notebook.tables.first, "6", 2)
    notebook.tables.first.screenshot(path=IMAGES / "olenon.png")


if __name__ == "__main__":
    os.environ["TABLETOP_WIDGETS_GAMES"] = "off"
    with tempfile.TemporaryDirectory() as folder, lab_server(folder) as url, chromium() as browser:
        for take in (_lesson, _refusal):
            take(Lab(url, folder, browser))
