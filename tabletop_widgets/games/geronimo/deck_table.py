"""Finds the cards and their counts in a spreadsheet's CSV. What is unclear is refused."""

import csv
import re
from typing import NamedTuple

from ... import limits
from ...formats.files import problem_at
from ...text.messages import _
from ...text.reading import tidy
from ...text.words import listed
from .notation import read_card

_CARD_HEADS = {"card", "cards", "card name", "name", "carta", "cartas", "カード", "カード名"}
# Not "number", which may as well be a serial number or how far a card moves.
_COUNT_HEADS = {"count", "counts", "copies", "quantity", "qty", "how many", "amount"}
_COUNT_HEADS |= {"cantidad", "copias", "枚数"}
_DIGIT = re.compile("[0-9]")


class Row(NamedTuple):
    number: int
    cells: list[str]
    unclosed: bool  # It opens a quotation mark that would swallow the rows below.

    @property
    def label(self) -> str:
        return _("Row {row}", row=self.number)

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def cards(self) -> dict[int, str]:
        return {n: card for n, cell in enumerate(self.cells) if (card := _card_in(cell))}

    def is_words(self) -> bool:
        return not (self.cards() or any(map(_DIGIT.search, self.cells)))

    def card_column(self) -> int | None:
        """Where the card stands, if this row has a card and, in another cell, a number."""
        numbers = {n for n, cell in enumerate(self.cells) if _DIGIT.search(cell)}
        return next((n for n in self.cards() if numbers - {n}), None)


def entries(text: str) -> list[tuple[str, str, str]]:
    """Each row's label, card and count as they were typed, a row of totals included."""
    lines = re.split(r"\r\n|\r|\n", text.removesuffix("\n"))
    if len(lines) > limits.DECK_ROWS:
        raise ValueError(
            _("The file has more than the limit of {most:,} rows.", most=limits.DECK_ROWS)
        )
    rows, first, cards = _table(lines)
    header, rows = _below_header(rows, first, cards)
    for row in rows:
        _check_row(row, header, cards)
    counts = _count_column(header, rows, cards)
    return [
        (row.label, row.cell(cards), row.cell(counts))
        for row in rows
        if _DIGIT.search(row.cell(counts)) or not _is_remark(row, cards, counts)
    ]


def _table(lines: list[str]) -> tuple[list[Row], int, int]:
    """The rows, the place of the first with a card and a number, and that card's column."""
    for number, line in enumerate(lines, 1):
        for separator in "\t;|,":  # A comma comes last, since it also stands within cells.
            column = _row(number, line, separator).card_column() if separator in line else None
            if column is not None:
                rows = [_row(n, each, separator) for n, each in enumerate(lines, 1)]
                return rows, number - 1, column
    raise ValueError(
        _(
            "No list of cards was found. Use two columns, card and count, with rows such as"
            " 'red+2,3'."
        )
    )


def _row(number: int, line: str, separator: str) -> Row:
    try:
        (cells,) = csv.reader([line + "\n"], delimiter=separator, skipinitialspace=True)
        # Spreadsheets guard text as 'x or ="x".
        plain = [re.sub(r'^="(.*)"$', r"\1", tidy(cell)).strip("'") for cell in cells]
    except csv.Error as error:
        raise ValueError(
            _("Row {row} cannot be read as CSV: {cause}.", row=number, cause=error)
        ) from None
    except ValueError as error:
        raise problem_at(_("Row {row}", row=number), error) from None
    if any(plain[limits.DECK_COLUMNS :]):
        raise ValueError(
            _(
                "Row {row} has more than the limit of {most} columns.",
                row=number,
                most=limits.DECK_COLUMNS,
            )
        )
    return Row(number, plain[: limits.DECK_COLUMNS], any("\n" in cell for cell in cells))


def _card_in(cell: str) -> str | None:
    try:
        return read_card(cell, suggest=False) if cell else None
    except ValueError:
        return None


def _below_header(rows: list[Row], first: int, cards: int) -> tuple[list[str], list[Row]]:
    """The header's cells, and the rows to be read. Only a title may be passed over."""
    above = rows[:first]
    known = [row for row in above if row.cell(cards) in _CARD_HEADS or _COUNT_HEADS & {*row.cells}]
    # A header in another language is a row of words alone.
    wordy = [row for row in above if row.is_words() and sum(map(bool, row.cells)) > 1]
    if headers := known or wordy:
        header = headers[-1]
        _check_title(above[: header.number])
        return header.cells, [row for row in rows[header.number :] if row.cells != header.cells]
    return [], [row for row in above if not row.is_words()] + rows[first:]


def _check_title(rows: list[Row]) -> None:
    for row in rows:
        if any(map(_DIGIT.search, (row.cells[n] for n in row.cards()))):
            raise ValueError(
                _("Row {row} has a card above the header. Move it down.", row=row.number)
            )


def _check_row(row: Row, header: list[str], cards: int) -> None:
    if row.unclosed:
        raise ValueError(
            _(
                "Row {row} opens a quotation mark and does not close it. Close it, and keep each"
                " cell on one line.",
                row=row.number,
            )
        )
    found = row.cards()
    if {*found.values()} - {found.get(cards)}:
        raise ValueError(
            _("Row {row} has a card outside the card column. List one card a row.", row=row.number)
        )
    if header and any(cell.isdecimal() for cell in row.cells[len(header) :]):
        raise ValueError(
            _("Row {row} has a number beyond the header's last column.", row=row.number)
        )


def _count_column(header: list[str], rows: list[Row], cards: int) -> int:
    """The one column that is headed as the count, or else the only one that holds numbers."""
    columns = {n for n, head in enumerate(header) if head in _COUNT_HEADS} - {cards} or {
        n
        for row in rows
        if cards in row.cards()
        for n, cell in enumerate(row.cells)
        if n != cards and _DIGIT.search(cell)
    }
    if len(columns) > 1:
        raise ValueError(
            _(
                "Columns {columns} could each be the count. Give the right one, and no other, the"
                " heading 'count'.",
                columns=listed(n + 1 for n in sorted(columns)),
            )
        )
    return columns.pop()


def _is_remark(row: Row, cards: int, counts: int) -> bool:
    return row.cell(cards).startswith("#") or not (row.cell(cards) or row.cell(counts))
