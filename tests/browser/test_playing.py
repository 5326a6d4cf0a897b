"""Playing in JupyterLab, by clicks alone."""

import re

import pytest
from playwright.sync_api import expect

from tabletop_widgets import Olenon, load

from ..helpers import HANDS, ROOT
from .hands import at_step, downloaded, more, pick, play, press, says, to_the_end

pytestmark = pytest.mark.browser
HANDED = f"game = Olenon.position(hands={HANDS})"


def picks_for(move, player):
    match move.split():
        case ["trade", *holder]:
            return [f"trade:{' '.join(holder)}"]
        case ["switch", *lemmings]:
            return [f"lemming:{colour}" for colour in lemmings]
        case ["replace", place, card]:
            return [f'place:{place}"][data-key="g{place}', f"hand:{player}:{card}"]
        case cards:
            return [f"hand:{player}:{card}" for card in cards]


@pytest.mark.parametrize(
    ("code", "verbs"),
    [
        ("Olenon(seed=7)", {"pass"}),
        ("Geronimo(5, seed=1)", {"trade", "switch", "replace"}),
        ("Geronimo(2, seed=0)", {"trade"}),
    ],
)
def test_a_whole_game(lab, code, verbs):
    notebook = lab.run(f"game = {code}\ngame.show(seat=1, bots='greedy')", reduced_motion="reduce")
    table, used = notebook.tables.first, set()
    while moves := notebook.value("game.legal_moves()"):
        move = next((m for m in ("brain", "position", "grass") if m in moves), moves[0])
        used.add(move.split()[0])
        step = table.get_attribute("data-step")
        press(table, "Hard Pass") if move == "pass" else play(table, *picks_for(move, 1))
        expect(table).not_to_have_attribute("data-step", step)
        to_the_end(table)
        assert notebook.value("[t.move for t in game.turns if t.player == 1][-1]") == move
    expect(table.locator(".tt-prompt")).to_contain_text("won", ignore_case=True)
    assert verbs <= used


def test_keyboard_alone(lab):
    notebook = lab.run(f"{HANDED}\ngame")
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


def test_why_not_rules_hints_and_talk(lab):
    notebook = lab.run(f"{HANDED}.after('5 5')\ngame.show(seat=2)")
    table = notebook.tables.first
    play(table, "hand:2:6")
    expect(table.locator(".tt-refusal")).to_contain_text(
        "so an Update needs two cards. You could play"
    )
    expect(table.locator(".tt-refusal")).to_contain_text("Count the cards in the middle")
    expect(table.locator(".tt-concerned")).to_have_count(3)
    press(table, "Rules")
    expect(table.locator(".tt-rules li")).to_have_count(len(Olenon.rules))
    expect(table.locator(".tt-rules [aria-current]")).to_contain_text("Ruling O2")
    press(table, "Show me: Rule: Reboot")
    says(table, "Reboot:")
    press(table, "Back to your game")
    pick(table, "hand:2:6", "hand:2:6")
    press(table, "Why not?")
    expect(table.locator(".tt-feedback")).to_contain_text("6 6 is a legal move")
    press(table, "Say it aloud")
    says(table, "I hold two 6s")
    press(table, "Hint")
    best = notebook.value("game.hint().move")
    expect(table.locator(".tt-hint")).to_contain_text(f"Try {best}.")
    expect(table.locator(".tt-hint tr")).to_have_count(4)
    press(table.locator(".tt-hint"), "6 6")
    says(table, "beats two 5s with two 6s")


def test_preview(lab):
    code = "Geronimo.position(hands=['red+2', 'blue+1'], path={2: 'blue+3', 3: '?green+3'})"
    table = lab.run(f"{code}.show(seat=1)").tables.first
    pick(table, "hand:1:red+2")
    expect(table.locator(".tt-preview")).to_contain_text(
        "Blue goes to place 3. The card there is face down"
    )
    expect(table.locator('[data-key^="arc"]')).to_have_count(2)
    expect(table.locator("[data-key=unknown]")).to_have_text("?")


def test_new_game_and_hot_seat(lab):
    notebook = lab.run("table = Olenon(seed=1).show()\ntable")
    table = notebook.tables.first
    more(table, "New game")
    table.locator("[name=game]").select_option("geronimo")
    table.get_by_label("Players").select_option("3")
    expect(table.get_by_label("Name of player 4")).to_have_count(0)
    table.locator("[name=out_of_cards]").select_option("leader")
    table.get_by_label("Name of player 1").fill("<i>Ana</i>")
    table.get_by_label("Who plays player 2").select_option("person")
    table.get_by_label("Deal number").fill("x")
    press(table, "Start")
    expect(table.locator(".tt-feedback")).to_contain_text("seed must be a whole number")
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
    expect(table.locator(".tt-prompt")).to_contain_text("Player 2, pick a card")
    position = notebook.value("table.game.to_dict()")
    assert (position["players"], position["out_of_cards"], position["seed"]) == (3, "leader", 104)


