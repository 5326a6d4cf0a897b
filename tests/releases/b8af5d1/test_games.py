"""README.md and docs/api.md."""
# Errors are pinned by type, as their wording is free.
# ruff: noqa: PT011

import copy
import pickle
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import ipywidgets
import pytest

import tabletop_widgets
from tabletop_widgets import Geronimo, IllegalMove, Olenon, kit, lessons, load, simulate

from .common import HANDS, cited, fields, holds, in_order, moves


def race(hand):
    return Geronimo.position(
        hands=[hand, "green+1", "blue+1"],
        path=["yellow-1"] * 12,
        lemmings={"red": 3, "blue": 2, "green": 0, "yellow": 0},
        identities=["red", "blue", "green"],
        center=["yellow"],
    )


def test_public_names():
    assert in_order(
        sorted(tabletop_widgets.__all__), ["Geronimo", "IllegalMove", "Olenon", "load", "simulate"]
    )
    assert in_order(
        sorted(lessons.__all__), ["Challenge", "Course", "Question", "class_results", "exercises"]
    )
    assert in_order(
        sorted(kit.__all__),
        [
            "DEALER",
            "Engine",
            "Game",
            "Moment",
            "Narration",
            "Piece",
            "Problems",
            "Refusal",
            "Rule",
            "Rulebook",
            "Scene",
            "Setting",
            "Trace",
            "card",
            "felt",
            "text",
            "whole",
        ],
    )
    for module in (tabletop_widgets, lessons, kit):
        assert all(hasattr(module, name) for name in module.__all__)


def test_rules():
    assert in_order(
        [rule.id for rule in Olenon.rules],
        [
            "deal",
            "teams",
            "turn",
            "update",
            "olenon",
            "four-of-a-kind",
            "hard-pass",
            "reset",
            "reboot",
            "going-out",
            "winning",
            "table-talk",
            "O1",
            "O2",
            "O3",
            "O4",
            "O5",
            "O6",
            "O7",
            "O8",
            "O9",
            "O10",
            "O11",
            "O12",
            "O13",
            "O14",
        ],
    )
    assert in_order(
        [rule.id for rule in Geronimo.rules],
        [
            "set-up",
            "identity",
            "turn",
            "move",
            "slide",
            "reveal",
            "trigger",
            "start",
            "jump",
            "center",
            "brain-change",
            "position-change",
            "grass-replacement",
            "turbo-champion",
            "zombie-set-up",
            "graveyard",
            "infection",
            "zombie-stack",
            "zombie-fall",
            "zombie-win",
            "zombie-approach",
            "G1",
            "G2",
            "G3",
            "G4",
            "G5",
            "G6",
            "G7",
            "G8",
            "G9",
            "G10",
            "G11",
            "G12",
            "G13",
            "G14",
            "G15",
            "Z1",
            "Z2",
            "Z3",
            "Z4",
            "Z5",
            "Z6",
            "Z7",
            "Z8",
            "Z9",
            "Z10",
            "Z11",
        ],
    )
    rule = Olenon.rules["O2"]
    assert all(isinstance(v, str) for v in fields(rule, "id title text section reason").values())
    assert (rule.id, rule.printed, bool(rule.reason)) == ("O2", False, True)
    assert Olenon.rules["reboot"].printed
    assert Olenon.rules["Reboot"].id == "reboot"


