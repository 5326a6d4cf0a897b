"""An exported page keeps and reads results as the Python does."""

import json
from copy import deepcopy
from itertools import product
from zlib import crc32

import pytest
from playwright.sync_api import expect

from tabletop_widgets import limits
from tabletop_widgets.formats import results
from tabletop_widgets.lessons import Ask, Worksheet
from tabletop_widgets.text.likeness import Likeness, likeness
from tabletop_widgets.text.numbers import NumberKey
from tests.support.browser.hands import act, downloaded, press
from tests.support.browser.learners import come_back, say_who
from tests.support.games import SAMPLES
from tests.support.sheets import ONE, SIXES, week_3
from tools.bundle import SOURCES, esbuild

pytestmark = pytest.mark.browser
GONE = object()
VALUES = [GONE, None, True, 0, -1, 2, 4, 1.0, 1.5, 10**16, [], [1], ["a"], {}, {"a": 1}, {"a": "b"}]
VALUES += [
    "",
    "won",
    "Solved",
    "shown",
    "a\nb",
    "a\0",
    "\ud800",
    *("🂡" * n for n in (40, 41, 201, 2001)),
]


def places(value, path=()):
    """The way to each value in a document, taking the first two of each list."""
    inner = enumerate(value[:2]) if isinstance(value, list) else ()
    for key, one in value.items() if isinstance(value, dict) else inner:
        yield (*path, key)
        yield from places(one, (*path, key))


def damaged(text):
    yield from (text, text[:-9], text.replace('"name"', '"name": "Bo", "name"'))
    yield text.replace('"name"', f'"deep": {"[" * 20}{"]" * 20}, "name"')
    document = json.loads(text)
    for key in ("exercises", "rules"):
        yield json.dumps(document | {key: document[key] * 2})
    document["exercises"] = document["exercises"][1::2]
    for (*path, last), value in product(places(document), VALUES):
        holder = copy = deepcopy(document)
        for key in path:
            holder = holder[key]
        if value is GONE:
            del holder[last]
        else:
            holder[last] = value
        yield json.dumps(copy)


def in_the_page(page, module, call, cases):
    """None where it throws."""
    each = f"(one) => {{ try {{ return {call} }} catch {{ return null }} }}"
    code = esbuild(SOURCES / "offline" / module, "--format=iife", "--global-name=exported").decode()
    source = f"(cases) => {{ {code}; with (exported) return JSON.parse(cases).map({each}) }}"
    return page.evaluate(source, json.dumps(cases))


def in_python(call, *given):
    try:
        return call(*given)
    except ValueError:
        return None


def test_the_page_and_python_give_one_verdict(page):
    samples = [path.read_text(encoding="utf-8") for path in sorted(SAMPLES.glob("results-v*"))]
    files = [file for sample in samples for file in damaged(sample)]
    written = in_the_page(page, "results-format.js", "writeResults(readResults(one))", files)
    for file, again in zip(files, written, strict=True):
        assert in_python(results.loads, file.encode()) == (again and results.loads(again.encode()))

    words = [
        "Which wins?",
        "wich wins",
        "Whcih wins",
        "Which win",
        "Which twins",
        "Which",
        "?",
        "!",
    ]
    words += ["Team A", "Team B", "red +1", "red -1", "red+1", "赤が勝つ", "青が勝つ", "qué", "que"]
    pairs = [*product(words, repeat=2)]
    assert in_the_page(page, "same-item.js", "sameButForTypos(...one)", pairs) == [
        likeness(*pair) >= Likeness.TYPO for pair in pairs
    ]

    keys = [NumberKey(1.0, 0.005, True), NumberKey(0.003, 0.0003, True), NumberKey(0.0, 0.0, True)]
    cases = [*product(keys, ["1", "1%", "100", "100%", "0", "0.0033", "0.34%", "0.0000000001"])]
    judged = in_the_page(
        page, "numbers.js", "judgeNumber(...one)", [(k._asdict(), t) for k, t in cases]
    )
    assert [None if isinstance(verdict, str) else verdict for verdict in judged] == [
        in_python(lambda key, typed: key.accepts(key.read(typed)), *case) for case in cases
    ]


