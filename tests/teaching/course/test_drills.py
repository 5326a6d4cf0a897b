"""Every drill's key is what the engine plays, and takes its rule to get right."""

import re
from collections import Counter
from itertools import islice

import pytest

from examples.brink import Brink
from tabletop_widgets import Geronimo, IllegalMove, Olenon
from tabletop_widgets.engine.parts import Words
from tabletop_widgets.formats.results import Tally
from tabletop_widgets.game import engine_of, game_of
from tabletop_widgets.lessons import exercises
from tabletop_widgets.teaching.course.drills import chapter_drill, drill, question_on
from tabletop_widgets.teaching.course.syllabus import chapter_named
from tabletop_widgets.teaching.results.gradebook import Gradebook
from tests.support.learner import EXERCISES, answer
from tests.support.race_model import places_after

SEEDS = range(12)
every_rule = pytest.mark.parametrize(
    ("kind", "rule"),
    [(kind, rule) for kind in (Olenon, Geronimo) for rule in kind.rules],
    ids=lambda value: getattr(value, "id", ""),
)


class Asked:
    """A drill question, answered rightly."""

    def __init__(self, kind, rule, seed):
        self.question = question_on(kind, rule, seed)
        self.game, trial = self.question.game, self.question.start()
        assert trial.record.tree.root.children == []
        self.parts, self.key = trial.parts, {part.key: part.right for part in trial.parts}
        assert answer(trial, right=True) == "solved"
        self.after = game_of(trial.record)
        self.moves = [turn.move for turn in self.after.turns]
        self.fired = {rule for turn in self.after.turns for rule in turn.rules}
        self.numbers = [int(n) for n in re.findall(r"\d+", self.question.goal)]


def swapped_identity(asked):
    return asked.game.view("all").identities[asked.numbers[1] - 1]


def champion(asked):
    view = asked.game.view("all")
    holder = view.identities.index(asked.moves[0][:-2])
    return holder + 1 if view.score[holder] else "nobody"


def true_talk(asked):
    hand = Counter(asked.game.view("all").hands[asked.numbers[0] - 1])
    claims = [choice.key for choice in asked.parts[0].choices if " says " in choice.key]
    (true,) = (c for c in claims if Counter(map(int, c.split()[3:])) <= hand)
    return true


# For the questions in their own words, the answer as the rulebooks give it.
FACTS = {
    "deal": lambda a: [6, 5, 5, 4, 4, 4, 4][a.numbers[0]] if a.numbers else 4,
    "teams": lambda a: {1: 3, 2: 4, 3: 1, 4: 2}[a.numbers[0]],
    "hard-pass": lambda a: len(a.game.view().middle) - 1,
    **dict.fromkeys(["going-out", "O11"], lambda a: (a.game.to_move - 1) % 2),
    **dict.fromkeys(["table-talk", "O13"], true_talk),
    **dict.fromkeys(["O12", "G15", "G14"], lambda a: 2),
    "O14": lambda a: "on" if a.after.to_move and a.after.view().round == 1 else "",
    "set-up": lambda a: {2: 20, 3: 13, 4: 10}[a.numbers[-1]],
    "identity": lambda a: a.game.view("all").identities[a.numbers[0] - 1],
    "reveal": lambda a: a.after.view().lemmings[a.moves[0][:-2]],
    "brain-change": swapped_identity,
    "grass-replacement": lambda a: "hand",
    "turbo-champion": champion,
    **dict.fromkeys(["zombie-set-up", "Z1"], lambda a: a.numbers[0] % 5 + 1),
    "Z3": lambda a: 0,
}


def check_legality(asked, rule):
    game = asked.game
    assert asked.key == {m: "yes" if m in game.legal_moves() else "no" for m in asked.key}
    assert set(asked.key.values()) == {"yes", "no"}
    cited = {refusal.rule.id for move in asked.key if (refusal := game.why_not(move))}
    legal = (move for move, key in asked.key.items() if key == "yes")
    assert rule.id in cited.union(*(game.after(move).last_turn.rules for move in legal))


def check_next(asked, rule):
    assert asked.key["next"] == str(asked.after.to_move)
    mover = asked.after.turns[-1].player
    left = mover % 4 + 1
    # Most of these rules take the turn from the left neighbour, and the rest leave it there.
    assert (asked.after.to_move == left) == (rule.id in ("turn", "O4", "O5"))
    if rule.id == "O5":
        assert asked.game.view().passed[left - 1] is not None
    if rule.id == "O8":
        assert asked.after.to_move != asked.game.view().last_played


