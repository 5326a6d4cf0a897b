"""Going over a finished round. Back leaves the review."""

from tabletop_widgets.analysis.coach.review import RoundReview, is_finished, rounds_of
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.reading import one_of, whole

from ..command import OnMove, Stale
from ..connection import Connection
from ..review.screen import ReviewPage, ReviewScreen
from ..seated_game import SeatedGame, seated
from ..session import Cue

_PAGES: tuple[ReviewPage, ...] = ("round", "better", "try")


def _screen_for(
    seated_game: SeatedGame, nodes: list[Node], player: int, people: list[int]
) -> ReviewScreen:
    """A review is kept with its game, so that a second look costs nothing."""
    key = nodes[-1], player
    if key not in seated_game.reviews or seated_game.reviews[key].failed:
        review = RoundReview(seated_game.record, nodes, player)
        seated_game.reviews[key] = ReviewScreen(seated_game.record, review, ())
    screen = seated_game.reviews[key]
    screen.others = sorted((p for p in people if p != player), key=lambda p: p < player)
    return screen


def _showing(screen: ReviewScreen, page: ReviewPage, at: int) -> SeatedGame:
    seated_game = seated(screen.turn_to(page, at), screen.review.player)
    seated_game.review_screen = screen
    return seated_game


class StartReview(OnMove, name="review"):
    """The round that a move belongs to or, if that is still going on, the one before."""

    slow = True

    def run(self, viewer: Connection) -> None:
        node, session, seat = self.at(viewer), viewer.session, viewer.seat
        seated_game, record = session.seated_game, session.record
        if seat == "spectator" and not seated_game.hot_seat:
            raise ValueError(_("A review shows a player's cards. Choose a seat first."))
        rounds = [nodes for nodes in rounds_of(record) if is_finished(record.engine, nodes)]
        if not rounds:
            raise ValueError(_("There is nothing to review yet. Play to the end first."))
        nodes = next((nodes for nodes in rounds if nodes[-1].depth >= node.depth), rounds[-1])
        seats = range(1, record.engine.players + 1)
        people = [p for p in seats if not seated_game.bots[p - 1]] or [*seats]
        if isinstance(seat, int) and not seated_game.hot_seat:
            people = [seat]
        player = seat if isinstance(seat, int) else people[0]
        session.detour_to(_showing(_screen_for(seated_game, nodes, player, people), "round", 0))
        viewer.cue(Cue(0))


class _InReview(OnMove):
    def screen(self, viewer: Connection) -> ReviewScreen:
        self.at(viewer)
        if viewer.session.seated_game.review_screen is None:
            raise Stale
        return viewer.session.seated_game.review_screen


class Think(_InReview, name="think"):
    """The page asks for one piece at a time, so anything else that it asks is answered between."""

    searches = True

    def run(self, viewer: Connection) -> None:
        screen = self.screen(viewer)
        was_ready = screen.ready
        screen.think()
        if screen.ready and not was_ready:
            screen.afterword = viewer.session.guide.reviewed(screen.review)


class TurnTo(_InReview, name="study"):
    """To a page and its move, as in "better:12", or to another "player:2"."""

    searches = True
    place: str

    def run(self, viewer: Connection) -> None:
        screen, session = self.screen(viewer), viewer.session
        kind, _colon, digits = self.place.partition(":")
        at = whole(digits, "place", 0, max(len(screen.review.nodes) - 1, *screen.others, 0))
        if kind == "player":
            player, people = one_of(digits, "player", screen.others), [screen.review.player]
            nodes = [*screen.review.nodes]
            screen = _screen_for(
                session.earlier[-1], nodes, player, sorted([*people, *screen.others])
            )
            kind, at = "round", 0
        page = one_of(kind, "place", _PAGES)
        session.switch_to(_showing(screen, page, at))
        line = session.record.tree.line
        step = line[min(at, len(line) - 1)].last_step if page == "round" else 0
        viewer.cue(Cue(step, line[-1].last_step * (page == "better")))
