"""Joins a demo's table, which runs on the kernel's thread, to a room on the rooms' loop."""

from collections.abc import Callable

from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.game import game_of
from tabletop_widgets.session import wire

from .activities.following import Following
from .activities.tables import Tables
from .activities.vote import Position, Vote
from .classroom import Classroom
from .desk.status import poll
from .threads import room_loop


class DemoAudience:
    """See `Audience` in session/audience.py. The table calls it with the demo's game locked."""

    def __init__(
        self, classroom: Classroom, record: Record, seat: Seat, on_change: Callable[[], None]
    ) -> None:
        self._classroom, self._record, self._seat = classroom, record, seat
        self._on_change = on_change
        start = record.copy({*record.tree.nodes} - {record.tree.root.id})
        start.advises = False
        self._following = Following(start, seat)
        self._vote: tuple[Node, Vote] | None = None
        self._polls: dict[Node, wire.Poll] = {}
        self.following = True
        room_loop().call_soon_threadsafe(self._begin)

    def show(self, node: Node, step: int) -> None:
        moves = [(one.move, one.note) for one in self._record.tree.line[1 : node.depth + 1]]

        def put_on_the_phones() -> None:
            self._following.show(moves, step)
            self._classroom.begin(self._following)

        self._if_following(put_on_the_phones)

    def ask(self, node: Node) -> None:
        def open_the_vote() -> None:
            question = Position(game_of(self._following.record), self._seat)
            self._vote = node, self._classroom.begin_vote(question)

        self._if_following(open_the_vote)

    def poll(self, node: Node) -> wire.Poll | None:
        return self._polls.get(node)

    def release(self) -> None:
        self._if_following(lambda: self._classroom.begin(self._before))
        self.following = False

    # On the loop

    def _begin(self) -> None:
        doing = self._classroom.activity
        self._before = doing if isinstance(doing, Tables) else None
        self._classroom.demo_listeners.append(self._hear)
        self._classroom.begin(self._following)

    def _has_the_phones(self) -> bool:
        doing = self._classroom.activity
        ours = doing is self._following or bool(self._vote and doing is self._vote[1])
        return ours and not self._classroom.ended

    def _if_following(self, deed: Callable[[], None]) -> None:
        """The desk, or another demo, may have given the phones something else to do."""
        room_loop().call_soon_threadsafe(lambda: deed() if self._has_the_phones() else None)

    def _hear(self) -> None:
        before = self.following, self._polls
        self.following &= self._has_the_phones()
        if self._vote:
            node, vote = self._vote
            counted, choices = poll(self._classroom, vote), vote.choices()
            counted["open"] = self.following and self._classroom.activity is vote
            bars = [bar for bar in counted["bars"] if bar["votes"]]
            counted["bars"] = [{**bar, "key": choices[bar["key"]][1].moves[0]} for bar in bars]
            self._polls = {**self._polls, node: counted}
        if not self.following:
            self._classroom.demo_listeners.remove(self._hear)
        if before != (self.following, self._polls):
            self._on_change()