def test_the_page_and_python_give_the_same_stars(page):
    kept = [(SAMPLES / f"results-v{n}.json").read_text(encoding="utf-8") for n in range(1, 5)]
    kept += json.loads((SAMPLES / "browser-storage-v2.json").read_bytes()).values()
    again = in_the_page(page, "results-format.js", "readResults(one).exercises", kept)
    assert in_the_page(page, "gradebook.js", "one.map(starsOf)", again) == [
        [standing.stars for standing in results.loads(text.encode()).standings.values()]
        for text in kept
    ]

    cases = [*product((True, False), product(("failed", "hinted", "shown", "solved"), repeat=4))]
    work = """{
        const book = new Gradebook("none", { edition: null, items: [{ id: "a" }] });
        const exercise = { id: "a", title: "", game: "", teaches: [], question: one[0] };
        for (const outcome of one[1]) book.enter(exercise, { outcome });
        return starsOf(book.entry("a"));
    }"""
    wanted = []
    for question, outcomes in cases:
        standing = results.Standing("")
        for outcome in outcomes:
            standing.enter(outcome, question=question, over_par=False)
        wanted.append(standing.stars)
    assert in_the_page(page, "gradebook.js", f"(() => {work})()", cases) == wanted


def test_a_wrong_answer_does_not_hold_back_handing_in(page, tmp_path):
    Worksheet("Quiz", ONE).export_html(tmp_path / "quiz.html")
    page.goto((tmp_path / "quiz.html").as_uri())
    say_who(table := page.locator(".tabletop"))
    act(table, "visit", "resume:worksheet")
    act(table, "choose", "A 5")
    act(table, "answer")
    press(table, "Next")
    expect(table.get_by_role("button", name="hand in your results").first).to_be_visible()


def test_the_page_merges_a_schedule_and_enters_a_miss_as_python_does(page):
    ours = json.loads((SAMPLES / "results-v4-practice.json").read_bytes())
    (rule,), (mistake,) = ours["missed"], ours["mistakes"]
    theirs = ours | {
        "first_games": ["zombies"],
        "missed": [rule | {"at": rule["at"] - 1, "streak": 4}, rule | {"rule": "deal"}],
        "mistakes": [mistake | {"made": str(n), "at": mistake["at"] + n} for n in range(40)],
    }
    pairs = [(ours, theirs), (theirs, ours)]
    merged = in_the_page(
        page, "gradebook.js", "(mergeResults(...one), JSON.stringify(one[0]))", pairs
    )
    for pair, by_the_page in zip(pairs, map(json.loads, merged), strict=True):
        kept, other, again = (results.loads(json.dumps(d).encode()) for d in (*pair, by_the_page))
        kept.merge(other)
        assert (again, len(by_the_page["mistakes"])) == (kept, limits.KEPT_MISTAKES)

    page.clock.set_fixed_time(86_400 * 20_000.5)  # Before the sample's own times.
    day = page.evaluate("new Date().getDate()") - 4 + 20_000
    (after,) = in_the_page(page, "practice.js", "(enterMiss(one, 'olenon', 'reset'), one)", [ours])
    assert after["missed"] == [rule | {"at": rule["at"] + 1, "day": day, "streak": 0}]


def test_progress_in_a_browser_belongs_to_the_items_that_were_seen(page, tmp_path):
    table = page.locator(".tabletop")

    def opened(sheet, done):
        sheet.export_html(tmp_path / "sheet.html")
        page.goto((tmp_path / "sheet.html").as_uri())
        come_back(table, "Ana María")
        expect(table.locator(".tt-map")).to_contain_text(f"{done} done")

    def quiz(question, answer):
        return Worksheet("Week 3", Ask(SIXES, question, answer, title="Question 1"))

    def answer(typed):
        act(table, "visit", "resume:worksheet")
        table.get_by_label("Your answer").fill(typed)
        act(table, "answer")
        act(table, "map")

    week_3().export_html(tmp_path / "sheet.html")
    page.goto((tmp_path / "sheet.html").as_uri())
    stored = [f"tabletop-widgets {crc32(b'Week 3'):x}", (SAMPLES / "results-v2.json").read_text()]
    page.evaluate("(stored) => localStorage.setItem(...stored)", stored)
    opened(week_3(), "5 of 7")
    opened(quiz("How mnay 6s are there?", 2), "0 of 1")
    answer("2")
    opened(zeros := quiz("How many 0s are there?", 2), "0 of 1")
    answer("3")
    opened(sixes := quiz("How many 6s are there?", 2), "1 of 1")
    opened(zeros, "1 of 1")  # It was answered, though wrongly.
    press(table, "Your results")
    file = downloaded(table, "Download my results")
    assert [sheet.grade(file).scores[0]["score"] for sheet in (week_3(), sixes, zeros)] == [3, 1, 0]
    assert page.errors == []
