"""The six characters that learners type to get into a room."""

import re
from secrets import choice

from tabletop_widgets.text.reading import tidy

_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # None is easily taken for another.
_CODE = re.compile(f"[{_LETTERS}]{{6}}")


def new_code() -> str:
    return "".join(choice(_LETTERS) for _letter in range(6))


def read_code(typed: object) -> str:
    """Empty if it cannot be one."""
    text = typed if isinstance(typed, str) and len(typed) < 40 else ""
    code = re.sub("[ -]", "", tidy(text)).upper()
    return code if _CODE.fullmatch(code) else ""
