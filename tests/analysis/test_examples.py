import copy
import re
import sys

import pytest

from examples.brink import Brink, BrinkEngine, total
from tabletop_widgets import Geronimo, Olenon, compare, kit, simulate, tournament
from tabletop_widgets.analysis.examples import shrinker
from tabletop_widgets.analysis.examples.search import show_rule
from tabletop_widgets.analysis.progress import progress_bar
from tabletop_widgets.engine.parts import Editing
from tabletop_widgets.engine.registry import ENGINES
from tabletop_widgets.game import engine_of, game_of, record_of
from tabletop_widgets.session.stills.still import scene_at
from tests.support.page import Page

FAINT = '<g opacity=".35">'


def played(game):
    return game.after(game.next_move)


def cards(game):
    return sum(map(len, game.to_dict()["hands"]))


def steps(game):
    return len(game.last_turn.steps)


def faint(game, step=-1):
    scene = scene_at(record_of(game), "all", step).scene
    return {piece.key for piece in scene.pieces if piece.art.startswith(FAINT)}


def with_one_piece_fewer(position):
    for seat, hand in enumerate(position["hands"]):
        for n in range(len(hand)):
            hands = copy.deepcopy(position["hands"])
            del hands[seat][n]
            yield position | {"hands": hands}
    for key in {"middle", "discards", "zombies"} & position.keys():
        for n, piece in enumerate(position[key]):
            if piece != "white":
                yield position | {key: position[key][:n] + position[key][n + 1 :]}
    for colour, place in position.get("lemmings", {}).items():
        if colour != "white" and place:
            yield position | {"lemmings": position["lemmings"] | {colour: 0}}


def check_smallest(kind, rule):
    game = kind.example(rule, smallest=True)
    if not game.next_move:
        assert rule in game.last_turn.rules
        return
    assert rule in played(game).last_turn.rules
    record = record_of(game)
    assert not Editing.of(record.engine).remarks(record.tree.root.state)
    position, moves = record.to_dict(record.tree.root), [t.move for t in played(game).turns]
    assert rule in kind.position(**position).after(*moves).last_turn.rules
    for smaller in with_one_piece_fewer(position):
        try:
            rules = kind.position(**smaller).after(*moves).last_turn.rules
        except ValueError:
            continue
        # `position` allows a lead while somebody is out, where play would not.
        never_arises = smaller.get("middle") == [] and smaller["passed"] != [None] * 4
        assert rule not in rules or never_arises


@pytest.mark.parametrize(
    ("kind", "rule"),
    [(Olenon, "O4"), (Olenon, "O3"), (Olenon, "O13"), (Geronimo, "G2"), (Geronimo, "zombie-win")],
)
def test_nothing_can_be_taken_from_the_smallest(kind, rule):
    check_smallest(kind, rule)


@pytest.mark.slow
@pytest.mark.parametrize("kind", [Olenon, Geronimo])
def test_nothing_can_be_taken_from_the_smallest_of_any_rule(kind):
    kinds = engine_of(kind).narration.kinds
    for rule in {frozenset(kinds[rule.id]): rule.id for rule in kind.rules}.values():
        check_smallest(kind, rule)


def test_the_smallest_has_the_fewest_and_plainest_cards():
    game = Olenon.example("reboot", smallest=True)
    assert game.to_dict()["hands"] == [[0], [1], [1], [1]]
    assert (game.to_dict()["middle"], game.turns, game.next_move) == ([6], [], "0")
    assert cards(Geronimo.example("slide", smallest=True)) == 1


def test_earlier_moves_stay_only_if_they_are_needed():
    def two_passes(game):
        return [turn.move for turn in game.turns[-2:]] == ["pass", "pass"]

    game = Olenon.example(two_passes, smallest=True)
    assert ([turn.move for turn in game.turns], game.next_move, cards(game)) == (
        ["pass"],
        "pass",
        4,
    )


def test_a_predicate_becomes_true_by_the_move():
    game = Geronimo.example(lambda game: game.view().lemmings["red"] > 3, smallest=True)
    assert game.view().lemmings["red"] <= 3 < played(game).view().lemmings["red"]


def test_several_rules_fire_in_one_move_or_else_in_one_turn():
    game = Geronimo.example(["slide", "infection"], smallest=True)
    assert {"slide", "infection"} <= {*played(game).last_turn.rules}
    card, trade = played(Geronimo.example(["slide", "Z9"], smallest=True, games=40)).turns
    assert card.number == trade.number
    assert "slide" in card.rules
    assert "Z9" in trade.rules


