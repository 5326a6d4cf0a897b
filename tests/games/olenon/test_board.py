"""The Olenon board keeps its size, can be read, and can be tapped."""

from functools import cache
from itertools import combinations
from xml.etree import ElementTree

import pytest

from tabletop_widgets import Olenon
from tabletop_widgets.drawing.picture import markup
from tabletop_widgets.engine.annotations import moments
from tabletop_widgets.engine.problems import ImpossiblePosition
from tabletop_widgets.game import record_of
from tabletop_widgets.games.olenon.rules.state import DECK
from tests.support.games import HANDS

LONG_NAMES = ["Alexandrina Wolfeschlegelstein", "W" * 40, "山田" * 12, "Chloé"]
SEATS = ("all", "spectator", 1, 2)


def edited(**position):
    """What the editor shows for an impossible position."""
    with pytest.raises(ImpossiblePosition) as raised:
        Olenon.position(**position)
    return record_of(Olenon(seed=0)).fork(raised.value.state)


def records():
    yield record_of(Olenon(seed=3, names=LONG_NAMES, points=1).autoplay())
    yield record_of(Olenon.position(hands=["00005"], middle="00", overfill=True).after("0000"))
    for size in range(1, 29):
        hands = [DECK[:size], *DECK[-3:]]
        yield record_of(Olenon.position(hands=hands, middle=DECK[-4], points=9, score=[8, 3]))
    yield record_of(Olenon.position(hands=[DECK[:25], *"666"]).after(f"player 1 says {DECK[:9]}"))
    yield record_of(Olenon.position(hands=[DECK[:25], *"666"], score=[0, 1], to_move=2).after("6"))
    yield from (edited(hands=[DECK[:size]] * 4) for size in range(7, 32))
    yield edited(hands=[DECK] * 4, middle=DECK, discards=DECK, passed=[1, 2, 3, 4])
    yield edited(hands=[""] * 4, middle="5 6")


@cache
def scenes(narrow):
    return [
        (moment, record.engine.draw(moment, narrow))
        for record in records()
        for node in record.tree.line
        for seat in SEATS
        for moment, _ in moments(record, node, seat)
    ]


@cache
def parsed(art):
    return ElementTree.fromstring(f"<g>{art}</g>")


def font_sizes(element, scale):
    scale *= float(element.get("transform", "").partition("scale(")[2].rstrip(")") or 1)
    if element.tag == "text":
        yield float(element.get("font-size")) * scale
    for child in element:
        yield from font_sizes(child, scale)


def hit_area(piece):
    """Left, top, right and bottom of what takes a tap, placed as the markup places it."""
    solid = [e for e in parsed(piece.art) if e.get("pointer-events") != "none"]
    if not solid:
        return None
    body = next(e for e in solid if e.tag == "rect")
    wide, tall = (float(body.get(side)) * round(piece.scale, 2) / 2 for side in ("width", "height"))
    x, y = round(piece.x), round(piece.y)
    return x - wide, y - tall, x + wide, y + tall


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def lettering(scene, key):
    return [*parsed(next(piece.art for piece in scene.pieces if piece.key == key)).itertext()]


def last_scene(game, seat, narrow, step=-1):
    record = record_of(game)
    return record.engine.draw(moments(record, record.tree.head, seat)[step][0], narrow)


both_layouts = pytest.mark.parametrize("narrow", [False, True])


@pytest.mark.parametrize(("narrow", "size"), [(False, (640, 390)), (True, (360, 370))])
def test_the_board_keeps_its_size_its_score_and_readable_lettering(narrow, size):
    arts = set()
    for moment, scene in scenes(narrow):
        assert (scene.width, scene.height, scene.pieces[0].key) == (*size, "felt")
        assert len({piece.key for piece in scene.pieces}) == len(scene.pieces)
        score = [word for word in lettering(scene, "score") if word.isdecimal()]
        assert score == [*map(str, moment.view.score)]
        for piece in scene.pieces[1:]:
            arts.add((piece.art, round(piece.scale, 2)))
            left, top, right, bottom = hit_area(piece) or (piece.x, piece.y) * 2
            assert 0 <= left <= right <= size[0], piece
            assert 0 <= top <= bottom <= size[1], piece
    assert min(size for art, scale in arts for size in font_sizes(parsed(art), scale)) >= 13


