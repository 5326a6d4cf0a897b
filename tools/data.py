"""Where the measurements of the strategy chapter are kept."""

from pathlib import Path


def data_file(game: str, name: str) -> Path:
    return (
        Path(__file__).parent.parent
        / "tabletop_widgets"
        / "games"
        / game
        / "course"
        / f"{name}.json"
    )
