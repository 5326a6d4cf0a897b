"""Everything is in view, in every state, on a small laptop, a projector and a phone."""

import pytest
from playwright.sync_api import expect

from tabletop_widgets.text.languages import said_in
from tabletop_widgets.text.messages import _
from tests.support.browser.hands import act, pick, slow
from tests.support.browser.screens import opened

pytestmark = pytest.mark.browser
OLENON = "Olenon(seed=7)", 1, {"pass"}
RACE_OF_FIVE = "Geronimo(5, seed=1)", "all", {"trade", "switch", "replace"}
RACE_OF_TWO = "Geronimo(2, seed=0)", 1, {"trade"}


# Each game is on each screen, and each screen is in each language.
@pytest.mark.parametrize(
    ("screen", "language", "game"),
    [
        ("laptop", "en", RACE_OF_FIVE),
        slow("laptop", "es", OLENON),
        slow("laptop", "ja", RACE_OF_TWO),
        slow("720p", "en", RACE_OF_TWO),
        slow("720p", "es", RACE_OF_FIVE),
        slow("720p", "ja", OLENON),
        slow("phone", "en", RACE_OF_TWO),
        slow("phone", "es", RACE_OF_FIVE),
        slow("phone", "ja", OLENON),
        slow("sideways", "en", OLENON),
        slow("sideways", "es", RACE_OF_TWO),
        slow("sideways", "ja", RACE_OF_FIVE),
        slow("lab-phone", "en", RACE_OF_FIVE),
        slow("lab-phone", "es", OLENON),
        slow("lab-phone", "ja", RACE_OF_TWO),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else value,
)
def test_a_whole_game(show, screen, language, game):
    code, seat, verbs = game
    notebook, table, watch = show(f"game = {code}\ngame.show({seat!r}, bots='greedy')", language)
    watch.look("the deal", steps=9)
    table.press("End")
    act(table, "hint")
    watch.look("a hint")
    table.press("ArrowLeft")
    table.press("End")
    used = set()
    while moves := notebook.value("game.legal_moves()"):
        move = next((m for m in ("brain", "position", "grass") if m in moves), moves[0])
        used.add(move.split()[0])
        before = int(table.get_attribute("data-step"))
        watch.make(move, 1, lambda: watch.look("picked"))
        watch.look("in play", steps=int(table.get_attribute("data-step")) - before)
        assert notebook.value("[t.move for t in game.turns if t.player == 1][-1]") == move
    assert verbs <= used
    expect(table.locator(".tt-ending")).to_be_visible()
    act(table, "again")
    expect(table.locator(".tt-ending")).to_have_count(0)
    act(table, "panel", "more")
    act(table, "edit")
    if seat != "all":
        act(table, "editAnyway")
    hands = table.get_by_role("group", name=said_in(language, _("Hands")))
    hands.get_by_role("textbox").first.fill("9 9 nonsense")
    expect(table.locator(".tt-feedback li").first).to_be_in_viewport()
    watch.look("the editor")
    watch.verdict()


def test_the_check_can_fail(host):
    _book, table, watch = opened(host, "phone", "Olenon(seed=7)")
    pick(table, "hand:1:0")
    table.page.add_style_tag(
        content=".tt-feedback{padding:200px 0}"
        ".tt-square{font-size:9px!important;min-width:9px!important}"
    )
    watch.look("spoilt")
    assert {complaint.split()[0] for complaint in watch.complaints} == {
        "Overflows",
        "Hidden:",
        "Text",
        "Target",
    }
