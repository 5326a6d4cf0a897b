"""What the table offers and says belongs to the step on screen."""

import re

import pytest
from playwright.sync_api import expect

from tabletop_widgets import Olenon
from tests.support.browser.hands import at_step, says

pytestmark = pytest.mark.browser
TRANSLATE = """root => {
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), found = [];
  while (texts.nextNode()) found.push(texts.currentNode);
  for (const text of found.filter((one) => one.data.trim() && !one.parentElement.closest("svg"))) {
    const font = document.createElement("font");
    font.textContent = `«${text.data}»`;
    text.replaceWith(font);
  }
}"""


def test_a_move_and_a_hint_are_offered_only_on_turns_of_ones_own(host):
    turns = Olenon(seed=7, points=1).autoplay("greedy").turns[:8]
    moves = [turn.move for turn in turns]
    notebook = host.run(f"Olenon(seed=7, points=1).after(*{moves}).show(seat=1, step=2)")
    table = notebook.tables.first
    for turn in turns:
        offered = int(turn.player == 1)
        expect(table.locator("[data-act=hint]")).to_have_count(offered)
        expect(table.get_by_text("Another move here")).to_have_count(offered)
        expect(table.locator("[data-pick][role=button]").first).to_be_attached(
            attached=bool(offered)
        )
        table.press("ArrowDown")


def test_a_page_that_the_browser_translates_goes_on_with_the_game(page, tmp_path):
    game = Olenon(seed=7, points=1).autoplay("greedy")
    game.export_html(tmp_path / "game.html")
    page.goto((tmp_path / "game.html").as_uri())
    table = page.locator(".tabletop")
    for step in (1, 2):
        table.press("ArrowRight")
        at_step(table, step)
    for turn in game.turns[:4]:
        table.evaluate(TRANSLATE)
        table.press("ArrowDown")
        says(table, turn.steps[-1].text)
        expect(table.locator(".tt-annotation")).not_to_contain_text("«")
    # Words change outside the sentence too, and none may stay behind in translation.
    table.evaluate(TRANSLATE)
    table.press("End")
    translated = table.inner_text()
    page.reload()
    table.press("End")
    assert re.sub(r"[«»\s]", "", translated) == re.sub(r"\s", "", table.inner_text())
