"""What clicks on the Olenon table mean, in play and in the editor."""

from collections.abc import Sequence
from typing import Any

from tabletop_widgets.engine.scene import Field
from tabletop_widgets.text.messages import _, pgettext

from ..coach.bots import foreseen
from ..rules.notation import read_said
from ..rules.rules import Rules
from ..rules.state import PASS, PLAYERS, cards_of
from ..rules.view import View
from ..words.phrases import HARD_PASS, TEAMS, player_number, set_of


def _one_hand(picks: Sequence[str]) -> tuple[int, list[str]]:
    players = {pick.split(":")[1] for pick in picks}
    if len(players) != 1:
        raise ValueError(_("Pick cards from just one hand."))
    return int(players.pop()), [pick.split(":")[2] for pick in picks]


def move_from(view: View, picks: Sequence[str], names: Sequence[str]) -> str:
    player, cards = _one_hand(picks)
    if view.to_move and player != view.to_move:
        gaps = {"mover": names[view.to_move - 1], "who": names[player - 1]}
        if view.passed[player - 1] is None:
            raise ValueError(_("It is {mover}'s turn, and {who} must wait.", **gaps))
        raise ValueError(_("It is {mover}'s turn, and {who} has passed.", **gaps))
    return " ".join(sorted(cards))


def talk_from(picks: Sequence[str]) -> str:
    return read_said(*_one_hand(picks))


def action(rules: Rules, view: View, move: str) -> str:
    if move == PASS:
        return HARD_PASS
    cards = cards_of(move)
    if move not in view.legal_moves:
        return _("Play {move}", move=set_of(cards) if len(set(cards)) == 1 else move)
    played = set_of(cards)
    return {
        "lead": _("Lead {cards}", cards=played),
        "olenon": _("Olenon: add {cards}", cards=played),
        "update": _("Update with {cards}", cards=played),
        "reboot": _("Reboot with {cards}", cards=played),
    }[foreseen(rules, view, move)[0].kind]


def fields() -> Sequence[Field]:
    players = [(player_number(p), p) for p in PLAYERS]
    taken = [(_("Still in"), None), *((_("Took a {number}", number=n), n) for n in range(7))]
    table = pgettext("where the cards lie", "Table")
    return [
        *(
            Field(_("Hands (? for a card that nobody has seen)"), name, ("hands", p - 1))
            for name, p in players
        ),
        *(Field(_("Passes"), name, ("passed", p - 1), taken) for name, p in players),
        Field(table, _("Middle"), ("middle",)),
        Field(table, _("Out of play"), ("discards",)),
        Field(table, _("To move"), ("to_move",), players),
        *(Field(_("Points"), team, ("score", n)) for n, team in enumerate(TEAMS)),
        Field(_("Round"), _("Round number"), ("round",)),
        Field(_("Round"), _("Started by"), ("starter",), players),
    ]


def rearrange(position: dict[str, Any], piece: str, target: str) -> None:
    zone, *rest = piece.split(":")
    if zone not in ("hand", "taken", "middle"):
        raise ValueError(_("Pick a card first, and then the hand or pile that it should go to."))
    card = int(rest[-1])
    if zone == "taken":
        position["passed"][int(rest[0]) - 1] = None
    else:
        (position["middle"] if zone == "middle" else position["hands"][int(rest[0]) - 1]).remove(
            card
        )
    zone, where = target.split(":")[:2]
    if zone in ("middle", "mat", "out"):
        position["discards" if zone == "out" else "middle"].append(card)
    else:
        position["hands"][int(where) - 1].append(card)
