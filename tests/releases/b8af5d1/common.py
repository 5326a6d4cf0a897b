from pathlib import Path

FILES = Path(__file__).resolve().parent / "files"
HANDS = ["1 5 5 6", "0 2 5 6 6", "0 0 3 4", "1 1 4 5"]


def moves(game):
    return ", ".join(turn.move for turn in game.turns)


def cited(turn):
    """For each step, the rules that it cites."""
    return [tuple(rule.id for rule in step.rules) for step in turn.steps]


def fields(value, names):
    return {name: getattr(value, name) for name in names.split()}


def holds(found, expected):
    """Later releases may add keys."""
    return {key: found[key] for key in expected} == expected


def in_order(found, expected):
    """Later releases may add entries."""
    return [entry for entry in found if entry in expected] == expected
