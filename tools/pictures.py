"""Takes the README's pictures, by playing in a real JupyterLab, and draws the site's icons."""

import io
import os
import tempfile
from pathlib import Path
from typing import Any

from PIL import Image

from tabletop_widgets.drawing.picture import opening
from tabletop_widgets.drawing.shapes import FELT, at
from tabletop_widgets.games.geronimo.board.art import lemming_art
from tests.support.browser.hands import act, make, pick
from tests.support.browser.jupyter import Lab, chromium, lab_server

IMAGES = Path(__file__).parent.parent / "docs" / "images"
_LAPTOP = {"viewport": {"width": 1366, "height": 650}}
_CHAIN = """Geronimo.position(
    hands=["blue+2 red-1 green+1 yellow+2", "red+1 blue-1", "green+2 yellow+1", "red+2 blue+1"],
    path="yellow-2 blue+1 blue+3 ?green+3 ?blue+2 red-1 ?red+3 red+2 ?blue+1 green-1 ?red-2 brain",
    lemmings={"red": 10, "blue": 2, "green": 3, "yellow": 6},
    identities=["red", "green", "blue", "yellow"],
).show(seat=1, bots="greedy")"""


def _taken(table: Any) -> Image.Image:
    return Image.open(io.BytesIO(table.screenshot())).convert("RGB")


def _chain(lab: Any) -> None:
    """One card, and then each step that it sets off."""
    table = lab.run(_CHAIN, **_LAPTOP).tables.first
    frames: list[tuple[Image.Image, int]] = []

    def hold(milliseconds: int) -> None:
        table.page.mouse.move(0, 0)
        table.page.wait_for_timeout(1500)
        frames.append((_taken(table), milliseconds))

    hold(1500)
    pick(table, "hand:1:blue+2")
    hold(1500)
    act(table, "play")
    table.press("End")
    steps = int(table.get_attribute("data-step"))
    table.press("Home")
    for step in range(1, steps + 1):
        table.press("ArrowRight")
        hold(4000 if step == steps else 1200)
    first, *rest = (frame for frame, _ in frames)
    durations = [duration for _, duration in frames]
    first.save(IMAGES / "chain.gif", save_all=True, append_images=rest, duration=durations, loop=0)


def _route(lab: Any) -> None:
    table = lab.run("learn('geronimo')", **_LAPTOP).tables.first
    table.screenshot(path=IMAGES / "route.png")


def _refusal(lab: Any) -> None:
    code = "Olenon(seed=7).after('1 1').show(seat=2, bots='greedy')"
    notebook = lab.run(code, **_LAPTOP)
    notebook.theme("Dark")
    make(notebook.tables.first, "6", 2)
    notebook.tables.first.screenshot(path=IMAGES / "olenon.png")


def _icons(browser: Any) -> None:
    """The site's, for a phone's home screen, which may cut off the corners."""
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        lemming = at(49, 84, lemming_art(0, False), 1.4)
        page.set_content(f'<body style="margin:0;background:{FELT}">{opening(100, 100)}{lemming}')
        page.screenshot(path=Path(__file__).parent / "site" / "icons" / f"icon-{size}.png")


if __name__ == "__main__":
    os.environ["TABLETOP_WIDGETS_GAMES"] = "off"
    with tempfile.TemporaryDirectory() as folder, lab_server(folder) as url, chromium() as browser:
        for take in (_chain, _route, _refusal):
            take(Lab(url, folder, browser))
        _icons(browser)
