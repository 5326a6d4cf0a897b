"""The table always answers: any command, in any order, with sense or nonsense in it."""

import json
import logging
from base64 import b64encode
from dataclasses import fields
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from examples.brink import Brink
from tabletop_widgets import Geronimo, Olenon, learn
from tabletop_widgets.formats import saved_game
from tabletop_widgets.lessons import Course
from tabletop_widgets.session import frames
from tabletop_widgets.session.game_info import game_info
from tabletop_widgets.session.wire import worded
from tests.support.games import SAMPLES
from tests.support.page import Page, Script
from tests.support.sweeps import slow_except
from tools.wire import COMMANDS

TABLES = {
    "olenon": lambda: Olenon(seed=1, points=1).show(seat=1, bots="greedy"),
    "olenon-hot-seat": lambda: Olenon.position(hands=["1 5", "2 5", "3 3", "4 6"]).show(
        hot_seat=True
    ),
    "race": lambda: Geronimo(3, seed=1).show(seat=2, bots="random"),
    "race-hot-seat": lambda: Geronimo(5, seed=2, wins=2).show(hot_seat=True),
    "review": lambda: under_review(),
    "demo": lambda: Olenon.demo().show(present=True),
    "brink": lambda: Brink(seed=1).show(),
    "course": learn,
    "puzzles": lambda: Course(None).show(
        "geronimo-advice-plant", "olenon-puzzle-1", "geronimo-advice-steal"
    ),
    "lessons": lambda: Course(None).show(
        "olenon-out", "geronimo-chain", "olenon-legal", "geronimo-grass"
    ),
}
TYPED = [
    "",
    "5 6",
    "1 1 1 1 1 1",
    "0",
    "1",
    "4",
    "12",
    "red+2 brain",
    "?",
    "?blue-1",
    "white",
    "x",
    "\0",
]
PLACES = [
    "map:zombies",
    "stage:x",
    "resume:olenon",
    "game:geronimo",
    "game:olenon",
    "drill:zombies",
    "resume:strategy",
    "game:strategy",
    "stage:geronimo-hard",
]


REVIEW_PLACES = ["try:1", "try:1", "better:1", "round:2", "player:2", "player:1", "try:99", "x", ""]


def under_review():
    """A finished round in which Player 1 blundered, with its review open."""
    game = Olenon.position(hands=["5 5", "6", "1", "2"], points=1).after("5", "6")
    game._record.engine.playouts = 300
    page = Page(game.show())
    page.send("review")
    while "progress" in page.status["review"]:
        page.send("think")
    return page.widget