def test_on_a_phone_every_seat_and_card_takes_a_fingertip():
    for moment, scene in scenes(True):
        areas = [(p.pick, area) for p in scene.pieces[1:] if (area := hit_area(p))]
        tapped = [(pick, area) for pick, area in areas if pick.startswith(("hand:", "seat:"))]
        for target in tapped:
            left, top, right, bottom = target[1]
            assert min(right - left, bottom - top) >= 42, target
            assert [other for other in areas if overlap(target[1], other[1])] == [target]
        picks, view = [pick for pick, _ in tapped], moment.view
        assert {f"seat:{p}" for p in (1, 2, 3, 4)} <= set(picks)
        if moment.last and view.legal_moves:
            hand = [pick for pick in picks if pick.startswith("hand:")]
            assert hand == [f"hand:{view.to_move}:{card}" for card in view.hand]


def test_on_the_wide_board_no_open_card_hides_another():
    for moment, scene in scenes(False):
        if moment.view.seat == "all":
            cards = [hit_area(p) for p in scene.pieces if p.pick.startswith("hand:")]
            assert len(cards) == sum(moment.view.hand_sizes)
            assert not any(overlap(a, b) for a, b in combinations(cards, 2))


@both_layouts
def test_the_pile_is_larger_than_any_hand(narrow):
    for moment, scene in scenes(narrow):
        if max(moment.view.hand_sizes) <= 16 and len(moment.view.middle) <= 4:
            held = [p.scale for p in scene.pieces if p.pick.startswith("hand:")]
            pile = [p.scale for p in scene.pieces if p.pick.startswith("middle:")]
            assert min(pile, default=9) > max(held, default=0)


@both_layouts
def test_a_seat_is_you_and_its_partner_is_marked(narrow):
    def plates(seat, names=None):
        scene = last_scene(Olenon(seed=1, names=names), seat, narrow)
        return [lettering(scene, f"p{player}")[1:] for player in (1, 2, 3, 4)]

    assert plates(2)[1::2] == [["You", "Team B"], ["Player 4", "your partner"]]
    assert plates(1, ["Ana", "Ben", "Cy", "Di"])[:2] == [["You", "Ana"], ["Ben", "opponent"]]
    for seat in ("all", "spectator"):
        assert [name for name, _ in plates(seat)] == [f"Player {p}" for p in (1, 2, 3, 4)]


@both_layouts
def test_a_win_is_celebrated(narrow):
    game = Olenon.position(hands=["1", "2", "3", "4"])
    assert lettering(last_scene(game.after("1"), 3, narrow, 1), "won") == [
        "Your team wins the round!"
    ]
    assert "won" not in [piece.key for piece in last_scene(game.after("1"), 3, narrow).pieces]
    game = Olenon.position(hands=["1", "2", "3", "4"], points=1).after("1")
    for seat, words, confetti in ((1, "Your team wins!", True), (2, "Team A wins!", False)):
        scene = last_scene(game, seat, narrow)
        keys = [piece.key for piece in scene.pieces]
        assert lettering(scene, "won") == [words]
        assert ("trophy" in keys, "confetti" in keys) == (True, confetti)


@both_layouts
def test_cards_that_stay_keep_their_keys(narrow):
    def cards(game):
        return {p.key: p.face for p in last_scene(game, "all", narrow).pieces if p.key[0] == "h"}

    game = Olenon.position(hands=HANDS)
    assert [face for _, face in cards(game).items() - cards(game.after("5")).items()] == ["5"]


@both_layouts
def test_a_picture_is_small(narrow):
    assert len(markup(last_scene(Olenon(seed=7), "all", narrow).pieces)) < 20_000
