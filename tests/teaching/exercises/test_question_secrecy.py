"""Change all that a question's seat cannot see, and nothing that it says may change."""

from random import Random

import pytest

from tabletop_widgets import Olenon
from tabletop_widgets.game import game_of, record_of
from tabletop_widgets.lessons import Question
from tests.support.games import new_game, walk


def reshuffled(game, seat, rng):
    record = record_of(game)
    view = record.engine.view(record.state, seat)
    state = record.engine.sampler(view)(rng)
    # A guess at a race has no history, and so nothing that the seat remembers.
    return game_of(record.fork(state))


def all_that_is_said(question):
    """Before an answer, and after always choosing the first."""
    trial = question.start()
    said = [question.title, question.goal]
    said += [(p.label, p.picks, [(c.label, c.picks) for c in p.choices]) for p in trial.parts]
    trial.submit({part.key: part.choices[0].key for part in trial.parts})
    return said, trial.explain(), [part.why for part in trial.parts]


def views(game, moves, seat):
    record = record_of(game.after(*moves))
    return [record.engine.view(e.state, seat) for node in record.tree.line for e in node.events]


@pytest.mark.parametrize("variant", ["olenon", "geronimo-3", "geronimo-5"])
def test_reshuffling_the_unseen_changes_no_word(variant):
    rng, compared = Random(1), 0
    for game in walk(new_game(variant, 3)):
        if not (seat := game.to_move) or len(game.turns) > 14:
            break
        twins = [reshuffled(game, seat, rng) for _ in range(2)]
        move = rng.choice(game.legal_moves())
        asks = ["legal", "next", "winners", *["lemmings"] * (variant != "olenon")]
        # What a move turns up is no longer a secret once it has been played out.
        alike = views(twins[0], [move], seat) == views(twins[1], [move], seat)
        for ask in asks:
            moves = [move, "pass"] if ask == "legal" else [move]
            one, two = (all_that_is_said(Question(t, ask, *moves, seat=seat)) for t in twins)
            assert one[0] == two[0]
            assert one == two or (ask != "legal" and not alike)
            compared += alike
    assert compared > 9


def test_anothers_talk_is_asked_about_only_where_their_hand_is_open():
    game = Olenon.position(hands=["0 3", "4", "6 6", "5"])
    with pytest.raises(ValueError, match="depends on player 3's hand"):
        Question(game, "legal", "player 3 says 6 6", seat=1)
    question = Question(game, "legal", "player 3 says 6 6")
    assert question.goal == "Which of these moves are allowed now?"
