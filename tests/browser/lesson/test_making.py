"""A teacher makes a challenge at the table."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import make, press

pytestmark = pytest.mark.browser


def test_a_challenge_is_made_by_clicks_and_added_to_a_worksheet(host, tmp_path):
    notebook = host.run(
        f"import os; os.chdir({str(tmp_path)!r})\n"
        "from tabletop_widgets.lessons import Worksheet\nsheet = Worksheet('Week 4')\n"
        "Olenon.position(hands=['0 0 5', '1 2 3', '2 4 4', '3 3 5'], middle='6 6')",
        reduced_motion="reduce",
    )
    table = notebook.tables.first
    make(table, "0 0", 1)
    table.press("End")
    press(table, "More")
    press(table, "Make a challenge")
    press(table, "Leave yourself just one card.")
    table.get_by_label("Title (optional)").press_sequentially("Last card")
    expect(table.locator(".tt-python")).to_have_value(re.compile("title='Last card'"))
    press(table, "Add it to “Week 4”")
    expect(table).to_contain_text("Added to “Week 4”: Last card")
    notebook.python(table.locator(".tt-python").input_value())
    assert notebook.value("[c.solution() for c in (challenge, *sheet.items)]") == [["0 0"]] * 2
