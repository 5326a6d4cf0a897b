"""What a person does at the table."""

from playwright.sync_api import expect


def press(table, name):
    table.get_by_role("button", name=name, exact=True).click()


def more(table, name):
    if not table.get_by_role("button", name=name, exact=True).is_visible():
        press(table, "More")
    press(table, name)


def pick(table, *picks):
    for wanted in picks:
        table.locator(f'[data-pick^="{wanted}"][aria-pressed=false]').first.click()


def play(table, *picks):
    pick(table, *picks)
    table.locator("[data-act=play]").click()


def says(table, text):
    expect(table.locator(".tt-annotation")).to_contain_text(text)


def at_step(table, step):
    expect(table).to_have_attribute("data-step", str(step))


def to_the_end(table):
    table.press("End")


def downloaded(table, name):
    with table.page.expect_download() as download:
        more(table, name) if table.locator(".tt-controls").count() else press(table, name)
    return download.value.path()


def play_a_first_move(table):
    """Lead a card in a fresh game of Olenon, against bots."""
    play(table, "hand:1")
    expect(table.locator(".tt-turn").nth(2)).to_be_visible()
    table.locator(".tt-turn").nth(1).click()
    says(table, "Player 1 leads")
