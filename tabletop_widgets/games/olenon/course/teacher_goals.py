"""Goals for a challenge that a teacher makes on the Olenon table."""

from collections.abc import Iterator

from tabletop_widgets.teaching.feedback.replay import Replay
from tabletop_widgets.teaching.worksheets.teacher_goals import TeacherGoal, TeacherGoals
from tabletop_widgets.text.messages import _, ngettext
from tabletop_widgets.text.words import spelled
from tabletop_widgets.text.you import or_you

from ..rules.state import team_of


class OlenonTeacherGoals(TeacherGoals):
    def own(self, replay: Replay) -> Iterator[TeacherGoal]:
        seat, team = replay.mover - 1, team_of(replay.mover)
        points, left = replay.before.score[team], replay.end.hand_sizes[seat]
        if replay.after.score[team] > points:
            code = f"g.view().score[{team}] > {points}"
            yield TeacherGoal(
                "round", _("Win the round."), code, lambda g: g.view().score[team] > points
            )
        if replay.after.round != replay.before.round or not replay.after.to_move:
            return
        if left < replay.before.hand_sizes[seat]:
            words = ngettext(
                "Leave yourself just one card.",
                "Leave yourself just {count} cards.",
                left,
                count=spelled(left),
            )
            code = f"g.view().hand_sizes[{seat}] == {left}"
            yield TeacherGoal("cards", words, code, lambda g: g.view().hand_sizes[seat] == left)
        if not replay.after.middle:
            leader = replay.after.to_move
            words = or_you(
                _("Get the middle cleared, with {who} to lead.", who=replay.name(leader)),
                who=_("Get the middle cleared, so that you lead."),
            )
            code = f"not g.view().middle and g.to_move == {leader}"
            yield TeacherGoal(
                "lead", words, code, lambda g: not g.view().middle and g.to_move == leader
            )
