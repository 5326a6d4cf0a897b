"""What if: other lines, and other house rules."""

from tabletop_widgets.text.messages import _

from ..autosave import keep
from ..command import Change, OnMove
from ..connection import Connection
from ..frames import Frames
from ..session import Cue
from ..stills.house_rules import alternatives
from ..wire import Reply


def _shown(viewer: Connection) -> Frames:
    frames = viewer.frames()
    frames.catch_up()
    return frames


class Branch(Change, name="branch"):
    def run(self, viewer: Connection) -> None:
        node, session = self.at(viewer), viewer.session
        session.record.go_to(_shown(viewer).end_of_line(node))
        viewer.cue(Cue(node.last_step))
        keep(session, only_if_kept=True)


class Delete(Change, name="delete"):
    def run(self, viewer: Connection) -> None:
        node, session = self.at(viewer), viewer.session
        frames, in_play = _shown(viewer), session.record.tree.on_line(node)
        session.record.drop(node)
        if in_play and node.parent:
            session.record.go_to(frames.end_of_line(node.parent))
        viewer.cue(Cue(min(node.first_step - 1, session.record.tree.head.last_step)))
        keep(session, only_if_kept=True)


class Choices(OnMove, name="choices"):
    """The house rules under which the move on screen can be shown."""

    def run(self, viewer: Connection) -> Reply:
        found = alternatives(viewer.session.record, self.at(viewer))
        return {"choices": [{"key": key, "label": other.label} for key, other in found.items()]}


class Compare(OnMove, name="compare"):
    choice: str

    def run(self, viewer: Connection) -> Reply:
        found = alternatives(viewer.session.record, self.at(viewer))
        if self.choice not in found:
            raise ValueError(_("This position cannot come up under that house rule."))
        return {"comparison": found[self.choice].shown_to(viewer.seat).html}
