"""What each player can still tell about hidden cards that they once saw.

Every function keeps this true: an observer's clues point to different real cards.
"""

from .state import EVERYONE, Clue, Spot

Clues = tuple[Clue, ...]


def shown(clues: Clues, card: str, spot: Spot, observer: int = EVERYONE) -> Clues:
    """A card was seen to leave a spot, which uses up one clue to it for each who watched."""
    used: dict[int, Clue] = {}
    kept = []
    for clue in clues:
        watching = observer in (EVERYONE, clue.observer)
        if watching and clue.card == card and spot in clue.spots and clue.observer not in used:
            used[clue.observer] = clue
        else:
            kept.append(clue)
    left = []
    for clue in kept:
        spots = clue.spots
        if clue.observer in used and clue.card == card and spot in spots:
            # Either clue may have meant the card that left, so the other must cover both.
            spots |= used[clue.observer].spots
        if spot[0] == "place" and observer in (EVERYONE, clue.observer):
            spots -= {spot}
        left.append(clue._replace(spots=spots))
    return tuple(left)


def exchanged_openly(clues: Clues, player: int, given: str, taken: str, players: int) -> Clues:
    hand = ("hand", player)
    new = (Clue(observer, taken, frozenset([hand])) for observer in range(players + 1))
    return (*shown(clues, given, hand), *new)


def exchanged_face_down(clues: Clues, player: int, place: int, given: str, taken: str) -> Clues:
    hand, grass = ("hand", player), ("place", place)
    clues = shown(shown(clues, given, hand, player), taken, grass, player)
    after = [Clue(player, given, frozenset([grass]))]
    for clue in clues:
        if clue.observer != player and not clue.spots.isdisjoint((hand, grass)):
            # The path's card is now in the hand, and any card of the hand may be in the path.
            spots = (
                clue.spots | {hand, grass} if hand in clue.spots else clue.spots - {grass} | {hand}
            )
            clue = clue._replace(spots=spots)
        after.append(clue)
    return tuple(after)
