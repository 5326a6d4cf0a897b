"""Sound is off until it is asked for, and then short, distinct and never a din."""

from itertools import combinations
from math import dist

import pytest
from playwright.sync_api import expect

from tabletop_widgets import Geronimo, Olenon
from tabletop_widgets.engine.parts import Board
from tabletop_widgets.game import engine_of
from tests.support.browser.hands import act, at_step, make, more, press
from tests.support.games import SAMPLES
from tools.bundle import SOURCES, esbuild

pytestmark = pytest.mark.browser

# A cue is known by its first pitch and its number of tones.
LISTENER = """
window.heard = [];
window.contexts = 0;
window.AudioContext = class extends AudioContext {
  constructor() { super(); contexts += 1; }
  createOscillator() {
    const tone = super.createOscillator();
    const set = tone.frequency.setValueAtTime.bind(tone.frequency);
    tone.frequency.setValueAtTime = (pitch, at) => (heard.push(pitch), set(pitch, at));
    return tone;
  }
};
const clock = performance.now.bind(performance);
window.paused = 0;
performance.now = () => window.frozen ?? clock() + paused;
"""
RENDER = """async (name) => {
  const context = new OfflineAudioContext(1, 44100, 22050);
  cues.playCue(context, name);
  return [...(await context.startRendering()).getChannelData(0)];
}"""


@pytest.fixture(scope="module")
def cues():
    code = esbuild(SOURCES / "sound" / "cues.js", "--format=iife", "--global-name=cues").decode()
    return f"() => {{ {code}; window.cues = cues; }}"


class Ear:
    def __init__(self, page, cues):
        self.page = page
        page.evaluate(f"() => {{ {LISTENER} }}")
        page.evaluate(cues)
        self.pitches = {
            name: [tone["pitch"] for tone in tones]
            for name, tones in page.evaluate("cues.CUES").items()
        }

    def heard(self, *names):
        """Just these since it was last asked. Then a second goes by."""
        wanted = [pitch for name in names for pitch in self.pitches[name]]
        self.page.wait_for_function("(count) => heard.length >= count", arg=len(wanted))
        assert self.page.evaluate("(paused += 1000, heard.splice(0))") == wanted


def switch(table):
    press(table, "More")
    act(table, "sound")
    table.press("Escape")


def test_cues_are_audible_short_gentle_and_distinct(page, cues):
    page.evaluate(cues)
    names, shapes = page.evaluate("Object.keys(cues.CUES)"), {}
    for kind in (Olenon, Geronimo):
        sounds = Board.of_kind(engine_of(kind)).sounds
        assert {*sounds.values()} <= {*names, ""}
        assert sounds.keys() <= engine_of(kind).narration.tellers.keys()
    for name in names:
        wave = page.evaluate(RENDER, name)
        assert 0.05 < max(map(abs, wave)) < 0.5, name
        assert not any(wave[int(22050 * (1.25 if name == "fanfare" else 0.8)) :]), name
        # Roughly its pitch, in each twentieth of a second.
        shapes[name] = [
            sum(wave[n] < 0 <= wave[n + 1] for n in range(at, at + 1100))
            for at in range(0, 27500, 1100)
        ]
    for one, other in combinations(names, 2):
        assert dist(shapes[one], shapes[other]) > 10, (one, other)
    assert not any(page.evaluate(RENDER, "constructor"))


def test_it_is_off_until_switched_on_and_is_remembered(page, cues, tmp_path):
    game = Geronimo(seed=104)
    start = len(game.last_turn.steps) - 1
    game.after("red+2").export_html(tmp_path / "game.html")
    table = page.locator(".tabletop")

    def opened():
        page.goto((tmp_path / "game.html").as_uri())
        return Ear(page, cues)

    def first_steps(ear, *each):
        for key in ("End", "ArrowUp"):
            table.press(key)
        at_step(table, start)
        ear.heard()
        for names in each:
            table.press("ArrowRight")
            ear.heard(*names)

    first_steps(ear := opened(), (), ())
    assert page.evaluate("contexts") == 0
    switch(table)
    ear.heard("right")
    first_steps(ear := opened(), ["card"], ["hop"])
    table.press("ArrowLeft")
    ear.heard()
    switch(table)
    first_steps(ear, (), ())
    first_steps(opened(), (), ())
    assert page.evaluate("contexts") == 0


def test_one_table_sounds_and_scrubbing_is_quiet(host, cues):
    notebook = host.run(
        "game = Olenon.position(hands=['1 2 5', '3 4', '3 4', '6 6'])\ngame.show()", "game.show()"
    )
    first, second = notebook.tables.first, notebook.tables.nth(1)
    ear = Ear(notebook.page, cues)
    switch(first)
    ear.heard("right")
    make(first, "2", 1)
    at_step(second, 1)
    ear.heard("card")
    notebook.python("game.autoplay('greedy')")
    first.press("Home")
    notebook.page.evaluate("heard.length = 0; frozen = performance.now() + 500")
    for _step in range(5):
        first.press("ArrowRight")
    at_step(first, 5)
    ear.heard("card")


def test_an_exercise_sounds_its_refusal_and_its_verdict_once(host, cues):
    notebook = host.run(
        "from tabletop_widgets.lessons import Challenge, Course\n"
        "game = Olenon.position(hands=['1 4 5', '6 6', '6 6', '2 2'], middle='3')\n"
        "five = lambda g: g.last_turn.move == '5'\n"
        "Course(None).show(Challenge(game, 'Play high.', five, limit=1, bots=None))"
    )
    table, ear = notebook.tables.first, Ear(notebook.page, cues)
    switch(table)
    ear.heard("right")
    make(table, "1", 1)
    ear.heard("refusal")
    make(table, "5", 1)
    expect(table.locator(".tt-good")).to_be_visible()
    ear.heard("card", "stars")
    table.press("ArrowLeft")
    ear.heard()
    table.press("ArrowRight")
    ear.heard("card")
    act(table, "retry")
    make(table, "4", 1)
    ear.heard("card", "wrong")


def test_a_chapters_end_has_a_fanfare(host, cues, tmp_path):
    (tmp_path / "my-results.json").write_bytes((SAMPLES / "results-v4-practice.json").read_bytes())
    notebook = host.run(f"import os; os.chdir({str(tmp_path)!r})\nlearn('olenon')")
    table, ear = notebook.tables.first, Ear(notebook.page, cues)
    act(table, "visit", "game:olenon")
    table.press("End")
    switch(table)
    ear.heard("right")
    more(table, "Skip")
    ear.heard("fanfare")
