"""Results that were handed in as copied text, with whatever a message has done to them."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from html import unescape

from tabletop_widgets.text.messages import _

from . import files, results
from .results import Results

_QUOTES = '"“”„‟«»＂'
_QUOTE = rf"\s?[{_QUOTES}]{{1,2}}\s?"
_START = re.compile(
    rf"\{{[\s>]{{0,40}}{_QUOTE}format{_QUOTE}:{_QUOTE}tabletop-widgets[\s>]{{1,9}}results"
)
_REMNANT = re.compile(rf"[{_QUOTES}](?:exercises|attempts|outcome|rules){_QUOTE}:")
# Results are written in ASCII, so all of these are an editor's doing.
_PLAIN = str.maketrans(
    dict.fromkeys(_QUOTES, '"') | {"‘": "'", "’": "'", "…": "...", "–": "-", "—": "--"}
)


def _without_markup(text: str) -> str:
    """Learning platforms keep a typed answer as HTML, and Word keeps it as XML."""
    lines = re.sub(r"<(?:w:)?br\b[^<>]*>|</(?:w:)?p>|</div>", "\n", text)
    return unescape(re.sub(r"<[^<>]*>", "", lines))


def _readings(text: str) -> Iterator[str]:
    yield text
    yield text.replace('""', '"')  # As a cell of a form's spreadsheet.
    # Mail wraps lines, and quotes them in a reply.
    lines = (line.lstrip("> ").rstrip() for line in text.replace("\xa0", " ").splitlines())
    yield (unwrapped := " ".join(filter(None, lines)))
    yield unwrapped.translate(_PLAIN)


def _read_one(text: str) -> tuple[Results, str]:
    """The results with which a text begins, and what follows them."""
    for reading in _readings(text):
        with suppress(json.JSONDecodeError, RecursionError):
            end = json.JSONDecoder(parse_int=str).raw_decode(reading)[1]
            return results.loads(reading[:end].encode()), reading[end:]
    raise _incomplete()


def _incomplete() -> ValueError:
    return ValueError(_("These results were cut short or changed. Ask for them again."))


def results_in(data: bytes) -> Iterator[Results | ValueError]:
    """Each learner's results in a file, or why they cannot be read. There is at least one."""
    try:
        yield results.loads(data)
        return
    except ValueError as error:
        refusal = error
    text = ""
    with suppress(ValueError):
        text = files.decode(data)
    if re.match(r"\s*<[\w!?]+[\s>]", text):
        text = _without_markup(text)
    starts = [found.start() for found in _START.finditer(text)]
    if not starts:
        yield refusal if text.lstrip()[:1] in ("{", "") else ValueError(_("It holds no results."))
    elif _REMNANT.search(text[: starts[0]]):
        yield _incomplete()
    for start, end in zip(starts, [*starts[1:], len(text)], strict=False):
        try:
            kept, rest = _read_one(text[start:end])
        except ValueError as error:
            yield error
            continue
        yield kept
        if _REMNANT.search(rest):
            yield _incomplete()
