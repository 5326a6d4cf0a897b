"""What a game says of itself can be translated, and a program gets it in plain English."""

import re
from html import unescape

import pytest

from tabletop_widgets import Geronimo, IllegalMove, Olenon, load, simulate
from tabletop_widgets.analysis.coach import search
from tabletop_widgets.engine.annotations import moments, transcript
from tabletop_widgets.engine.rulebook import Rule
from tabletop_widgets.game import record_of
from tabletop_widgets.text.messages import in_words, reason, speaking
from tests.support.games import HANDS, race
from tests.support.pseudo import english_in


def read(markup):
    """The text of some HTML, with what its pictures say aloud."""
    return unescape(" ".join([re.sub("<[^>]*>", " ", markup), *re.findall('alt="(.*?)"', markup)]))


def test_a_program_gets_plain_english(pseudo_language):
    game = Olenon.position(hands=HANDS)
    with speaking(pseudo_language):
        turns = [game.last_turn, game.play("5 5"), *game.turns]
        texts = [step.text for turn in turns for step in turn.steps] + [t.move for t in turns]
        texts += [game.why_not("?").text, *game.hint().reasons, game.transcript()]
    assert {type(text) for text in texts} == {str}
    assert all(map(english_in, texts[:3] + texts[-3:]))


def test_the_set_up_and_the_transcript_are_translated_after_loading(pseudo_language, tmp_path):
    game = Olenon.position(hands=HANDS, names=["Player 1", "Ωμ", "", None])
    game.note("…")
    game.save(tmp_path / "game.json")
    record = record_of(load(tmp_path / "game.json"))
    with speaking(pseudo_language):
        assert english_in(in_words(moments(record, record.tree.root, 1)[0][1].text)) == []
        assert english_in(in_words(transcript(record)), allowed=["turn"]) == []
        assert english_in(repr(game)) == []


def test_a_rule_is_translated_round_its_own_words(pseudo_language):
    with speaking(pseudo_language):
        for rule in (Rule("O1", "α", "β", "γ"), Rule("O1", "α", "β", "γ", reason="δ")):
            assert english_in(repr(rule) + read(rule._repr_html_())) == []


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: Olenon.position(hands=["3"], score=[1, 0]).after("3", "4"),
        lambda: race("red+3", lemmings={"red": 11}).after("red+3").hint(),
        lambda: Olenon().undo(),
        lambda: Olenon().note(3),
        lambda: Olenon(names=["α"]),
        lambda: Olenon(names=["α" * 50] * 4),
        lambda: Olenon().autoplay(["greedy"]),
        lambda: Olenon.example(lambda game: False, games=1),
        lambda: simulate(3),
        lambda: simulate(Olenon(), points=1),
    ],
)
def test_errors_are_translated(mistake, pseudo_language):
    with pytest.raises(ValueError, match=r"\w") as caught:
        mistake()
    with speaking(pseudo_language):
        assert english_in(in_words(reason(caught.value))) == []


def test_the_reason_of_an_illegal_move_is_its_refusal():
    with pytest.raises(IllegalMove) as caught:
        Olenon.position(hands=HANDS).play("?")
    assert reason(caught.value) is caught.value.refusal.text


def test_hints_and_simulations_are_translated(pseudo_language):
    game = Olenon.position(hands=["1 2", "5", "4", "6"])
    engine = record_of(game).engine
    engine.purpose, engine.greedy = lambda view, move: "", lambda view: ("1", "Ωμ.")
    hint, result = search.hint(engine, game.view()), simulate(Geronimo, 30)
    with speaking(pseudo_language):
        assert english_in(repr(hint) + read(hint._repr_html_())) == []
        plots = result._repr_html_().partition("<td>")[0]
        assert english_in(repr(result) + repr(result.length) + read(plots), ["random"]) == []
