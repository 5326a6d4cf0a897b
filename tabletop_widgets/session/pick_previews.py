"""What selections would do. The page is handed these ahead, so that a pick is answered at once."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, islice, product

from tabletop_widgets.engine.parts import Board
from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.scene import Piece, Scene
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.text.messages import in_words

from .wire import Offer

# Past this, and for an odd selection, the page asks.
_MOST = 400


def _selections(scene: Scene) -> Iterator[list[str]]:
    """In each zone: as many pieces as it takes, if that is one or two, or else equal pieces."""
    choices = []
    for zone, most in scene.picks.items():
        picks = [piece.pick for piece in scene.pieces if piece.pick.startswith(f"{zone}:")]
        if most <= 2:
            choices.append([*dict.fromkeys(combinations(picks, most))])
        else:
            counts = Counter(picks).items()
            choices.append([(p,) * n for p, count in counts for n in range(1, count + 1)])
    for parts in islice(product(*choices), _MOST * bool(choices)):
        yield sorted(pick for part in parts for pick in part)


def talk_in(record: Record, seat: Seat, picks: Sequence[str]) -> str | None:
    """The table talk that a selection stands for, if this seat may say it."""
    talk = record.talk.said_with(picks)
    return talk if talk and seat in ("all", record.talk.speaker(talk)) else None


def offer_maker(
    record: Record,
    node: Node,
    seat: Seat,
    layouts: Sequence[bool],
    pooled: Callable[[Sequence[Piece]], list[int]],
) -> Callable[[Sequence[str]], Offer]:
    engine, mover = record.engine, node.state.to_move
    view = engine.view(node.state, mover) if mover and seat in ("all", mover) else None
    shown, previews = engine.view(node.state, seat), Board.of(engine)

    def offer_for(picks: Sequence[str]) -> Offer:
        offer: Offer = {"talk": True} if talk_in(record, seat, picks) else {}
        try:
            move = engine.move_from(view, picks, record.names) if view else ""
        except ValueError:
            return offer
        if view:
            offer["action"] = in_words(engine.action(view, move))
        if view and move in view.legal_moves:
            offer["move"] = move
            drawn = [p for narrow in layouts if (p := previews.preview(shown, move, narrow))]
            if drawn and drawn[0].text:
                offer["text"] = in_words(drawn[0].text)
                offer["marks"] = [pooled(preview.pieces) for preview in drawn]
        return offer

    return offer_for


def offers_in(scene: Scene, offer_for: Callable[[Sequence[str]], Offer]) -> dict[str, Offer]:
    """Offers by their picks, sorted and joined with bars. Those that make no move are left out."""
    offers = {"|".join(picks): offer_for(picks) for picks in _selections(scene)}
    return {picks: offer for picks, offer in offers.items() if "action" in offer}
