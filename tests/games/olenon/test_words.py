"""All that Olenon says can be put into another language."""

from base64 import b64decode
from xml.etree import ElementTree

import pytest

from tabletop_widgets import Olenon
from tabletop_widgets.drawing.picture import scene_image, svg
from tabletop_widgets.drawing.shapes import width_of
from tabletop_widgets.engine.annotations import moments
from tabletop_widgets.engine.parts import Board, Editing, Words
from tabletop_widgets.engine.problems import ImpossiblePosition
from tabletop_widgets.engine.scene import Scene
from tabletop_widgets.game import engine_of, record_of
from tabletop_widgets.text.messages import in_words, reason, speaking
from tests.support.games import HANDS, OLENON_READINGS, cases, walk
from tests.support.pseudo import english_in

ENGINE = engine_of(Olenon)()
NAMES = record_of(Olenon()).names


@pytest.fixture
def english(pseudo_language):
    """The English that is left in some texts. The teams' letters are symbols."""

    def left_in(texts, allowed=()):
        texts = list(texts)
        assert texts
        return [t for t in map(in_words, texts) if english_in(t, ("A", "B", *allowed))]

    with speaking(pseudo_language):
        yield left_in


def every_kind_of_moment():
    """One moment of each kind for each seat, asides included."""
    cycle = cases("olenon")[-1]
    games = [
        *(Olenon(seed=1, next_starter=way).autoplay() for way in ("left", "same", "winner")),
        Olenon.position(hands=HANDS).after("player 2 says 5 6 6", "5 5", "5", "pass", "5"),
        Olenon.position(hands=["1 1 6"], middle="1 1 1").after("1"),
        Olenon.position(hands=["1 1 6"], middle="1 1 1", overfill=True).after("1 1"),
        Olenon.position(
            hands=["1 1 5 6", "0", "2 2 3", "4 5"], middle="1", passed=[None, 1], **OLENON_READINGS
        ).after("1 1", "6", "pass"),
        Olenon.position(hands=["5 5 6"], middle="1", sets_on_singles=True).after("5 5"),
        Olenon.position(**cycle["position"]).after(*cycle["moves"]),
    ]
    found = {}
    for record in map(record_of, games):
        for node in record.tree.line[record.from_position :]:
            for seat in ("all", "spectator", 1):
                for event, (m, _) in zip(node.events, moments(record, node, seat), strict=True):
                    for part in (event, *event.asides):
                        variant = part.kind, seat, part.facts.get("way"), len(m.view.middle)
                        found[variant] = m._replace(kind=part.kind, facts=part.facts, names=NAMES)
    return list(found.values())


def lettering(document):
    parts = ElementTree.fromstring(document).iter()
    return [part.text for part in parts if part.text and not part.tag.endswith("style")]


def test_every_step_and_its_scene(english):
    found, tellers = every_kind_of_moment(), ENGINE.narration.tellers
    assert {m.kind for m in found} == set(tellers)
    for m in found:
        said = tellers[m.kind](m)
        for narrow in (False, True):
            scene = ENGINE.draw(m, narrow)
            labels = [*(piece.label for piece in scene.pieces), *dict(scene.buttons)]
            assert english([said, scene.prompt, *labels, *lettering(svg(scene, said))]) == []
    picture = ElementTree.fromstring(scene_image(scene) + "</img>")
    drawn = lettering(b64decode(picture.get("src").partition(",")[2]))
    assert english([picture.get("alt"), *drawn]) == []


def test_a_caption_without_spaces_is_wrapped():
    caption = "プレイヤー1は空の場に5を2枚出します。" * 4
    lines = lettering(svg(Scene(360, 100, []), caption))
    assert "".join(lines) == caption
    assert all(width_of(line, 18) <= 360 and line[0] != "。" for line in lines)


def test_rules_settings_and_fields(english):
    about, position = Words.of(ENGINE), Olenon().to_dict()
    texts = [words for rule in Olenon.rules for words in rule[1:]]
    texts += [about.credit, *(name for _, name in Board.of(ENGINE).legend())]
    texts += [setting.label for setting in ENGINE.settings]
    for field in Editing.of(ENGINE).fields(position):
        texts += [field.group, field.label, *dict(field.choices)]
    assert english(texts) == []


def test_refusals_buttons_and_reasons(english):
    moves = ["pass", "1 2", "player 1 says 5 5 6 6 6"]
    moves += [" ".join(number * size) for number in "0156" for size in (1, 2, 3)]
    texts, broken = [], set()
    crowded = Olenon.position(hands=["1 1 6"], middle="1 1 1", points=1)
    for start in (Olenon(seed=2), Olenon(seed=2, set_leads=False), crowded):
        for game in walk(start):
            engine, view = record_of(game).engine, game.view()
            if game.to_move:
                refusals = [r for move in moves if (r := engine.refuse(view, move, NAMES))]
                broken |= {refusal.rule.id for refusal in refusals}
                texts += [refusal.text for refusal in refusals]
                texts += [engine.action(view, m) for m in (*view.legal_moves, "1 2", "6 6 6")]
                texts += [engine.purpose(view, move) for move in view.legal_moves]
    assert broken == {"turn", "update", "reboot", "O1", "O2", "O3", "O10", "O13"}
    assert english(texts) == []
    state = record_of(Olenon.position(hands=["5 6"], middle="5")).state
    misnamed = Words.of(ENGINE).misnamed(state, "reboot 6", "6")
    assert english([misnamed.text], ["update"]) == []


def test_what_cannot_be_read_or_picked(english):
    view = Olenon.position(hands=HANDS).after("5 5", "pass").view("all")
    attempts = [
        *(
            (ENGINE.parse, move)
            for move in (None, "reset", "pas", "9", "", ["5 5", "6"], [[5]], [9], 1.5)
        ),
        *((ENGINE.parse, f"player {said}") for said in ("1 says", "7 says 1", "1 says 8")),
        *(
            (ENGINE.move_from, view, picks, NAMES)
            for picks in (["hand:1:1", "hand:2:0"], ["hand:1:1"], ["hand:2:0"])
        ),
        (Editing.of(ENGINE).rearrange, {}, "mat:", "out:"),
    ]
    for function, *arguments in attempts:
        with pytest.raises(ValueError, match=r"\.$") as raised:
            function(*arguments)
        assert english([reason(raised.value)], ["None"]) == []


@pytest.mark.parametrize(
    "position",
    [
        {"hands": ["66666", "", "9", True, "1"], "middle": "12", "passed": [3, "44", 3], "scor": 1},
        {"middle": "1111", "discards": "11", "last_played": 1, "to_move": 1, "passed": [2, 9]},
        {"middle": "1", "last_played": 1, "to_move": 3, "score": [2, 2], "winners": [1]},
        {"score": [2, 0], "to_move": 1, "middle": "8"},
        {"score": [7, 0], "round": 0},
    ],
)
def test_a_position_and_its_problems(english, position):
    with pytest.raises(ImpossiblePosition) as raised:
        Olenon.position(**position)
    keywords = {
        word for key in [*Olenon().to_dict(), *ENGINE.options, "names"] for word in key.split("_")
    }
    assert english(raised.value.problems, [*keywords, "True"]) == []
