"""The page's JavaScript, as `python run.py bundle` has built it from js/."""

from functools import cache
from pathlib import Path

BUNDLES = Path(__file__).parent / "bundles"


@cache
def javascript(entry: str) -> str:
    """A file of js/entries/, with all that it imports."""
    return (BUNDLES / entry).read_text(encoding="utf-8")
