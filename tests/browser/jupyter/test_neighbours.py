"""The table among other widgets, other tabs and the notebook's own keys."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import (
    HANDED,
    at_step,
    choose,
    pick,
    play,
    press,
    says,
    seen_by,
    settled,
    slow,
)

pytestmark = pytest.mark.browser
WIDGETS = "import ipywidgets as w"
CONTAINERS = (
    "w.HBox([table(), w.IntSlider()])",
    "w.HBox([table(), table()])",
    "w.HBox([w.VBox([w.Label('A game'), table()]), w.IntSlider()])",
    "w.VBox([table()], layout={'align_items': 'center'})",
    "w.Tab([table(), w.Label()])",
    "w.Accordion([table()], selected_index=0)",
    "w.GridBox([table(), w.IntSlider()], layout={'grid_template_columns': 'auto auto'})",
    "out = w.Output()\nwith out: display(table())\nw.HBox([out, w.IntSlider()])",
)


def test_a_table_is_a_table_in_any_container(lab):
    notebook = lab.run(
        f"{WIDGETS}\ntable = lambda: Olenon(seed=7).show(seat=1)",
        *CONTAINERS,
        viewport={"width": 1280, "height": 6000},
    )
    expect(notebook.tables).to_have_count(len(CONTAINERS) + 1)
    expect(notebook.tables.last).to_be_visible()
    for table in notebook.tables.all():
        box = table.bounding_box()
        assert box["width"] > 400
        assert box["x"] + box["width"] <= 1280
        assert box["height"] < 800
    table = notebook.tables.nth(2)
    play(table, "hand:1")
    says(table, "You lead")
    expect(notebook.page.locator(".tt-still:visible")).to_have_count(0)


@pytest.mark.parametrize("link", [slow("link"), "jslink"])
def test_a_linked_slider_follows_and_leads_and_no_step_jumps_back(lab, link):
    notebook = lab.run(
        f"{WIDGETS}\ntable = Olenon(seed=7).autoplay().show(step=0)\n"
        "slider, seat = w.IntSlider(max=table.last_step), w.Text('all')\n"
        f"w.{link}((table, 'step'), (slider, 'value'))\n"
        f"w.{link.replace('link', 'dlink')}((seat, 'value'), (table, 'seat'))\n"
        "import time; table.observe(lambda _: time.sleep(0.05), 'step')  # A slow kernel.\n"
        "w.VBox([slider, seat, table])"
    )
    page, table = notebook.page, notebook.tables.first
    table.evaluate(
        """root => {
            window.steps = [];
            new MutationObserver(() => steps.push(Number(root.dataset.step)))
                .observe(root, { attributeFilter: ["data-step"] });
        }"""
    )
    for control, goal in ((table, 40), (page.locator(".noUi-handle"), 60)):
        control.focus()
        for n in range(40 if goal == 40 else 20):
            page.keyboard.down("ArrowRight")
            page.wait_for_timeout(90 if n % 4 == 0 else 20)
        page.keyboard.up("ArrowRight")
        notebook.until(f"table.step == slider.value == {goal}")
        expect(page.locator(".widget-readout")).to_have_text(str(goal))
        at_step(table, goal)
    steps = page.evaluate("steps")
    assert steps == sorted(steps)
    notebook.python("slider.value = 5")
    at_step(table, 5)
    page.locator(".widget-text input").fill("spectator")
    seen_by(table, "spectator")
    at_step(table, 5)


def test_the_keys_that_run_a_cell_reach_the_notebook(lab):
    notebook = lab.run("Olenon(seed=7).show(seat=1)", "1", "2")
    page, table = notebook.page, notebook.tables.first
    book = "jupyterapp.shell.currentWidget.content"
    for clicked in ("[data-pick^='hand:1']", "[data-act=previous]", ".tt-title"):
        runs = page.evaluate(f"{book}.widgets[0].model.executionCount")
        table.locator(clicked).first.click()
        page.keyboard.type("dda")  # In the notebook these would delete the cell, and add one.
        page.keyboard.press("Shift+Enter")
        page.wait_for_function(f"{book}.widgets[0].model.executionCount > {runs}")
        assert page.evaluate(f"[{book}.activeCellIndex, {book}.widgets.length]") == [1, 3]


def test_tables_that_have_left_the_screen_are_sent_nothing(lab):
    notebook = lab.run(
        f"{WIDGETS}\nif 'game' not in dir():\n"
        "    game, tables = Olenon(seed=7).autoplay(max_moves=9), []",
        "tables.append(game.show())\ntables[-1]",
        "@w.interact(step=(0, 2))\ndef _(step=0):\n"
        "    tables.append(game.show(step=step))\n    return tables[-1]",
        viewport={"width": 1280, "height": 2000},
    )
    page = notebook.page
    # The first goes while moves are playing out on it, and others before they are ever drawn.
    table = notebook.tables.first
    table.press("Home")
    table.press("Space")
    notebook.run_all().run_all().run_all()
    at_step(notebook.tables.nth(1), 0)
    for step in (1, 2):
        page.locator(".noUi-handle").press("ArrowRight")
        at_step(notebook.tables.nth(1), step)
    expect(notebook.tables).to_have_count(2)
    expect(page.locator(".tt-still:visible")).to_have_count(0)
    page.wait_for_timeout(2000)
    notebook.python(
        "fed = set()\n"
        "for table in tables:\n"
        "    def send(*a, table=table, send=table._send, **k): fed.add(table); send(*a, **k)\n"
        "    table._send = send"
    )
    notebook.python("game.autoplay(max_moves=2)")
    turns = notebook.value("len(game.turns)")
    for table in notebook.tables.all():
        expect(table.locator(".tt-turn")).to_have_count(turns + 1)
    assert notebook.value("len(fed)") == 2


@pytest.mark.slow
def test_two_tabs_share_a_game_and_one_can_leave(lab):
    first = lab.run("game = Olenon(seed=7)\ngame.show()")
    path = first.page.evaluate(
        "(({ context }) => context.save().then(() => context.path))(jupyterapp.shell.currentWidget)"
    )
    second = lab.open(path)
    one, two = first.tables.first, second.tables.first
    expect(two).to_be_visible()
    play(one, "hand:1")
    says(two, "Player 1 leads")
    two.get_by_role("button", name="Pass").click()
    settled(two)
    expect(one.locator(".tt-turn")).to_have_count(3)
    choose(one, "seat", "3")
    seen_by(two, "3")
    first.command("notebook:clear-all-cell-outputs")
    expect(one).to_have_count(0)
    first.python("game.autoplay(max_moves=2)")
    expect(two.locator(".tt-turn")).to_have_count(5)


def test_closing_every_widget_leaves_pictures_and_new_tables_work(lab):
    notebook = lab.run(f"{WIDGETS}\nOlenon(seed=7).show(seat=1)")
    notebook.python("w.Widget.close_all()")
    expect(notebook.tables).to_have_count(0)
    expect(notebook.page.locator(".tt-still img")).to_be_visible()
    table = notebook.run_all().tables.first
    play(table, "hand:1")
    says(table, "You lead")


def test_double_clicks_two_views_and_a_running_cell(lab):
    notebook = lab.run(
        f"{HANDED}.after('5 5')\ntable = game.show()\ntable",
        "table",
        viewport={"width": 1280, "height": 1800},
    )
    one, two = notebook.tables.nth(0), notebook.tables.nth(1)
    one.get_by_role("button", name="Hard Pass").dblclick(delay=150)
    says(two, "Player 2 takes a 5")
    # Both views click in the same instant, so the second is stale when it arrives.
    notebook.page.evaluate("document.querySelectorAll('[data-arg=pass]').forEach(b => b.click())")
    expect(two.locator(".tt-feedback")).to_contain_text("The game had moved on")
    assert notebook.value("[turn.move for turn in game.turns]") == ["5 5", "pass", "pass"]
    one.press("End")
    pick(one, "hand:4:4")
    notebook.page.evaluate(
        """() => { jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute(
            { code: "import time; game.play('1 1'); time.sleep(1)" });
            document.querySelector("[data-act=play]").click() }"""
    )
    expect(two.locator(".tt-turn")).to_have_count(5)
    assert notebook.value("[turn.move for turn in game.turns][3:]") in (["1 1"], ["4"])


@pytest.mark.slow
def test_moves_from_python_seats_and_a_reload(own_lab):
    notebook = own_lab.run(
        f"{HANDED}\ntable = game.show()\ndisplay(table)\ngame.play('5 5')\ngame.play('5');"
    )
    table = notebook.tables.first
    says(table, "Player 2 adds a 5")
    notebook.python("game.play('pass')")
    says(table, "Player 3 takes a 5")
    choose(table, "seat", "2")
    expect(table.locator('[data-pick^="hand:"]')).to_have_count(4)
    assert notebook.value("table.seat") == 2
    notebook.python("table.seat = 'spectator'")
    expect(table.locator('[data-pick^="hand:"]')).to_have_count(0)
    press(table, "Previous step")
    notebook.until("table.step == 2")
    notebook.page.evaluate("jupyterapp.commands.execute('docmanager:save').then(() => 0)")
    notebook.page.reload()
    at_step(table, 2)
    expect(table.locator(".tt-turn")).to_have_count(4)
    notebook.python("game.play('5')")
    says(table, "Player 4 adds a 5")


def test_a_link_in_the_page_is_not_pulled_back_while_an_update_is_unpacked(host):
    notebook = host.run("game = Olenon(seed=7).autoplay(max_moves=9)\n(table := game.show(step=0))")
    page, table = notebook.page, notebook.tables.first
    table.press("ArrowRight")
    notebook.until("table.step == 1")
    page.evaluate(
        """() => {
            const [Real, held] = [DecompressionStream, new Promise((go) => (window.release = go))];
            window.DecompressionStream = function (format) {
                const { readable, writable } = new Real(format);
                const gate = new TransformStream({ start: () => held });
                return { writable, readable: readable.pipeThrough(gate) };
            };
        }"""
    )
    notebook.python("game.note('An update')")
    step = table.evaluate(
        """async (root, id) => {
            root.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
            models.get(id).set("step", 5);
            await new Promise((go) => setTimeout(go, 300));  // The table reports its step sooner.
            release();
            return models.get(id).get("step");
        }""",
        notebook.value("table.model_id"),
    )
    assert step == 5
    at_step(table, 5)
