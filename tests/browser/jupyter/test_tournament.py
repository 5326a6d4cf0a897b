"""A bot from a notebook's cell plays, and the heat map opens its games."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser
BOTS = '{"mine": lambda view: 1 / 0, "greedy": "greedy", "luck": "random"}'


def test_a_square_opens_its_games(lab):
    notebook = lab.run("Olenon(seed=7)", f"tournament(Olenon, {BOTS}, games=4, seconds=30)")
    cell = notebook.page.locator(".jp-CodeCell").nth(1)
    table = cell.locator(".tabletop")
    cell.get_by_role("button", name="against mine").first.click()
    expect(table).to_contain_text("mine forfeits here")
    expect(cell.locator("img[alt^='Games won']")).to_be_hidden()

    cell.get_by_role("button", name="against luck").first.press("Enter")
    expect(table).to_contain_text("luck (2)")
    cell.locator(".widget-dropdown select").select_option(index=1)
    expect(table).to_contain_text("luck (1)")
    expect(table).to_have_count(1)
