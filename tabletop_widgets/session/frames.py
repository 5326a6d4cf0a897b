"""Every frame of a game from one viewpoint, packed so that the page steps with no kernel.

Words and pieces go into a pool, once each. A frame is a list of tracks of pool indexes: its
words, its description, and a picture for each layout. A run that the track had in the frame
before is written as [start, length]. js/state/script.js reads it.
"""

import json
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from tabletop_widgets.analysis.odds.side_lines import telling
from tabletop_widgets.drawing.picture import opening
from tabletop_widgets.engine.annotations import line_numbers, moments, move_label
from tabletop_widgets.engine.marks import landmarks
from tabletop_widgets.engine.parts import Board, Words
from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.scene import Box, Piece, Scene
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.text.messages import _, in_words

from .notes import note_text
from .pick_previews import offer_maker, offers_in
from .wire import Entry, News, NoteText, Offer

Track = list[int]


class Viewpoint(NamedTuple):
    """All that the frames depend on besides the game. `narrow` adds the upright layout."""

    seat: Seat
    language: str
    narrow: bool
    you: int = 0  # The seat that is called "you", if any.
    facing: int | None = None  # The seat that stays nearest, where nobody takes turns to move.


class SentSoFar(NamedTuple):
    """How much of the frames a viewer has been sent."""

    log: int = 0
    pool: int = 0


def _delta(previous: Track, track: Track) -> list[Any]:
    if track == previous:
        return [[0, len(track)]]
    where = {item: n for n, item in enumerate(previous)}
    packed: list[Any] = []
    run, following = [0, 0], -1
    for item in track:
        n = where.get(item)
        if n is None:
            packed.append(item)
            following = -1
        elif n == following:
            run[1] += 1
            following += 1
        else:
            run, following = [n, 1], n + 1
            packed.append(run)
    return packed


