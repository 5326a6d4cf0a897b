"""Who has won. The rules ask this as a race ends, and so does a position that is typed in."""

from collections.abc import Collection, Sequence


def regulars(places: Sequence[int], zombies: Collection[int]) -> list[int]:
    return [lemming for lemming in range(len(places)) if lemming not in zombies]


def leaders(places: Sequence[int], zombies: Collection[int]) -> list[int]:
    """The regular lemmings furthest ahead."""
    runners = regulars(places, zombies)
    front = max(places[lemming] for lemming in runners)
    return [lemming for lemming in runners if places[lemming] == front]


def wins_without_jumping(ahead: Sequence[int], leader_wins: bool) -> Sequence[int]:
    """Which of the leaders wins when the cards run out: one, or none."""
    return ahead if leader_wins and len(ahead) == 1 else ()


def infecting(places: Sequence[int], victim: int) -> list[int]:
    """The zombies that infect a lemming, and that win if it is the last."""
    return [n for n, place in enumerate(places) if place == places[victim] and n != victim]


def holders(identities: Sequence[int], players: int, lemmings: Collection[int]) -> tuple[int, ...]:
    """The players whose lemmings these are. Nobody holds a card in the center."""
    return tuple([p for p, lemming in enumerate(identities[:players], 1) if lemming in lemmings])


def champions(score: Sequence[int], wins: int) -> tuple[int, ...]:
    return tuple([player for player, won in enumerate(score, 1) if won == wins])
