"""Things to try on a game: moves that may or may not be legal, and values of any kind."""

from hypothesis import strategies as st

from examples.brink import Brink
from tabletop_widgets import Geronimo, Olenon
from tests.support.games import COLOURS

CANDIDATES = {
    Olenon: ["pass", "1 2", *(" ".join(n * size) for n in "0123456" for size in range(1, 7))],
    Brink: [*"0123456789"],
    Geronimo: [
        *(f"{colour}{n:+}" for colour in COLOURS for n in (1, 2, 3, -1, -2)),
        *("brain", "position", "grass", "approach", "pass"),
        *(f"trade {where} {n}" for where in ("player", "center") for n in range(7)),
        *(f"switch {a} {b}" for a in COLOURS for b in COLOURS),
        *(f"replace {p} {c}" for p in (-5, -4, -1, 0, 1, 12, 13) for c in ("red+1", "blue+2")),
    ],
}
TALK = [f"player {p} says {cards}" for p in (1, 2, 3, 4) for cards in ("0", "3 3", "6 6 6 6")]

anything = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=12)
    | st.sampled_from(["red+2", "?brain", "5 5", "white", "red", "trade", "replace 3", 1, 2, 13]),
    lambda inner: (
        st.lists(inner, max_size=5)
        | st.dictionaries(st.sampled_from(["red", "white", "x", 3, -2]), inner, max_size=3)
    ),
    max_leaves=8,
)
