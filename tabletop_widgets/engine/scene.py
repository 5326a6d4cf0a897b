"""What a game hands to the table: pictures to show and fields to edit."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

Box = tuple[float, float, float, float]
"""A rectangle of a scene: its centre's x and y, its width and its height."""


class Piece(NamedTuple):
    """SVG markup drawn round its own origin, and where it stands.

    A piece that keeps its `key` between steps glides to its new place. `pick` ("zone:what")
    makes it clickable and `label` names it aloud. `face` marks a card ("?" for a back): one
    that appears flies in from where such a card vanished.

    `motion` says how it moves: "hop", "skid" or "fall", each by way of any points that follow the
    word ("hop 40,90 80,90", with a bar where the way breaks off and goes on elsewhere); "leap", in
    one bound; "shake", on the spot; or "mark": it fades in, and gives way to a preview.

    >>> Piece("stone-1", '<circle r="20"/>', 100, 80, pick="heap:1", label="Stone 1").x
    100
    """

    key: str
    art: str
    x: float = 0
    y: float = 0
    turn: float = 0
    scale: float = 1
    lit: bool = False
    pick: str = ""
    label: str = ""
    face: str = ""
    motion: str = ""


def box_round(pieces: Iterable[Piece], width: float, height: float) -> Box:
    """The box that holds some pieces, each of this size before it is scaled."""
    sized = [(p.x, p.y, width * p.scale / 2, height * p.scale / 2) for p in pieces]
    left, right = min(x - w for x, _y, w, _h in sized), max(x + w for x, _y, w, _h in sized)
    top, bottom = min(y - h for _x, y, _w, h in sized), max(y + h for _x, y, _w, h in sized)
    return (left + right) / 2, (top + bottom) / 2, right - left, bottom - top


class Scene(NamedTuple):
    """The table at one step.

    `description` says in sentences what the picture shows. `prompt` tells the player to move
    what to do, `picks` says how many pieces of each zone they may select, and `buttons` are
    (label, move) pairs that need no selection.

    >>> Scene(900, 300, [], status="7 stones left", description=["The heap has 7."]).status
    '7 stones left'
    """

    width: int
    height: int
    pieces: Sequence[Piece]
    status: str = ""
    description: Sequence[str] = ()
    prompt: str = ""
    picks: Mapping[str, int] = {}
    buttons: Sequence[tuple[str, str]] = ()


class Preview(NamedTuple):
    """What a move would do, as far as the player can know: words, and marks for the table.

    >>> Preview("That leaves 5 stones.").pieces
    ()
    """

    text: str
    pieces: Sequence[Piece] = ()


class Field(NamedTuple):
    """One input of the position editor. `path` leads to its value in `to_dict()`.

    >>> Field("Heaps", "First heap", ("heaps", 0), choices=[("Empty", 0), ("Full", 7)]).label
    'First heap'
    """

    group: str
    label: str
    path: tuple[str | int, ...]
    choices: Sequence[tuple[str, object]] = ()
