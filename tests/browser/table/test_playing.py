"""Playing by clicks alone."""

import re

import pytest
from playwright.sync_api import expect

from tabletop_widgets import Olenon, load
from tests.support.browser.hands import (
    HANDED,
    act,
    at_step,
    downloaded,
    more,
    on_screen,
    pick,
    play,
    press,
    says,
    seen_by,
    settled,
    take_a_turn,
    to_the_end,
)
from tests.support.games import ROOT

pytestmark = pytest.mark.browser


def test_keyboard_alone(host):
    notebook = host.run(f"{HANDED}\ngame")
    table, keyboard = notebook.tables.first, notebook.page.keyboard

    def tab_to(selector):
        for _ in range(40):
            keyboard.press("Tab")
            if table.locator(f"{selector}:focus").count():
                return keyboard.press("Enter")
        return pytest.fail(f"Tab never reached {selector}")

    table.focus()
    tab_to('[data-pick="hand:1:5"]')
    tab_to('[data-pick="hand:1:5"]')
    expect(table.locator("[data-act=play]")).to_have_text("Lead two 5s")
    tab_to("[data-act=play]")
    says(table, "leads two 5s")
    assert table.evaluate("root => root.contains(document.activeElement)")


def test_a_second_tap_or_a_drag_plays_and_the_felt_lets_go(host):
    notebook = host.run(f"{HANDED}\ngame")
    table, mouse = notebook.tables.first, notebook.page.mouse
    pick(table, "hand:1:1")
    table.locator(".tt-board").click(position={"x": 20, "y": 200})
    expect(table.locator("[aria-pressed=true]")).to_have_count(0)
    pick(table, "hand:1:5", "hand:1:5")
    table.locator("[aria-pressed=true]").last.click()
    says(table, "leads two 5s")
    card = table.locator('[data-pick="hand:2:5"]')
    card.hover()
    mouse.down()
    board = table.locator(".tt-board").bounding_box()
    mouse.move(board["x"] + board["width"] / 2, board["y"] + board["height"] / 2, steps=4)
    mouse.up()
    says(table, "adds a 5")


def test_a_pick_is_put_into_words_with_no_round_trip(host):
    notebook = host.run(f"{HANDED}.after('1')\ntable = game.show(step=0)\ntable")
    table = notebook.tables.first
    pick_now = """(root, pick) => {
        const card = root.querySelector(`[data-pick="${pick}"]`);
        card.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        return root.querySelector("[data-act=play]").textContent;
    }"""
    # An earlier move's offers are fetched on arriving there, before the step is reported.
    table.press("End")
    notebook.until("table.step == 1")
    table.press("Home")
    notebook.until("table.step == 0")
    assert table.evaluate(pick_now, "hand:1:5") == "Lead a 5"
    table.press("End")
    assert table.evaluate(pick_now, "hand:2:6") == "Update with a 6"


def test_why_not_rules_hints_and_talk(host):
    notebook = host.run(f"{HANDED}.after('5 5')\ngame.show(seat=2)")
    table = notebook.tables.first
    play(table, "hand:2:6")
    expect(table.locator(".tt-refusal")).to_contain_text("so an Update needs two cards")
    expect(table.locator(".tt-concerned")).to_have_count(3)
    expect(table).not_to_contain_text("O2")
    press(table, "Why?")
    expect(table.locator(".tt-rule")).to_contain_text("Count the cards in the middle")
    press(table, "Rules")
    expect(table.locator(".tt-rules li").first).to_contain_text("used here")
    for words in ("tie", "take back the cards", "zero", "O3"):
        table.get_by_role("searchbox").fill(words)
        found = table.locator(".tt-rule").evaluate_all("all => all.map(li => li.dataset.key)")
        assert found[:3] == [rule.id for rule in Olenon.rules.search(words)][:3]
    table.get_by_role("searchbox").fill("reboot")
    press(table, "Show me: Reboot")
    says(table, "Reboot:")
    press(table, "Back to your game")
    pick(table, "hand:2:6", "hand:2:6")
    press(table, "Say it aloud")
    says(table, "I hold two 6s")
    press(table, "Hint")
    press(table, "Details")
    expect(table.locator(".tt-ranking tr")).to_have_count(4)
    best = notebook.value("game.hint().move")
    table.locator(".tt-ranking button").first.click()
    settled(table)
    assert notebook.value("game.last_turn.move") == best


