"""A review on the table: how far it has got, what is on show, and what to say beside it."""

from collections.abc import Sequence
from typing import Literal

from tabletop_widgets.analysis.coach import review_lines
from tabletop_widgets.analysis.coach.review import ABOUT_AS_GOOD, RoundReview
from tabletop_widgets.engine.parts import Words
from tabletop_widgets.engine.record import Record
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import sentences
from tabletop_widgets.text.you import or_you

from .. import wire
from .report import MARK_NAMES, chart, figures, tally, verdict

ReviewPage = Literal["round", "better", "try"]
_GUESSED = _("The hidden cards on this table are only guessed.")


def _button(label: str, to: str) -> wire.Choice:
    return {"key": to, "label": label}


class ReviewScreen:
    """It shows copies, so the game that it is about stays exactly as it was."""

    def __init__(self, game: Record, review: RoundReview, others: Sequence[int]) -> None:
        self.game, self.review = game, review
        self.others = others  # Who else may be reviewed from here, the next first.
        self.page: ReviewPage = "round"
        self.at = 0  # The move that the other pages are about.
        self.round = review_lines.as_played(review)
        self.done = 0
        self.failed = False
        self.afterword = ""  # What the table's guide adds to the summary.
        self._work = review.work()
        self._tried: tuple[bool, str] | None = None

    @property
    def ready(self) -> bool:
        return self.done == self.review.pieces

    @property
    def retrying(self) -> bool:
        return self.page == "try" and not self._tried

    def think(self) -> None:
        """One piece of the work, which cannot go on after an error or an interrupt."""
        if not (self.ready or self.failed):
            self.failed = True
            next(self._work)
            self.done, self.failed = self.done + 1, False

    def turn_to(self, page: ReviewPage, at: int) -> Record:
        if page != "round" and not (self.ready and at in self.review.marked):
            raise ValueError(_("The review has not marked that move."))
        show = {"better": review_lines.better_line, "try": review_lines.before}.get(page)
        record = show(self.review, at) if show else self.round
        self.page, self.at, self._tried = page, at, None
        return record

    def _named(self, move: str) -> str:
        return Words.of(self.review.engine).move_name(move, self.review.names)

    def judge(self, move: str) -> None:
        """Of a legal move, tried in place of the marked one."""
        judged, most = self.review.moves[self.at], self.review.wins[self.at].best
        wins = self.review.wins_of(self.at, move)
        good = move != judged.move and most - wins < ABOUT_AS_GOOD
        if move == judged.best:
            said = _("Yes! That is the best move.")
        elif move == judged.move:
            said = _("That is the move you made in the game. Look for another.")
        elif good:
            said = _("Yes! That is about as good as {best}.", best=self._named(judged.best))
        else:
            said = _(
                "Not that one: its chance to win is {wins}%, and you can do better.", wins=wins
            )
        self._tried = good, said

    # What the page is sent

    def _mark(self, n: int) -> wire.ReviewMark:
        judged = self.review.moves[n]
        return {
            "name": MARK_NAMES[judged.mark],
            "verdict": verdict(self.review, n),
            "figures": figures(self.review, n),
            "why": judged.why,
            "buttons": [
                _button(_("See the better move"), f"better:{n}"),
                _button(_("Try again"), f"try:{n}"),
            ],
        }

    def _round(self) -> wire.ReviewPanel:
        review, marked = self.review, self.review.marked
        if self.failed:
            return {"said": [_("The review was cut short. Press Done, then Review again.")]}
        if not self.ready:
            return {"progress": [self.done, review.pieces], "said": [_("Checking each move…")]}
        buttons = [_button(_("Try again"), f"try:{n}") for n in marked[:1]]
        for player in self.others[:1]:
            label = _("Review player {number}", number=player)
            buttons.append(_button(label, f"player:{player}"))
        return {
            "summary": [tally(review), *filter(None, [self.afterword])],
            "chart": chart(review),
            "percents": review.percents,
            "marks": {str(n): self._mark(n) for n in marked},
            "buttons": buttons,
        }

    def _onward(self) -> list[wire.Choice]:
        later = [n for n in self.review.marked if n > self.at]
        return [_button(_("Try the next one"), f"try:{n}") for n in later[:1]]

    def _better(self) -> wire.ReviewPanel:
        best = self._named(self.review.moves[self.at].best)
        return {
            "said": [_("One way it could go after {best}.", best=best), _GUESSED],
            "buttons": [_button(_("Back to the review"), f"round:{self.at}"), *self._onward()],
        }

    def _try(self) -> wire.ReviewPanel:
        n, marked = self.at, self.review.marked
        answer, back = _button(_("Show me"), f"better:{n}"), _button(_("Back"), "round:0")
        if self._tried is None:
            task = _(
                "Position {number} of {count}: find a better move than {move}.",
                number=marked.index(n) + 1,
                count=len(marked),
                move=self._named(self.review.moves[n].move),
            )
            return {"said": [task], "buttons": [answer, back]}
        good, said = self._tried
        finish = _button(_("Back to the review"), "round:0")
        return {
            "said": [said, sentences(_("Only this one move is judged."), _GUESSED)],
            "good": good,
            "buttons": [*self._onward(), finish]
            if good
            else [_button(_("Try again"), f"try:{n}"), answer, back],
        }

    def panel(self) -> wire.ReviewPanel:
        told = {"round": self._round, "better": self._better, "try": self._try}[self.page]()
        title = _("Review: {name}", name=self.review.names[self.review.player - 1])
        # People who share a table need the name, to know whose turn it is.
        said = title if self.others else or_you(title, name=_("Your review"))
        return {"page": self.page, "title": said, **told}
