"""The move tree: every line that was tried, and the one in play."""

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import Any

from ..text.messages import _
from .trace import Event


class Node:
    """A move and the state after it. The root holds the set-up."""

    __slots__ = (
        "children",
        "depth",
        "events",
        "fingerprint",
        "first_step",
        "id",
        "left_by",
        "move",
        "note",
        "parent",
        "player",
        "state",
        "turn",
    )

    def __init__(
        self,
        parent: "Node | None",
        move: str,
        player: int | None,
        turn: int,
        state: Any,
        events: list[Event],
        fingerprint: Hashable,
    ) -> None:
        self.id = 0
        self.parent = parent
        self.move = move
        self.player = player
        self.turn = turn
        self.state = state
        self.events = events
        self.fingerprint = fingerprint
        self.note = ""
        self.left_by = ""  # The move by which the line last went on from here.
        self.children: list[Node] = []
        self.depth: int = parent.depth + 1 if parent else 0
        self.first_step: int = parent.last_step + 1 if parent else 0

    @property
    def last_step(self) -> int:
        return self.first_step + len(self.events) - 1

    def twin(self, parent: "Node | None") -> "Node":
        node = Node(
            parent, self.move, self.player, self.turn, self.state, self.events, self.fingerprint
        )
        node.note, node.left_by = self.note, self.left_by
        return node

    def leaf(self) -> "Node":
        node = self
        while node.children:
            node = node.children[0]
        return node

    def subtree(self) -> Iterator["Node"]:
        # A stack, since a long game would pass the recursion limit.
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            stack.extend(reversed(node.children))


class Tree:
    def __init__(self, root: Node) -> None:
        self.nodes = {0: root}
        self.line = [root]
        self.fingerprints = Counter([root.fingerprint])
        # Every node added, noted or dropped, in order: a table sends only what is new to it.
        self.journal = [root]
        self._next_id = 1

    @property
    def root(self) -> Node:
        return self.line[0]

    @property
    def head(self) -> Node:
        return self.line[-1]

    def add(self, node: Node) -> Node:
        assert node.parent
        node.id = self._next_id
        self._next_id += 1
        node.parent.children.append(node)
        self.nodes[node.id] = node
        self.journal.append(node)
        return node

    def on_line(self, node: Node) -> bool:
        return node.depth < len(self.line) and self.line[node.depth] is node

    def go_to(self, node: Node) -> None:
        """Make the line end at a node, in time that depends only on how far away it is."""
        climb = []
        while node.parent and not self.on_line(node):
            climb.append(node)
            node = node.parent
        while self.head is not node:
            self.fingerprints[self.line.pop().fingerprint] -= 1
        for below in reversed(climb):
            self.head.left_by = below.move
            self.line.append(below)
            self.fingerprints[below.fingerprint] += 1

    def drop(self, node: Node) -> None:
        if node.parent is None:
            raise ValueError(_("The set-up cannot be deleted."))
        siblings = node.parent.children
        siblings.remove(node)
        if self.on_line(node):
            self.go_to(node.parent.leaf())
        for gone in node.subtree():
            del self.nodes[gone.id]
            self.journal.append(gone)

    def copy(self) -> "Tree":
        tree = Tree(self.root.twin(None))
        twins = {0: tree.root}
        for node in self.nodes.values():
            if node.parent:
                twins[node.id] = tree.add(node.twin(twins[node.parent.id]))
        tree.go_to(twins[self.head.id])
        return tree
