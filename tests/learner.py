"""What a learner might do with an exercise."""

from tabletop_widgets.lessons import exercises

EXERCISES = {exercise.id: exercise for exercise in exercises()}


def failing_line(challenge, line=()):
    attempt = challenge.attempt(*line)
    if attempt.verdict:
        return line if attempt.verdict == "failed" else None
    lines = (failing_line(challenge, (*line, move)) for move in attempt.game.legal_moves())
    return next(filter(None, lines), None)


def answer(trial, right):
    wrong = {p.key: next(c.key for c in p.choices if c.key != p.right) for p in trial.parts}
    return trial.submit({p.key: p.right for p in trial.parts} if right else wrong)
