"""What the race's picture promises the screen: its size, its lettering and what can be tapped."""

import re
from functools import cache
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest

from tabletop_widgets import Geronimo
from tabletop_widgets.engine.annotations import moments
from tabletop_widgets.engine.parts import Board
from tabletop_widgets.game import record_of
from tests.support.games import COLOURS, race
from tests.support.racing import CARDS, SPECIALS, ending

LONG = ["Maximiliana Wolkenstein", "W" * 20, "山田太郎と山田花子", "<b>&", "Bo"]
SHAPES = {"rect", "circle", "ellipse", "path", "text"}


@cache
def measure(art):
    """The smallest lettering in some art, and the rectangles in it that take taps."""
    sizes, areas = [99], []

    def visit(element, scale, inert):
        scale *= float((re.search(r"scale\((.*?)\)", element.get("transform", "")) or [0, 1])[1])
        inert = inert or element.get("pointer-events") == "none"
        if element.tag == "text":
            sizes.append(float(element.get("font-size")) * scale)
        if element.tag in SHAPES and not inert:
            areas.append(element)
        for child in element:
            visit(child, scale, inert)

    visit(ElementTree.fromstring(f"<g>{art}</g>"), 1, False)
    return min(sizes), areas


def tap_area(piece):
    """(left, top, right, bottom), rounded as the markup is. None if taps pass through."""
    areas = measure(piece.art)[1]
    if not areas:
        return None
    (rect,) = areas
    x, y, w, h = (float(rect.get(name)) * piece.scale for name in ("x", "y", "width", "height"))
    x, y = x + round(piece.x), y + round(piece.y)
    return x, y, x + w, y + h


def overlap(a, b):
    return min(a[2], b[2]) > max(a[0], b[0]) and min(a[3], b[3]) > max(a[1], b[1])


def scenes(game, seat, narrow):
    record = record_of(game)
    for node in record.tree.line:
        for moment, _ in moments(record, node, seat):
            yield moment, record.engine.draw(moment, narrow)


def last_scene(game, seat="all", narrow=False):
    return [*scenes(game, seat, narrow)][-1][1]


def words(scene, key):
    return re.findall(">([^<]+)<", next(piece.art for piece in scene.pieces if piece.key == key))


def check(moment, scene, narrow):
    view = moment.view
    assert (scene.width, scene.height) == ((360, 370) if narrow else (640, 390))
    assert scene.pieces[0].key == "felt"
    assert len({piece.key for piece in scene.pieces}) == len(scene.pieces)
    for piece in scene.pieces:
        assert measure(piece.art)[0] * round(piece.scale, 2) >= 13, piece.key
    picks = [piece.pick for piece in scene.pieces if piece.pick]
    assert len(set(picks)) == len(picks)
    needed = {f"place:{place}" for place in range(-5 if len(view.hands) == 5 else 0, 14)}
    needed |= {f"trade:player {n + 1}" for n in range(len(view.hands))}
    needed |= {f"trade:center {n + 1}" for n in range(len(view.center))}
    if moment.last and "hand" in scene.picks:
        needed |= {f"hand:{view.to_move}:{card}" for card in view.hand}
    if "lemming" in scene.picks:
        needed |= {f"lemming:{colour}" for colour in view.lemmings}
    assert needed <= set(picks)
    areas = [(piece, area) for piece in scene.pieces[1:] if (area := tap_area(piece))]
    for piece, (left, top, right, bottom) in areas:
        assert 0 <= left < right <= scene.width, piece.key
        assert 0 <= top < bottom <= scene.height, piece.key
        assert not narrow or piece.pick not in needed or min(right - left, bottom - top) >= 42
    assert needed <= {piece.pick for piece, _ in areas}
    for (one, a), (other, b) in combinations(areas, 2):
        assert not (overlap(a, b) and {one.pick, other.pick} & needed), (one.key, other.key)


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_every_step_of_a_game_keeps_the_contract(players, narrow):
    game = Geronimo(players, seed=players, names=LONG[:players], wins=1 + players % 2).autoplay()
    for seat in ("all", players, "spectator"):
        steps = [*scenes(game, seat, narrow)]
        for moment, scene in steps[:60:2] + steps[-3:]:
            check(moment, scene, narrow)