class Frames:
    """Call its methods with the record locked, and speaking as its viewpoint does."""

    def __init__(self, record: Record, viewpoint: Viewpoint) -> None:
        self._record, self._seat = record, viewpoint.seat
        self._facing = viewpoint.facing
        self.layouts = (False, True) if viewpoint.narrow else (False,)
        self._indexes: dict[Hashable, int] = {}
        self._pool: list[Any] = []
        self._entries: dict[int, Entry] = {}
        self._offers: dict[int, dict[str, Offer]] = {}
        self._log: list[tuple[str, int]] = []  # What was added, and for which move.
        self._read = 0
        self._latest: tuple[Node, list[Track], Scene] | None = None
        # Lines that were played out of this seat's sight. Each shows once play goes down it.
        self._withheld: set[int] = set()
        self._witnessed = record.witnessed.setdefault(viewpoint.seat, set())

    def _pooled(self, key: Hashable, value: object) -> int:
        index = self._indexes.setdefault(key, len(self._pool))
        if index == len(self._pool):
            self._pool.append(value)
        return index

    def _text(self, text: str) -> int:
        words = in_words(text)
        return self._pooled(words, words)

    def _piece(self, piece: Piece) -> int:
        # Who it is and how it looks recur apart from where it stands.
        who = (piece.key, piece.pick, in_words(piece.label), piece.face, piece.motion)
        place = round(piece.x), round(piece.y), round(piece.turn), round(piece.scale, 2)
        row = [self._pooled(who, who), self._text(piece.art), *place, int(piece.lit)]
        return self._pooled(piece, row)

    def pieces(self, pieces: Sequence[Piece]) -> Track:
        known = self._indexes.get
        return [known(piece) or self._piece(piece) for piece in pieces]

    def _draw(self, node: Node) -> tuple[list[list[Track]], Scene]:
        text, sounds = self._text, Board.of(self._record.engine).sounds
        frames: list[list[Track]] = []
        for moment, step in moments(self._record, node, self._seat):
            shown = moment._replace(facing=self._facing)
            scenes = [self._record.engine.draw(shown, narrow) for narrow in self.layouts]
            scenes = [self._record.faint.over(scene, node, moment) for scene in scenes]
            scene = scenes[0]
            buttons = [(in_words(label), move) for label, move in scene.buttons]
            controls = json.dumps([scene.picks, buttons]) if moment.last else "[{},[]]"
            rules = " ".join(rule.id for rule in step.rules)
            sound = sounds.get(step.kind, "card" if node.parent and not frames else "")
            frames.append(
                [
                    [*map(text, (step.text, rules, scene.status, scene.prompt, controls, sound))],
                    [*map(text, scene.description)],
                    *([text(opening(s.width, s.height)), *self.pieces(s.pieces)] for s in scenes),
                ]
            )
        return frames, scene

    def _ending(self, node: Node) -> tuple[list[Track], Scene]:
        """A move's last frame. Mostly it is that of the move just packed."""
        if self._latest and self._latest[0] is node:
            return self._latest[1:]
        frames, scene = self._draw(node)
        return frames[-1], scene

    def _entry(self, node: Node) -> Entry:
        record, parent = self._record, node.parent
        previous = self._ending(parent)[0] if parent else [[]] * 4
        frames, scene = self._draw(node)
        packed = []
        for tracks in frames:
            packed.append([*map(_delta, previous, tracks)])
            previous = tracks
        self._latest = (node, previous, scene)
        move, deal = move_label(record, node, self._seat), record.engine.deal_number
        name = Words.of(record.engine).move_name(move, record.names) if parent else _("Set-up")
        return {
            "id": node.id,
            "parent": parent.id if parent else None,
            "turn": node.turn,
            "player": node.player,
            "toMove": node.state.to_move,
            "move": in_words(move),
            "name": in_words(name),
            "opens": bool(parent and deal(parent.state) != deal(node.state)),
            "lines": line_numbers(record, node),
            # As text it takes a tenth of the kernel's memory that lists would.
            "frames": json.dumps(packed, separators=(",", ":")),
        }

    def catch_up(self) -> None:
        tree = self._record.tree
        if not self._read and self._record.from_elsewhere:
            self._withheld = telling(self._record, self._seat, self._witnessed)
        for node in tree.journal[self._read :]:
            if node.id not in tree.nodes:
                self._entries.pop(node.id, None)
                self._offers.pop(node.id, None)
                self._log.append(("gone", node.id))
            elif node.id in self._entries:
                self._log.append(("note", node.id))
            elif node.id not in self._withheld:
                self._add(node)
            self._read += 1
        self._add(tree.head)

    def _add(self, last: Node) -> None:
        """Pack a move, and any before it that were withheld."""
        missing: list[Node] = []
        node: Node | None = last
        while node and node.id not in self._entries:
            missing.append(node)
            node = node.parent
        for node in reversed(missing):
            self._entries[node.id] = self._entry(node)
            self._witnessed.add(node.id)
            self._log.append(("node", node.id))

    def end_of_line(self, node: Node) -> Node:
        """Like `node.leaf()`, but it stops short of what is withheld, which play would reveal."""
        while shown := [child for child in node.children if child.id in self._entries]:
            node = next((child for child in shown if child is node.onward()), shown[-1])
        return node

    def _offer_maker(self, node: Node) -> Callable[[Sequence[str]], Offer]:
        return offer_maker(self._record, node, self._seat, self.layouts, self.pieces)

    def scene(self, node: Node) -> Scene:
        """The table as a move leaves it."""
        return self._ending(node)[1]

    def landmarks(self, node: Node) -> list[Mapping[str, Box]]:
        """For each layout."""
        record, seat = self._record, self._seat
        return [landmarks(record, node, seat, narrow, self._facing) for narrow in self.layouts]

    def _note(self, node: Node) -> NoteText:
        return note_text(node.note, self.landmarks(node) if node.note.marks else ())

    def check_picks(self, node: Node, picks: Sequence[str]) -> None:
        """A game's code is only ever handed picks that this seat could have made."""
        scene = self.scene(node)
        there = {p.pick for p in scene.pieces if p.pick.partition(":")[0] in scene.picks}
        if not picks or not there.issuperset(picks):
            raise ValueError(_("Pick what you want to play on the table first."))

    def offer(self, node: Node, picks: Sequence[str]) -> Offer:
        self.check_picks(node, picks)
        return self._offer_maker(node)(picks)

    def add_offers(self, node: Node) -> None:
        """Work out what each likely selection would do after a move."""
        self.catch_up()
        if node.id not in self._offers:
            self._offers[node.id] = offers_in(self.scene(node), self._offer_maker(node))
            self._log.append(("offers", node.id))

    @property
    def extent(self) -> SentSoFar:
        return SentSoFar(len(self._log), len(self._pool))

    def news(self, since: SentSoFar) -> News:
        """All that a viewer lacks. From the very start, old offers are left to be asked for."""
        tree = self._record.tree
        log = [(what, n) for what, n in self._log[since.log :] if n in self._entries]
        news: News = {
            "pooled": since.pool,
            "pool": self._pool[since.pool :],
            "nodes": [self._entries[n] for what, n in log if what == "node"],
            "notes": {
                str(n): self._note(tree.nodes[n])
                for what, n in log
                if what == "note" or tree.nodes[n].note
            },
            "gone": [n for what, n in self._log[since.log :] if what == "gone"],
            "offers": {
                str(n): self._offers[n]
                for what, n in log
                if what == "offers" and (since.log or n == tree.head.id)
            },
            "forks": {
                str(node.id): child.id
                for node in (() if since.log else tree.nodes.values())
                for child in node.children[1:]
                if child.move == node.left_by and child.id in self._entries
            },
        }
        brief: Any = {key: value for key, value in news.items() if value}
        return {"since": since.log, "to": len(self._log), **brief}  # type: ignore[typeddict-item]


_SHARED: WeakValueDictionary[tuple[int, Viewpoint], Frames] = WeakValueDictionary()


def frames_for(record: Record, viewpoint: Viewpoint) -> Frames:
    """Viewers who see the same share their frames, so a game is drawn once for them all."""
    return _SHARED.setdefault((id(record), viewpoint), Frames(record, viewpoint))
