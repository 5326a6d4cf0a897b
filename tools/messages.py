"""Finds every message in the Python and the JavaScript, as gettext templates."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir

PACKAGE = Path(__file__).parent.parent / "tabletop_widgets"


def _page_messages(
    file: IO[bytes], *_: Any, **__: Any
) -> Iterator[tuple[int, str, str, list[str]]]:
    """Babel's own reader of JavaScript misses calls within the quotes of an HTML template."""
    for number, line in enumerate(file.read().decode().splitlines(), 1):
        for literal in re.findall(r'\b_\(("(?:[^"\\]|\\.)*")', line):
            yield number, "_", json.loads(literal), []


# A viewer is sent the whole of "page", so that the JavaScript can look words up.
DOMAINS: dict[str, list[tuple[str, Any]]] = {
    "python": [("**.py", "python")],
    "page": [("**/vendor/**", "ignore"), ("**.js", _page_messages)],
}


def template(domain: str) -> Catalog:
    catalog = Catalog(project="tabletop-widgets", charset="utf-8")
    for name, line, message, comments, context in extract_from_dir(
        PACKAGE, DOMAINS[domain], comment_tags=["Translators:"]
    ):
        catalog.add(message, None, [(name, line)], auto_comments=comments, context=context)
    return catalog
