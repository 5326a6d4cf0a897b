"""The cards of a Gerónimooo!!! position that nobody gave."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from tabletop_widgets.engine import filled_in
from tabletop_widgets.engine.filled_in import HANDS, Filled, Pieces, hands_named, less, played
from tabletop_widgets.engine.trace import Event
from tabletop_widgets.text.messages import _

from ..rules.rules import Rules
from ..rules.state import COLOURS, GRAVEYARD_PATH, IDENTITIES, PATH, START, WHITE, State, place_name
from ..rules.view import View
from .position_reader import Reader


def _held(hands: Iterable[Sequence[str] | None]) -> Iterator[Filled]:
    for player, hand in enumerate(hands, 1):
        yield from (Filled(HANDS, player, card) for card in hand or ())


def _laid(place: int, card: str) -> Filled:
    return Filled("path" if place > START else "graveyard_path", place, card)


def _on(pieces: Pieces, place: int) -> Pieces:
    return tuple(piece for piece in pieces if piece[:2] == _laid(place, "")[:2])


def _identities(pieces: Pieces) -> Pieces:
    return tuple(piece for piece in pieces if piece.keyword == IDENTITIES)


class GeronimoFilling(filled_in.Filling):
    engine: Rules

    def pieces(self, state: State) -> Iterator[Filled]:
        yield from _held(state.hands)
        yield from (_laid(place, state.path[place]) for place in self.engine.grass)
        for holder, lemming in enumerate(state.identities, 1):
            if lemming != WHITE:  # It is never dealt: left out, it goes to the last free seat.
                yield Filled(IDENTITIES, holder, COLOURS[lemming])

    def left_out(self, given: Mapping[str, Any], state: State) -> Pieces:
        read = Reader(self.engine, given)
        laid = read.grass("path", PATH) | read.grass("graveyard_path", GRAVEYARD_PATH)
        holders = enumerate(read.identity_slots(len(state.identities)), 1)
        named = [
            *_held(read.hands()),
            *(_laid(place, card) for place, (card, _down) in laid.items()),
            *(Filled(IDENTITIES, holder, COLOURS[n]) for holder, n in holders if n is not None),
        ]
        pieces = less(self.pieces(state), named)
        # A single identity card follows from the others.
        return less(pieces, _identities(pieces)) if len(_identities(pieces)) == 1 else pieces

    def after(self, pieces: Pieces, event: Event, player: int) -> tuple[Pieces, Pieces]:
        hand, facts = event.state.hands[player - 1], event.facts
        match event.kind:
            case "play" | "play-special":
                gone = played(pieces, player, facts["card"], hand.count(facts["card"]))
                return less(pieces, gone), gone
            case "reveal" | "trigger":
                used = _on(pieces, facts["place"])
                return (*less(pieces, used), *(p._replace(used=True) for p in used)), used
            case "replace":
                *_earlier, place, given, taken, _hidden = event.state.history
                lifted = _on(pieces, place)
                gone = played(pieces, player, given, hand.count(given) - (given == taken))
                gained = (Filled(HANDS, player, taken, used=True) for _piece in lifted)
                return (*less(pieces, gone + lifted), *gained), gone + lifted
            case "trade":
                swap = {player: facts["holder"], facts["holder"]: player}
                traded = [piece for piece in _identities(pieces) if piece.at in swap]
                moved = (piece._replace(at=swap[piece.at]) for piece in traded)
                # Who holds what can still be dealt afresh, so no card is named.
                used = tuple(Filled(IDENTITIES, swap[piece.at]) for piece in traded)
                return (*less(pieces, traded), *moved), used
        return pieces, ()

    def deciding(self, pieces: Pieces, events: Sequence[Event]) -> Pieces:
        winning: list[int] = []
        for event in events:
            if event.kind in ("jump", "leader-wins", "zombie-win"):
                winning += event.facts.get("zombies") or [event.facts["lemming"]]
        open_ = _identities(pieces)
        if all(piece.at > self.engine.players for piece in open_):
            return ()
        return tuple(piece for piece in open_ if COLOURS.index(piece.card) in winning)

    def seen(self, pieces: Pieces, view: View) -> Pieces:
        shown: dict[str, Mapping[int, object]] = {
            HANDS: dict(enumerate(view.hands, 1)),
            IDENTITIES: dict(enumerate(view.identities + view.center, 1)),
        }
        return tuple(p for p in pieces if shown.get(p.keyword, view.path)[p.at] is not None)

    def keyword(self, piece: Filled, at_first: Pieces) -> str:
        held = any(card.at <= self.engine.players for card in _identities(at_first))
        return "center" if piece.keyword == IDENTITIES and not held else piece.keyword

    def names(self, pieces: Pieces, players: Sequence[str]) -> list[str]:
        found = hands_named(pieces, players)
        places = {piece.at for piece in pieces if piece.keyword not in (HANDS, IDENTITIES)}
        if len(places) == 1:
            found.append(_("the card on {place}", place=place_name(*places)))
        elif places:
            found.append(_("cards of the path"))
        return found + [_("identity cards")] * bool(_identities(pieces))
