"""docs/files.md and the command, on files that the release saved."""
# Errors are pinned by type, as their wording is free.
# ruff: noqa: PT011

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tabletop_widgets import Geronimo, Olenon, load

from .common import FILES, holds, moves

pytestmark = pytest.mark.filterwarnings("ignore:This deck has 20 cards")
DECK = {"red+1": 6, "blue-2": 4, "green+3": 5, "yellow+2": 3, "brain": 2}


def opened(name):
    """The saved game, checked to be the same when it is saved again."""
    game = load(FILES / name)
    game.save("again.json")
    again = load("again.json")
    assert (again.to_dict(), again.transcript()) == (game.to_dict(), game.transcript())
    return game


def test_branches_notes_and_talk():
    game = opened("olenon-branches.json")
    assert type(game) is Olenon
    assert [(turn.move, turn.note) for turn in game.turns] == [
        ("1 1", "Two lines,\n二行"),
        ("pass", ""),
        ("player 4 says 0", ""),
    ]
    assert holds(
        game.to_dict(),
        {
            "hands": [
                [0, 2, 3, 4, 5],
                [0, 3, 4, 6, 6, 6, 6],
                [0, 0, 0, 1, 2, 3, 5],
                [0, 1, 2, 3, 4, 5, 5],
            ],
            "middle": [1],
            "passed": [None, 1, None, None],
            "last_played": 1,
            "to_move": 3,
            "score": [0, 0],
            "round": 1,
            "starter": 1,
            "discards": [],
            "winners": [],
            "set_leads": True,
            "overfill": False,
            "next_starter": "left",
            "points": 2,
            "seed": 7,
        },
    )
    assert game.next_move == "1"
    for words in ("Zoë", "太郎", "On the set-up", "On the other branch"):
        assert words in game.transcript()


def test_a_match_goes_on_with_its_saved_deals():
    game = opened("olenon-house.json")
    assert moves(game) == "0, 0, 0, 0, 1, 1, 1, pass"
    assert holds(
        game.autoplay("greedy").to_dict(),
        {
            "hands": [[2, 3, 4, 5], [3, 5, 6], [], [3, 3]],
            "middle": [5],
            "passed": [None, None, None, None],
            "last_played": 3,
            "to_move": None,
            "score": [3, 1],
            "round": 4,
            "starter": 3,
            "discards": [0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 4, 4, 4, 5, 6, 6],
            "winners": [1, 3],
            "set_leads": False,
            "overfill": True,
            "next_starter": "winner",
            "points": 3,
            "seed": 3,
        },
    )


def test_from_a_position():
    game = opened("olenon-position.json")
    assert holds(
        game.to_dict(),
        {
            "hands": [[1, 6], [0, 2, 5], [0, 0, 3, 4], [1, 1, 4, 5]],
            "middle": [6, 6],
            "passed": [None, None, None, None],
            "last_played": 2,
            "to_move": 3,
            "score": [1, 0],
            "round": 2,
            "starter": 2,
            "discards": [5, 5],
            "winners": [],
            "set_leads": True,
            "overfill": False,
            "next_starter": "left",
            "points": 2,
            "seed": 0,
        },
    )
    game = opened("geronimo-position.json")
    assert holds(
        game.to_dict(),
        {
            "hands": [["red+2"], ["blue+1"], ["green-1"]],
            "path": [
                "?yellow+3",
                "red+3",
                "?blue+2",
                "green+3",
                "?yellow+2",
                "position",
                "?red-2",
                "red+1",
                "?yellow+3",
                "blue-2",
                "?blue+2",
                "yellow+2",
            ],
            "graveyard_path": [],
            "lemmings": {"red": 4, "blue": 0, "green": 0, "yellow": 0},
            "zombies": [],
            "identities": ["red", "yellow", "blue"],
            "center": ["green"],
            "pending": "brain",
            "to_move": 1,
            "discards": ["brain"],
            "score": [0, 0, 0],
            "race": 1,
            "starter": 1,
            "winners": [],
            "players": 3,
            "wins": 1,
            "out_of_cards": "nobody",
            "seed": 2,
        },
    )
    assert game.legal_moves() == ["trade player 2", "trade player 3", "trade center 1"]


