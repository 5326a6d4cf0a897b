"""Every selection that a page lets somebody make, for the pages that have no kernel to ask."""

from collections import Counter
from collections.abc import Callable, Iterator

from tabletop_widgets.engine.scene import Scene

MIXED = "*"  # Stands for every selection from several hands, all of which are refused alike.


def _some_of(picks: list[str], most: int) -> Iterator[list[str]]:
    """Every selection of up to so many, the empty one included."""
    counts = [*Counter(picks).items()]

    def extend(chosen: list[str], start: int) -> Iterator[list[str]]:
        yield chosen
        for n, (pick, count) in enumerate(counts[start:], start):
            for taken in range(1, min(count, most - len(chosen)) + 1):
                yield from extend([*chosen, *[pick] * taken], n + 1)

    return extend([], 0)


def every_selection(scene: Scene, hand_of: Callable[[str], str]) -> Iterator[tuple[str, list[str]]]:
    """Each selection that the page lets a learner make, and its key."""
    hands: dict[str, list[str]] = {}
    for piece in scene.pieces:
        if piece.pick.partition(":")[0] in scene.picks:
            hands.setdefault(hand_of(piece.pick), []).append(piece.pick)

    def across(zones: list[tuple[str, int]], picks: list[str]) -> Iterator[list[str]]:
        if not zones:
            yield []
            return
        (zone, most), *rest = zones
        for some in _some_of([pick for pick in picks if pick.startswith(f"{zone}:")], most):
            yield from ([*some, *others] for others in across(rest, picks))

    for picks in hands.values():
        yield from (("|".join(sorted(s)), s) for s in across([*scene.picks.items()], picks) if s)
    if len(hands) > 1:
        yield MIXED, [picks[0] for picks in hands.values()]
