"""What clicks on the Gerónimooo!!! table mean, in play and in the editor."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...engine.scene import Field
from ...text.words import capital
from .state import GRAVEYARD, GRAVEYARD_PATH, OFF_THE_TABLE, PATH, START, card_name, place_name
from .view import View


def move_from(view: View, picks: Sequence[str]) -> str:
    def picked(zone: str) -> list[str]:
        return [pick.split(":")[1] for pick in picks if pick.startswith(f"{zone}:")]

    cards, places, lemmings = picked("hand"), picked("place"), picked("lemming")
    if view.pending == "grass":
        if not (cards and places):
            raise ValueError("Pick two cards: one of the path and one of your hand.")
        return f"replace {places[0]} {cards[0]}"
    if view.pending == "position":
        if len(lemmings) != 2:
            raise ValueError("Pick two lemmings: one that is first and one that is last.")
        return "switch " + " ".join(sorted(lemmings, key=lambda c: -view.lemmings.get(c, 0)))
    return " ".join([*cards, *(f"trade {holder}" for holder in picked("trade"))])


def action(move: str) -> str:
    match move.split():
        case ["trade", where, number]:
            return f"Trade with {'center card' if where == 'center' else where} {number}"
        case ["switch", first, last]:
            return f"Switch {first} and {last}"
        case ["replace", place, card]:
            return f"Lay {card_name(card)} on {place_name(int(place))}"
    return f"Play {card_name(move)}"


def fields(position: Mapping[str, Any]) -> Sequence[Field]:
    players = range(1, len(position["hands"]) + 1)
    five = len(players) == 5
    colours = list(position["lemmings"])
    places = [(capital(place_name(p)), p) for p in range(GRAVEYARD * five, OFF_THE_TABLE + 1)]
    identities = [(capital(colour), colour) for colour in colours]
    path = "Path (? is face down)"
    pending = [("Nothing", None), *((card_name(c), c) for c in ("brain", "position", "grass"))]
    return [
        *(Field("Lemmings", capital(colour), ("lemmings", colour), places) for colour in colours),
        *([Field("Lemmings", "Zombies", ("zombies",))] if five else []),
        *(Field(path, str(p), ("graveyard_path", n)) for n, p in enumerate(GRAVEYARD_PATH) if five),
        *(Field(path, str(p), ("path", p - 1)) for p in PATH),
        *(Field("Hands", f"Player {p}", ("hands", p - 1)) for p in players),
        *(Field("Identities", f"Player {p}", ("identities", p - 1), identities) for p in players),
        *(
            Field("Identities", f"Center {n + 1}", ("center", n), identities)
            for n in range(len(position["center"]))
        ),
        Field("Turn", "To move", ("to_move",), [(f"Player {p}", p) for p in players]),
        Field("Turn", "Choosing for", ("pending",), pending),
    ]


def _grass(position: dict[str, Any], digits: str) -> tuple[list[str], int]:
    place = int(digits)
    if place in (START, GRAVEYARD):
        raise ValueError(f"{capital(place_name(place))} holds no grass card.")
    return (position["path"], place - 1) if place > START else (position["graveyard_path"], place)


def _identity(position: dict[str, Any], holder: str) -> tuple[list[str], int]:
    where, number = holder.split()
    return position["identities" if where == "player" else "center"], int(number) - 1


def _lay(row: list[str], index: int, card: str) -> str:
    """Put a card in the path the same way up as the old one, which is returned."""
    old = row[index]
    row[index] = "?" * old.startswith("?") + card.lstrip("?")
    return old.lstrip("?")


def rearrange(position: dict[str, Any], piece: str, target: str) -> None:
    match piece.split(":"), target.split(":"):
        case ["lemming", colour], ["place", digits]:
            position["lemmings"][colour] = int(digits)
            if int(digits) not in (START, GRAVEYARD):
                row, index = _grass(position, digits)
                row[index] = row[index].lstrip("?")
        case ["lemming", colour], ["lemming", other]:
            position["lemmings"][colour] = position["lemmings"][other]
        case ["place", first], ["place", second]:
            row, index = _grass(position, first)
            _lay(row, index, _lay(*_grass(position, second), row[index]))
        case ["hand", card, player], ["place", digits]:
            hand = position["hands"][int(player) - 1]
            hand[hand.index(card)] = _lay(*_grass(position, digits), card)
        case ["hand", card, player], ["trade", holder] if holder.startswith("player"):
            position["hands"][int(player) - 1].remove(card)
            position["hands"][int(holder.split()[1]) - 1].append(card)
        case ["trade", first], ["trade", second]:
            (one, i), (two, j) = _identity(position, first), _identity(position, second)
            one[i], two[j] = two[j], one[i]
        case _:
            raise ValueError(
                "Pick a lemming or a card and then a place, a hand's card and then a player, or"
                " two players to swap their identities."
            )