def test_what_if_notes_comparison_and_files(lab, tmp_path):
    notebook = lab.run(f"{HANDED}.after('5 5', '6 6')\ntable = game.show(step=1)\ntable")
    table = notebook.tables.first
    play(table, "hand:2:5")
    says(table, "Player 2 adds a 5")
    more(table, "Add a note")
    table.get_by_label("Your note").press_sequentially("dd <b>bold</b>?")
    press(table, "Save the note on 5")
    expect(table.locator(".tt-note")).to_have_text("Note: dd <b>bold</b>?")
    press(table, "or 6 6")
    says(table, "beats two 5s")
    saved = downloaded(table, "Download the game")
    assert load(saved).transcript() == notebook.value("game.transcript()")
    assert "<svg" in downloaded(table, "This step as SVG").read_text(encoding="utf-8")
    assert "beats two 5s" in downloaded(table, "One-file lesson").read_text(encoding="utf-8")
    more(table, "Delete it and what follows")
    press(table, "Delete")
    expect(table.locator(".tt-branch")).to_have_count(0)
    assert notebook.value("[turn.move for turn in game.turns]") == ["5 5", "5"]
    more(table, "Compare house rules")
    table.get_by_label("another house rule").select_option("set_leads=False")
    expect(table.locator(".tt-comparison img")).to_have_count(2)
    expect(table.locator(".tt-comparison td").last).to_contain_text("a lead is a single card")
    with notebook.page.expect_file_chooser() as chooser:
        more(table, "Open a saved game")
    chooser.value.set_files(saved)
    says(table, "beats two 5s")
    expect(table.locator(".tt-branch")).to_have_text("or 5")


def test_the_position_editor(lab):
    notebook = lab.run(
        f"{HANDED}\ntable = game.show()\ntable", permissions=["clipboard-read", "clipboard-write"]
    )
    table = notebook.tables.first
    more(table, "Edit this position")
    hand = table.get_by_role("group", name="Hands").get_by_label("Player 1")
    hand.fill("")
    hand.press_sequentially("6 6 6")
    expect(table.locator(".tt-panel")).to_contain_text("five 6s, but the deck has only four")
    expect(hand).to_have_value("6 6 6")
    hand.fill("2 6")
    expect(table.locator(".tt-python")).to_have_value(re.compile(r"\[\[2, 6\]"))
    pick(table, "hand:4:4", "mat:")
    expect(table.locator('[data-pick="middle:4"]')).to_be_visible()
    press(table, "Copy the Python")
    expect(table.locator(".tt-feedback")).to_have_text("Copied.")
    position = eval(
        notebook.page.evaluate("navigator.clipboard.readText()"), {"Olenon": Olenon}
    ).to_dict()
    assert (position["hands"][0], position["hands"][3], position["middle"]) == (
        [2, 6],
        [1, 1, 5],
        [4],
    )
    press(table, "Play on from here")
    expect(table.locator(".tt-python")).to_have_count(0)
    play(table, "hand:1:6")
    says(table, "beats a 4 with a 6")


def test_a_third_game_needs_no_javascript(lab):
    code = f"import sys; sys.path.append({str(ROOT)!r})\nfrom examples.brink import Brink"
    table = lab.run(f"{code}\nBrink(seed=1).show(seat=1, bots='search')").tables.first
    play(table, "hand:")
    says(table, "Player 2 plays")
    at_step(table, 2)


def test_a_challenge_is_failed_retried_and_solved(lab, tmp_path):
    code = (
        f"from tabletop_widgets.lessons import *\ncourse = Course({str(tmp_path / 'mine.json')!r})"
    )
    notebook = lab.run(
        f"{code}\ncourse.show('olenon-out', 'olenon-legal')",
        "course.progress()",
        "Course(None).progress()",
        viewport={"width": 1280, "height": 2000},
    )
    table, progress, fresh = (notebook.tables.nth(n) for n in range(3))
    verdict = table.locator(".tt-verdict")
    press(table, "Hard Pass")
    expect(verdict).to_contain_text("one turn left")
    to_the_end(table)
    press(table, "Hard Pass")
    expect(verdict).to_contain_text("Not this time")
    press(table, "Try again")
    press(table, "Hint")
    expect(verdict).to_contain_text("lead straight away")
    play(table, "hand:1:3", "hand:1:3")
    says(table, "completed the pile")
    play(table, "hand:1:1")
    expect(verdict).to_have_text("Solved in two turns!")
    press(table, "Next exercise")
    for move, answer in {"2 2": "no", "5": "yes", "6 6": "yes", "5 6": "no"}.items():
        table.get_by_role("combobox", name=move, exact=True).select_option(answer)
    press(table, "Check my answer")
    expect(verdict).to_contain_text("5: The middle holds two 4s, so an Update needs two cards")
    expect(progress).to_contain_text("Olenon: 1 of")
    progress.get_by_label("Name").fill("Ana")
    fresh.locator("[type=file]").set_input_files(downloaded(progress, "Download my results"))
    expect(fresh).to_contain_text("Olenon: 1 of")
    expect(fresh.get_by_label("Name")).to_have_value("Ana")
