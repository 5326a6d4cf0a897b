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


def score_on(scene):
    """Each team's points, which are filled stars or else written out."""
    board = parsed(next(piece.art for piece in scene.pieces if piece.key == "score"))
    score = {}
    for row in board.find("g/g").findall("g"):
        team, *words = row.itertext()
        stars = [star for star in row.iter("polygon") if star.get("fill") != "none"]
        score[team] = int(words[0].partition("/")[0]) if len(words) > 1 else len(stars)
    return score


def by_key(scene):
    return {piece.key: piece for piece in scene.pieces}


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
        assert score_on(scene) == dict(zip("AB", moment.view.score, strict=True))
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
def test_the_pile_shows_its_owner_and_how_near_it_is_to_four(narrow):
    game = Olenon.position(hands=["334", "35", "36", "12"]).after("3 3", "3")
    for seat, whose in ((2, "Your pile"), (1, "Player 2's pile")):
        scene = last_scene(game, seat, narrow)
        pieces = by_key(scene)
        assert lettering(scene, "owner") == [whose, "3 of 4"]
        moved = [gap.get("transform") for gap in parsed(pieces["gaps"].art).find("g/g")]
        cards = [round(p.x) - pieces["gaps"].x for p in scene.pieces if p.pick == "middle:3"]
        assert (len(moved), moved[:3]) == (4, [f"translate({x} 0)" for x in cards])
        left, top, right, bottom = hit_area(pieces["p2"])
        assert left <= pieces["crown"].x <= right
        assert top <= pieces["crown"].y <= bottom


@both_layouts
def test_whoever_is_out_is_marked_in_words(narrow):
    game = Olenon.position(hands=["334", "15", "3", "12"]).after("3 3", "pass")
    scene = last_scene(game, 1, narrow)
    assert [key for key in by_key(scene) if key in ("s1", "s2", "s3", "s4")] == ["s2"]
    assert lettering(scene, "s2") == ["passed"]
    assert lettering(last_scene(game.after("3"), 1, narrow, 1), "s3") == ["no cards"]


@both_layouts
def test_the_score_puts_the_viewers_team_first(narrow):
    game = Olenon.position(hands=HANDS, score=[0, 1])
    assert lettering(last_scene(game, 2, narrow), "score") == ["B", "Us", "A", "Them"]
    assert lettering(last_scene(game, "all", narrow), "score") == ["A", "Team A", "B", "Team B"]


@both_layouts
def test_every_line_of_the_turn_so_far_has_its_number_on_the_board(narrow):
    for moment, scene in scenes(narrow):
        discs = [p.key for p in scene.pieces if p.key.startswith("line")]
        shown = {int(lettering(scene, key)[0]) for key in discs}
        assert shown == set(range(1, 1 + (0 if moment.view.winners else moment.number)))


@both_layouts
def test_a_cleared_pile_slides_to_the_discards(narrow):
    game = Olenon.position(hands=["33334", "15", "56", "12"]).after("3 3 3 3")
    full, cleared = (by_key(last_scene(game, 1, narrow, step)) for step in (0, 1))
    pile = [key for key, piece in full.items() if piece.pick == "middle:3"]
    assert [cleared[key][2:4] for key in pile] == [cleared["out"][2:4]] * 4


@both_layouts
def test_a_picture_is_small(narrow):
    assert len(markup(last_scene(Olenon(seed=7), "all", narrow).pieces)) < 20_000