def test_a_seed_gives_a_deal_and_a_game():
    game = Olenon(seed=7, names=["Ana", "Ben", "Cy", "Di"], points=1)
    assert holds(
        game.to_dict(),
        {
            "hands": [
                [0, 1, 1, 2, 3, 4, 5],
                [0, 3, 4, 6, 6, 6, 6],
                [0, 0, 0, 1, 2, 3, 5],
                [0, 1, 2, 3, 4, 5, 5],
            ],
            "middle": [],
            "passed": [None, None, None, None],
            "last_played": None,
            "to_move": 1,
            "score": [0, 0],
            "round": 1,
            "starter": 1,
            "discards": [],
            "winners": [],
            "set_leads": True,
            "overfill": False,
            "next_starter": "left",
            "points": 1,
            "seed": 7,
        },
    )
    assert (game.to_move, game.winners, game.turns, game.next_move) == (1, [], [], None)
    assert game.last_turn.rules == ("deal", "teams", "turn")
    assert game.autoplay("greedy", max_moves=1000) is game
    assert (moves(game), game.to_move, game.winners) == (
        ("1 1, 6 6, 0 0, 5 5, 5, pass, 5, pass, 0, 0, 0, 0, 6 6, pass, pass, 2, 3, 3, pass, 4"),
        None,
        [1, 3],
    )
    assert "Ana" in game.transcript(1)
    assert isinstance(game.transcript(seat="spectator"), str)
    game = Geronimo(5, seed=7, names=list("ABCDE"), deck=None, wins=1, out_of_cards="leader")
    assert holds(
        game.to_dict(),
        {
            "hands": [
                [
                    "blue-1",
                    "green+3",
                    "green+3",
                    "green-1",
                    "green-1",
                    "yellow+1",
                    "yellow+2",
                    "white+3",
                    "position",
                    "approach",
                ],
                [
                    "red+1",
                    "red+2",
                    "red+2",
                    "blue+2",
                    "blue+3",
                    "blue-1",
                    "green+1",
                    "yellow+1",
                    "yellow-1",
                    "white-1",
                ],
                [
                    "red+2",
                    "red+3",
                    "blue+1",
                    "green+2",
                    "green+2",
                    "yellow+2",
                    "white+2",
                    "white+3",
                    "grass",
                    "grass",
                ],
                [
                    "red+1",
                    "red+3",
                    "blue+3",
                    "green+1",
                    "green-2",
                    "yellow+2",
                    "white+1",
                    "brain",
                    "position",
                    "grass",
                ],
                [
                    "red-1",
                    "blue+1",
                    "blue+2",
                    "blue-2",
                    "yellow+1",
                    "white+1",
                    "white+2",
                    "white-2",
                    "brain",
                    "approach",
                ],
            ],
            "path": [
                "?yellow+3",
                "red-1",
                "?yellow-2",
                "white+1",
                "?green+2",
                "blue+1",
                "?position",
                "green+1",
                "?red-2",
                "yellow-1",
                "?blue+2",
                "approach",
            ],
            "graveyard_path": ["yellow+3", "?white-1", "red+1", "?white+2"],
            "lemmings": {"red": 0, "blue": 0, "green": 0, "yellow": 0, "white": -5},
            "zombies": ["white"],
            "identities": ["green", "yellow", "white", "blue", "red"],
            "center": [],
            "pending": None,
            "to_move": 4,
            "discards": [],
            "score": [0, 0, 0, 0, 0],
            "race": 1,
            "starter": 4,
            "winners": [],
            "players": 5,
            "wins": 1,
            "out_of_cards": "leader",
            "seed": 7,
        },
    )
    assert (moves(game.autoplay()), game.winners) == (
        (
            "white+1, blue+1, white+3, blue+2, blue+1, green-2, white-2, yellow+2, "
            "yellow-1, green+2, green+1, white+2, green-1, red+1, yellow+2, grass, replace "
            "-4 yellow+2, brain, trade player 3, position, switch blue yellow"
        ),
        [3],
    )
    assert holds(
        game.to_dict(),
        {
            "hands": [
                ["blue-1", "green+3", "green+3", "green-1", "yellow+1", "approach"],
                ["red+2", "red+2", "blue+3", "blue-1", "green+1", "yellow+1", "white-1"],
                ["red+2", "red+3", "green+2", "white+2", "white+3", "grass", "grass"],
                ["red+1", "red+3", "blue+3", "yellow+3", "brain", "position"],
                ["red-1", "blue+2", "blue-2", "yellow+1", "white+1", "approach"],
            ],
            "path": [
                "yellow+3",
                "red-1",
                "yellow-2",
                "white+1",
                "green+2",
                "blue+1",
                "?position",
                "green+1",
                "?red-2",
                "yellow-1",
                "?blue+2",
                "approach",
            ],
            "graveyard_path": ["yellow+2", "?white-1", "red+1", "white+2"],
            "lemmings": {"red": 1, "blue": 1, "green": 2, "yellow": 5, "white": 2},
            "zombies": ["blue", "green", "red", "white", "yellow"],
            "identities": ["green", "yellow", "red", "blue", "white"],
            "center": [],
            "pending": None,
            "to_move": None,
            "discards": [
                "white+1",
                "blue+1",
                "white+3",
                "blue+2",
                "blue+1",
                "green-2",
                "white-2",
                "yellow+2",
                "yellow-1",
                "green+2",
                "green+1",
                "white+2",
                "green-1",
                "red+1",
                "yellow+2",
                "grass",
                "brain",
                "position",
            ],
            "score": [0, 0, 1, 0, 0],
            "race": 1,
            "starter": 4,
            "winners": [3],
            "players": 5,
            "wins": 1,
            "out_of_cards": "leader",
            "seed": 7,
        },
    )


