"""The teacher's screen in a notebook."""

from collections.abc import Mapping
from typing import Any

from tabletop_widgets.frontends.widget import Table
from tabletop_widgets.session.command import asked_in
from tabletop_widgets.session.stills.still import Still
from tabletop_widgets.session.wire import Reply
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import _, in_words

from ..threads import on_loop
from .projector import Projector


class DeskWidget(Table):
    _viewer: Projector

    def _answer(self, message: Mapping[str, Any]) -> Reply:
        classroom, vote = self._viewer.classroom, self._viewer.vote
        if vote and asked_in(message, self._viewer.commands).searches:
            vote.outcomes()  # Here, so that the class does not wait for the search.
        before = classroom.folder.writer.latest
        reply = on_loop(lambda: Table._answer(self, message))  # noqa: SLF001
        if classroom.folder.writer.latest is not before:
            classroom.folder.writer.flush()
        return reply

    def _take_snapshot(self) -> bytes | None:
        return on_loop(super()._take_snapshot)

    def _still(self) -> Still:
        """A saved notebook keeps neither the code nor any name."""
        text = _("A room for a live class: {title}", title=self._viewer.classroom.chapter.title)
        how = _(
            "If the kernel has restarted, first click here and choose Run ▸ Run All Above Selected"
            " Cell."
        )
        return Still(in_words(text), f"<p>{html(how)}</p><p>{html(text)}</p>")
