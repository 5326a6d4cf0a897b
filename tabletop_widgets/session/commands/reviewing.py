"""Going over a finished round. Back leaves the review."""

from tabletop_widgets.analysis.coach.review import RoundReview, is_finished, rounds_of
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.reading import one_of, whole

from ..command import OnMove, Stale
from ..connection import Connection
from ..review_screen import Page, Study
from ..seated_game import Sitting, seated
from ..session import Cue

_PAGES: tuple[Page, ...] = ("round", "better", "try")


def _study(sitting: Sitting, nodes: list[Node], player: int, people: list[int]) -> Study:
    """A review is kept with its game, so that a second look costs nothing."""
    key = nodes[-1], player
    if key not in sitting.studies or sitting.studies[key].failed:
        review = RoundReview(sitting.record, nodes, player)
        sitting.studies[key] = Study(sitting.record, review, ())
    study = sitting.studies[key]
    study.others = sorted((p for p in people if p != player), key=lambda p: p < player)
    return study


def _showing(study: Study, page: Page, at: int) -> Sitting:
    sitting = seated(study.turn_to(page, at), study.review.player)
    sitting.study = study
    return sitting


class Review(OnMove, name="review"):
    """The round that a move belongs to or, if that is still going on, the one before."""

    slow = True

    def run(self, viewer: Connection) -> None:
        node, session, seat = self.at(viewer), viewer.session, viewer.seat
        sitting, record = session.sitting, session.record
        if seat == "spectator" and not sitting.hot_seat:
            raise ValueError(_("A review shows a player's cards. Choose a seat first."))
        rounds = [nodes for nodes in rounds_of(record) if is_finished(record.engine, nodes)]
        if not rounds:
            raise ValueError(_("There is nothing to review yet. Play to the end first."))
        nodes = next((nodes for nodes in rounds if nodes[-1].depth >= node.depth), rounds[-1])
        seats = range(1, record.engine.players + 1)
        people = [p for p in seats if not sitting.bots[p - 1]] or [*seats]
        if isinstance(seat, int) and not sitting.hot_seat:
            people = [seat]
        player = seat if isinstance(seat, int) else people[0]
        session.visit(_showing(_study(sitting, nodes, player, people), "round", 0))
        viewer.cue(Cue(0))


class _Studying(OnMove):
    def study(self, viewer: Connection) -> Study:
        self.at(viewer)
        if viewer.session.sitting.study is None:
            raise Stale
        return viewer.session.sitting.study


class Think(_Studying, name="think"):
    """The page asks for one piece at a time, so anything else that it asks is answered between."""

    searches = True

    def run(self, viewer: Connection) -> None:
        self.study(viewer).think()


class TurnTo(_Studying, name="study"):
    """To a page and its move, as in "better:12", or to another "player:2"."""

    searches = True
    place: str

    def run(self, viewer: Connection) -> None:
        study, session = self.study(viewer), viewer.session
        kind, _colon, digits = self.place.partition(":")
        at = whole(digits, "place", 0, max(len(study.review.nodes) - 1, *study.others, 0))
        if kind == "player":
            player, people = one_of(digits, "player", study.others), [study.review.player]
            nodes = [*study.review.nodes]
            study = _study(session.earlier[-1], nodes, player, sorted([*people, *study.others]))
            kind, at = "round", 0
        page = one_of(kind, "place", _PAGES)
        session.sit(_showing(study, page, at))
        line = session.record.tree.line
        step = line[min(at, len(line) - 1)].last_step if page == "round" else 0
        viewer.cue(Cue(step, line[-1].last_step * (page == "better")))
