"""Making a link to what is on the table, and following one."""

from collections.abc import Iterator
from urllib.parse import parse_qsl, urlencode

from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.registry import engine_named
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.session import forms, wire
from tabletop_widgets.session.command import Command, OnMove
from tabletop_widgets.session.commands.games import example_of
from tabletop_widgets.session.connection import Connection
from tabletop_widgets.session.seated_game import SeatedGame, as_demo
from tabletop_widgets.session.session import Cue
from tabletop_widgets.session.stills.still import read_step
from tabletop_widgets.teaching.course.course_guide import CourseGuide
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.reading import one_of
from tabletop_widgets.text.words import quoted, sentences

from .fragments import DAMAGED, check_length, packed, unpacked


def _guide(viewer: Connection) -> CourseGuide:
    assert isinstance(viewer.session.guide, CourseGuide)
    return viewer.session.guide


def _link(label: str, warning: str = "", **parts: object) -> wire.Link:
    fragment = check_length(urlencode(parts, safe="/"))
    return {"label": label, "fragment": fragment, "warning": warning}


def _game_links(seated_game: SeatedGame, node: Node, step: int) -> Iterator[wire.Link]:
    editor, demo = seated_game.editor, seated_game.demo
    if editor and editor.problems:
        raise ValueError(_("This position is impossible, so it has no link. Put it right first."))
    hidden = _(
        "This link holds every card, the hidden ones too. Whoever opens it can look at them all."
    )
    warning = "" if seated_game.seat == "all" else hidden
    if demo:
        yield _link(_("This demo"), warning, game=packed(demo.game), present=1)
        return
    record = seated_game.record
    record.seat_plan = seated_game.plan
    if not editor:
        yield _link(_("This game, at this step"), warning, game=packed(record), step=step)
    if editor or node.state.to_move:
        position = editor.sound.copy() if editor else record.fork(node.state)
        position.seat_plan = seated_game.plan
        yield _link(_("Only this position"), warning, game=packed(position))


class ListLinks(OnMove, name="links"):
    step: int

    def run(self, viewer: Connection) -> wire.Reply:
        guide, seated_game, node = _guide(viewer), viewer.session.seated_game, self.at(viewer)
        if seated_game.showing:
            rule = f"{seated_game.record.engine.name}/{seated_game.showing}"
            return {"links": [_link(_("This rule"), rule=rule)]}
        if guide.page == "demo":
            return {"links": [_link(_("This demo"), demo=guide.chapter.id)]}
        if guide.page == "stage":
            return {"links": [_link(_("This exercise"), exercise=guide.trial.exercise.id)]}
        if guide.judges(seated_game):
            raise ValueError(_("This question was made up just now, so it has no link."))
        return {"links": [*_game_links(seated_game, node, self.step)]}


class FollowLink(Command, name="follow"):
    """Nothing changes until the whole link has been read."""

    slow = True
    fragment: str

    def run(self, viewer: Connection) -> None:
        guide, parts = _guide(viewer), dict(parse_qsl(check_length(self.fragment)))
        if "exercise" in parts:
            seated_game = guide.visit(_place_of(guide, parts["exercise"]))
            cue = guide.opening(seated_game)
        elif "demo" in parts:
            demos = [chapter.id for chapter in guide.chapters() if chapter.demo]
            seated_game = guide.visit(f"demo:{one_of(parts['demo'], 'demo', demos)}")
            cue = guide.opening(seated_game)
        elif "rule" in parts:
            game, _slash, rule = parts["rule"].partition("/")
            seated_game, cue = example_of(engine_named(game), rule)
            guide.make_room_for(seated_game.record)
        elif "game" in parts:
            seated_game, cue = _seat(unpacked(parts["game"]), parts, viewer.session.seated_game)
            guide.make_room_for(seated_game.record)
        else:
            raise ValueError(DAMAGED)
        viewer.session.switch_to(seated_game)
        viewer.session.earlier.clear()
        viewer.cue(cue)


def _place_of(guide: CourseGuide, id: str) -> str:
    for chapter in guide.chapters():
        for number, exercise in enumerate(chapter.exercises()):
            if exercise.id == id:
                return f"exercise:{chapter.id}/{number}"
    unknown = _("There is no exercise or chapter {name}.", name=quoted(id))
    raise ValueError(sentences(unknown, DAMAGED))


def _seat(record: Record, parts: dict[str, str], now: SeatedGame) -> tuple[SeatedGame, Cue]:
    seated_game = forms.reseated(record, now)
    if "present" in parts:
        return as_demo(record, seated_game.seat), Cue(record.tree.root.last_step)
    return seated_game, Cue(read_step(record, parts.get("step", -1)))
