"""What a person does at the table."""

from contextlib import contextmanager, nullcontext
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.games import HANDS

HANDED = f"game = Olenon.position(hands={HANDS})"


def slow(*case, **options):
    """One case of a test that runs with the slow tests."""
    return pytest.param(*case, marks=pytest.mark.slow, **options)


def script(name):
    """A function to run in the page, from a file beside this one."""
    source = Path(__file__).with_name(name).read_text(encoding="utf-8")
    return source.partition("\n")[2].rstrip(";\n")


def press(table, name):
    table.get_by_role("button", name=name, exact=True).click()


def settled(table):
    """Wait for the kernel's answer to the last click."""
    expect(table).not_to_have_attribute("aria-busy", "true")


def act(table, action, arg=""):
    """Press a button by what it does, whatever its words."""
    table.locator(f'[data-act={action}][data-arg="{arg}"]:not([inert] *)').first.click()
    settled(table)
    if action == "visit" and table.locator(".tt-opening").count():
        act(table, "begin")


def more(table, name):
    if not table.get_by_role("button", name=name, exact=True).is_visible():
        press(table, "More")
    press(table, name)


@contextmanager
def in_more(table):
    act(table, "panel", "more")
    yield
    if table.locator("[data-arg=more][aria-expanded=true]").count():
        act(table, "panel", "more")


def choose(table, chooser, value):
    """Set the `seat`, the `speed` or the `language`."""
    with in_more(table):
        table.locator(f"[data-on={chooser}]").select_option(value)


def seen_by(table, seat):
    expect(table).to_have_attribute("data-seat", str(seat))


def slide(table, step):
    with nullcontext() if table.get_by_role("slider").count() else in_more(table):
        table.get_by_role("slider").fill(str(step))


def advance(table):
    """Go on to the next exercise, solved or not."""
    act(table, "panel", "more")
    table.locator(".tt-panel [data-act=advance]").click()
    settled(table)


def pick(table, *picks):
    for wanted in picks:
        table.locator(f'[data-pick^="{wanted}"][aria-pressed=false]').first.click()


def play(table, *picks):
    pick(table, *picks)
    table.locator("[data-act=play]").click()


def picks_for(move, player):
    match move.split():
        case ["trade", *holder]:
            return [f"trade:{' '.join(holder)}"]
        case ["switch", *lemmings]:
            return [f"lemming:{colour}" for colour in lemmings]
        case ["replace", place, card]:
            return [f"place:{place}", f"hand:{player}:{card}"]
        case ["player", speaker, "says", *cards]:
            return [f"hand:{speaker}:{card}" for card in cards]
        case cards:
            return [f"hand:{player}:{card}" for card in cards]


def clicks_for(move, player):
    """The selectors of what to click, in order, for a move that is given in notation."""
    if move == "pass":
        return ["[data-act=move][data-arg=pass]"]
    picks = [f'[data-pick="{one}"][aria-pressed=false]' for one in picks_for(move, player)]
    return [*picks, "[data-act=say]" if " says " in move else "[data-act=play]"]


def make(table, move, player, once_picked=lambda: None):
    *picks, button = clicks_for(move, player)
    for selector in picks:
        table.locator(selector).last.click()
    if picks:
        once_picked()
    table.locator(f"{button}:not([inert] *)").first.click()
    settled(table)


def says(table, text):
    expect(table.locator(".tt-annotation")).to_contain_text(text)


def at_step(table, step):
    expect(table).to_have_attribute("data-step", str(step))


def to_the_end(table):
    table.press("End")


def downloaded(table, name):
    with table.page.expect_download() as download:
        more(table, name) if table.locator(".tt-header").count() else press(table, name)
    return download.value.path()


def play_a_first_move(table):
    """Lead a card in a fresh game of Olenon, against bots."""
    play(table, "hand:1")
    expect(table.locator(".tt-turn").nth(2)).to_be_visible()
    table.locator(".tt-turn").nth(1).click()
    says(table, "You lead")


def take_a_turn(table):
    table.press("End")
    act(table, "hint")
    press(table, "Play it")
    settled(table)
    table.press("End")


def on_screen(table):
    """The seat, the turns and the board."""
    table.press("End")
    return (
        table.get_attribute("data-seat"),
        table.locator(".tt-turn").all_text_contents(),
        table.locator(".tt-board").aria_snapshot(),
    )
