"""A review in words: for the table, and for a program or a notebook."""

import sys
from base64 import b64encode
from collections.abc import Sequence

from ..analysis.review import Judged, RoundReview, rounds_of
from ..drawing.chances import chances_chart
from ..engine.powers import MoveNames
from ..engine.record import Record
from ..text.markup import html
from ..text.messages import _, in_words, ngettext, pgettext
from ..text.words import joined, sentences

MARK_NAMES = {"inaccuracy": _("Inaccuracy"), "mistake": _("Mistake"), "blunder": _("Blunder")}


def chart(review: RoundReview) -> str:
    marks = {n: (review.moves[n].mark, review.moves[n].loss.value) for n in review.marked}
    return chances_chart(review.chances, marks)


def verdict(review: RoundReview, n: int) -> str:
    judged = review.moves[n]
    return _(
        "{mark}: {move} lowered your chance by about {points}%.",
        mark=MARK_NAMES[judged.mark],
        move=MoveNames.of(review.engine).name(judged.move, review.names),
        points=round(100 * judged.loss.value),
    )


def tally(review: RoundReview) -> str:
    if not review.marked:
        return _("No move was clearly a mistake.")
    return ngettext(
        "One move could have been clearly better.",
        "{n} moves could have been clearly better.",
        len(review.marked),
    )


def luck_and_skill(review: RoundReview) -> list[str]:
    """Three sentences whose figures add up: the start, the skill and the luck."""
    start, end = (round(100 * review.chances[n]) for n in (0, -1))
    skill = round(100 * review.skill)
    luck = end - start - skill
    by_skill = _("Skill: no clear gap between you and a simple bot.")
    if skill > 0:
        by_skill = _("Skill: you gained about {points}% over a simple bot.", points=skill)
    elif skill < 0:
        by_skill = _("Skill: you gave away about {points}% that a simple bot keeps.", points=-skill)
    return [
        _("Your chance to win went from {start}% to {end}%.", start=start, end=end),
        by_skill,
        _("Luck and the other players gave you about {points}%.", points=luck)
        if luck >= 0
        else _("Luck and the other players took about {points}%.", points=-luck),
    ]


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
                verdict=sentences(verdict(review, n), review.moves[n].why),
            )
            for n in review.marked
        ]

    def _summary(self, review: RoundReview) -> str:
        return sentences(*luck_and_skill(review), tally(review))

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
