"""The move that clicks on the Olenon table stand for."""

from collections.abc import Sequence

from tabletop_widgets.text.messages import _
from tabletop_widgets.text.you import or_you

from ..rules.notation import read_said
from ..rules.view import View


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
            raise ValueError(
                or_you(
                    _("It is {mover}'s turn, and {who} must wait.", **gaps),
                    mover=_("It is your turn, and {who} must wait."),
                    who=_("It is {mover}'s turn, so you must wait."),
                )
            )
        raise ValueError(
            or_you(
                _("It is {mover}'s turn, and {who} has passed.", **gaps),
                mover=_("It is your turn, and {who} has passed."),
                who=_("It is {mover}'s turn, and you have passed."),
            )
        )
    return " ".join(sorted(cards))


def talk_from(picks: Sequence[str]) -> str:
    return read_said(*_one_hand(picks))
