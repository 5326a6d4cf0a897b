"""Says that something rests on cards which the position did not give, and how to give them."""

from typing import Any

from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import joined, listed, sentences

from .filled_in import FilledAtStep, Filling, Pieces, in_hand
from .protocol import Seat
from .record import Record
from .steps import IllegalMove

WITH_FILLED = _("with cards that were filled in at random")


def _named(record: Record, pieces: Pieces) -> str:
    return joined("; ", Filling.of(record.engine).names(pieces, record.names))


def _advice(record: Record, pieces: Pieces) -> str:
    keyword, at_first = Filling.of(record.engine).keyword, record.filled_in.pieces
    keywords = dict.fromkeys(f"{keyword(piece, at_first)}=" for piece in pieces)
    return _(
        "To choose them, give {keywords} to {call}.", keywords=listed(keywords), call="position()"
    )


def rests_on(record: Record, pieces: Pieces, *, advise: bool = True) -> str:
    if not pieces:
        return ""
    said = _(
        "This rests on what was not given, but filled in at random: {cards}.",
        cards=_named(record, pieces),
    )
    return sentences(said, _advice(record, pieces) if advise else "")


def in_sight(record: Record, seat: Seat) -> Pieces:
    """The filled pieces that a seat sees now."""
    present = record.filled_in.at(record.tree.head).present
    return Filling.of(record.engine).seen(present, record.engine.view(record.state, seat))


def step_remark(
    record: Record, standing: FilledAtStep, view: Any, seat: Seat, *, set_up: bool
) -> str:
    """Advice is Python, so it is only for whoever wrote the position and sees all of it."""
    seen, advise = Filling.of(record.engine).seen, seat == "all" and record.advises
    if not set_up:
        used = standing.relied_on if standing.ends else standing.fresh
        return rests_on(record, seen(used, view) + standing.deciding, advise=advise)
    if not (pieces := seen(standing.present, view)):
        return ""
    said = _("What was not given was filled in at random: {cards}.", cards=_named(record, pieces))
    marked = _("Those cards have a dashed edge.") if pieces[0].card else ""
    return sentences(said, marked, _advice(record, pieces) if advise else "")


def ending_rests_on(record: Record) -> Pieces:
    standing = record.filled_in.at(record.tree.head)
    return standing.relied_on + standing.deciding


def explain(error: IllegalMove, record: Record, move: object, *, advise: bool = True) -> None:
    """Add to a refusal at the head, which judges a hand and lists what it allows."""
    player = record.state.to_move
    if player:
        present = record.filled_in.at(record.tree.head).present
        whole = tuple(piece for piece in present if not piece.at)  # A kit game's.
        pieces = in_hand(present, record.speaker_of(move) or player) + whole
    else:
        pieces = ending_rests_on(record)
    text = sentences(error.refusal.text, rests_on(record, pieces, advise=advise))
    error.refusal = error.refusal._replace(text=text)
    error.args = (error.refusal,)
