"""The pieces that do not matter to an example, which are drawn faintly."""

from typing import Any, NamedTuple

from .scene import Scene
from .steps import Moment
from .tree import Node


class Faint(NamedTuple):
    """The keys of those pieces. They are faint only along the example's own `moves`."""

    keys: frozenset[str] = frozenset()
    moves: tuple[str, ...] = ()

    def _covers(self, node: Node) -> bool:
        while node.parent:
            if self.moves[node.depth - 1 : node.depth] != (node.move,):
                return False
            node = node.parent
        return True

    def over(self, scene: Scene, node: Node, moment: Moment[Any]) -> Scene:
        dealt_again = node.parent and not moment.number
        if not self.keys or dealt_again or not self._covers(node):
            return scene
        pieces = [
            piece._replace(art=f'<g opacity=".35">{piece.art}</g>')
            if piece.key in self.keys
            else piece
            for piece in scene.pieces
        ]
        return scene._replace(pieces=pieces)
