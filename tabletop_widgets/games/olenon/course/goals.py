"""The goals of the Olenon exercises, each of which can say why it was missed."""

from collections.abc import Callable, Mapping

from tabletop_widgets.game import Game
from tabletop_widgets.teaching.feedback.explanations import DeadEnd, Goal, Miss
from tabletop_widgets.teaching.feedback.replay import Replay
from tabletop_widgets.text.messages import _, ngettext
from tabletop_widgets.text.words import sentences, spelled

from ..words.phrases import sets_of
from .feedback import last_turn, round_ended, still_holding, what_you_did


def one_play(met: Callable[[Game], object], lesson: str, by_kind: Mapping[str, str] = {}) -> Goal:
    """A miss is told what was played, and the lesson for that kind of step or else for any."""

    def missed(replay: Replay) -> Miss:
        told = last_turn(replay)
        why = sentences(what_you_did(told), by_kind.get(told.moment.kind, lesson))
        return Miss(why, told.number)

    return Goal(met, missed)


def _not_out(replay: Replay) -> Miss:
    why, step = still_holding(replay)
    return round_ended(replay) or Miss(sentences(why, _("Your turns are used up.")), step)


def _too_many_numbers(dead_end: DeadEnd) -> Miss | None:
    replay, left, ways = dead_end
    hand = replay.after.hands[replay.mover - 1]
    if not ways or len(set(hand)) <= left:
        return None
    why = ngettext(
        "That left you {cards} for one turn, and a turn plays only one number.",
        "That left you {cards} for {count} turns, and a turn plays only one number.",
        left,
        cards=sets_of(hand),
        count=spelled(left),
    )
    return Miss(why, replay.steps[-1].number)


def _round_lost(game: Game) -> bool:
    return "going-out" in game.last_turn.rules


WIN_THE_ROUND = Goal(lambda game: game.view().score[0], _not_out, _round_lost, _too_many_numbers)
WIN_THE_GAME = Goal(lambda game: 1 in game.winners, _not_out, _round_lost, _too_many_numbers)
