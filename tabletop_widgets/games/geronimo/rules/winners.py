"""Who has won. The rules ask this as a race ends, and so does a position that is typed in."""

from collections.abc import Collection, Sequence

from .state import START, WHITE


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


def last_infectors(places: Sequence[int], safe_start: bool) -> list[list[int]]:
    """When all are zombies, each group that can have made the last infection."""

    def beside(lemming: int) -> list[int]:
        return [n for n, place in enumerate(places) if place == places[lemming] and n != lemming]

    first = START + 1 if safe_start else START
    victims = [n for n in range(WHITE) if places[n] >= first and beside(n)]
    groups = [*map(beside, victims)]
    if not safe_start:
        # One zombie can infect all on Start, while a swap sends another victim to the front.
        waiting = [n for n, place in enumerate(places) if place == START]
        alone = [[n] for n in waiting if beside(n) and WHITE not in beside(n)]
        in_front = [beside(n) for n in victims if places[n] == max(places) > START]
        groups += alone + [one + others for one in alone for others in in_front]
    return groups


def holders(identities: Sequence[int], players: int, lemmings: Collection[int]) -> tuple[int, ...]:
    """The players whose lemmings these are. Nobody holds a card in the center."""
    return tuple([p for p, lemming in enumerate(identities[:players], 1) if lemming in lemmings])


def champions(score: Sequence[int], wins: int) -> tuple[int, ...]:
    return tuple([player for player, won in enumerate(score, 1) if won == wins])
