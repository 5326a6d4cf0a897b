"""Measures how often each ruling comes up, and what its other readings change."""

import json
from pathlib import Path

from tabletop_widgets import Geronimo, Olenon
from tabletop_widgets.analysis.readings.figures import Figures, measure, shipped
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.game import engine_of

GAMES = 2000
# The first few games are also kept by themselves, since playing those again is a quick way to
# tell that the rules have changed.
_SAMPLE = 40
KINDS = engine_of(Olenon), engine_of(Geronimo)


def _path(kind: type[AnyEngine]) -> Path:
    games = Path(__file__).parent.parent / "tabletop_widgets" / "games"
    return games / kind.name / "words" / "figures.json"


def measured(kind: type[AnyEngine], games: int) -> dict[str, Figures]:
    return {rule.id: measure(kind, rule.id, games) for rule in kind.rulebook if not rule.printed}


def is_fresh(kind: type[AnyEngine]) -> bool:
    path = _path(kind)
    return path.exists() and json.loads(path.read_bytes())["sample"] == measured(kind, _SAMPLE)


def _lines(rulings: dict[str, Figures]) -> str:
    return ",\n".join(f"{json.dumps(name)}: {json.dumps(row)}" for name, row in rulings.items())


def write(kind: type[AnyEngine]) -> None:
    rulings, sample = (_lines(measured(kind, games)) for games in (GAMES, _SAMPLE))
    text = f'{{"rulings": {{\n{rulings}\n}}, "sample": {{\n{sample}\n}}}}\n'
    _path(kind).write_text(text, encoding="utf-8", newline="\n")
    shipped.cache_clear()


def refresh_figures() -> None:
    for kind in KINDS:
        if not is_fresh(kind):
            write(kind)


if __name__ == "__main__":
    for each in KINDS:
        write(each)
