"""A stand-in for the browser, which talks to a widget as link.js and store.js do."""

import json
import re
import zlib
from base64 import b64decode, b64encode


def parcels_of(exported):
    """What a one-file course or worksheet holds. The last parcel lists the others."""
    packed = json.loads(re.search(r'id="data">([^<]*)', exported)[1])
    return [json.loads(zlib.decompress(b64decode(parcel))) for parcel in packed]


class Script:
    def __init__(self):
        self.length, self.pool, self.moves = 0, {}, {}

    def add(self, news):
        assert news["since"] == self.length
        self.length = news["to"]
        self.pool.update(enumerate(news.get("pool", ()), news.get("pooled", 0)))
        for entry in news.get("nodes", ()):
            previous = (
                [[]] * 4 if entry["parent"] is None else self.moves[entry["parent"]]["tracks"][-1]
            )
            tracks = []
            for frame in json.loads(entry["frames"]):
                previous = [
                    [x for i in track for x in ([i] if type(i) is int else old[i[0] : sum(i)])]
                    for old, track in zip(previous, frame, strict=False)
                ]
                tracks.append(previous)
            self.moves[entry["id"]] = {**entry, "tracks": tracks, "note": None, "offers": {}}
        for kind, key in (("notes", "note"), ("offers", "offers")):
            for node, value in news.get(kind, {}).items():
                removed = key == "note" and not any(value.values())
                self.moves[int(node)][key] = None if removed else value
        for node in news.get("gone", ()):
            self.moves.pop(node, None)

    def item(self, index):
        item = self.pool[index]
        return (
            item if isinstance(item, str) else [self.pool[item[0]], self.pool[item[1]], *item[2:]]
        )

    def spelled_out(self):
        """Every move and frame, free of the pool's numbering."""
        return {
            node: (
                [move[key] for key in ("parent", "turn", "player", "move", "name", "note")],
                [[[*map(self.item, track)] for track in frame] for frame in move["tracks"]],
            )
            for node, move in self.moves.items()
        }


class Store:
    def __init__(self, snapshot):
        self.number, self.status, self.scripts, self.cue = 0, {}, {}, None
        self.take(snapshot)

    def take(self, update):
        assert update.get("whole") or update["number"] == self.number + 1
        self.number, self.status = update["number"], self.status | update["status"]
        self.about = update.get("about") or self.about
        self.cue = update.get("cue", self.cue)
        if news := update.get("news"):
            if not news["since"]:
                self.scripts[self.status["script"]] = Script()
            self.script.add(news)

    @property
    def script(self):
        return self.scripts[self.status["script"]]


class Page(Store):
    """`received` holds all that the widget has sent, unpacked, and `sizes` its bytes."""

    def __init__(self, widget):
        self.widget, self.sent, self.sizes, self.replies = widget, 0, [], []
        self.received = [self._unpacked(widget.get_state("_snapshot")["_snapshot"])]
        super().__init__(self.received[0])
        self.losing = False
        widget.send = self._receive
        self.send("hello")

    def _unpacked(self, data):
        return json.loads(zlib.decompress(data))

    def _receive(self, content, buffers=()):
        if self.losing:
            return
        self.sizes.append(len(json.dumps(content)) + sum(map(len, buffers)))
        self.received.append(self._unpacked(buffers[0]) if buffers else content)
        if buffers:
            self.take(self.received[-1])
        elif "reply" in content:
            self.replies.append(content["reply"])

    def message(self, do, **more):
        """A command made on the latest move, unless `more` says otherwise."""
        self.sent += 1
        where = {
            "game": self.status["game"],
            "head": self.status["head"],
            "node": self.status["head"],
        }
        return {"do": do, **where, **more, "page": "test", "id": self.sent}

    def deliver(self, message):
        self.replies.clear()
        self.widget._receive(self.widget, message, [])
        (reply,) = self.replies or [None] * self.losing
        return reply

    def send(self, do, **more):
        return self.deliver(self.message(do, **more))

    def open(self, data):
        return self.send("open", data=b64encode(data).decode())

    @property
    def head(self):
        return self.script.moves[self.status["head"]]

    def offer(self, *picks):
        return (
            self.head["offers"].get("|".join(sorted(picks)))
            or self.send("pick", picks=[*picks])["offer"]
        )

    def field(self, label):
        fields = enumerate(self.status["editor"]["fields"])
        return next(n for n, f in fields if f["label"] == label)
