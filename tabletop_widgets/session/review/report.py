"""A review in words: for the table, and for a program or a notebook."""

import sys
from base64 import b64encode
from collections.abc import Sequence

from tabletop_widgets.analysis.coach.review import Judged, RoundReview, rounds_of
from tabletop_widgets.drawing.chances import chances_chart
from tabletop_widgets.engine.parts import Words
from tabletop_widgets.engine.record import Record
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import _, in_words, ngettext, pgettext
from tabletop_widgets.text.words import full_stop, joined, sentences

MARK_NAMES = {"inaccuracy": _("Inaccuracy"), "mistake": _("Mistake"), "blunder": _("Blunder")}


def chart(review: RoundReview) -> str:
    marks = {n: (review.moves[n].mark, *wins) for n, wins in review.wins.items()}
    return chances_chart(review.percents, marks)


def figures(review: RoundReview, n: int) -> str:
    judged, wins, name = review.moves[n], review.wins[n], Words.of(review.engine).move_name
    return _(
        "Chance to win: {fewer}% with {move}, {most}% with {best}.",
        best=name(judged.best, review.names),
        most=wins.best,
        move=name(judged.move, review.names),
        fewer=wins.made,
    )


def verdict(review: RoundReview, n: int) -> str:
    judged, wins = review.moves[n], review.wins[n]
    best = Words.of(review.engine).move_name(judged.best, review.names)
    said: str = _("{mark}: {best} would have been better.", mark=MARK_NAMES[judged.mark], best=best)
    if best.lower() in judged.why.lower():  # The reason follows, and names the move itself.
        said = full_stop(MARK_NAMES[judged.mark])
    if review.percents[n] == wins.made:
        return said
    # A gamble ended the round, and the chart ends on its result.
    fell = _("This time you were lucky.") if review.percents[n] else _("This time your move lost.")
    return sentences(said, fell)


def tally(review: RoundReview) -> str:
    if not review.marked:
        return _("No move was clearly a mistake.")
    return ngettext(
        "One move could have been clearly better.",
        "{n} moves could have been clearly better.",
        len(review.marked),
    )


class Review:
    """What `game.review()` gives. `moves` holds every move of the seat, in order."""

    def __init__(self, rounds: Sequence[RoundReview]) -> None:
        self._rounds = rounds
        self.moves: list[Judged] = [
            judged._replace(why=str(judged.why))
            for review in rounds
            for judged in review.moves.values()
        ]

    def _marks(self, review: RoundReview) -> list[str]:
        return [
            _(
                "Turn {number}. {verdict}",
                number=review.moves[n].turn,
                verdict=sentences(verdict(review, n), review.moves[n].why, figures(review, n)),
            )
            for n in review.marked
        ]

    def _summary(self, review: RoundReview) -> str:
        start, end = review.percents[0], review.percents[-1]
        went = _("Your chance to win went from {start}% to {end}%.", start=start, end=end)
        return sentences(tally(review), went)

    def __repr__(self) -> str:
        told = [joined("\n  ", [self._summary(r), *self._marks(r)]) for r in self._rounds]
        return in_words(joined("\n", told) or _("No move has been played yet."))

    def _repr_html_(self) -> str:
        alt, parts = html(_("The chance to win, move by move")), []
        for review in self._rounds:
            picture = b64encode(chart(review).encode()).decode()
            marks = "".join(f"<li>{html(mark)}</li>" for mark in self._marks(review))
            parts.append(
                f'<img src="data:image/svg+xml;base64,{picture}" alt="{alt}"'
                ' style="width:min(100%,560px);height:110px">'
                f"<p>{html(self._summary(review))}</p><ul>{marks}</ul>"
            )
        return "".join(parts) or f"<p>{html(repr(self))}</p>"


def review_game(record: Record, player: int) -> Review:
    from tqdm.auto import tqdm

    if sys.platform == "emscripten":
        tqdm.monitor_interval = 0  # Its monitor is a thread.
    with record.lock:
        rounds = [RoundReview(record, nodes, player) for nodes in rounds_of(record)]
    unit = in_words(pgettext("what a review's progress bar counts", "piece"))
    with tqdm(total=sum(r.pieces for r in rounds), unit=unit, delay=2, leave=False) as bar:
        for review in rounds:
            for _piece in review.work():
                bar.update()
    return Review(rounds)
