"""The goals of the Olenon exercises, each of which can say why it was missed."""

from collections.abc import Callable, Mapping

from ...lessons.accounts import Goal, Miss
from ...lessons.replay import Replay
from ...text.messages import _
from ...text.words import sentences
from .accounts import last_turn, round_ended, still_holding, what_you_did
from .game import Olenon


def one_play(met: Callable[[Olenon], object], lesson: str, by_kind: Mapping[str, str] = {}) -> Goal:
    """A miss is told what was played, and the lesson for that kind of step or else for any."""

    def missed(replay: Replay) -> Miss:
        told = last_turn(replay)
        why = sentences(what_you_did(told), by_kind.get(told.moment.kind, lesson))
        return Miss(why, told.number)

    return Goal(met, missed)


def fired(rule: str) -> Callable[[Olenon], bool]:
    return lambda game: rule in game.last_turn.rules


def _not_out(replay: Replay) -> Miss:
    why, step = still_holding(replay)
    return round_ended(replay) or Miss(sentences(why, _("Your turns are used up.")), step)


def _round_lost(game: Olenon) -> bool:
    return "going-out" in game.last_turn.rules


WIN_THE_ROUND = Goal(lambda game: game.view().score[0], _not_out, _round_lost)
WIN_THE_GAME = Goal(lambda game: 1 in game.winners, _not_out, _round_lost)
