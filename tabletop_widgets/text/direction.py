"""Keeps the writing direction of someone's text from reaching the words around it."""

import re

# Embeddings, overrides and isolates, which hold until something ends them.
_CONTROLS = "\u202a-\u202e\u2066-\u2069"
# A new paragraph would end an isolate early.
_PARAGRAPH = "\u2029"
_RIGHT_TO_LEFT = (
    "\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
)
_CONTROL = re.compile(f"[{_CONTROLS}]")
_TURNING = re.compile(f"[{_CONTROLS}{_RIGHT_TO_LEFT}]")


def turns(text: str) -> bool:
    """Whether anything in a text could reorder its neighbours."""
    return not text.isascii() and bool(_TURNING.search(text))


def without_controls(text: str) -> str:
    return _CONTROL.sub("", text).replace(_PARAGRAPH, " ")


def escaped_controls(text: str) -> str:
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def isolated(text: str) -> str:
    """Ready to stand in a sentence. Beside a Hebrew name, "5 6" would else be shown as "6 5"."""
    plain = without_controls(text)
    return f"\u2068{plain}\u2069" if turns(plain) else plain
