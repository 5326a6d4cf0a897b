"""Finds the cards and their counts in a spreadsheet's CSV. What is unclear is refused."""

import csv
import re
from typing import NamedTuple

from tabletop_widgets import limits
from tabletop_widgets.formats.files import problem_at
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.reading import tidy
from tabletop_widgets.text.words import listed

from ..rules.notation import read_card
from .deck_counts import COUNT_HEADS, is_plainly_no_count, lists_each_copy

_CARD_HEADS = {"card", "cards", "card name", "name", "carta", "cartas", "カード", "カード名"}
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
    if counts is None:
        return [(row.label, row.cell(cards), "1") for row in rows if not _is_blank(row, cards)]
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
    rows = [_row(n, line, ",") for n, line in enumerate(lines, 1)]
    listing = [row for row in rows if row.cards()]
    if listing and all(sum(map(bool, row.cells)) == 1 for row in listing):  # Cards alone.
        return rows, listing[0].number - 1, min(listing[0].cards())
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
    known = [row for row in above if row.cell(cards) in _CARD_HEADS or COUNT_HEADS & {*row.cells}]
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


def _count_column(header: list[str], rows: list[Row], cards: int) -> int | None:
    """The one that is headed as the count, or else the only one that holds numbers.

    None if there are no counts, as each row is one card.
    """
    listing = [(row, card) for row in rows if (card := _card_in(row.cell(cards)))]
    names = [card for _row, card in listing]
    headed = {n for n, head in enumerate(header) if head in COUNT_HEADS} - {cards}
    columns = headed or {
        n
        for row, _card in listing
        for n, cell in enumerate(row.cells)
        if n != cards and _DIGIT.search(cell)
    }
    heads = dict(enumerate(header))
    cells = {n: [row.cell(n) for row, _card in listing] for n in columns}
    no_counts = all(is_plainly_no_count(heads.get(n, ""), names, cells[n]) for n in columns)
    if not columns or (no_counts and lists_each_copy(names)):
        return None
    if len(columns) > 1:
        raise ValueError(
            _(
                "Columns {columns} could each be the count. Give the right one, and no other, the"
                " heading 'count'.",
                columns=listed(n + 1 for n in sorted(columns)),
            )
        )
    (column,) = columns
    doubtful = not headed and lists_each_copy(names) and {*cells[column]} != {"1"}
    if no_counts or doubtful:
        raise ValueError(
            _(
                "The numbers in column {column} do not look like counts. If they are, give it the"
                " heading 'count'. If each row is one card, delete that column.",
                column=column + 1,
            )
        )
    return column


def _is_blank(row: Row, cards: int) -> bool:
    """In a list of single cards: a remark, or a row that has nothing but its number."""
    filled = [cell for cell in row.cells if cell]
    remark = not row.cards() and bool(filled) and filled[0].startswith("#")
    return remark or (not row.cell(cards) and all(map(str.isdecimal, filled)))


def _is_remark(row: Row, cards: int, counts: int) -> bool:
    return row.cell(cards).startswith("#") or not (row.cell(cards) or row.cell(counts))
