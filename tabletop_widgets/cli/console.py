"""Printing to a console or a file whose encoding lacks some of our characters."""

import codecs
import io
import sys
import unicodedata

from tabletop_widgets.text.messages import in_words

_PLAIN = {"−": "-", "“": '"', "”": '"', "›": ">", "▸": ">", "▶": ">", "·": "-", "×": "x"}
_PLAIN |= {"✓": "v", "✗": "x"}


def _plainly(letter: str) -> str:
    """Never "?", which in our notation means face down."""
    parts = unicodedata.normalize("NFKD", letter)
    bare = "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))
    return _PLAIN.get(letter, bare if bare.isascii() else ascii(letter)[1:-1])


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_plainly, error.object[error.start : error.end])), error.end


def prepare() -> None:
    codecs.register_error("tabletop-widgets", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="tabletop-widgets")


def say(text: str) -> None:
    print(in_words(text), flush=True)
