"""One line of a benchmark's results."""

from typing import NamedTuple


class Row(NamedTuple):
    measure: str
    result: str
    met: bool

    def __str__(self) -> str:
        return f"| {self.measure} | {self.result} | {'met' if self.met else 'MISSED'} |"
