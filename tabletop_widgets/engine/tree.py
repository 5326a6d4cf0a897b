"""The move tree: every line that was tried, and the one in play."""

from collections.abc import Callable, Container, Hashable, Iterator
from typing import Any, NamedTuple

from tabletop_widgets import limits
from tabletop_widgets.text.messages import _

from .notes import NO_NOTE, Note
from .trace import Event


class Account(NamedTuple):
    """What a move did, which a program that only plays never needs."""

    player: int | None
    turn: int
    events: list[Event]
    first_step: int
    fingerprint: Hashable


Accountant = Callable[["Node"], Account]


class Node:
    """A move and the state after it. The root holds the set-up."""

    __slots__ = (
        "accountant",
        "children",
        "depth",
        "id",
        "known",
        "left_before",
        "left_by",
        "move",
        "note",
        "parent",
        "state",
    )

    def __init__(
        self, number: int, parent: "Node | None", move: str, state: Any, accountant: Accountant
    ) -> None:
        self.id = number
        self.parent = parent
        self.move = move
        self.state = state
        self.accountant = accountant
        self.known: Account | None = None
        self.note: Note = NO_NOTE
        self.left_by = ""  # The move by which the line last went on from here.
        self.left_before: tuple[str, ...] = ()  # Those before it, the latest first.
        self.children: list[Node] = []
        self.depth: int = parent.depth + 1 if parent else 0

    def account(self) -> Account:
        """Worked out when first wanted, from the earliest move that still lacks one."""
        if self.known is None:
            earlier = []
            node = self.parent
            while node and node.known is None:
                earlier.append(node)
                node = node.parent
            for node in reversed(earlier):
                node.account()
            self.known = self.accountant(self)
        return self.known

    @property
    def player(self) -> int | None:
        return self.account().player

    @property
    def turn(self) -> int:
        return self.account().turn

    @property
    def events(self) -> list[Event]:
        return self.account().events

    @property
    def first_step(self) -> int:
        return self.account().first_step

    @property
    def last_step(self) -> int:
        account = self.account()
        return account.first_step + len(account.events) - 1

    def child(self, move: str) -> "Node | None":
        return next((child for child in self.children if child.move == move), None)

    def onward(self) -> "Node | None":
        """The child last played, of those that have not been deleted."""
        for move in (self.left_by, *self.left_before):
            if child := self.child(move):
                return child
        return self.children[-1] if self.children else None

    def leave_by(self, move: str) -> None:
        if self.left_by not in ("", move):
            self.left_before = tuple(dict.fromkeys((self.left_by, *self.left_before)))
        self.left_by = move

    def leaf(self) -> "Node":
        """The end of the line last played from here."""
        node = self
        while below := node.onward():
            node = below
        return node

    def subtree(self) -> Iterator["Node"]:
        # A stack, since a long game would pass the recursion limit.
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            stack.extend(reversed(node.children))


class Tree:
    """Wherever an interrupt stops a move, the move is in the tree wholly or not at all."""

    def __init__(self, state: Any, accountant: Accountant) -> None:
        root = Node(0, None, "", state, accountant)
        self.nodes = {0: root}
        self.line = [root]
        # Every node added, noted or dropped, in order: a table sends only what is new to it.
        self.journal = [root]
        self._last_id = 0

    @property
    def root(self) -> Node:
        return self.line[0]

    @property
    def head(self) -> Node:
        return self.line[-1]

    def add(self, parent: Node, move: str, state: Any) -> Node:
        nodes, journal = self.nodes, self.journal
        if len(nodes) > limits.MOVES:
            raise ValueError(
                _(
                    "A game holds at most {most:,} moves. Delete a branch, or go on from {code}.",
                    most=limits.MOVES,
                    code="position(**game.to_dict())",
                )
            )
        self._last_id = number = self._last_id + 1
        node = Node(number, parent, move, state, parent.accountant)
        try:
            nodes[number] = node
            parent.children.append(node)
            journal.append(node)
        except BaseException:
            nodes.pop(number, None)
            for entries in (parent.children, journal):
                if node in entries:
                    entries.remove(node)
            raise
        return node

    def extend(self, move: str, state: Any) -> None:
        """Add the head's first child and go to it."""
        head = self.line[-1]
        node = self.add(head, move, state)
        head.left_by = move
        self.line.append(node)

    def on_line(self, node: Node) -> bool:
        return node.depth < len(self.line) and self.line[node.depth] is node

    def go_to(self, node: Node) -> None:
        """Make the line end at a node, in time that depends only on how far away it is."""
        climb = []
        while node.parent and not self.on_line(node):
            climb.append(node)
            node = node.parent
        del self.line[node.depth + 1 :]
        for below in reversed(climb):
            self.head.leave_by(below.move)
            self.line.append(below)

    def drop(self, node: Node) -> None:
        parent = node.parent
        if parent is None:
            raise ValueError(_("The set-up cannot be deleted."))
        parent.children.remove(node)
        onward = parent.onward()
        parent.left_by = onward.move if onward else ""
        if self.on_line(node):
            self.go_to(parent.leaf())
        for gone in node.subtree():
            del self.nodes[gone.id]
            self.journal.append(gone)

    def copy(self, accountant: Accountant, without: Container[int] = ()) -> "Tree":
        tree = Tree(self.root.state, accountant)
        twins: dict[int, Node] = {}
        for node in (node for node in self.nodes.values() if node.id not in without):
            parent = node.parent
            twin = tree.add(twins[parent.id], node.move, node.state) if parent else tree.root
            twin.known, twin.note = node.known, node.note
            twin.left_by, twin.left_before = node.left_by, node.left_before
            twins[node.id] = twin
        tree.go_to(next(twins[node.id] for node in reversed(self.line) if node.id in twins))
        return tree