def test_a_list_may_mix_rules_and_predicates():
    game = Olenon.example(["update", lambda game: len(game.view("all").middle) == 2], smallest=True)
    assert (game.to_dict()["middle"], game.next_move) == ([1, 1], "2 2")


def test_the_most_is_sought_beyond_real_games_and_survives_shrinking():
    def pile(game):
        return len(game.view("all").middle)

    game = Olenon.example("O1", most=pile, games=5, smallest=True)
    assert game.found.value == pile(played(game)) == 4  # The game ends before the pile is cleared.
    assert "More may be possible" in repr(game.found)
    race = Geronimo.example(most=lambda game: len(record_of(game).tree.head.events), games=5)
    assert race.found.value == steps(played(race)) >= 18
    assert "built position" in repr(race.found)


def test_a_case_too_rare_for_random_play_is_built():
    game = Olenon.example(
        lambda game: record_of(game).tree.head.move == "0 0 0 0 0",
        games=1,
        smallest=True,
        overfill=True,
    )
    assert (game.next_move, cards(game), game.to_dict()["overfill"]) == ("0 0 0 0 0", 8, True)
    assert "may never arise in play" in repr(game.found)


def test_the_frequency_is_that_of_simulated_games():
    found = Olenon.example("O4", games=200, seed=3).found
    slowly = Olenon.example(["O4", lambda game: True], games=200, seed=3).found
    assert found.frequency == slowly.frequency == simulate(Olenon, 200, seed=3).rule_rates["O4"]
    assert 0 < found.frequency.low < found.frequency < found.frequency.high < 1
    assert f"{round(found.frequency * 200)} of 200 games between random bots" in repr(found)
    assert "shrunk" not in repr(found)
    assert Olenon(seed=1).found is None


def test_it_claims_no_more_than_it_knows(monkeypatch):
    def said(rule):
        return repr(Olenon.example(rule, smallest=True, games=10).found)

    assert "a smaller one may exist" in said("O4")
    assert "not shrunk" in said("teams")
    monkeypatch.setattr(shrinker, "_MOST_WORK", 20)
    assert "only in part" in said("O4")


