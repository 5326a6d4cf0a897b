"""Which moves at a table are known to be this learner's, so that only those become puzzles."""

from tabletop_widgets.analysis.coach.review import RoundReview
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.session.seated_game import SeatedGame
from tabletop_widgets.text.messages import ngettext
from tabletop_widgets.text.words import spelled

from ..results.gradebook import Gradebook
from .mistakes import mistakes_in


class OwnMoves:
    """A game with several people at the table is nobody's own."""

    def __init__(self, gradebook: Gradebook) -> None:
        self._gradebook = gradebook
        self._moved_at: set[Node] = set()

    def played(self, seated_game: SeatedGame, at: Node) -> None:
        people = [player for player, bot in enumerate(seated_game.bots, 1) if not bot]
        if people == [at.state.to_move]:
            self._moved_at.add(at)

    def continued(self, seated_game: SeatedGame) -> None:
        """A kept game bears no name, so it is theirs only if nobody else has worked here."""
        if not self._gradebook.others.all():
            for node in seated_game.record.tree.line:
                self.played(seated_game, node)

    def forget(self) -> None:
        self._moved_at.clear()

    def keep_mistakes(self, review: RoundReview) -> str:
        """Says what will come back, if anything will."""
        own = [n for n in review.marked if review.nodes[n - 1] in self._moved_at]
        count = self._gradebook.keep_mistakes(mistakes_in(review, own))
        said = ngettext(
            "Tomorrow, Practise will have a puzzle from this game.",
            "Tomorrow, Practise will have {count} puzzles from this game.",
            count,
            count=spelled(count),
        )
        return said if count else ""
