"""Whole games, as a reader sees them. After a deliberate change, delete the file to rewrite it."""

import pytest

from tests.support.games import ROOT, VARIANTS, new_game

FOLDER = ROOT / "tests" / "transcripts"
# As many seeds as keep each record under about 60 KB.
SEEDS = {
    "olenon": 6,
    "olenon-house": 6,
    "olenon-overfill": 6,
    "olenon-readings": 6,
    "geronimo-readings": 12,
    "geronimo-2": 28,
    "geronimo-3": 28,
    "geronimo-4": 28,
    "geronimo-5": 22,
    "geronimo-turbo": 8,
}


def matches(name, text):
    path = FOLDER / name
    if not path.exists():
        path.write_text(text, encoding="utf-8")
        pytest.fail(f"Wrote {name}. Read it, and commit it if it is right.")
    assert text == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("variant", ["olenon", "geronimo-3", "geronimo-turbo"])
def test_a_whole_game_reads_as_before(variant):
    matches(f"{variant}.txt", new_game(variant, 1).autoplay().transcript())


def compact(value):
    if isinstance(value, dict):
        return " ".join(f"{key}:{compact(entry)}" for key, entry in value.items())
    if isinstance(value, list):
        nested = any(isinstance(entry, list) for entry in value)
        return (" / " if nested else " ").join(map(compact, value))
    return "-" if value is None else str(value)


def position(label, game):
    """Every key that holds something."""
    keys = (
        f"{key} {compact(value)}"
        for key, value in game.to_dict().items()
        if value not in (None, [])
    )
    return f"{label}: {'; '.join(keys)}"


def record(variant):
    """Each game's deals, moves and end, below a key to the rules that each kind of step cites."""
    games = [new_game(variant, seed).autoplay().turns for seed in range(SEEDS[variant])]
    setups = [new_game(variant, seed).last_turn for seed in range(SEEDS[variant])]
    usual = {}
    for turn in [*setups, *(turn for turns in games for turn in turns)]:
        for step in turn.steps:
            ids = [rule.id for rule in step.rules]
            usual[step.kind] = [rule for rule in usual.get(step.kind, ids) if rule in ids]

    def steps(turn):
        return " ".join(
            "+".join([step.kind, *(r.id for r in step.rules if r.id not in usual[step.kind])])
            for step in turn.steps
        )

    lines = ["A move reads 'player move: steps'. A step cites these rules, and any after a '+'."]
    lines += [f"  {kind}: {' '.join(ids)}" for kind, ids in sorted(usual.items())]
    for seed, turns in enumerate(games):
        game = new_game(variant, seed)
        lines += ["", f"Seed {seed}: {steps(game.last_turn)}", position("Deal", game)]
        contest = "race" if "geronimo" in variant else "round"
        for turn in turns:
            number = game.to_dict()[contest]
            game.play(turn.move)
            lines.append(f"{turn.player} {turn.move}: {steps(turn)}")
            if game.to_dict()[contest] != number:
                lines.append(position("Deal", game))
        lines.append(position("End", game))
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("variant", [name for name in VARIANTS if name != "brink"])
def test_a_seed_keeps_giving_the_same_games(variant):
    """Teachers hand out seeds, so deals, rules and random play must not drift."""
    matches(f"{variant}.seeds.txt", record(variant))