def test_finding_nothing_says_what_was_tried_and_seen():
    with pytest.raises(ValueError, match="No turn with all of those rules") as raised:
        Geronimo.example(["slide", "infection"], games=20, players=3)
    said = str(raised.value)
    assert re.search(r"20 random games\. Nor was there one in \d+ built positions", said)
    assert "players=3" in said
    assert re.search(rf"“{Geronimo.rules['slide'].title}” came up in \d+ of the games", said)
    assert "“Infection” was not seen" in said


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({}, "Say what to find"),
        ({"most": 3}, "most must be a function"),
        ({"most": lambda game: "long"}, "most must give a number, not 'long'"),
        ({"wanted": ["reboot", "rest"]}, "Did you mean 'reset'"),
        ({"wanted": "reboot", "smallest": "very"}, "smallest"),
        ({"wanted": "reboot", "overfil": True}, "overfill"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Olenon.example(**arguments)


def test_one_seed_gives_one_example():
    first, again, other = (Geronimo.example("G2", smallest=True, seed=n) for n in (4, 4, 5))
    assert first.to_dict() == again.to_dict() != other.to_dict()


def test_an_interrupt_stops_the_shrinking():
    def interrupted(game):
        if record_of(game).from_position:
            raise KeyboardInterrupt
        return True

    with pytest.raises(KeyboardInterrupt):
        Olenon.example(interrupted, smallest=True)


def test_a_long_search_shows_progress(monkeypatch, capsys):
    import tqdm.std

    clock = iter(range(sys.maxsize))
    monkeypatch.setattr(tqdm.std, "time", lambda: next(clock))
    Olenon.example("O4", smallest=True, progress=False)
    assert not capsys.readouterr().err
    Olenon.example("O4", smallest=True)
    assert "position" in capsys.readouterr().err


def test_what_does_not_matter_is_faint_until_play_leaves_the_example():
    game = Olenon.example("O3", smallest=True)  # The 1 that is held back matters too.
    assert game.to_dict()["hands"] == [[1, 1], [2], [2], [2]]
    assert faint(game) == faint(played(game)) == {"h2-2-1", "h3-2-1", "h4-2-1"}
    assert not faint(game.after("pass"))
    assert not faint(played(game).after("1"))
    assert not faint(Olenon.example("O3"))
    assert not faint(played(Olenon.example("reboot", smallest=True)))  # That is a new deal.


def test_the_race_keeps_bright_what_the_move_touches():
    game = Geronimo.example("G2", smallest=True)
    assert game.next_move == "red+2"
    dim = faint(game)
    assert {"g12", "blue", "yellow", "igreen"} <= dim
    assert not {"red", "g2", "t1red+2", "h1red+2/0"} & dim


def test_the_table_draws_faintly_too():
    assert FAINT not in str(Page(Olenon.example("O4").show()).received)
    assert FAINT in str(Page(Olenon.example("O4", smallest=True).show()).received)


def test_a_cell_shows_how_often_under_an_example_until_it_moves(monkeypatch):
    shown = []
    monkeypatch.setattr("IPython.display.display", shown.append)
    game = Olenon.example("O4", games=10)
    game._ipython_display_()
    assert shown[1:] == [game.found]
    game.play(game.next_move)
    game._ipython_display_()
    assert len(shown) == 3


@pytest.mark.parametrize(
    ("kind", "rule", "shown"),
    [
        (Olenon, "reboot", ["reboot"]),
        (Geronimo, "position-change", ["play-special", "switch"]),
        (Geronimo, "grass-replacement", ["play-special", "ask-grass"]),
    ],
)
def test_show_me_is_small_and_shows_the_rule_alone(kind, rule, shown):
    game = game_of(show_rule(engine_of(kind), kind.rules[rule], 100))
    assert [step.kind for step in game.last_turn.steps] == shown
    assert cards(game) <= 4
    page = Page(kind(seed=1).show())
    page.send("example", rule=rule)
    assert page.widget.game.to_dict() == game.to_dict()


def test_an_added_game_shrinks_by_default():
    game = Brink.example("turn", smallest=True)
    assert (game.view("all").hands, game.next_move) == (("1234", "5678"), "1")
    assert faint(game) == {"2-0", "2-1", "2-2", "2-3"}
    game = Brink.example(most=lambda game: total(game.view().played), games=5)
    assert game.found.value == 29


def test_an_added_game_may_shrink_in_its_own_way():
    class OwnEngine(BrinkEngine):
        name = "own-shrinking"

    class OwnShrinking(kit.Shrinking):
        def size(self, position):
            return 8, -total(position["second"])

        def nearby(self, position, steps):
            return [{"first": "1234", "second": "6789", "played": ""}]

    class Own(kit.Game, engine=OwnEngine, parts=kit.Parts(shrinking=OwnShrinking)):
        pass

    del ENGINES[OwnEngine.name]
    assert Own.example("turn", smallest=True).view("all").hands == ("1234", "6789")


def test_an_example_from_past_the_counted_games_says_so():
    found = Olenon.example(["reboot", "four-of-a-kind"], taken_count=True, progress=False).found
    assert (found.frequency, "from another such game" in repr(found)) == (0, True)


def test_a_notebooks_progress_bar_goes_when_a_search_ends_early(monkeypatch):
    from tqdm.notebook import tqdm

    monkeypatch.setattr("tqdm.auto.tqdm", tqdm)
    with progress_bar(10, True) as bar:
        bar.delay = 0
        bar.update()
    assert bar.container.children[1].bar_style != "danger"


@pytest.mark.parametrize(
    ("call", "meant"),
    [
        (lambda: Olenon.example("reboot", smalest=True), "smallest"),
        (lambda: Olenon.example("reboot", overfil=True), "overfill"),
        (lambda: Geronimo(sed=1), "seed"),
        (lambda: Olenon().compare("pass", seta=1), "seat"),
        (lambda: simulate(Olenon, gmes=3), "games"),
        (lambda: compare(Olenon, overfill=True, gmes=3), "games"),
        (lambda: tournament(Olenon, {"a": "random", "b": "greedy"}, gmes=3), "games"),
    ],
)
def test_a_mistyped_keyword_is_not_taken_for_a_mistyped_setting(call, meant):
    with pytest.raises(ValueError, match=f"Did you mean '{meant}'"):
        call()
