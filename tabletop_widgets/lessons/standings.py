"""A learner's results, laid out by chapter and stage for the screen."""

from ..formats.results import GRADES, Standing
from ..session import wire
from ..text.messages import _
from .gradebook import Gradebook
from .syllabus import chapters


def _row(title: str, standing: Standing) -> wire.Standing:
    mark = "✓" if standing.solved else "○" if standing.grade == "new" else "…"
    return {"title": title, "mark": mark, "word": GRADES[standing.grade], "stars": standing.stars}


def _chapter(id: str, title: str, blurb: str, stages: list[wire.Stage], game: bool) -> wire.Chapter:
    rows = [row for stage in stages for row in stage["rows"]]
    solved = sum(row["stars"] > 0 for row in rows)
    summary = _("{solved} of {count} solved", solved=solved, count=len(rows))
    return {
        "id": id,
        "title": title,
        "blurb": blurb,
        "summary": summary,
        "stages": stages,
        "game": game,
    }


def results_panel(gradebook: Gradebook) -> wire.Results:
    kept = gradebook.read()
    done, listed = dict(kept.exercises), []
    for chapter in chapters():
        stages: list[wire.Stage] = [
            {
                "id": stage.id,
                "title": stage.title,
                "rows": [_row(e.title, done.pop(e.id, Standing(""))) for e in stage.exercises],
            }
            for stage in chapter.stages()
        ]
        game = chapter.first_game is not None
        listed.append(_chapter(chapter.id, chapter.title, chapter.blurb, stages, game))
    if others := [_row(standing.title, standing) for standing in done.values()]:
        listed.append(
            _chapter("", _("Other"), "", [{"id": "", "title": "", "rows": others}], False)
        )
    return {"name": kept.name, "chapters": listed}
