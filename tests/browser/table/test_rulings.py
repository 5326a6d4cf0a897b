"""A ruling's figures and its other reading, by clicks alone."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import act, press

pytestmark = pytest.mark.browser


def test_a_ruling_leads_to_its_other_reading_and_back(host):
    table = host.run('Olenon(seed=7).show(seat=1, bots="greedy")').tables.first
    press(table, "Rules")
    expect(table.locator("[data-key=O6]")).to_contain_text("games between random bots")
    expect(table.locator("[data-key=O6] [data-act=ruling]")).to_have_count(0)
    act(table, "ruling", "O4")
    expect(table.locator(".tt-comparison img")).to_have_count(2)
    expect(table.locator(".tt-comparison td").last).to_contain_text("By house rule")
    press(table, "All rules")
    expect(table.locator("[data-key=O4]")).to_contain_text("changed the winner")
    expect(table.locator("[data-key=O4]")).to_be_in_viewport()
    table.get_by_role("searchbox").fill("compare")
    expect(table.locator(".tt-rule")).to_have_count(7)
