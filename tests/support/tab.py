"""A stand-in for a tab of the site, which talks to the worker as site-link.js does."""

import json

from tabletop_widgets.formats import results
from tabletop_widgets.website.worker import SiteCourse

from .page import Store


class Tab(Store):
    """`work` is what was done before the engine came. `results` is the page's copy of them."""

    def __init__(self, folder, work=None, place="map:olenon", language="en", attempt=None):
        folder.mkdir(exist_ok=True)
        self._course = SiteCourse(str(folder))
        first = {"language": language, "narrow": True, "game": 0, "place": place}
        first["attempt"] = attempt
        super().__init__(
            self._tell({"work": results.dumps(work) if work else "", **first})["update"]
        )

    def _tell(self, message):
        said = json.loads(self._course.answer(json.dumps(message)))
        if "results" in said:
            self.results = results.loads(said["results"].encode())
        return said

    def send(self, do, **more):
        game, head = self.status["game"], self.status["head"]
        said = self._tell({"do": do, "game": game, "head": head, "node": head, **more})
        if said["update"]:
            self.take(said["update"])
        return said["reply"]

    def moves(self):
        return [move["move"] for move in self.script.moves.values() if move["parent"] is not None]

    def hands(self):
        return self._course._viewer.session.record.tree.head.state.hands