def test_an_own_deck_and_zombies():
    game = opened("geronimo-deck.json")
    assert (
        moves(game) == "blue-2, green+3, blue-2, brain, trade center 1, red+1, red+1, red+1, red+1"
    )
    assert holds(
        game.to_dict(),
        {
            "hands": [[], []],
            "path": [
                "red+1",
                "green+3",
                "yellow+2",
                "red+1",
                "green+3",
                "blue-2",
                "blue-2",
                "green+3",
                "yellow+2",
                "brain",
                "?yellow+2",
                "green+3",
            ],
            "graveyard_path": [],
            "lemmings": {"red": 10, "blue": 0, "green": 9, "yellow": 4},
            "zombies": [],
            "identities": ["blue", "green"],
            "center": ["red", "yellow"],
            "pending": None,
            "to_move": None,
            "discards": [
                "blue-2",
                "green+3",
                "blue-2",
                "brain",
                "red+1",
                "red+1",
                "red+1",
                "red+1",
            ],
            "score": [0, 0],
            "race": 1,
            "starter": 1,
            "winners": [],
            "players": 2,
            "wins": 1,
            "out_of_cards": "nobody",
            "deck": {"red+1": 6, "blue-2": 4, "green+3": 5, "yellow+2": 3, "brain": 2},
            "seed": 1,
        },
    )
    game = opened("geronimo-turbo.json")
    assert (type(game), len(game.turns)) == (Geronimo, 44)
    assert holds(
        game.to_dict(),
        {
            "hands": [
                ["red+1", "blue+2", "green+2", "green-1", "yellow+1", "yellow+3", "white+2"],
                ["red+1", "red+2", "green+3", "yellow-2", "white+2", "white-1"],
                ["red+3", "blue-2", "green+1", "green+2", "green+3", "yellow+3", "approach"],
                ["red+3", "blue+1", "blue+2", "yellow+1", "white+1", "white+2", "approach"],
                ["red-1", "blue+1", "yellow+2", "white+1", "white-1", "brain", "approach"],
            ],
            "path": [
                "brain",
                "position",
                "blue+1",
                "blue-1",
                "grass",
                "red-2",
                "position",
                "green+1",
                "?grass",
                "white-2",
                "?white+3",
                "yellow+1",
            ],
            "graveyard_path": ["white+1", "yellow+2", "red+1", "?blue-1"],
            "lemmings": {"red": 4, "blue": 4, "green": 2, "yellow": 8, "white": 1},
            "zombies": ["blue", "green", "red", "white", "yellow"],
            "identities": ["white", "yellow", "red", "blue", "green"],
            "center": [],
            "pending": None,
            "to_move": None,
            "discards": [
                "green-2",
                "yellow-1",
                "red+2",
                "red+2",
                "yellow+2",
                "green-1",
                "blue+3",
                "yellow-1",
                "position",
                "white+3",
                "green+2",
                "green+1",
                "grass",
                "blue+3",
                "red-1",
                "blue+2",
            ],
            "score": [0, 0, 0, 2, 0],
            "race": 2,
            "starter": 2,
            "winners": [4],
            "players": 5,
            "wins": 2,
            "out_of_cards": "leader",
            "seed": 4,
        },
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_saved_game_in_another_encoding(encoding):
    text = (FILES / "olenon-position.json").read_text(encoding="utf-8")
    Path("game.json").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert moves(load("game.json")) == "5 5, 6 6"


def test_a_file_from_the_future_is_refused():
    saved = json.loads((FILES / "olenon-position.json").read_bytes())
    Path("game.json").write_text(json.dumps(saved | {"version": 999}))
    with pytest.raises(ValueError):
        load("game.json")


@pytest.mark.parametrize("path", sorted(FILES.glob("decks/*.csv")), ids=lambda path: path.stem)
def test_a_deck_file(path):
    expected = Geronimo(2, seed=1, deck=DECK).to_dict()
    assert Geronimo(2, seed=1, deck=path).to_dict() == expected
    assert Geronimo(2, seed=1, deck=str(path)).to_dict() == expected


def test_other_decks():
    cards = [card for card, count in DECK.items() for _ in range(count)]
    for deck in (DECK, cards):
        dealt = Geronimo(2, seed=1, deck=deck).to_dict()
        assert (dealt["hands"], dealt["path"]) == (
            [["red+1", "red+1", "blue-2", "blue-2"], ["red+1", "red+1", "green+3", "brain"]],
            [
                "?red+1",
                "green+3",
                "?yellow+2",
                "red+1",
                "?green+3",
                "blue-2",
                "?blue-2",
                "green+3",
                "?yellow+2",
                "brain",
                "?yellow+2",
                "green+3",
            ],
        )
    with pytest.raises(ValueError):
        Geronimo(2, deck=FILES / "deck-wrong-total.csv")


def command(*words):
    script = Path(sys.executable).with_name("tabletop-widgets")
    env = os.environ | {"PYTHONPATH": str(FILES.parents[3]), "PYTHONIOENCODING": "utf-8"}
    return subprocess.run([script, *words], env=env, capture_output=True, encoding="utf-8")


def test_the_command_reads_a_saved_game():
    path = FILES / "olenon-branches.json"
    game = load(path)
    assert command("transcript", path).stdout == game.transcript()
    assert command("transcript", path, "--seat", "2").stdout == game.transcript(2)
    assert command("export", path, "lesson.html", "--seat", "2").returncode == 0
    assert Path("lesson.html").stat().st_size
    assert command("export", path, "slide.svg", "--step", "3").returncode == 0
    game.export_svg("same.svg", step=3)
    assert Path("slide.svg").read_bytes() == Path("same.svg").read_bytes()
    failed = command("transcript", "missing.json")
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "missing.json" in failed.stderr
