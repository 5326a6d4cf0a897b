import json
from pathlib import Path
from random import Random

from examples.brink import Brink
from tabletop_widgets import Geronimo, Olenon

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"
RELEASED = ROOT / "tests" / "releases" / "b8af5d1" / "files"
HANDS = ["1 5 5 6", "0 2 5 6 6", "0 0 3 4", "1 1 4 5"]
COLOURS = ["red", "blue", "green", "yellow", "white"]
QUIET_PATH = ["yellow-1"] * 12

OLENON_READINGS = {
    "sets_on_singles": True,
    "taken_count": True,
    "full_reset": False,
    "free_pass": False,
}
RACE_READINGS = {
    "trigger_moves": "lander",
    "next_starter": "winner",
    "safe_start": False,
    "stack_triggers": True,
}

VARIANTS = {
    "olenon": (Olenon, {}),
    "olenon-house": (Olenon, {"set_leads": False, "overfill": True, "next_starter": "winner"}),
    "olenon-overfill": (Olenon, {"overfill": True, "points": 1}),
    "olenon-readings": (Olenon, {**OLENON_READINGS, "points": 1}),
    **{f"geronimo-{n}": (Geronimo, {"players": n}) for n in (2, 3, 4, 5)},
    "geronimo-turbo": (Geronimo, {"players": 5, "wins": 2, "out_of_cards": "leader"}),
    "geronimo-readings": (Geronimo, {**RACE_READINGS, "players": 5}),
    "brink": (Brink, {}),
}


def new_game(variant, seed, **more):
    kind, options = VARIANTS[variant]
    return kind(seed=seed, **options, **more)


def walk(game, seed=0):
    """Play at random, yielding the game before each move and once more at the end."""
    rng = Random(seed)
    while game.to_move:
        yield game
        game.play(rng.choice(game.legal_moves()))
    yield game


def cases(name):
    return json.loads((ROOT / "tests" / "cases" / f"{name}.json").read_text())


def race(hand, players=4, **position):
    """Player 1 is red. Nothing on the path moves anybody while yellow stays on Start."""
    path = dict(enumerate(QUIET_PATH, 1)) | position.pop("path", {})
    usual = {"hands": [hand] + ["green+1"] * (players - 1), "identities": COLOURS[:players]}
    if players == 5:
        usual["graveyard_path"] = QUIET_PATH[:4]
    return Geronimo.position(**usual | position, path=path)


def told(game, *moves):
    """The last move's steps, each as its sentence and rules."""
    return [repr(step) for step in game.after(*moves).last_turn.steps]
