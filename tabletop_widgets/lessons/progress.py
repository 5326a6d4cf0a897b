"""The widget in which a learner sees, downloads and resumes their results."""

from base64 import b64decode
from typing import Any

import anywidget
import traitlets

from ..formats import results
from ..formats.results import GRADES, Standing
from ..frontends.assets import javascript, stylesheet
from ..session.host import download
from ..session.script import Json
from .gradebook import Gradebook
from .syllabus import chapters


class Progress(anywidget.AnyWidget):
    _panel = traitlets.Dict().tag(sync=True)
    _esm = javascript("progress.js")
    _css = stylesheet()

    def __init__(self, gradebook: Gradebook) -> None:
        self._gradebook = gradebook
        super().__init__(_panel=self._describe())
        gradebook.listeners.append(self._refresh)
        self.on_msg(self._receive)

    def _describe(self) -> Json:
        kept = self._gradebook.read()
        done = dict(kept.exercises)
        groups = {
            chapter.title: [done.pop(e.id, Standing(e.title)) for e in chapter.exercises()]
            for chapter in chapters()
        } | ({"Other": [*done.values()]} if done else {})
        rows = [
            [title, [[s.title, GRADES[s.grade]] for s in standings]]
            for title, standings in groups.items()
        ]
        return {"name": kept.name, "chapters": rows}

    def _refresh(self) -> None:
        self._panel = self._describe()

    def _receive(self, _: object, command: Any, buffers: object) -> None:
        try:
            reply = self._handle(command)
        except ValueError as error:
            reply = {"error": str(error)}
        self.send({"id": command.get("id"), **reply})

    def _handle(self, command: Json) -> Json:
        if command["do"] == "resume":
            self._gradebook.take_in(results.loads(b64decode(command["data"])))
            return {"notice": "Your earlier results are back."}
        if command["do"] == "download":
            if not str(command["name"]).strip():
                raise ValueError(
                    "Type your name first, so that your teacher knows whose results these are."
                )
            self._gradebook.rename(command["name"])
            kept = self._gradebook.read()
            stem = "".join(letter if letter.isalnum() else "-" for letter in kept.name)
            return download(f"results-{stem}.json", results.dumps(kept))
        return {}

    def close(self) -> None:
        if self._refresh in self._gradebook.listeners:
            self._gradebook.listeners.remove(self._refresh)
        super().close()

    def __repr__(self) -> str:
        return "Your progress, with buttons to download it or to resume from a file."
