"""Everything is in view, in every state, on a small laptop, a projector and a phone."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tabletop_widgets import Geronimo, Olenon
from tabletop_widgets.lessons import Challenge, exercises
from tabletop_widgets.text.languages import said_in
from tabletop_widgets.text.messages import _
from tests.support.browser.hands import act, make, pick, script, settled, slow

pytestmark = pytest.mark.browser
FIT = script("fit.js")
SCREENS = {"laptop": (1366, 650), "720p": (1280, 720), "1080p": (1920, 1080), "phone": (390, 720)}
_SIZES = [*product(SCREENS, ["en"]), *product(("laptop", "phone"), ("es", "ja"))]


def every_screen(in_ci):
    cases = [case if case == (in_ci, "en") else slow(*case) for case in _SIZES]
    return pytest.mark.parametrize(("screen", "language"), cases)


def window(screen):
    width, height = SCREENS[screen]
    size = {"viewport": {"width": width, "height": height}}
    return {**size, "has_touch": screen == "phone", "reduced_motion": "reduce"}


class Watcher:
    """Gathers every complaint, so that one run shows them all."""

    def __init__(self, table, screen):
        self.table, self.complaints, self.places = table, {}, set()
        if screen == "phone":
            expect(table.locator(".tt-board svg").first).to_have_attribute("viewBox", "0 0 360 370")

    def look(self, where, steps=0):
        """At this step, and at so many before it."""
        found = self.table.evaluate(
            f"""(root, steps) => {{
                const found = [({FIT})(root)];
                const press = (key) => root.dispatchEvent(new KeyboardEvent("keydown", {{ key }}));
                const start = Number(root.dataset.step);
                while (steps-- > 0 && root.dataset.step > 0) {{
                    press("ArrowLeft");
                    found.push(({FIT})(root));
                }}
                while (root.dataset.step < start) press("ArrowRight");
                return found;
            }}""",
            steps,
        )
        for state in found:
            self.places.add(state["place"])
            for complaint in state["complaints"]:
                self.complaints.setdefault(complaint, where)

    def verdict(self):
        assert [f"{where}: {complaint}" for complaint, where in self.complaints.items()] == []
        assert len(self.places) == 1, "The table moved, or changed its size."


def opened(lab, screen, code, language="en"):
    notebook = lab.run(f"set_language({language!r})\n{code}", **window(screen))
    table = notebook.tables.first
    if screen == "laptop":
        notebook.page.evaluate("jupyterapp.shell.expandLeft()")
        expect(notebook.page.locator(".jp-FileBrowser")).to_be_visible()
        table.evaluate("root => root.scrollIntoView({ block: 'center' })")
    else:
        act(table, "present")
        notebook.page.wait_for_function("document.fullscreenElement")
    notebook.page.wait_for_timeout(500)
    return notebook, table, Watcher(table, screen)


def longest_miss(challenge, line=()):
    """The wrong line that is told the most."""
    attempt = challenge.attempt(*line)
    if attempt.verdict:
        return (len(attempt.message) * (attempt.verdict == "failed"), line)
    return max(longest_miss(challenge, (*line, move)) for move in attempt.game.legal_moves())


def play_line(table, watch, challenge, line):
    for n, move in enumerate(line):
        make(
            table, move, challenge.attempt(*line[:n]).game.to_move, lambda: watch.look(challenge.id)
        )
        table.press("End")
        watch.look(challenge.id, steps=12)


def answer(table, watch, exercise, right):
    trial = exercise.start()
    for n, part in enumerate(trial.parts):
        choice = next(c for c in part.choices if (c.key == part.right) == right)
        if trial.answering == "some":
            if choice == part.choices[0]:
                act(table, "tick", n)
        elif choice.picks:
            table.locator(f'[data-pick="{choice.picks[0]}"]').first.click()
        else:
            act(table, "choose", choice.key)
        watch.look(exercise.id)
    act(table, "answer")
    expect(table.locator(".tt-good" if right else ".tt-bad")).to_be_visible()
    table.press("End")
    for _part in trial.parts[1:]:
        table.locator("[data-act=part]").click()
        watch.look(exercise.id)
    watch.look(exercise.id, steps=12)


@every_screen(in_ci="phone")
def test_every_exercise_of_the_course(lab, screen, language, tmp_path):
    _book, table, watch = opened(
        lab, screen, f"import os; os.chdir({str(tmp_path)!r})\nlearn()", language
    )
    for chapter in ("olenon", "geronimo", "zombies"):
        act(table, "visit", f"map:{chapter}")
        watch.look(f"map of {chapter}")
        act(table, "visit", f"resume:{chapter}")
        for exercise in exercises(chapter):
            expect(table.locator(".tt-goal")).to_contain_text(said_in(language, exercise.goal))
            watch.look(exercise.id)
            if isinstance(exercise, Challenge):
                if exercise.game.why_not("pass") and table.locator("[data-arg=pass]").count():
                    act(table, "move", "pass")
                    expect(table.locator(".tt-refusal")).to_be_visible()
                    watch.look(f"{exercise.id}, refused")
                act(table, "nudge")
                watch.look(f"{exercise.id}, hinted")
                play_line(table, watch, exercise, longest_miss(exercise)[1])
                expect(table.locator(".tt-bad .tt-verdict")).to_be_visible()
                act(table, "retry")
                play_line(table, watch, exercise, exercise.solution())
                expect(table.locator(".tt-good .tt-verdict")).to_be_visible()
            else:
                answer(table, watch, exercise, right=False)
                act(table, "retry")
                answer(table, watch, exercise, right=True)
            table.locator(".tt-actions [data-act=advance]").click()
            settled(table)
        expect(table.locator(".tt-intro")).to_be_visible()
        watch.look(f"first game of {chapter}")
        table.press("End")
        watch.look(f"first game of {chapter}", steps=40)
        act(table, "map")
        solved = len(exercises(chapter))
        summary = said_in(language, _("{solved} of {count} solved", solved=solved, count=solved))
        expect(table.locator(".tt-tab[aria-pressed=true]")).to_contain_text(summary)
    watch.verdict()


@every_screen(in_ci="laptop")
@pytest.mark.parametrize(
    ("code", "seat", "verbs"),
    [
        ("Olenon(seed=7)", 1, {"pass"}),
        ("Geronimo(5, seed=1)", "all", {"trade", "switch", "replace"}),
        ("Geronimo(2, seed=0)", 1, {"trade"}),
    ],
)
def test_a_whole_game(lab, screen, language, code, seat, verbs):
    notebook, table, watch = opened(
        lab, screen, f"game = {code}\ngame.show({seat!r}, bots='greedy')", language
    )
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
        make(table, move, 1, lambda: watch.look("picked"))
        table.press("End")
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
    hands.locator("input").first.fill("9 9 nonsense")
    expect(table.locator(".tt-feedback li").first).to_be_in_viewport()
    watch.look("the editor")
    watch.verdict()


@pytest.mark.parametrize("game", [Olenon(seed=7), Geronimo(5, seed=1, wins=2)], ids=repr)
def test_an_exported_game_on_a_phone(page, tmp_path, game):
    game.after().autoplay("greedy").export_html(tmp_path / "game.html", seat=1)
    page.set_viewport_size(window("phone")["viewport"])
    page.emulate_media(reduced_motion="reduce")
    page.goto((tmp_path / "game.html").as_uri())
    table = page.locator(".tabletop")
    watch = Watcher(table, "phone")
    table.press("End")
    watch.look("the export", steps=1000)
    watch.verdict()


def test_the_check_can_fail(own_lab):
    _book, table, watch = opened(own_lab, "phone", "Olenon(seed=7)")
    pick(table, "hand:1:0")
    table.page.add_style_tag(
        content=".tt-sentence{padding:200px 0}"
        ".tt-square{font-size:9px!important;min-width:9px!important}"
    )
    watch.look("spoilt")
    assert {complaint.split()[0] for complaint in watch.complaints} == {
        "Overflows",
        "Text",
        "Target",
    }
