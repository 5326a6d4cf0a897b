"""What one seat may know of a race."""

from typing import NamedTuple

from tabletop_widgets.engine.protocol import Seat

from .memory import Spot, recall
from .rules import Rules
from .state import COLOURS, EVERYONE, HOPS, UNKNOWN, Match, State, holder_in, lay_path


class View(NamedTuple):
    """Lists are by seat. A hand, card or identity that this seat has not seen is None."""

    seat: Seat
    to_move: int | None
    legal_moves: tuple[str, ...]
    pending: str | None
    hands: tuple[tuple[str, ...] | None, ...]
    hand_sizes: tuple[int, ...]
    path: dict[int, str | None]
    face_down: tuple[int, ...]
    lemmings: dict[str, int]
    zombies: tuple[str, ...]
    identities: tuple[str | None, ...]
    center: tuple[str | None, ...]
    played: tuple[tuple[int, str], ...]
    clues: tuple[tuple[str, tuple[Spot, ...]], ...]
    race: int
    score: tuple[int, ...]
    winners: tuple[int, ...]

    @property
    def hand(self) -> tuple[str, ...]:
        """This seat's own cards; with all cards open, those of the player to move."""
        player = self.seat if isinstance(self.seat, int) else self.to_move
        return (self.hands[player - 1] or ()) if player else ()

    @property
    def identity(self) -> str | None:
        """The colour of this seat's lemming; with all cards open, that of the player to move."""
        player = self.seat if isinstance(self.seat, int) else self.to_move
        return self.identities[player - 1] if player else None

    @property
    def discards(self) -> tuple[str, ...]:
        return tuple(move for _, move in self.played if " " not in move)


def view_of(rules: Rules, state: State, seat: Seat) -> View:
    memory = recall(state.history, seat if isinstance(seat, int) else EVERYONE)
    path: dict[int, str | None] = {place: state.path[place] for place in rules.grass}
    hands: tuple[tuple[str, ...] | None, ...] = state.hands
    identities: tuple[str | None, ...] = tuple([COLOURS[n] for n in state.identities])
    if seat != "all":
        placed = {min(clue.spots): clue.card for clue in memory.clues if len(clue.spots) == 1}
        path |= {place: placed.get(("place", place)) for place in state.face_down}
        hands = tuple([hand if player == seat else None for player, hand in enumerate(hands, 1)])
        followed = memory.lemmings | state.zombies
        identities = tuple(
            COLOURS[lemming] if holder == seat or lemming in followed else None
            for holder, lemming in enumerate(state.identities, 1)
        )
    may_move = state.to_move and seat in ("all", state.to_move)
    return View(
        seat=seat,
        to_move=state.to_move or None,
        legal_moves=tuple(rules.moves(state)) if may_move else (),
        pending=state.pending,
        hands=hands,
        hand_sizes=tuple(map(len, state.hands)),
        path=path,
        face_down=tuple(sorted(state.face_down)),
        lemmings=dict(zip(COLOURS, state.places, strict=False)),
        zombies=tuple([COLOURS[lemming] for lemming in sorted(state.zombies)]),
        identities=identities[: rules.players],
        center=identities[rules.players :],
        played=tuple(memory.played),
        clues=tuple([(clue.card, tuple(sorted(clue.spots))) for clue in memory.clues]),
        race=state.match.race,
        score=state.match.score,
        winners=state.winners,
    )


def hops_played(view: View) -> list[list[tuple[int, int]]]:
    """For each identity card, through its trades: the (lemming, steps) that its holders played."""
    hops: list[list[tuple[int, int]]] = [[] for _card in view.identities + view.center]
    for player, move in view.played:
        if player and move in HOPS:
            hops[player - 1].append(HOPS[move])
        elif move.startswith("trade"):
            other = holder_in(move, len(view.hands)) - 1
            hops[player - 1], hops[other] = hops[other], hops[player - 1]
    return hops


def imagined(view: View) -> State:
    """A state that holds just what the view does, so that the rules can be tried on it."""
    cards = {place: card or UNKNOWN for place, card in view.path.items()}
    return State(
        to_move=view.to_move,
        hands=tuple(
            hand or (UNKNOWN,) * size
            for hand, size in zip(view.hands, view.hand_sizes, strict=True)
        ),
        places=tuple(view.lemmings.values()),
        zombies=frozenset(map(COLOURS.index, view.zombies)),
        path=lay_path(
            [c for p, c in cards.items() if p > 0], [c for p, c in cards.items() if p < 0]
        ),
        face_down=frozenset(view.face_down),
        identities=tuple(COLOURS.index(c) if c else -1 for c in view.identities + view.center),
        pending=view.pending,
        history=(),
        match=Match(view.race, 1, view.score),
        winners=(),
    )
