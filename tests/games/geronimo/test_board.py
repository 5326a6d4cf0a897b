"""What the race's picture promises the screen: its size, its lettering and what can be tapped."""

import json
import re
from functools import cache
from itertools import combinations, groupby, pairwise
from math import dist
from xml.etree import ElementTree

import pytest

from tabletop_widgets import Geronimo
from tabletop_widgets.engine.annotations import moments
from tabletop_widgets.engine.parts import Board
from tabletop_widgets.game import record_of
from tabletop_widgets.session.frames import Frames, SentSoFar, Viewpoint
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
    assert (scene.width, scene.height) == ((360, 370) if narrow else (900, 300))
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
        # A place takes the taps on its lemming, unless the lemming itself can be picked.
        if not (one.pick.startswith("place:") and other.key in view.lemmings):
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


def by_key(scene):
    return {piece.key: piece for piece in scene.pieces}


def numbers(pieces):
    return [int(re.search(r">(\d+)<", p.art)[1]) for p in pieces if p.key.startswith("link")]


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("narrow", [False, True])
def test_forward_is_always_to_the_right(players, narrow):
    scene = last_scene(Geronimo(players, seed=1), 1, narrow)
    places = [by_key(scene)[f"g{n}"] for n in range(-5 if players == 5 else 0, 14)]
    rows = [[*row] for _y, row in groupby(places, lambda piece: piece.y)]
    assert len(rows) == (1 if not narrow else 3 if players == 5 else 2)
    assert all(upper[0].y < lower[0].y for upper, lower in pairwise(rows))
    for row in rows:
        assert all(a.x < b.x for a, b in pairwise(row))
        assert tap_area(row[-1])[2] - tap_area(row[0])[0] > 0.9 * scene.width


@pytest.mark.parametrize("narrow", [False, True])
def test_a_tap_on_a_lemming_is_a_tap_on_its_place(narrow):
    spots = {"red": 0, "blue": 6, "green": 0, "yellow": 12, "white": -5}
    pieces = by_key(last_scene(race("red+1", 5, lemmings=spots), 1, narrow))
    for colour, place in spots.items():
        left, top, right, bottom = tap_area(pieces[f"g{place}"])
        lemming = pieces[colour]
        assert left < lemming.x < right
        assert top < lemming.y - 40 * lemming.scale < lemming.y < bottom


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("players", [4, 5])
@pytest.mark.parametrize("card", ["position", "?position"])
def test_a_special_card_bears_its_name(card, players, narrow):
    scene = last_scene(race("position", players, path={2: card}), "all", narrow)
    assert words(scene, "g2")[0] == words(scene, "t1position")[0] == "Position"


def test_the_arrows_of_a_turn_stay_and_carry_their_steps_numbers():
    game = race("red+2", path={2: "blue+3", 3: "green+1"})
    steps = [*scenes(game.after("red+2"), "all", False)][1:]
    moves = []
    for moment, scene in steps:
        moves += [moment.number] * (moment.kind == "move")
        assert numbers(scene.pieces) == moves
        bold = [p for p in scene.pieces if p.key.startswith("arc") and p.lit]
        assert len(bold) == (moment.kind == "move")
    assert len({*moves}) == 3
    preview = Board.of(record_of(game).engine).preview(game.view(), "red+2", True)
    assert numbers(preview.pieces) == [1, 2, 3]


def test_an_arrow_to_another_row_has_its_number_on_both():
    scene = last_scene(race("red+3", lemmings={"red": 5}).after("red+3"), "all", True)
    out, back = (piece for piece in scene.pieces if piece.key.startswith("link"))
    assert out.art == back.art
    assert out.x > by_key(scene)["g5"].x > by_key(scene)["g8"].x > back.x
    assert out.y < by_key(scene)["g5"].y < back.y


@pytest.mark.parametrize("narrow", [False, True])
def test_no_number_hides_another(narrow):
    for seed in range(4):
        for moment, scene in scenes(Geronimo(4 + seed % 2, seed=seed).autoplay(), 1, narrow):
            spots = [(p.x, p.y) for p in scene.pieces if p.key.startswith("link")]
            assert all(dist(a, b) >= 13 for a, b in combinations(spots, 2)), (seed, moment.facts)


def test_each_kind_of_move_has_its_motion():
    def motions(game, kind):
        scene = next(scene for moment, scene in scenes(game, "all", False) if moment.kind == kind)
        return [by_key(scene)[colour].motion.split()[0] for colour in ("red", "blue")]

    slid = race("red+2", lemmings={"blue": 2}).after("red+2")
    assert (motions(slid, "move"), motions(slid, "slide")) == (["hop", "hop"], ["skid", "shake"])
    assert motions(race("red+3", lemmings={"red": 11}).after("red+3"), "move")[0] == "fall"
    bitten = race("white+1", 5, lemmings={"red": 3, "white": 2}).after("white+1")
    assert motions(bitten, "infect")[0] == "shake"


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


def test_a_whole_game_is_sent_within_the_budget():
    sizes = []
    for seed in range(3):
        record = record_of(Geronimo(5, seed=seed).autoplay())
        frames = Frames(record, Viewpoint("all", "en", narrow=False))
        frames.catch_up()
        sizes.append(len(json.dumps(frames.news(SentSoFar()))))
    assert 50_000 < max(sizes) < 200_000


def test_a_piece_that_has_not_changed_is_the_same_object():
    drawn = [scene for _, scene in scenes(Geronimo(5, seed=1).autoplay(), "all", False)]
    same = []
    for before, after in pairwise(drawn):
        earlier = {piece: piece for piece in before.pieces}
        same += [piece is earlier[piece] for piece in after.pieces if piece in earlier]
    # The banner at the end is not worth a cache.
    assert sum(same) > 0.995 * len(same) > 1000
