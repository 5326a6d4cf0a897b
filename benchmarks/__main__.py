"""Prints a table of results, and fails if a target is missed."""

import argparse
import os
import platform
import sys
import tempfile

from . import (
    coaching,
    engines,
    examples,
    growth,
    ismcts,
    kernel,
    painting,
    playouts,
    reviews,
    room,
    site,
    strength,
    worksheets,
)

PARTS = {
    "engines": engines.moves_a_second,
    "import": engines.import_time,
    "paint": painting.painting,
    "bytes": kernel.bytes_sent,
    "state": kernel.widget_state,
    "memory": kernel.memory,
    "growth": growth.growth,
    "one-file": worksheets.one_file,
    "site": site.site,
    "grading": worksheets.grading,
    "room": room.room,
    "coached": coaching.coached,
    "puzzles": coaching.puzzles,
    "hints": strength.hints,
    "examples": examples.smallest,
    "bots": strength.strength,
    "playouts": playouts.against_greedy_playouts,
    "ismcts": ismcts.against_ismcts,
    "ismcts-lent": ismcts.against_ismcts_with_our_playouts,
    "marks": reviews.marks,
    "review": reviews.cost,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python run.py benchmark")
    parser.add_argument("parts", nargs="*", help=f"any of: {', '.join(PARTS)} (default: all)")
    chosen = parser.parse_args().parts or [*PARTS]
    if unknown := set(chosen) - set(PARTS):
        parser.error(f"unknown parts: {', '.join(unknown)}")
    print(f"Python {platform.python_version()}, {platform.machine()}\n")
    print("| Measure | Result | Target |\n|---|---|---|")
    missed = False
    # Tables keep their games as usual, but not among this user's own.
    with tempfile.TemporaryDirectory() as os.environ["TABLETOP_WIDGETS_GAMES"]:
        for part in chosen:
            for row in PARTS[part]():
                print(row, flush=True)
                missed |= row.met is False
    sys.exit(missed)
