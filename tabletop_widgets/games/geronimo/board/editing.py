"""The position editor's fields for Gerónimooo!!!, and what two clicks do there."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

from tabletop_widgets.engine.parts import Editing
from tabletop_widgets.engine.scene import Field
from tabletop_widgets.text.messages import _, ngettext, pgettext
from tabletop_widgets.text.words import capital

from ..rules.state import (
    GRAVEYARD,
    GRAVEYARD_PATH,
    LEMMING_NAMES,
    OFF_THE_TABLE,
    PATH,
    START,
    State,
    card_name,
    discards_of,
    in_order,
    place_name,
)


def _grass(position: dict[str, Any], digits: str) -> tuple[list[str], int]:
    place = int(digits)
    if place in (START, GRAVEYARD, OFF_THE_TABLE):
        raise ValueError(capital(_("{place} holds no grass card.", place=place_name(place))))
    return (position["path"], place - 1) if place > START else (position["graveyard_path"], place)


def _identity(position: dict[str, Any], holder: str) -> tuple[list[str], int]:
    where, number = holder.split()
    return position["identities" if where == "player" else "center"], int(number) - 1


def _lay(row: list[str], index: int, card: str) -> str:
    """Put a card in the path the same way up as the old one, which is returned."""
    old = row[index]
    row[index] = "?" * old.startswith("?") + card.lstrip("?")
    return old.lstrip("?")


class GeronimoEditing(Editing):
    def fields(self, position: Mapping[str, Any]) -> Sequence[Field]:
        players = [_("Player {number}", number=n + 1) for n in range(len(position["hands"]))]
        five = len(players) == 5
        colours = [(capital(LEMMING_NAMES[colour]), colour) for colour in position["lemmings"]]
        places = [(capital(place_name(p)), p) for p in range(GRAVEYARD * five, OFF_THE_TABLE + 1)]
        pending = [
            (_("Nothing"), None),
            *((card_name(c), c) for c in ("brain", "position", "grass")),
        ]
        lemmings, path, identities = _("Lemmings"), _("Path (? is face down)"), _("Identities")
        turn = pgettext("a group of the editor's fields", "Turn")
        score, won = _("Races won"), [(str(n), n) for n in range(self.engine.wins + 1)]
        return [
            *(Field(lemmings, name, ("lemmings", colour), places) for name, colour in colours),
            *([Field(lemmings, _("Zombies"), ("zombies",))] if five else []),
            *(
                Field(path, str(p), ("graveyard_path", n))
                for n, p in enumerate(GRAVEYARD_PATH)
                if five
            ),
            *(Field(path, str(p), ("path", p - 1)) for p in PATH),
            *(Field(_("Hands"), who, ("hands", n)) for n, who in enumerate(players)),
            *(Field(identities, who, ("identities", n), colours) for n, who in enumerate(players)),
            *(
                Field(identities, _("Center {number}", number=n + 1), ("center", n), colours)
                for n in range(len(position["center"]))
            ),
            Field(turn, _("To move"), ("to_move",), [(who, n) for n, who in enumerate(players, 1)]),
            Field(turn, _("Choosing for"), ("pending",), pending),
            Field(turn, _("Race number"), ("race",)),
            *(Field(score, who, ("score", n), won) for n, who in enumerate(players)),
        ]

    def remarks(self, state: State) -> list[str]:
        """Cards that a position has more of than the deck."""
        deck = self.engine.deck
        counts = Counter(chain(*state.hands, filter(None, state.path), discards_of(state)))
        said: list[str] = []
        for card in in_order(counts):
            gaps = {"card": card_name(card), "count": counts[card]}
            if card not in deck:
                said.append(_("The deck has no {card} card.", **gaps))
            elif counts[card] > deck[card]:
                said.append(
                    ngettext(
                        "The deck has only {n} {card} card, and this position has {count}.",
                        "The deck has only {n} {card} cards, and this position has {count}.",
                        deck[card],
                        **gaps,
                    )
                )
        return said

    def rearrange(self, position: dict[str, Any], piece: str, target: str) -> None:
        match piece.split(":"), target.split(":"):
            case ["lemming", colour], ["place", digits]:
                position["lemmings"][colour] = int(digits)
                if int(digits) not in (START, GRAVEYARD, OFF_THE_TABLE):
                    row, index = _grass(position, digits)
                    row[index] = row[index].lstrip("?")
            case ["lemming", colour], ["lemming", other]:
                position["lemmings"][colour] = position["lemmings"][other]
            case ["place", first], ["place", second]:
                row, index = _grass(position, first)
                _lay(row, index, _lay(*_grass(position, second), row[index]))
            case ["hand", player, card], ["place", digits]:
                hand = position["hands"][int(player) - 1]
                hand[hand.index(card)] = _lay(*_grass(position, digits), card)
            case ["hand", player, card], ["trade", holder] if holder.startswith("player"):
                position["hands"][int(player) - 1].remove(card)
                position["hands"][int(holder.split()[1]) - 1].append(card)
            case ["trade", first], ["trade", second]:
                (one, i), (two, j) = _identity(position, first), _identity(position, second)
                one[i], two[j] = two[j], one[i]
            case _:
                raise ValueError(
                    _(
                        "Pick a lemming or a card and then a place, a hand's card and then a"
                        " player, or two players to swap their identities."
                    )
                )