def test_a_race_lists_only_its_own_rules_and_tie_finds_the_ruling(host):
    table = host.run("Geronimo(seed=1)").tables.first
    press(table, "Rules")
    expect(table.locator('[data-key="infection"], [data-key=Z1]')).to_have_count(0)
    table.get_by_role("searchbox").fill("tie")
    expect(table.locator(".tt-rule").first).to_have_attribute("data-key", "G9")


def test_preview(host):
    code = "Geronimo.position(hands=['red+2', 'blue+1'], path={2: 'blue+3', 3: '?green+3'})"
    table = host.run(f"{code}.show(seat=1)").tables.first
    pick(table, "hand:1:red+2")
    expect(table.locator(".tt-preview")).to_contain_text("face down")
    expect(table.locator('[data-key^="arc"]')).to_have_count(2)
    expect(table.locator("[data-key=unknown]")).to_have_text("?")


def test_new_game_and_hot_seat(host):
    notebook = host.run("table = Olenon(seed=1).show()\ntable")
    table = notebook.tables.first
    more(table, "New game")
    table.locator("[name=game]").select_option("geronimo")
    table.get_by_role("combobox", name="Players").select_option("3")
    expect(table.get_by_label("Name of player 4")).to_have_count(0)
    table.locator(".tt-house-rules summary").click()
    table.locator("[name=out_of_cards]").select_option("leader")
    expect(table.locator(".tt-house-rules summary")).to_have_text("House rules (1 changed)")
    table.get_by_label("Name of player 1").fill("<i>Ana</i>")
    table.get_by_label("Who plays player 2").select_option("person")
    table.get_by_label("Deal number").fill("x")
    press(table, "Start")
    expect(table.locator(".tt-panel")).to_contain_text("The deal number must be a whole number")
    table.get_by_label("Deal number").fill("104")
    press(table, "Start")
    press(table, "Skip to the end")
    expect(table.locator('[data-pick^="hand:"]')).to_have_count(0)
    press(table, "I am <i>Ana</i>: show my cards")
    play(table, "hand:1:red+2")
    says(table, "<i>Ana</i> plays red +2")
    to_the_end(table)
    expect(table.locator('[data-pick^="hand:"]')).to_have_count(0)
    press(table, "I am Player 2: show my cards")
    expect(table.locator(".tt-prompt")).to_contain_text("It is Player 2's turn. Pick a card")
    position = notebook.value("table.game.to_dict()")
    assert (position["players"], position["out_of_cards"], position["seed"]) == (3, "leader", 104)


def test_what_if_notes_comparison_and_files(host, tmp_path):
    notebook = host.run(f"{HANDED}.after('5 5', '6 6')\ntable = game.show(step=1)\ntable")
    table = notebook.tables.first
    play(table, "hand:2:5")
    says(table, "Player 2 adds a 5")
    more(table, "Add a note")
    table.get_by_label("Your note").press_sequentially("dd <b>bold</b>?")
    press(table, "Save the note")
    expect(table.get_by_role("note")).to_have_text("dd <b>bold</b>?")
    press(table, "or two 6s")
    says(table, "beats two 5s")
    saved = downloaded(table, "Download the game")
    assert load(saved).transcript() == notebook.value("game.transcript()")
    assert "<svg" in downloaded(table, "This step as SVG").read_text(encoding="utf-8")
    assert "beats two 5s" in downloaded(table, "One-file lesson").read_text(encoding="utf-8")
    more(table, "Delete it and what follows")
    press(table, "Delete")
    expect(table.locator("[data-act=branch]")).to_have_count(0)
    assert notebook.value("[turn.move for turn in game.turns]") == ["5 5", "5"]
    more(table, "Compare house rules")
    act(table, "compare", "set_leads=False")
    expect(table.locator(".tt-comparison img")).to_have_count(2)
    expect(table.locator(".tt-comparison td").last).to_contain_text("a lead is a single card")
    with notebook.page.expect_file_chooser() as chooser:
        more(table, "Open a saved game")
    chooser.value.set_files(saved)
    says(table, "beats two 5s")
    expect(table.locator("[data-act=branch]")).to_have_text("or a 5")


