"""Goals for a challenge that a teacher makes on the Gerónimooo!!! table."""

from collections.abc import Iterator

from tabletop_widgets.teaching.feedback.replay import Replay
from tabletop_widgets.teaching.worksheets.teacher_goals import TeacherGoal, TeacherGoals
from tabletop_widgets.text.messages import _

from ..rules.state import LAST_PLACE, LEMMING_NAMES, place_name


def _stands(colour: str, place: int) -> TeacherGoal:
    words = _("Get {lemming} to {place}.", lemming=LEMMING_NAMES[colour], place=place_name(place))
    code = f"g.view().lemmings[{colour!r}] == {place}"
    return TeacherGoal(f"place {colour}", words, code, lambda g: g.view().lemmings[colour] == place)


def _jumps(colour: str) -> TeacherGoal:
    words = _("Make {lemming} jump.", lemming=LEMMING_NAMES[colour])
    code = f"g.view().lemmings[{colour!r}] > {LAST_PLACE}"
    return TeacherGoal(
        f"jump {colour}", words, code, lambda g: g.view().lemmings[colour] > LAST_PLACE
    )


def _infected(colour: str) -> TeacherGoal:
    words = _("Make a zombie of {lemming}.", lemming=LEMMING_NAMES[colour])
    code = f"{colour!r} in g.view().zombies"
    return TeacherGoal(f"zombie {colour}", words, code, lambda g: colour in g.view().zombies)


class GeronimoTeacherGoals(TeacherGoals):
    def own(self, replay: Replay) -> Iterator[TeacherGoal]:
        before, after, seat = replay.before, replay.after, replay.mover - 1
        if after.score[seat] > (won := before.score[seat]):
            code = f"g.view().score[{seat}] > {won}"
            yield TeacherGoal(
                "race", _("Win the race."), code, lambda g: g.view().score[seat] > won
            )
        if after.race != before.race:
            return
        if not (after.to_move or after.winners):
            code = "not g.to_move and not g.winners"
            words = _("End the race so that nobody wins.")
            yield TeacherGoal("nobody", words, code, lambda g: not g.to_move and not g.winners)
        if (colour := after.identities[seat]) != before.identities[seat]:
            words = _("Become {lemming}.", lemming=LEMMING_NAMES[colour])
            code = f"g.view('all').identities[{seat}] == {colour!r}"
            yield TeacherGoal(
                "identity", words, code, lambda g: g.view("all").identities[seat] == colour
            )
        yield from (_infected(zombie) for zombie in after.zombies if zombie not in before.zombies)
        for lemming, place in after.lemmings.items():
            if place != before.lemmings[lemming]:
                yield _jumps(lemming) if place > LAST_PLACE else _stands(lemming, place)
