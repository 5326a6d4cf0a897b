"""What a learner might do with an exercise."""

from tabletop_widgets.lessons import exercises

EXERCISES = {exercise.id: exercise for exercise in exercises()}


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
    yield from (puzzle.title, puzzle.goal, trial.intro, trial.hint())
    trial.show_solution()
    yield trial.explain()
    yield from (puzzle.attempt(move).message for move in puzzle.game.legal_moves())