def check_winners(asked, rule):
    winners = [int(player) for player, key in asked.key.items() if key == "yes"]
    assert winners == asked.after.winners
    assert not asked.after.to_move
    assert winners != [asked.game.to_move] or rule.id == "zombie-win"
    assert len(winners) == {"winning": 2, "Z8": 2, "jump": 1, "zombie-win": 1}.get(rule.id, 0)


def check_lemmings(asked, rule):
    key = {colour: int(place) for colour, place in asked.key.items()}
    position, (card,) = asked.game.to_dict(), asked.moves
    for places in (asked.after.view().lemmings, places_after(position, card)):
        assert key.items() <= places.items()
    assert not key.items() <= places_after(position, card, without=rule.id).items()
    assert not asked.after.view().pending


@every_rule
def test_a_key_is_true_and_hinges_on_its_rule(kind, rule):
    for seed in SEEDS:
        asked = Asked(kind, rule, seed)
        assert asked.question.teaches == (rule.id,)
        if "answer" in asked.key:
            assert asked.key["answer"] == str(FACTS[rule.id](asked))
        elif not asked.moves:
            check_legality(asked, rule)
        elif "next" in asked.key:
            check_next(asked, rule)
        elif "1" in asked.key:
            check_winners(asked, rule)
        else:
            check_lemmings(asked, rule)
        # Hopping over a lemming gets no step of its own.
        assert rule.id in asked.fired or not asked.moves or rule.id == "G4"


@pytest.mark.parametrize("name", ["olenon", "geronimo", "zombies"])
def test_a_chapters_drill_keeps_to_what_it_has_taught(name):
    taught = {rule for exercise in exercises(name) for rule in exercise.teaches}
    gradebook = Gradebook(None)
    for question in islice(chapter_drill(chapter_named(name), gradebook), 60):
        assert set(question.teaches) <= taught
        assert (len(question.game.view().hands) == 5) == (name == "zombies")
        answer(gradebook.start(question), right=True)


def test_zombies_join_the_general_drill_once_their_chapter_is_begun():
    gradebook = Gradebook(None)

    def players():
        return {len(q.game.view().hands) for q in islice(drill(Geronimo, gradebook), 40)}

    assert 5 not in players()
    gradebook.start(EXERCISES["zombies-infect"]).submit("white+2")
    assert 5 in players()


def test_a_game_from_the_kit_has_drills_too():
    for rule in Brink.rules:
        assert answer(question_on(Brink, rule, seed=1).start(), right=True) == "solved"
    assert next(drill(Brink, Gradebook(None))).title.startswith("Drill: ")


def counted_against(kind, rule, wrong=1, right=0):
    gradebook = Gradebook(None)
    gradebook.read().rules[engine_of(kind).name, rule.id] = Tally(right=right, wrong=wrong)
    return gradebook


@every_rule
def test_a_miss_on_any_rule_is_the_next_thing_drilled_in_each_chapter_of_its_game(kind, rule):
    gradebook = counted_against(kind, rule)
    names = ["olenon"] if kind is Olenon else ["geronimo", "zombies"]
    drills = [chapter_drill(chapter_named(name), gradebook) for name in names]
    for questions in (*drills, drill(kind, gradebook)):
        assert next(questions).teaches == (rule.id,)


def test_a_refusal_by_a_rule_that_no_exercise_teaches_is_drilled():
    gradebook = Gradebook(None)
    with pytest.raises(IllegalMove):
        gradebook.start(EXERCISES["olenon-reboot"]).submit("0")
    assert next(chapter_drill(chapter_named("olenon"), gradebook)).teaches == ("O10",)


def test_a_miss_that_earlier_right_answers_outweigh_still_comes_up():
    gradebook = counted_against(Olenon, Olenon.rules["O10"], right=5)
    asked = islice(chapter_drill(chapter_named("olenon"), gradebook), 100)
    assert any(question.teaches == ("O10",) for question in asked)


def test_a_kit_games_rule_that_only_ever_refuses_is_drilled(monkeypatch):
    engine = engine_of(Brink)
    monkeypatch.delitem(engine.narration.kinds, "turn")
    assert answer(question_on(Brink, Brink.rules["turn"], seed=1).start(), True) == "solved"
    monkeypatch.setattr(Words, "near_misses", lambda self, view: [*"123456789"])
    assert "no" in question_on(Brink, Brink.rules["turn"], seed=1).answer.values()
