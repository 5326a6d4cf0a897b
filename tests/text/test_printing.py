"""Whatever a program is given can be printed where Windows-1252 is the encoding."""

from contextlib import suppress

import pytest

from tabletop_widgets import Geronimo, IllegalMove, Olenon, set_language, simulate
from tabletop_widgets.lessons import class_results, exercises
from tests.support.games import VARIANTS, new_game
from tests.support.sheets import CHANCE, hand_in, week_3


@pytest.fixture(params=["en", "es"], autouse=True)
def language(request):
    set_language(request.param)


def unprintable(*things):
    text = "".join(f"{thing} {thing!r}" for thing in things)
    return {letter for letter in {*text} if not letter.encode("cp1252", "ignore")}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_game_and_all_that_it_gives(variant):
    game, ended = new_game(variant, 1), new_game(variant, 1).autoplay()
    steps = [step for turn in ended.turns for step in turn.steps]
    things = [game, ended, ended.transcript(), ended.show(), ended.view(1), ended.to_dict()]
    things += [*ended.turns, *steps, *(step.text for step in steps), game.rules, *game.rules]
    for move in ("blue-2", "replace -2 red-1", "6 6 6 6"):
        with suppress(ValueError):
            things.append(game.why_not(move))
    assert unprintable(*things) == set()


def test_advice_odds_and_refusals():
    race = Geronimo.position(hands=["red-1 blue-2", "green-1"], lemmings={"red": 3, "blue": 4})
    with pytest.raises(IllegalMove) as refused:
        race.play("yellow-2")
    with pytest.raises(ValueError, match="-") as impossible:
        Geronimo.position(hands=["red-1"] * 5, graveyard_path={-9: "red-1"})
    hint, ended = race.hint(), race.after().autoplay()
    things = [hint, *hint.reasons, race.outcomes("red-1", 1), ended.review(), refused.value]
    things += [impossible.value, race.compare("red-1", wins=2)]
    things += [simulate(kind, games=5, progress=False) for kind in (Olenon, Geronimo)]
    assert unprintable(*things) == set()


def test_lessons_and_their_results(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sheet = week_3()
    hand_in(tmp_path, "Zoë", (CHANCE, "18%"))
    things = [sheet, *sheet.items, sheet.grade(tmp_path), class_results(tmp_path)]
    assert unprintable(*things, *exercises()) == set()