def test_the_position_editor(host):
    notebook = host.run(
        f"{HANDED}\ntable = game.show()\ntable", permissions=["clipboard-read", "clipboard-write"]
    )
    table = notebook.tables.first
    more(table, "Edit this position")
    hand = table.get_by_role("group", name="Hands").get_by_label("Player 1")
    hand.fill("")
    expect(table.locator(".tt-feedback")).to_contain_text("Player 1 has no cards")
    notebook.page.keyboard.type("6 6 6")
    expect(table.locator(".tt-feedback")).to_contain_text("five 6s, but the deck has only four")
    expect(hand).to_have_value("6 6 6")
    hand.fill("2 6")
    expect(table.locator(".tt-python")).to_have_value(re.compile(r"\[\[2, 6\]"))
    pick(table, "hand:4:4", "mat:")
    expect(table.locator('[data-pick="middle:4"]')).to_be_visible()
    press(table, "Copy the Python")
    expect(table.locator(".tt-feedback")).to_have_text("Copied.")
    *imports, copied = notebook.page.evaluate("navigator.clipboard.readText()").splitlines()
    exec("\n".join(imports), names := {})
    position = eval(copied, names).to_dict()
    assert (position["hands"][0], position["hands"][3], position["middle"]) == (
        [2, 6],
        [1, 1, 5],
        [4],
    )
    press(table, "Play on from here")
    expect(table.locator(".tt-python")).to_have_count(0)
    play(table, "hand:1:6")
    says(table, "beats a 4 with a 6")


def test_a_third_game_needs_no_javascript(host):
    code = f"import sys; sys.path.append({str(ROOT)!r})\nfrom examples.brink import Brink"
    table = host.run(f"{code}\nBrink(seed=1).show(seat=1, bots='search')").tables.first
    play(table, "hand:")
    says(table, "Player 2 plays")
    at_step(table, 2)


def test_a_note_stays_with_the_move_it_was_opened_on(host):
    notebook = host.run(f"{HANDED}\ngame.show(seat=1, bots='greedy')")
    table = notebook.tables.first
    play(table, "hand:1:1")
    says(table, "You lead")
    more(table, "Add a note")
    table.get_by_label("Your note").fill("Mine")
    opened_on = table.get_attribute("data-step")
    notebook.python("game.autoplay(max_moves=2)")
    expect(table).not_to_have_attribute("data-step", opened_on)
    press(table, "Save the note")
    settled(table)
    assert notebook.value("[turn.note for turn in game.turns][:3]") == ["Mine", "", ""]


def test_a_bots_exception_is_shown(host):
    table = host.run(f"{HANDED}\ngame.show(seat=1, bots=lambda view: view.nonsense)").tables.first
    play(table, "hand:1:6")
    expect(table.get_by_role("alert")).to_contain_text("Player 2 failed: AttributeError")
    says(table, "You lead a 6")


def test_a_file_brings_its_seating_or_asks_before_it_shows_a_hand(host, tmp_path):
    notebook = host.run(
        "Olenon(seed=7).show(seat=2, bots='greedy')",
        "Olenon(seed=7).show(hot_seat=True)",
        "other = Olenon(seed=1).show(seat=1, bots='greedy')\nother",
        viewport={"width": 1280, "height": 2000},
    )
    second_seat, hot_seat, other = (notebook.tables.nth(n) for n in range(3))
    hands = other.locator("[data-pick^='hand:']")

    def open_file(path):
        with notebook.page.expect_file_chooser() as chooser:
            more(other, "Open a saved game")
        chooser.value.set_files(path)

    take_a_turn(second_seat)
    open_file(downloaded(second_seat, "Download the game"))
    seen_by(other, "2")
    assert on_screen(other) == on_screen(second_seat)

    act(hot_seat, "reveal")
    take_a_turn(hot_seat)
    open_file(downloaded(hot_seat, "Download the game"))
    expect(other.locator(".tt-cover")).to_contain_text("Hand the screen to Player 2")
    expect(hands).to_have_count(0)
    act(other, "reveal")
    take_a_turn(other)
    assert notebook.value("[turn.player for turn in other.game.turns]") == [1, 2]

    Olenon(seed=3).save(tmp_path / "plain.json")
    open_file(tmp_path / "plain.json")
    expect(other.get_by_role("heading", name="Who sits where?")).to_be_visible()
    assert notebook.value("other.seat") == "spectator"
    expect(hands).to_have_count(0)
