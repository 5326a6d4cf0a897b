"""Tells a spreadsheet's column of counts from its other numbers, such as those of its rows."""

import re
from itertools import pairwise

from ..rules.state import HOPS

# Not "number", which may as well be a serial number or how far a card moves.
COUNT_HEADS = {"count", "counts", "copies", "quantity", "qty", "how many", "amount"}
COUNT_HEADS |= {"cantidad", "copias", "枚数"}
_OTHER_HEADS = {"id", "index", "row", "serial", "order", "page", "year", "price", "date"}
_OTHER_HEADS |= {"steps", "spaces", "move", "moves", "value", "fila", "valor", "番号"}
_MANY = 12  # So many different counts would be more cards than the box has.


def is_plainly_no_count(head: str, cards: list[str], cells: list[str]) -> bool:
    """Of a column, given its heading, and the card and its own cell in each row."""
    numbers = [int(found[0]) for cell in cells if (found := re.search("[0-9]{1,9}", cell))]
    counts_up = len(numbers) > 3 and all(b == a + 1 for a, b in pairwise(numbers))
    if head in COUNT_HEADS:
        return counts_up and len(numbers) >= _MANY and lists_each_copy(cards)
    hops = [(HOPS[c][1], cell) for c, cell in zip(cards, cells, strict=True) if c in HOPS]
    are_steps = len(hops) > 3 and all(cell.lstrip("+-") == str(abs(n)) for n, cell in hops)
    return head in _OTHER_HEADS or counts_up or are_steps or len({*numbers}) >= _MANY


def lists_each_copy(cards: list[str]) -> bool:
    """Whether cards come again so often that the rows look like single cards, not kinds."""
    return len({*cards}) < 0.75 * len(cards)
