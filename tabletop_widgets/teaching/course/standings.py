"""A learner's results, laid out by chapter and stage for the screen."""

from tabletop_widgets.formats.results import GRADES, Standing
from tabletop_widgets.session import wire
from tabletop_widgets.text.messages import _

from ..results.gradebook import Gradebook
from ..results.item_matching import SHEET
from .chapter import Chapter
from .syllabus import chapters


def _mark(standing: Standing) -> str:
    """A wrong answer ends a worksheet's question too, and must not look like a right one."""
    if standing.done:
        return "✗" if standing.grade == "tried" else "✓"
    return "○" if standing.grade == "new" else "…"


def _row(title: str, standing: Standing) -> wire.ExerciseRow:
    return {
        "title": title,
        "mark": _mark(standing),
        "word": GRADES[standing.grade],
        "stars": standing.stars,
        "done": standing.done,
    }


def _chapter(
    id: str, title: str, blurb: str, stages: list[wire.Stage], game: bool, played: bool = False
) -> wire.Chapter:
    rows = [row for stage in stages for row in stage["rows"]]
    done, count = sum(row["done"] for row in rows), len(rows)
    if id == SHEET:
        summary = _("{done} of {count} done", done=done, count=count)
    else:
        summary = _("{solved} of {count} solved", solved=done, count=count)
    return {
        "id": id,
        "title": title,
        "blurb": blurb,
        "summary": summary,
        "stages": stages,
        "game": game,
        "played": played,
    }


def results_panel(gradebook: Gradebook, sheet: Chapter | None = None) -> wire.Results:
    """The whole course and whatever else was tried, or a worksheet's own items."""
    kept = gradebook.read()
    done, listed = dict(kept.exercises), []
    for chapter in [sheet] if sheet else chapters():
        stages: list[wire.Stage] = [
            {
                "id": stage.id,
                "title": stage.title,
                "rows": [_row(e.title, done.pop(e.id, Standing(""))) for e in stage.exercises],
            }
            for stage in chapter.stages()
        ]
        game, played = chapter.first_game is not None, chapter.id in kept.first_games
        listed.append(_chapter(chapter.id, chapter.title, chapter.blurb, stages, game, played))
    if others := [_row(standing.title, standing) for standing in done.values() if not sheet]:
        listed.append(
            _chapter("", _("Other"), "", [{"id": "", "title": "", "rows": others}], False)
        )
    return {"name": kept.name, "chapters": listed}