def test_turns_steps_and_refusals():
    game = Olenon.position(hands=HANDS)
    assert game.legal_moves() == ["1", "5", "5 5", "6"]
    turn = game.play(move="5 5")
    assert (turn.number, turn.player, turn.move, turn.note, turn.rules) == (
        1,
        1,
        "5 5",
        "",
        ("O1", "turn"),
    )
    (step,) = turn.steps
    assert {type(step.text), type(step.kind)} == {str}
    assert step.rule.id == "O1"
    refusal = game.why_not(move="6")
    assert (bool(str(refusal)), refusal.rule.id) == (True, "O2")
    assert game.why_not("6 6") is None
    before = game.to_dict()
    with pytest.raises(IllegalMove) as caught:
        game.play("6")
    assert isinstance(caught.value, ValueError)
    assert caught.value.rule.id == "O2"
    assert cited(game.after("6 6", "0 0").last_turn) == [("reboot", "O10")]
    assert game.to_dict() == before
    assert cited(game.say(2, "6 6")) == [("table-talk", "O13")]
    assert game.say(player=3, cards=[0, 0]).move == "player 3 says 0 0"
    game.note(text="Mine")
    assert game.last_turn.note == "Mine"
    game.undo()
    assert (game.next_move, game.to_move) == ("player 3 says 0 0", 2)


def test_notation():
    game = Olenon.position(hands=HANDS)
    assert {game.after(m).last_turn.move for m in ("55", "5,5", [5, 5], " ５ ５ ")} == {"5 5"}
    assert moves(game.after(5, "Update 6", "Hard Pass")) == "5, 6, pass"
    game = race("red+2 blue-1 brain position grass")
    assert {game.after(m).last_turn.move for m in ("red+2", "Red +2", "red 2")} == {"red+2"}
    assert moves(game.after("blue −1")) == "blue-1"
    assert moves(game.after("Brain change", "trade with centre 1")) == "brain, trade center 1"
    assert game.after("brain").to_dict()["pending"] == "brain"
    assert game.after("brain", "trade player 3").to_dict()["identities"] == ["green", "blue", "red"]
    assert game.after("position", "switch red green").to_dict()["lemmings"] == {
        "red": 0,
        "blue": 2,
        "green": 3,
        "yellow": 0,
    }
    assert moves(game.after("position", "swap red and green")) == "position, switch red green"
    assert game.after("grass", "replace 7 red+2").to_dict()["path"] == [
        "yellow-1",
        "yellow-1",
        "yellow-1",
        "yellow-1",
        "yellow-1",
        "yellow-1",
        "red+2",
        "yellow-1",
        "yellow-1",
        "yellow-1",
        "yellow-1",
        "yellow-1",
    ]


