"""Whole games, as a reader sees them. After a deliberate change, delete the file to rewrite it."""

import hashlib

import pytest

from tabletop_widgets.core.telling import moments

from .helpers import ROOT, VARIANTS, new_game

FOLDER = ROOT / "tests" / "transcripts"


def matches(name, text):
    path = FOLDER / name
    if not path.exists():
        path.write_text(text, encoding="utf-8")
        pytest.fail(f"Wrote {name}. Read it, and commit it if it is right.")
    assert text == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("variant", ["olenon", "geronimo-3", "geronimo-turbo"])
def test_a_whole_game_reads_as_before(variant):
    matches(f"{variant}.txt", new_game(variant, 1).autoplay().transcript())


@pytest.mark.parametrize("variant", [name for name in VARIANTS if name != "brink"])
def test_a_seed_keeps_giving_the_same_games(variant):
    """Teachers hand out seeds, so deals, rules and random play must not drift."""
    digest = hashlib.sha256()
    for seed in range(40 if "geronimo" in variant else 6):
        record = new_game(variant, seed).autoplay()._record
        for node in record.tree.line:
            for moment, step in moments(record, node, "all"):
                digest.update(
                    repr(
                        (step.kind, step.rules[0].id, len(step.rules), moment.facts, moment.view)
                    ).encode()
                )
    matches(f"{variant}.sha256", digest.hexdigest() + "\n")
