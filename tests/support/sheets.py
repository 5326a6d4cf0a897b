"""A worksheet with one item of every kind."""

from tabletop_widgets import Geronimo, Olenon
from tabletop_widgets.lessons import Ask, Challenge, Question, Worksheet
from tabletop_widgets.teaching.results.gradebook import Gradebook
from tabletop_widgets.teaching.worksheets.worksheet import chapter_of

FIVES = Olenon.position(hands=["0 1 2 3 5 5 6"])
SIXES = Olenon.position(hands=["0 0 5", "1 2 3", "2 4 4", "3 3 5"], middle="6 6")

CHANCE = Ask(
    FIVES,
    "You lead 5 5. What is the chance that the next player can beat it?",
    answer=0.18,
    within=0.02,
    why="It takes two 6s.",
    why_not="Count the 6s that you cannot see.",
    title="Chance",
    seat=1,
)
ONE = Ask(
    SIXES,
    "What beats two 6s?",
    choices=["Two 0s", "A 5", "Nothing"],
    answer="Two 0s",
    why="That is a Reboot.",
    why_not={"A 5": "A 5 is lower."},
    title="Sixes",
    teaches="reboot",
)
SOME = Ask(
    Geronimo(seed=7),
    "Which lemmings race?",
    choices=["Red", "Blue", "White"],
    answer=["Red", "Blue"],
    title="Lemmings",
)
WORDS = Ask(SIXES, "Why might you pass here?", title="Passing")
LAST_CARD = Challenge(
    SIXES,
    "Leave yourself just one card.",
    lambda g: len(g.view(1).hand) == 1,
    title="One card",
    teaches="reboot",
)
NEXT = Question(SIXES, "next", "0 0", "pass", "4", "pass", title="Who leads?", teaches="reset")


def week_3():
    return Worksheet("Week 3", CHANCE, ONE, SOME, WORDS, LAST_CARD, NEXT, "olenon-update")


def do(gradebook, item, given):
    """One attempt: "hint", a move, or the answer to a question of one part."""
    trial = gradebook.start(item)
    if given == "hint":
        trial.hint()
    else:
        trial.submit({trial.parts[0].key: given} if trial.parts else given)


def working_on(sheet, path=None):
    gradebook = Gradebook(path)
    gradebook.work_on(chapter_of(sheet))
    return gradebook


def hand_in(folder, name, *deeds, sheet=None):
    gradebook = working_on(sheet) if sheet else Gradebook(None)
    gradebook.rename(name)
    for deed in deeds:
        do(gradebook, *deed)
    file, text = gradebook.download()
    (folder / file).write_text(text, encoding="utf-8")
    return folder / file
