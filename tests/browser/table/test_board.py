"""The board is changed piece by piece, and must still be what Python drew."""

import random
import re
from itertools import groupby, pairwise

import pytest
from playwright.sync_api import expect

from examples.brink import Brink
from tabletop_widgets import Geronimo, Olenon
from tabletop_widgets.drawing.shapes import GOLD
from tabletop_widgets.game import record_of
from tabletop_widgets.session.stills.still import scene_at
from tests.support.browser.hands import at_step, more, press
from tests.support.games import race

pytestmark = pytest.mark.browser

_PIECES = """root => [...root.querySelectorAll(".tt-board > svg > g")].map((piece) => [
    ...["data-key", "data-pick", "transform", "color", "opacity"].map((x) => piece.getAttribute(x)),
    piece.querySelector("title")?.textContent ?? "",
    piece.firstChild.innerHTML,
])"""
_PARSED = """arts => arts.map((innerHTML) => Object.assign(
    document.createElementNS("http://www.w3.org/2000/svg", "g"), { innerHTML }).innerHTML)"""


def exported(page, game, tmp_path):
    game.export_html(tmp_path / "game.html")
    page.goto((tmp_path / "game.html").as_uri())
    return page.locator(".tabletop")


def as_drawn(page, scene):
    arts = page.evaluate(_PARSED, [piece.art for piece in scene.pieces])
    return [
        [
            p.key,
            p.pick or None,
            f"translate({round(p.x)} {round(p.y)}) rotate({round(p.turn)})"
            f" scale({round(p.scale, 2):g})",
            GOLD if p.lit else None,
            None,
            p.label,
            art,
        ]
        for p, art in zip(scene.pieces, arts, strict=True)
    ]


@pytest.mark.parametrize("game", [Olenon(seed=7), Geronimo(5, seed=3), Brink(seed=1)], ids=repr)
def test_every_way_to_a_step_gives_its_picture(page, tmp_path, game):
    game = game.after().autoplay()
    record, rng = record_of(game), random.Random(1)
    last = record.tree.head.last_step
    page.clock.install(time=0)
    table = exported(page, game, tmp_path)
    page.clock.pause_at(60)
    slider = table.get_by_role("slider")
    for step in [*range(1, min(last, 30)), *rng.choices(range(last + 1), k=15), last, 0]:
        if rng.random() < 0.3:
            # Another step comes in between, and is left in mid-motion or before it has rested.
            slider.fill(str(rng.randint(0, last)))
            page.clock.run_for(rng.choice([0, 50, 200]))
        slider.fill(str(step))
        page.clock.run_for(1000)
        assert table.evaluate(_PIECES) == as_drawn(page, scene_at(record, "all", step)[0]), step
    assert page.errors == []


def test_cards_take_no_taps_between_two_turns(host):
    code = "Geronimo(seed=104).after('red+2').show()"
    table = host.run(code, reduced_motion="reduce").tables.first
    card = table.locator('[data-pick^="hand:"]').first
    under_the_pointer = """card => {
        const { x, y, width, height } = card.getBoundingClientRect();
        return card.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }"""
    table.press("Home")
    table.press("ArrowDown")
    for pickable in (True, False, True):
        expect(table.locator(".tt-board [role=button]").first).to_have_count(int(pickable))
        assert card.evaluate(under_the_pointer) == pickable
        press(table, "Next step" if pickable else "Previous step")


def test_tab_goes_past_the_turns_to_the_controls(page, tmp_path):
    table = exported(page, Olenon(seed=7).autoplay(), tmp_path)
    table.press("Home")
    table.get_by_role("button", name="Go on").focus()
    for _ in range(3):
        page.keyboard.press("Tab")
    expect(table.locator(".tt-controls :focus")).to_have_count(1)


def test_a_card_can_be_picked_in_the_instant_that_its_turn_comes(host):
    table = host.run("Geronimo(seed=104).after('red+2').show()").tables.first
    table.press("Home")
    table.press("ArrowDown")
    press(table, "Next step")
    expect(table.locator(".tt-board [role=button]")).to_have_count(0)
    table.locator('[data-pick^="hand:"]').first.evaluate("""card => {
        for (const key of ["ArrowLeft", "Enter"])
            card.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }""")
    expect(table.locator(".tt-board [aria-pressed=true]")).to_have_count(1)


@pytest.mark.parametrize("forced_colors", ["none", "active"])
def test_the_focus_on_a_table_can_be_seen(host, forced_colors):
    notebook = host.run("Olenon(seed=7)", forced_colors=forced_colors, reduced_motion="reduce")
    page, table = notebook.page, notebook.tables.first
    table.press("Home")
    at_step(table, 0)
    focused = page.screenshot()
    table.blur()
    assert page.screenshot() != focused


@pytest.mark.parametrize("game", ["Olenon(seed=7)", "Geronimo(seed=104)"])
def test_a_hint_marks_the_cards_of_its_move(host, game):
    notebook = host.run(f"game = {game}\ngame.show()", reduced_motion="reduce")
    table = notebook.tables.first
    table.press("End")
    press(table, "Hint")
    marked = table.locator(".tt-hinted")
    expect(marked).not_to_have_count(0)
    picks = marked.evaluate_all("cards => cards.map((card) => card.dataset.pick)")
    assert [pick.rpartition(":")[2] for pick in picks] == notebook.value("game.hint().move").split()


def test_the_editor_shows_the_whole_of_a_hand(host):
    table = host.run("Geronimo(2, seed=1).show()").tables.first
    more(table, "Edit this position")
    hand = table.get_by_role("group", name="Hands").get_by_role("textbox").first
    assert len(hand.input_value().split()) == 20
    assert hand.evaluate("f => f.scrollHeight <= f.clientHeight && f.scrollWidth <= f.clientWidth")


def test_a_lemming_hops_from_place_to_place_and_never_back(page, tmp_path):
    game = race("red+3", lemmings={"red": 5}).after("red+3")
    page.set_viewport_size({"width": 390, "height": 720})
    page.clock.install(time=0)
    table = exported(page, game, tmp_path)
    page.clock.pause_at(60)
    table.press("Home")
    table.press("ArrowRight")
    page.clock.run_for(1000)
    table.press("ArrowRight")
    track = []
    for _ in range(60):
        pose = table.locator("[data-key=red]").get_attribute("transform")
        track.append([*map(float, re.match(r"translate\((\S+) (\S+?)\)", pose).groups())])
        page.clock.run_for(16)
    # It goes back only once, at a stroke, to the start of the next row.
    back = [a[0] - b[0] for a, b in pairwise(track) if b[0] < a[0]]
    assert len(back) == 1
    assert back[0] > 300
    rising = [b[1] < a[1] for a, b in pairwise(track) if a != b]
    assert sum(up for up, _run in groupby(rising)) == 4


def test_the_last_turns_arrows_give_way_to_a_preview(host):
    code = "Geronimo.position(hands=['red+2', 'blue+1'], path={1: 'red+1', 2: 'red-1'})"
    table = host.run(f"{code}.after('red+2').show()", reduced_motion="reduce").tables.first
    table.press("End")
    expect(table.locator("[data-key=arc0]")).to_have_count(1)
    table.locator('[data-pick="hand:2:blue+1"]').click()
    expect(table.locator('[data-key="arc0?"]')).to_have_count(1)
    expect(table.locator("[data-key=arc0]")).to_have_count(0)