def test_positions():
    game = Olenon.position(
        hands=[[1, 6], "2", "3", "4"],
        middle="5",
        discards="0 0",
        passed=[None] * 4,
        to_move=1,
        last_played=4,
        score=[1, 0],
        round=2,
        starter=2,
        winners=[],
        seed=3,
    )
    assert holds(
        game.to_dict(),
        {
            "hands": [[1, 6], [2], [3], [4]],
            "middle": [5],
            "passed": [None, None, None, None],
            "last_played": 4,
            "to_move": 1,
            "score": [1, 0],
            "round": 2,
            "starter": 2,
            "discards": [0, 0],
            "winners": [],
            "set_leads": True,
            "overfill": False,
            "next_starter": "left",
            "points": 2,
            "seed": 3,
        },
    )
    other = Geronimo.position(
        hands=["red+2", "blue+1", "green+1", "approach", "white+1"],
        discards="red+1",
        path={2: "red+2", 3: "?blue+2", 4: "brain"},
        graveyard_path=["yellow-1"] * 4,
        lemmings={"red": 0, "blue": 5, "white": -5},
        zombies=["white"],
        identities=["red", "blue", "green", "yellow", "white"],
        pending=None,
        to_move=1,
        score=[0] * 5,
        race=1,
        starter=1,
        winners=[],
    )
    assert holds(
        other.to_dict(),
        {
            "hands": [["red+2"], ["blue+1"], ["green+1"], ["approach"], ["white+1"]],
            "path": [
                "?position",
                "red+2",
                "?blue+2",
                "brain",
                "white-1",
                "white+2",
                "?yellow+2",
                "green-1",
                "?red-1",
                "red+3",
                "?red-1",
                "grass",
            ],
            "graveyard_path": ["yellow-1", "yellow-1", "yellow-1", "yellow-1"],
            "lemmings": {"red": 0, "blue": 5, "green": 0, "yellow": 0, "white": -5},
            "zombies": ["white"],
            "identities": ["red", "blue", "green", "yellow", "white"],
            "center": [],
            "pending": None,
            "to_move": 1,
            "discards": ["red+1"],
            "score": [0, 0, 0, 0, 0],
            "race": 1,
            "starter": 1,
            "winners": [],
            "players": 5,
            "wins": 1,
            "out_of_cards": "nobody",
            "seed": 0,
        },
    )
    assert cited(other.after("red+2").last_turn) == [
        ("turn", "G11"),
        ("move",),
        ("trigger", "G1"),
        ("move",),
        ("G2", "trigger"),
    ]
    for one in (game, other):
        assert type(one).position(**one.to_dict()).to_dict() == one.to_dict()


def test_house_rules():
    game = Olenon(seed=3, set_leads=False, overfill=True, next_starter="winner", points=3)
    assert game.legal_moves() == ["0", "1", "2", "3", "6"]
    assert holds(
        game.autoplay("greedy").to_dict(),
        {
            "hands": [[3, 4, 6], [], [2, 6], [0, 6]],
            "middle": [5, 5, 5],
            "passed": [1, None, None, None],
            "last_played": 2,
            "to_move": None,
            "score": [2, 3],
            "round": 5,
            "starter": 4,
            "discards": [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 3, 3, 4, 4, 5, 6],
            "winners": [2, 4],
            "set_leads": False,
            "overfill": True,
            "next_starter": "winner",
            "points": 3,
            "seed": 3,
        },
    )
    assert Olenon(seed=3, next_starter="same").autoplay("greedy").to_dict()["starter"] == 1
    game = Olenon.position(hands=HANDS)
    assert "O1" in repr(game.compare("5 5", seat=1, set_leads=False))
    assert game.turns == []


def test_examples():
    game = Olenon.example("reboot", seed=0, games=3000, points=1)
    assert "reboot" in game.play(game.next_move).rules
    game = Geronimo.example(Geronimo.rules["infection"])
    assert "infection" in game.play(game.next_move).rules
    game = Geronimo.example(lambda g: g.view().lemmings["red"] > 3, players=2)
    assert game.view().lemmings["red"] <= 3 < game.after(game.next_move).view().lemmings["red"]


