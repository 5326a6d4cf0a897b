"""What a learner might do with an exercise."""

from tabletop_widgets.lessons import Challenge
from tabletop_widgets.teaching.course.syllabus import chapter_named

# The package's own. Whether the course has Brink's too depends on what has been imported.
RULE_CHAPTERS = [*map(chapter_named, ("olenon", "geronimo", "zombies"))]
CHAPTERS = [*RULE_CHAPTERS, chapter_named("strategy")]
EXERCISES = {exercise.id: exercise for chapter in RULE_CHAPTERS for exercise in chapter.exercises()}


def wrong_lines(challenge, line=()):
    attempt = challenge.attempt(*line)
    if attempt.verdict == "failed":
        yield line
    elif not attempt.verdict:
        for move in attempt.game.legal_moves():
            yield from wrong_lines(challenge, (*line, move))


def failing_line(challenge):
    return next(wrong_lines(challenge), None)


def answer(trial, right):
    wrong = {p.key: next(c.key for c in p.choices if c.key != p.right) for p in trial.parts}
    return trial.submit({p.key: p.right for p in trial.parts} if right else wrong)


def all_told(puzzle):
    """Every word of a puzzle of the strategy chapter."""
    trial = puzzle.start()
    yield from (puzzle.title, puzzle.goal, puzzle.background, trial.hint())
    trial.show_solution()
    yield trial.explain()
    yield from (puzzle.attempt(move).message for move in puzzle.game.legal_moves())


def all_that_is_said(exercise):
    yield from (exercise.title, exercise.goal, exercise.lesson)
    if isinstance(exercise, Challenge):
        for line in (exercise.solution(), *wrong_lines(exercise)):
            trial = exercise.start()
            yield trial.hint()
            for move in line:
                trial.submit(move)
                yield trial.explain()
        trial.show_solution()
        yield trial.explain()
        return
    for right in (True, False):
        trial = exercise.start()
        answer(trial, right)
        yield from (trial.explain(), *(part.why for part in trial.parts))
    for part in trial.parts:
        yield from (part.label, *(choice.label for choice in part.choices))


def solve(trial):
    if trial.parts:
        answer(trial, right=True)
    else:
        for move in trial.exercise.solution():
            trial.submit(move)
