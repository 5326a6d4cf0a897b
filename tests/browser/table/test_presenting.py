"""The table alone on a projector or a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import (
    press,
    says,
    slow,
)
from tests.support.browser.screens import Watcher, at_rest, window

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("fullscreen", [slow(True), False])
def test_a_phone_presents_and_plays_by_touch(own_lab, fullscreen):
    table = own_lab.run("Geronimo(5, seed=135).show(seat=1)", **window("phone")).tables.first
    if not fullscreen:  # As on an iPhone.
        table.page.evaluate("Element.prototype.requestFullscreen = undefined")
    table.get_by_role("button", name="Present").tap()
    at_rest(table)
    assert table.bounding_box() == {"x": 0, "y": 0, "width": 390, "height": 720}
    watch = Watcher(table, "phone")
    watch.look("presenting")
    for _ in range(2):
        table.locator('[data-pick="hand:1:white+2"]').tap()
    expect(table.locator(".tt-turn")).to_have_count(2)
    table.press("End")
    watch.look("a move")
    watch.verdict()
    expect(table.locator(".tt-turn").nth(1)).to_contain_text("You")


def test_presenting_fills_the_screen_with_large_type(host):
    table = host.run(
        "Geronimo(seed=5).autoplay()", viewport={"width": 1920, "height": 1080}
    ).tables.first
    press(table, "Present")
    table.page.wait_for_function("document.fullscreenElement?.matches('.tabletop')")
    assert (
        table.locator("p.tt-line").evaluate("p => parseFloat(getComputedStyle(p).fontSize)") >= 34
    )
    at_rest(table)
    watch = Watcher(table, "1080p")
    watch.look("the end of a race", steps=60)
    watch.verdict()
    table.page.keyboard.press("Home")
    says(table, "twelve grass cards")
    press(table, "Stop presenting")
    table.page.wait_for_function("!document.fullscreenElement")