def test_views():
    view = Olenon(seed=7).after("1 1", "pass").view(3)
    names = "seat to_move legal_moves hands hand_sizes known middle passed last_played discards"
    assert fields(view, f"{names} round score winners") == {
        "seat": 3,
        "to_move": 3,
        "legal_moves": ("1", "2", "3", "5", "pass"),
        "hands": (None, None, (0, 0, 0, 1, 2, 3, 5), None),
        "hand_sizes": (5, 7, 7, 7),
        "known": ((), (), (), ()),
        "middle": (1,),
        "passed": (None, 1, None, None),
        "last_played": 1,
        "discards": (),
        "round": 1,
        "score": (0, 0),
        "winners": (),
    }
    assert view.hand == (0, 0, 0, 1, 2, 3, 5)
    game = race("red+2 grass blue+1").after("grass", "replace 7 red+2")
    view = game.view(seat=2)
    names = "seat to_move legal_moves pending hands hand_sizes path face_down lemmings zombies"
    assert fields(view, f"{names} identities center played clues race score winners") == {
        "seat": 2,
        "to_move": 2,
        "legal_moves": ("green+1",),
        "pending": None,
        "hands": (None, ("green+1",), None),
        "hand_sizes": (2, 1, 1),
        "path": {
            1: "yellow-1",
            2: "yellow-1",
            3: "yellow-1",
            4: "yellow-1",
            5: "yellow-1",
            6: "yellow-1",
            7: "red+2",
            8: "yellow-1",
            9: "yellow-1",
            10: "yellow-1",
            11: "yellow-1",
            12: "yellow-1",
        },
        "face_down": (),
        "lemmings": {"red": 3, "blue": 2, "green": 0, "yellow": 0},
        "zombies": (),
        "identities": (None, "blue", None),
        "center": (None,),
        "played": ((1, "grass"),),
        "clues": (("yellow-1", (("hand", 1),)),),
        "race": 1,
        "score": (0, 0, 0),
        "winners": (),
    }
    assert (view.hand, view.identity, view.discards) == (("green+1",), "blue", ("grass",))
    assert game.view() == view
    assert game.view("spectator").hands == (None, None, None)
    assert game.view("all").identities == ("red", "blue", "green")


def test_hints_and_bots():
    game = Olenon.position(hands=["5 5", "6", "1", "2"], points=1)
    hint = game.hint()
    assert hint.move == hint.ranking[0].move == "5 5"
    assert all(isinstance(reason, str) for reason in hint.reasons)
    assert hint.ranking[0].samples > 0
    assert fields(hint.ranking[0].chance, "value low high")["value"] == 1
    assert game.autoplay(bots="search").winners == [1, 3]

    def lucky(view, rng):
        return view.legal_moves[int(rng.random() * len(view.legal_moves))]

    game = Geronimo(players=3, seed=2).autoplay([lucky, lambda v: v.legal_moves[0], "greedy"])
    assert (moves(game), game.winners) == (
        "yellow+2, trade player 3, blue+1, trade player 1, blue-1, blue+3, blue+3",
        [2],
    )
    assert Olenon(seed=7).autoplay(["greedy", None, None, None]).to_move == 2
    with pytest.warns(UserWarning):  # noqa: PT030
        assert len(Olenon(seed=7).autoplay(max_moves=3).turns) == 3


def test_the_table():
    game = Olenon(seed=7).autoplay()
    table = game.show(step=0)
    assert isinstance(table, ipywidgets.DOMWidget)
    assert table.game is game
    assert (table.step, table.seat) == (0, "all")
    assert table.last_step >= len(game.turns)
    slider = ipywidgets.IntSlider(max=table.last_step)
    ipywidgets.link((slider, "value"), (table, "step"))
    slider.value = 3
    assert table.step == 3
    table.step = 5
    assert slider.value == 5
    chooser = ipywidgets.Dropdown(options=["all", "spectator", 1, 2])
    ipywidgets.link((chooser, "value"), (table, "seat"))
    chooser.value = "spectator"
    assert table.seat == "spectator"
    table.seat = 2
    assert chooser.value == 2
    with pytest.raises(ValueError):
        table.seat = 9
    assert table.seat == 2
    table.close()
    game = Olenon(seed=7)
    table = game.show(1, bots="greedy", hot_seat=False, step=-1)
    assert (table.seat, table.step) == (1, table.last_step)
    last = table.last_step
    game.play("1 1")
    assert (table.last_step, game.to_move) == (last + 1, 2)
    table.close()
    game.show(seat=2, bots=["random", None, "greedy", "random"]).close()
    Geronimo(seed=1).show(hot_seat=True).close()


