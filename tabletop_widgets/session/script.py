"""Every frame of a game for one seat, packed so that the browser can step with no kernel.

Strings go into a pool, once each. A frame lists rows of pool indexes, and a run of rows that
the previous frame already had is written as [start, length]. static/script.js reads it.
"""

import json
from typing import Any

from ..drawing.picture import fragments, opening
from ..engine.annotations import moments, move_label
from ..engine.powers import About
from ..engine.protocol import AnyEngine, Seat
from ..engine.record import Record
from ..engine.tree import Node

Json = dict[str, Any]
Row = tuple[int, ...]  # One index, or the three of a piece: never two, which is a run.
Track = list[Row]


def _delta(previous: Track, rows: Track) -> list[Row]:
    where = {row: n for n, row in enumerate(previous)}
    packed: list[Row] = []
    for row in rows:
        n = where.get(row)
        if n is None:
            packed.append(row)
        elif packed and len(packed[-1]) == 2 and sum(packed[-1]) == n:
            packed[-1] = (packed[-1][0], packed[-1][1] + 1)
        else:
            packed.append((n, 1))
    return packed


class Script:
    def __init__(self, record: Record, seat: Seat, narrow: bool) -> None:
        self._record = record
        self._seat = seat
        self._layouts = (False, True) if narrow else (False,)
        self._pool: dict[str, int] = {}
        self._strings: list[str] = []
        self._nodes: dict[int, Json] = {}
        self._read = 0
        self._latest: tuple[Node | None, list[Track]] = (None, [])

    def _pooled(self, text: str) -> int:
        if text not in self._pool:
            self._pool[text] = len(self._strings)
            self._strings.append(text)
        return self._pool[text]

    def _frames(self, node: Node) -> list[tuple[list[int], list[Track]]]:
        """For each step: its words, then its description and a picture for each layout."""
        pooled, frames = self._pooled, []
        for moment, step in moments(self._record, node, self._seat):
            scenes = [self._record.engine.draw(moment, narrow) for narrow in self._layouts]
            scene = scenes[0]
            controls = json.dumps([scene.picks, scene.buttons] if moment.last else [{}, []])
            rules = " ".join(rule.id for rule in step.rules)
            words = [
                pooled(text) for text in (step.text, rules, scene.status, scene.prompt, controls)
            ]
            tracks: list[Track] = [[(pooled(line),) for line in scene.description]]
            for drawn in scenes:
                pieces = (tuple(map(pooled, fragments(piece))) for piece in drawn.pieces)
                tracks.append([(pooled(opening(drawn.width, drawn.height)),), *pieces])
            frames.append((words, tracks))
        return frames

    def _entry(self, node: Node) -> Json:
        latest, previous = self._latest
        if node.parent is None:
            previous = [[], [], []]
        elif latest is not node.parent:
            previous = self._frames(node.parent)[-1][1]
        frames = []
        for words, tracks in self._frames(node):
            frames.append([words, *map(_delta, previous, tracks)])
            previous = tracks
        self._latest = (node, previous)
        return {
            "id": node.id,
            "parent": node.parent.id if node.parent else None,
            "turn": node.turn,
            "player": node.player,
            "move": move_label(self._record, node, self._seat),
            # As text it takes a tenth of the kernel's memory that lists would.
            "frames": json.dumps(frames, separators=(",", ":")),
        }

    def news(self) -> Json:
        """All that has changed since the last call."""
        tree = self._record.tree
        since, known = self._read, len(self._strings)
        nodes, notes, gone = [], {}, []
        for node in dict.fromkeys(tree.journal[since:]):
            if node.id not in tree.nodes:
                gone += [node.id] if self._nodes.pop(node.id, None) else []
                continue
            if node.note or node.id in self._nodes:
                notes[str(node.id)] = node.note
            if node.id not in self._nodes:
                self._nodes[node.id] = self._entry(node)
                nodes.append(self._nodes[node.id])
        self._read = len(tree.journal)
        pool = self._strings[known:]
        return {
            "from": since,
            "to": self._read,
            "pool": pool,
            "nodes": nodes,
            "notes": notes,
            "gone": gone,
        }

    def whole(self) -> Json:
        """All that `news` has reported so far, for a browser that starts afresh."""
        nodes = self._record.tree.nodes
        return {
            "from": 0,
            "to": self._read,
            "pool": list(self._strings),
            "nodes": list(self._nodes.values()),
            "notes": {str(n): nodes[n].note for n in self._nodes if n in nodes and nodes[n].note},
            "gone": [],
        }


def about(engine: AnyEngine) -> Json:
    """What stays the same for every game of one kind."""
    return {
        "name": engine.name,
        "title": engine.title,
        "credit": About.of(engine).credit,
        "rules": [
            {"id": r.id, "label": r.label, "text": r.text, "why": r.reason, "source": r.source}
            for r in engine.rulebook
        ],
    }
