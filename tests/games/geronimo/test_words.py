"""No English is left in anything that the race says or shows."""

import re
from html import unescape

import pytest

from tabletop_widgets import Geronimo
from tabletop_widgets.engine.annotations import moments
from tabletop_widgets.engine.parts import (
    Board,
    Editing,
    Words,
)
from tabletop_widgets.engine.problems import ImpossiblePosition
from tabletop_widgets.game import engine_of, record_of
from tabletop_widgets.text.messages import in_words, reason, speaking
from tests.support.games import RACE_READINGS, race
from tests.support.pseudo import english_in
from tests.support.racing import NAMES, ending, garbage, turns

ENGINE = engine_of(Geronimo)
KEYWORDS = [
    *re.findall("[a-z]+", " ".join(Geronimo(5, **RACE_READINGS).to_dict())),
    "deck",
    "seed",
    "names",
]


@pytest.fixture(autouse=True)
def translated(pseudo_language):
    with speaking(pseudo_language):
        yield


def check(*texts, allowed=()):
    for text in texts:
        assert english_in(in_words(text), allowed) == [], text


def check_pieces(pieces):
    for piece in pieces:
        check(piece.label, *map(unescape, re.findall(">([^<]+)<", piece.art)))


def test_every_kind_of_step_and_its_scene():
    games = [ending(seed) for seed in range(130)]
    games += [Geronimo(n, seed=1, names=NAMES[:n], wins=2) for n in (3, 5)]
    heaps = {"zombies": ["red", "blue"], "path": {2: "red+2", 4: "white-2"}}
    games += [
        race(card, 5, names=NAMES, **position, **RACE_READINGS).after(card)
        for card, position in [
            ("white+1", {"lemmings": {"white": -1}}),
            ("approach", {"lemmings": {"red": 1, "white": 4}}),
            ("white+1", {"lemmings": {"white": 1, "red": 2, "blue": 4}, **heaps}),
        ]
    ]
    told, drawn = set(), set()
    for number, game in enumerate(games):
        record = record_of(game.autoplay())
        seat = ("all", 1, "spectator")[number % 3]
        for node in record.tree.line:
            for event, (moment, _) in zip(node.events, moments(record, node, seat), strict=True):
                for kind, facts, *_ in [(event.kind, event.facts), *event.asides]:
                    if kind != "position":
                        check(ENGINE.narration.tellers[kind](moment._replace(facts=facts)))
                        told.add(kind)
                if (event.kind, seat) not in drawn:
                    drawn.add((event.kind, seat))
                    for narrow in (False, True):
                        scene = record.engine.draw(moment, narrow)
                        check(scene.status, scene.prompt, *scene.description)
                        check(*(label for label, _ in scene.buttons))
                        check_pieces(scene.pieces)
    assert told == set(ENGINE.narration.tellers)


def test_previews_hints_and_buttons():
    for engine, state in turns(60):
        view = engine.view(state, state.to_move)
        for move in view.legal_moves[:3]:
            preview = Board.of(engine).preview(view, move, False)
            check(preview.text, engine.purpose(view, move), engine.action(view, move))
            check_pieces(preview.pieces)


@pytest.mark.parametrize("players", [3, 5])
@pytest.mark.parametrize("first", [(), ("brain",), ("position",), ("grass",)])
def test_refusals(players, first):
    game = race("red+1 brain position grass", players, lemmings={"red": 6}).after(*first)
    engine, view = record_of(game).engine, game.view()
    moves = ["blue+3", "trade player 6", "trade center 3", "switch red white", "switch blue red"]
    moves += ["switch blue green", "replace -5 red+1", "replace 13 red+1", "replace 3 blue+1"]
    for move in {*moves, *Words.of(engine).near_misses(view)} - {*view.legal_moves}:
        check(engine.refuse(view, move, NAMES).text)
        check(Words.of(engine).move_name(move, NAMES))
    if view.pending in ("position", "grass"):
        with pytest.raises(ValueError, match="Pick two") as raised:
            engine.move_from(view, [], NAMES)
        check(reason(raised.value))


@pytest.mark.parametrize(
    "typed",
    [3, "red", "red+40", "rde+2", "zzz", "trad player 2", "trade playr 2", "switch a b", "replace"],
)
def test_unreadable_moves(typed):
    with pytest.raises(ValueError, match=r"\.|\?") as raised:
        ENGINE().parse(typed)
    check(reason(raised.value))


def test_rules_settings_and_the_legend():
    games = (ENGINE(), ENGINE(players=3, wins=2, out_of_cards="leader"))
    for rule in [*Geronimo.rules, *(r for game in games for r in Words.of(game).rules_in_force())]:
        check(rule.title, rule.text, rule.section, rule.reason)
    check(*ENGINE().rulebook.keywords.values())
    about = Words.of(ENGINE())
    check(about.credit, about.caveat(), *(setting.label for setting in ENGINE.settings))
    for piece, name in Board.of(ENGINE()).legend():
        check(name)
        check_pieces([piece])


@pytest.mark.parametrize("players", [2, 5])
def test_the_editor(players):
    editing, position = Editing.of(ENGINE(players=players)), Geronimo(players).to_dict()
    for field in editing.fields(position):
        check(field.group, field.label, *(label for label, _ in field.choices))
    check(*editing.remarks(record_of(race("red+9", players)).state))
    for picks in (("place:0", "place:1"), ("place:1", "lemming:red")):
        with pytest.raises(ValueError, match=r"holds no|Pick a") as raised:
            editing.rearrange(position, *picks)
        check(reason(raised.value))


def test_the_problems_of_a_position():
    found = set()
    for seed in range(400):
        players, given = garbage(seed)
        try:
            Geronimo.position(players=players, wins=1 + seed % 2, **given)
        except ImpossiblePosition as error:
            found.update(error.problems)
    assert len(found) > 100
    # Python's own words are quoted back to whoever typed them.
    check(*found, allowed=[*KEYWORDS, "wins", "out", "of", "cards", "players", "True", "None"])
