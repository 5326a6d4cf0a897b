"""A teacher's tables, for a notebook and for a spreadsheet. What learners typed stays text."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from html import escape
from typing import Any

from tabletop_widgets.formats.files import FilePath, write_atomically
from tabletop_widgets.text.messages import _, in_words, pgettext

Rows = list[dict[str, Any]]

# Where a cell starts, which in some spreadsheets is also after a semicolon.
_FORMULA = re.compile(r'^(?=\s*[=+@＝＋＠－-])|(?<=;)(?="*[=+@-])')


def _as_text(value: object) -> object:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    return _FORMULA.sub("'", value) if isinstance(value, str) else value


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


def html_problems(problems: Iterable[str]) -> str:
    label = _("Check this:")
    return "".join(f"<p>{_tagged('strong', label)} {escape(in_words(p))}</p>" for p in problems)