def test_simulation():
    result = simulate(Olenon, 40, "random", 1, progress=False, points=1)
    assert (result.games, result.moves, result.unfinished, result.nobody_won, result.wins) == (
        40,
        1291,
        0,
        0,
        [23, 17, 23, 17],
    )
    assert [round(n, 4) for n in fields(result.length, "value low high").values()] == [
        32.275,
        28.1089,
        36.4411,
    ]
    assert [round(n, 4) for n in result.win_rates[0]] == [0.575, 0.4219, 0.7149]
    assert holds(
        result.rule_counts,
        {
            "deal": 40,
            "teams": 40,
            "turn": 413,
            "update": 243,
            "olenon": 181,
            "four-of-a-kind": 40,
            "hard-pass": 459,
            "reset": 486,
            "reboot": 35,
            "going-out": 40,
            "winning": 40,
            "table-talk": 0,
            "O1": 373,
            "O2": 243,
            "O3": 2,
            "O4": 33,
            "O5": 20,
            "O6": 156,
            "O7": 246,
            "O8": 153,
            "O9": 160,
            "O10": 35,
            "O11": 40,
            "O12": 0,
            "O13": 0,
        },
    )
    assert result.rule_rates["reboot"].value == 0.625
    assert holds(
        result.rows[3],
        {"game": 3, "seed": 1000003, "moves": 70, "finished": True, "winners": (1, 3)},
    )
    assert len(result.game(3).turns) == result.rows[3]["moves"]
    options = {"games": 30, "bots": ["greedy", *["random"] * 4], "seed": 2, "players": 5}
    result = simulate(game=Geronimo, executor=None, max_moves=1000, progress=False, **options)
    assert (result.moves, result.nobody_won, result.wins) == (632, 0, [17, 4, 4, 5, 2])
    assert holds(
        result.rule_counts,
        {
            "set-up": 60,
            "identity": 30,
            "turn": 535,
            "move": 865,
            "slide": 133,
            "reveal": 184,
            "trigger": 713,
            "start": 119,
            "jump": 16,
            "center": 0,
            "brain-change": 76,
            "position-change": 77,
            "grass-replacement": 86,
            "turbo-champion": 0,
            "zombie-set-up": 60,
            "graveyard": 10,
            "infection": 70,
            "zombie-stack": 34,
            "zombie-fall": 6,
            "zombie-win": 14,
            "zombie-approach": 54,
            "G1": 595,
            "G2": 118,
            "G3": 184,
            "G4": 133,
            "G5": 28,
            "G6": 69,
            "G7": 93,
            "G8": 76,
            "G9": 77,
            "G10": 86,
            "G11": 442,
            "G12": 0,
            "G13": 0,
            "G14": 0,
            "G15": 0,
            "Z1": 30,
            "Z2": 21,
            "Z3": 21,
            "Z4": 70,
            "Z5": 34,
            "Z6": 133,
            "Z7": 6,
            "Z8": 14,
            "Z9": 24,
            "Z10": 56,
            "Z11": 54,
        },
    )
    with ThreadPoolExecutor(2) as pool:
        assert simulate(Geronimo, executor=pool, **options).rows == result.rows
    result = simulate(Olenon.position(hands=HANDS, points=1), games=20, max_moves=15)
    assert (result.moves, result.unfinished, result.wins) == (248, 10, [7, 3, 7, 3])


def test_saving_copying_and_exports():
    game = Olenon.position(hands=HANDS).after("5 5", "6 6")
    game.save("game.json")
    game.save(path=Path("game.json"))
    for same in (load(path="game.json"), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert (type(same), same.to_dict(), moves(same)) == (Olenon, game.to_dict(), "5 5, 6 6")
    game.export_html("a.html", 1)
    game.export_html(path="b.html", seat="spectator")
    game.export_svg("a.svg", 1, step=0)
    game.export_svg(path="b.svg", seat="all")
    Olenon.export_rules("c.html")
    Geronimo.export_rules(path="d.html")
    assert all(Path(f"{name}.html").stat().st_size for name in "abcd")
    assert all(ElementTree.parse(f"{name}.svg").getroot().tag.endswith("svg") for name in "ab")


@pytest.mark.parametrize(
    "call",
    [
        lambda: Olenon(points=0),
        lambda: Olenon(no_such_rule=True),
        lambda: Geronimo(players=1),
        lambda: Geronimo(deck={"red+1": 2}),
        lambda: Olenon.position(hands=["1 1 1 1 1 1"]),
        lambda: Olenon.rules["no such rule"],
        lambda: Olenon(seed=1).undo(),
        lambda: Olenon(seed=1).view(9),
        lambda: Olenon(seed=1).autoplay("no such bot"),
        lambda: Olenon(seed=1).export_html("game.json"),
        lambda: load("missing.json"),
        lambda: simulate(Olenon, games=0),
    ],
)
def test_bad_input(call):
    with pytest.raises(ValueError):
        call()
