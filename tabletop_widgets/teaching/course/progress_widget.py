"""The widget in which a learner sees, downloads and resumes their results."""

from collections.abc import Mapping
from typing import Any

import traitlets

from tabletop_widgets.frontends.base_widget import BaseWidget
from tabletop_widgets.session.command import by_name, read_command, replying
from tabletop_widgets.session.commands.looking import Language
from tabletop_widgets.session.stills.still import Still
from tabletop_widgets.session.wire import Reply, Results, worded
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import ENGLISH, _, page_words, speaking

from ..results.gradebook import Gradebook
from ..results.learner import WhoIsWorking
from ..table.handing_in import HANDING_IN, ResultsCommand
from .standings import results_panel

_COMMANDS = HANDING_IN | by_name(Language)


class ProgressPanel(BaseWidget):
    _panel = traitlets.Any().tag(sync=True)
    _words = traitlets.Dict().tag(sync=True)

    def __init__(self, gradebook: Gradebook, language: str | None = None) -> None:
        self._gradebook, self._language, self._open = gradebook, language or ENGLISH, not language
        self._who = WhoIsWorking(gradebook)
        super().__init__("progress", _panel=self._described(), _words=page_words(self._language))
        gradebook.listeners.append(self._refresh)

    def _described(self) -> Results:
        with speaking(self._language):
            return worded(results_panel(self._gradebook))

    def _refresh(self) -> None:
        self._panel = self._described()

    def _answer(self, message: Mapping[str, Any]) -> Reply:
        def carry_out() -> Reply:
            command = read_command(message, _COMMANDS, frozenset(_COMMANDS))
            if isinstance(command, Language):
                self._language = command.chosen(self._language, self._open)
                self._words, self._open = page_words(self._language), False
                self._refresh()
                return {}
            assert isinstance(command, ResultsCommand)
            # The panel goes with each reply too, in case the trait's message went astray.
            return {**command.on(self._who), "results": results_panel(self._gradebook)}

        with speaking(self._language):
            return replying(carry_out)

    def _still(self) -> Still:
        text = _("Your progress, with buttons to download it or to resume from a file.")
        return Still(str(text), f"<p>{html(text)}</p>")

    def close(self) -> None:
        if self._refresh in self._gradebook.listeners:
            self._gradebook.listeners.remove(self._refresh)
        super().close()