class Clicking(RuleBasedStateMachine):
    make = None
    tried = set()  # noqa: RUF012 - gathered over all runs.

    @initialize()
    def show(self):
        self.table, self.owed = type(self).make(), {}
        self.page, self.files = (
            Page(self.table),
            [(SAMPLES / "geronimo-v1.json").read_bytes(), b"{"],
        )

    def values(self, rng):
        page, game = self.page, self.table.game
        pieces = (page.script.item(n) for n in page.head["tracks"][-1][2][1:])
        picks = [who[1] for who, *_ in pieces if who[1]] or ["hand:1"]
        parts = (page.status["lesson"] or {"parts": []})["parts"]
        answers = [
            {},
            {"game": "geronimo", "players": rng.choice("2359"), "bot2": "person", "seed": "1"},
            {"game": "olenon", "points": "1", "bot1": "coached", "bot3": "person", "seed": "2"},
            *[{part["key"]: rng.choice(part["choices"])["key"] for part in parts}]
            * (6 * bool(parts)),
        ]
        return {
            "node": rng.choice([page.status["head"]] * 3 + [rng.choice([*page.script.moves])]),
            "move": rng.choice([*game.legal_moves()[:6], "", "pass"]),
            "picks": rng.choices(picks, k=rng.randrange(3)),
            "piece": rng.choice(picks),
            "target": rng.choice(picks),
            "answers": rng.choice(answers),
            "seat": rng.choice(["1", "2", "5", "all", "spectator"]),
            "rule": rng.choice([rule.id for rule in game.rules if rule.printed]),
            "choice": rng.choice(["overfill=True", "points=1", "wins=3", "brink=15", ""]),
            "data": b64encode(rng.choice(self.files)).decode(),
            "key": rng.choice([game["key"] for game in page.send("kept").get("kept", [])] or ["0"]),
            "what": rng.choice(["step", "rules", "handout"]),
            "field": rng.randrange(40),
            "step": rng.randrange(30),
            "seen": page.number,
            "sure": rng.random() < 0.7,
            "place": rng.choice(REVIEW_PLACES if page.status["review"] else PLACES),
            **dict.fromkeys(("value", "text", "name"), rng.choice(TYPED)),
        }

    def command(self, name, rng):
        values = self.values(rng)
        given = {f.name: values[f.name] for f in fields(COMMANDS[name]) if f.name in values}
        reply = self.page.send(name, **given)
        assert "went wrong" not in reply.get("error", ""), (name, given, reply)
        if "error" not in reply:
            self.tried.add(name)
        if name == "save" and "download" in reply:
            self.files.append(reply["download"]["text"].encode())
        if name == "sleep":
            self.page.send("hello")

    @rule(seed=st.integers(0, 10**6))
    def click(self, seed):
        rng = Random(seed)
        self.command(
            rng.choice(sorted(COMMANDS) if rng.random() < 0.1 else self.page.status["may"]), rng
        )

    @rule(seed=st.integers(0, 10**6))
    def play_on(self, seed):
        if (self.page.status["course"] or {}).get("page") == "map":
            self.command("visit", Random(seed))
        for name in ("hide", "reveal", "set" if self.page.status["editor"] else "play"):
            self.command(name, Random(seed))

    @rule(step=st.integers(-3, 30), undo=st.booleans())
    def run_a_cell(self, step, undo):
        game = self.table.game
        if any(self.page.status[mode] for mode in ("lesson", "editor", "course", "review", "demo")):
            self.table.step = step
        elif undo and game.turns:
            game.undo()
        elif game.to_move:
            game.play(game.legal_moves()[0])

    @invariant()
    def the_page_matches_the_kernel(self):
        viewer = self.table._viewer
        with viewer.attending():
            drawn = frames.Frames(viewer.session.record, viewer._viewpoint)
            drawn.catch_up()
            assert self.page.status == worded(viewer.status())
        afresh = Script()
        afresh.add(json.loads(json.dumps(drawn.news(frames.SentSoFar()))))
        assert self.page.about == game_info(viewer.session.record.engine)
        assert self.page.script.spelled_out().items() <= afresh.spelled_out().items()
        # A side line may be withheld, but only from a seat that has never been on it.
        tree, seat = viewer.session.record.tree, self.page.status["seat"]
        owed = self.owed.setdefault((tree, seat), set())
        owed.update(tree.nodes if seat == "all" else (node.id for node in tree.line))
        assert owed & tree.nodes.keys() <= self.page.script.moves.keys() <= tree.nodes.keys()
        assert self.table.seat == self.page.status["seat"]
        assert 0 <= self.table.step <= self.table.last_step

    @invariant()
    def whatever_it_saves_loads(self):
        record = self.table.game._record
        text = saved_game.dumps(record)
        assert saved_game.dumps(saved_game.loads(text.encode())) == text

    def teardown(self):
        if hasattr(self, "table"):
            self.table.close()


@pytest.mark.parametrize("name", slow_except(TABLES, "race-hot-seat", "review", "brink", "lessons"))
def test_every_command_is_answered_and_the_page_keeps_up(name, caplog, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    machine = type("Machine", (Clicking,), {"make": TABLES[name], "tried": set()})
    few = settings(
        max_examples=10,
        stateful_step_count=40,
        phases=[Phase.generate],
        suppress_health_check=[*HealthCheck],
    )
    run_state_machine_as_test(machine, settings=few)
    assert [r for r in caplog.records if r.levelno >= logging.ERROR] == []
    assert len(machine.tried) >= 10
