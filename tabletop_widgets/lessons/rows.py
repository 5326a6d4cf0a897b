"""A teacher's tables, for a notebook and for a spreadsheet. What learners typed stays text."""

import csv
import io
from collections.abc import Iterable, Mapping
from html import escape
from typing import Any

from ..formats.files import FilePath, write_atomically
from ..text.messages import _, in_words, pgettext

Rows = list[dict[str, Any]]


def _as_text(value: object) -> object:
    """Keep a spreadsheet from reading a name as a formula, a number or a date."""
    if not isinstance(value, str) or not value:
        return value
    # Some spreadsheets also start a new cell at a semicolon.
    text = value.replace(";", ";'") if any(sign in value for sign in "=+-@") else value
    plain = text[0].isalpha() and text.lower() not in ("true", "false")
    return text if plain else f"'{text}"


def write_csv(path: FilePath, rows: Rows) -> None:
    text = io.StringIO()
    lines = [rows[0], *(row.values() for row in rows)] if rows else []
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        map(_as_text, cells) for cells in lines
    )
    # Without the byte-order mark, Excel garbles names that are not ASCII.
    write_atomically(path, "\ufeff" + text.getvalue(), ".csv")


def _tagged(tag: str, text: object) -> str:
    return f"<{tag}>{escape(in_words(text))}</{tag}>"


def html_table(title: str, rows: Rows, headings: Mapping[str, str]) -> str:
    heading = f"<p>{_tagged('strong', title)}</p>"
    if not rows:
        return heading + _tagged("p", pgettext("in place of an empty table", "None."))
    head = "".join(_tagged("th", headings.get(key, key)) for key in rows[0])
    body = ("".join(_tagged("td", cell) for cell in row.values()) for row in rows)
    lines = "".join(f"<tr>{cells}</tr>" for cells in (head, *body))
    # Without these classes, JupyterLab would set whatever stands between two $ signs as maths.
    return f'{heading}<table class="tex2jax_ignore mathjax_ignore">{lines}</table>'


def unread(problems: Iterable[str], label: str = _("Not read:")) -> str:
    return "".join(f"<p>{_tagged('strong', label)} {escape(in_words(p))}</p>" for p in problems)