@pytest.mark.parametrize("narrow", [False, True])
def test_choices_crowds_and_endings_keep_the_contract(narrow):
    for seed in range(40):
        game = ending(seed)
        record = record_of(game)
        view = game.view()
        for piece in Board.of(record.engine).preview(view, view.legal_moves[0], narrow).pieces:
            assert measure(piece.art)[0] * piece.scale >= 13
            assert tap_area(piece) is None
        for moment, scene in scenes(game.autoplay(), ("all", 1)[seed % 2], narrow):
            if moment.last:
                check(moment, scene, narrow)


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize(("players", "most"), [(2, 20), (3, 13), (4, 10), (5, 10)])
def test_a_hand_of_different_cards_keeps_the_contract(players, most, narrow):
    for size in range(1, most + 1):
        game = race([*SPECIALS[:3], "red+12", *CARDS][:size], players, path={1: "?blue-12"})
        check(*next(scenes(game, "all", narrow)), narrow)


@pytest.mark.parametrize("narrow", [False, True])
def test_every_card_of_a_huge_hand_can_still_be_picked(narrow):
    hand = [f"{colour}{n:+}" for colour in COLOURS for n in range(-12, 13) if n]
    scene = last_scene(race(hand, 5), narrow=narrow)
    areas = [tap_area(piece) for piece in scene.pieces if piece.pick.startswith("hand:")]
    assert len(areas) == len(hand)
    assert all(area[2] <= scene.width and area[3] <= scene.height for area in areas)
    assert not any(overlap(a, b) for a, b in combinations(areas, 2))


def test_the_viewers_seat_says_you():
    game = race("red+1", names=["Ana", None, None, None])
    assert words(last_scene(game, 1), "p1")[0] == "You: Ana"
    assert words(last_scene(game, 2), "p2")[0] == "You"
    assert words(last_scene(game, 2), "p1")[0] == "Ana"
    assert words(last_scene(game), "p2")[0] == "Player 2"


def test_a_step_shows_one_arrow_and_a_preview_its_whole_chain():
    game = race("red+2", path={2: "blue+3", 3: "green+1"})

    def arrows(pieces):
        return sum(piece.key.startswith("arc") for piece in pieces)

    for moment, scene in scenes(game.after("red+2"), "all", False):
        assert arrows(scene.pieces) == (moment.kind == "move")
    assert arrows(Board.of(record_of(game).engine).preview(game.view(), "red+2", True).pieces) == 3


@pytest.mark.parametrize(
    ("seat", "options", "banner"),
    [
        (1, {}, "You win the race!"),
        (2, {}, "Player 1 wins the race!"),
        (1, {"wins": 2, "score": [1, 1, 0]}, "You are the champion!"),
        ("all", {"wins": 2, "score": [1, 1, 0]}, "Player 1 is the champion!"),
        (1, {"identities": ["blue", "green", "yellow"]}, "Nobody wins this race"),
    ],
)
@pytest.mark.parametrize("narrow", [False, True])
def test_the_end_is_announced(seat, options, banner, narrow):
    scene = last_scene(
        race("red+1", 3, lemmings={"red": 12}, **options).after("red+1"), seat, narrow
    )
    assert (words(scene, "banner"), words(scene, "cry")) == ([banner], ["Gerónimooo!!!"])


def test_a_race_won_in_a_match_is_announced_and_the_score_stays_to_the_end():
    game = race("red+1", 3, lemmings={"red": 12}, wins=2, score=[0, 1, 0]).after("red+1")
    ended = [scene for moment, scene in scenes(game, 2, True) if moment.kind == "race-again"]
    assert words(ended[0], "banner") == ["Player 1 wins the race!"]
    game.autoplay()
    score, scene = game.to_dict()["score"], last_scene(game, 2, True)
    for player, wins in enumerate(score, 1):
        assert words(scene, f"s{player}-{wins}") == [str(wins)]
    assert f"Player {game.winners[0]} has won 2 races." in scene.description


def test_a_piece_that_has_not_changed_is_the_same_object():
    drawn = [scene for _, scene in scenes(Geronimo(5, seed=1).autoplay(), "all", False)]
    same = []
    for before, after in pairwise(drawn):
        earlier = {piece: piece for piece in before.pieces}
        same += [piece is earlier[piece] for piece in after.pieces if piece in earlier]
    # The banner at the end is not worth a cache.
    assert sum(same) > 0.995 * len(same) > 1000
