"""Reading a gradebook, and a program that writes to one as a learner's kernel would."""

KERNEL = """
import sys
from tabletop_widgets import Olenon
from tabletop_widgets.lessons import Challenge
from tabletop_widgets.teaching.results.gradebook import Gradebook

gradebook, game = Gradebook(sys.argv[1]), Olenon.position(hands=["1 2"])
print(flush=True)
input()
for n in range(25):
    gradebook.start(Challenge(game, "Lead.", bool, id=f"{sys.argv[2]}{n}", teaches="O1")).submit(1)
"""


def grades(gradebook):
    return {id: standing.grade for id, standing in gradebook.read().exercises.items()}
