"""Redeals and odds, held to brute force: every shuffle is dealt, played and looked at."""

import pickle
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, permutations
from math import comb, sqrt
from random import Random

import numpy as np
import pytest

from examples.brink import Brink
from tabletop_widgets import Geronimo, IllegalMove, Olenon, limits, simulate
from tabletop_widgets.analysis.intervals import share
from tabletop_widgets.game import record_of
from tabletop_widgets.games.olenon.rules.state import DECK, without
from tabletop_widgets.text.messages import speaking
from tests.support.games import COLOURS, VARIANTS, new_game, race
from tests.support.pseudo import english_in
from tests.support.secrecy import reshuffled

pytestmark = pytest.mark.filterwarnings("ignore:The game is unfinished")
BUILT_IN = [variant for variant in VARIANTS if variant != "brink"]


def teachers_question():
    return Olenon.position(hands=["0 1 2 3 5 5 6"])


def shares(counts):
    return {key: count / sum(counts.values()) for key, count in counts.items()}


def assert_drawn_from(expected, drawn):
    counts = Counter(drawn)
    assert counts.keys() <= expected.keys()
    for key, chance in expected.items():
        spread = sqrt(len(drawn) * chance * (1 - chance))
        assert abs(counts[key] - len(drawn) * chance) <= 4 * spread + 1, key


def test_two_fives_are_beaten_in_18_deals_of_100():
    game = teachers_question()
    exact = (comb(3, 2) * comb(22, 5) + comb(22, 4)) / comb(25, 7)
    assert f"{exact:.1%}" == "18.0%"
    assert game.reply_odds("5 5") == pytest.approx({"update": exact, "olenon": 0.49, "reboot": 0})
    sampled = game.odds(lambda game: "6 6" in game.after("5 5").legal_moves(), deals=1500)
    assert sampled.low < exact < sampled.high
    played = simulate(game.after("5 5"), 1500, "greedy", seat=1, max_moves=1)
    # Greedy would rather add two 5s, as they are lower.
    both = (comb(3, 2) * comb(20, 3) + comb(20, 2)) / comb(25, 7)
    assert played.rule_rates["update"].low < exact - both < played.rule_rates["update"].high


# Olenon, with few cards unseen


def small_round(hands, unseen, **more):
    """All other cards are discards. `unseen` are those in no hand."""
    named = "".join(hands) + unseen + more.get("middle", "")
    return Olenon.position(hands=hands, discards=[*without(DECK, named)], **more)


def every_deal(cards, sizes):
    """Equal cards are told apart, so each of these is as likely as any other."""
    if not sizes:
        yield []
        return
    for chosen in combinations(range(len(cards)), sizes[0]):
        hand = "".join(sorted(cards[n] for n in chosen))
        for rest in every_deal([c for n, c in enumerate(cards) if n not in chosen], sizes[1:]):
            yield [hand, *rest]


def fitting_rounds(hands, unseen, moves, **more):
    """Each game in which player 1 sees these moves. A card played is that very card."""
    played = [""] * 4
    game = small_round(hands, unseen, **more)
    for move in moves:
        if move[0].isdigit():
            played[game.to_move - 1] += move.replace(" ", "")
        game.play(move)
    hidden = [without(hands[n], played[n]) for n in (1, 2, 3)]
    deals = Counter(map(tuple, every_deal("".join(hidden) + unseen, [*map(len, hidden)])))
    for deal, count in deals.items():
        others = [cards + played[n] for n, cards in enumerate(deal, 1)]
        aside = without("".join(hidden) + unseen, "".join(deal))
        try:
            yield small_round([hands[0], *others], aside, **more).after(*moves), count
        except IllegalMove:
            continue


TWO_PASSES = ["1 1", "pass", "1", "pass", "2", "3"]
FORCED = {"free_pass": False}
ROUNDS = {
    "first lead": (["4466", "046", "56", "0"], "05", [], {}),
    "talk": (["445", "566", "46", "0"], "56", ["player 2 says 6"], {}),
    "others talk": (["446", "056", "66", "0"], "04", ["player 3 says 6", "player 4 says 0"], {}),
    "all talk": (["45", "566", "56", "4"], "45", ["player 2 says 6", "player 3 says 5"], {}),
    "a taken card": (["1146", "16", "126", "36"], "14", TWO_PASSES, {}),
    "taken and named": (["1146", "16", "126", "36"], "14", [*TWO_PASSES, "player 2 says 1 1"], {}),
    "overfill": (["001", "000", "01", "1"], "16", [], {"overfill": True}),
    "a forced pass": (["1146", "12", "226", "346"], "1456", ["4", "pass", "2", "3"], FORCED),
    "forced passes": (["3346", "04", "25", "056"], "1445", ["3 3", "pass", "5", "6"], FORCED),
    "a pile": (["0056", "066", "05", "4"], "04", [], {"middle": "6"}),
}


@pytest.mark.parametrize("name", ROUNDS)
def test_reply_odds_and_redeals_match_brute_force(name):
    hands, unseen, moves, more = ROUNDS[name]
    game = small_round(hands, unseen, **more).after(*moves)
    fitting = [*fitting_rounds(hands, unseen, moves, **more)]
    total = sum(count for _, count in fitting)
    assert game.to_move == 1
    for move in game.legal_moves():
        expected = dict.fromkeys(["update", "olenon", "reboot"], 0)
        for twin, count in fitting:
            after = twin.after(move)
            replies = [reply for reply in after.legal_moves() if reply != "pass"]
            for kind in {after.after().play(reply).steps[0].kind for reply in replies} - {"lead"}:
                expected[kind] += count / total
        assert game.reply_odds(move) == pytest.approx(expected), move
    drawn = []
    game.odds(lambda twin: drawn.append(twin.view("all").hands), deals=1500)
    assert_drawn_from({twin.view("all").hands: count / total for twin, count in fitting}, drawn)


def test_talk_rules_deals_out_and_shows_no_card():
    game = Olenon.position(hands=["0 1 2 3 5 5 6", "0 0 1 1 2 6 6"])
    two_or_more = game.reply_odds("5 5")["update"]
    game.say(2, "6")
    none = comb(22, 7) / comb(25, 7)
    assert game.reply_odds("5 5")["update"] == pytest.approx(two_or_more / (1 - none))
    game.say(2, "6 6")
    assert game.reply_odds("5 5")["update"] == 1


def test_a_deal_is_found_when_everybody_has_named_every_card():
    game = Olenon(seed=3)
    for player, hand in enumerate(game.view("all").hands, 1):
        for number, count in Counter(hand).items():
            game.say(player, [number] * count)
    assert game.redeal("spectator").view("all") == game.view("all")


def test_nobody_replies_to_a_cleared_pile_or_a_last_card():
    nothing = {"update": 0, "olenon": 0, "reboot": 0}
    assert Olenon.position(hands=["1 1 1 1 2"]).reply_odds("1 1 1 1") == nothing
    game = Olenon.position(hands=["1"])
    assert game.reply_odds("1") == nothing
    (outcome,) = game.outcomes("1")
    assert (outcome.chance, outcome.view.hand, outcome.view.score) == (1, (), (1, 0))


# A race, with few cards unseen

FACE_UP = {place: "yellow-1" for place in range(1, 13) if place not in (1, 3)}


def small_race(mine, cards, row, deck):
    """Of the cards unseen, two lie face down and player 2 holds the rest. One more is boxed."""
    path = FACE_UP | {1: f"?{cards[0]}", 3: f"?{cards[1]}"}
    people = {"identities": row[:2], "center": row[2:]}
    return Geronimo.position(hands=[mine, [*cards[2:]]], path=path, deck=deck, **people)


def worlds(mine, unseen, moves, rows):
    """Each shuffle and each face-down choice, with equal cards told apart by their numbers.

    A card that shows is one that player 1 has seen before, if it can be.
    """
    deck = Counter([*mine, *unseen, *FACE_UP.values()])
    found = Counter()

    def play(order, hand, path, seen, made):
        if len(made) == len(moves):
            found[tuple(unseen[n] for n in order), made] += 1
            return
        player, move = moves[len(made)]
        names = [*unseen, *mine]
        verb, *rest = move.split()
        if verb == "replace" and player == 1:
            place, given = int(rest[0]), names.index(rest[1], len(unseen))
            play(order, hand, path | {place: given}, seen | {given, path[place]}, (*made, move))
        elif verb == "replace":
            for card in hand:
                place, kept = int(rest[0]), hand - {card}
                said = f"replace {place} {names[card]}"
                play(order, kept | {path[place]}, path | {place: card}, seen, (*made, said))
        elif player == 2 and verb != "trade":
            copies = [card for card in hand if names[card] == move]
            for card in [card for card in copies if card in seen][:1] or copies:
                play(order, hand - {card}, path, seen, (*made, move))
        else:
            play(order, hand, path, seen, (*made, move))

    for order in permutations(range(len(unseen)), len(unseen) - 1):
        if list(order[2:]) == sorted(order[2:]):
            play(order, {*order[2:]}, {1: order[0], 3: order[1]}, set(), ())
    return [
        (small_race(mine, cards, row, deck).after(*made), count)
        for (cards, made), count in found.items()
        for row in rows
    ]


RED_FIRST = [["red", *rest] for rest in permutations(COLOURS[1:4])]
RACES = {
    "no trade": (["red+1", "red+3"], ["blue+3", "red+2", "red+2", "blue+1", "grass", "blue+1"], []),
    "a card is played": (
        ["green-1", "red+1", "red+3"],
        ["blue+3", "blue-1", "blue-1", "blue-1", "red+2", "grass"],
        [(1, "green-1"), (2, "blue-1")],
    ),
    "my card lies face down": (
        ["grass", "blue+3", "red+1"],
        ["blue-1", "blue-1", "red+2", "blue+3", "red+2", "brain"],
        [(1, "grass"), (1, "replace 1 blue+3"), (2, "blue-1")],
    ),
    "they take it": (
        ["grass", "blue-1", "red+1"],
        ["grass", "blue-1", "green-1", "red+2", "red+2", "blue+3"],
        [(1, "grass"), (1, "replace 1 blue-1"), (2, "grass"), (2, "replace 1")],
    ),
    "they may have laid it again": (
        ["grass", "blue+3", "green-1", "red+3"],
        ["grass", "grass", "blue-1", *["red+2"] * 5],
        [
            *[(1, "grass"), (1, "replace 1 blue+3"), (2, "grass"), (2, "replace 1")],
            *[(1, "green-1"), (2, "grass"), (2, "replace 3")],
        ],
    ),
    "they may have laid it again, and then play its like": (
        ["grass", "blue-1", "green-1", "green-1", "red+1", "red+3"],
        ["grass", "grass", "blue-1", "blue-1", "red+2", "red+2", "blue+3"],
        [
            *[(1, "grass"), (1, "replace 1 blue-1"), (2, "grass"), (2, "replace 1")],
            *[(1, "green-1"), (2, "grass"), (2, "replace 3"), (1, "green-1"), (2, "blue-1")],
        ],
    ),
}


@pytest.mark.parametrize("name", RACES)
def test_outcomes_and_redeals_match_brute_force(name):
    mine, unseen, moves = RACES[name]
    every = worlds(mine, unseen, moves, RED_FIRST[:1])
    # What player 1 took from the path tells some of these apart.
    by_view = {}
    for twin, count in every:
        by_view.setdefault(repr(twin.view(1)), []).append((twin, count))
    fitting = max(by_view.values(), key=len)
    game = fitting[0][0]
    assert len(fitting) > 3
    for move in game.legal_moves():
        expected, texts = Counter(), {}
        for twin, count in fitting:
            after = twin.after(move)
            expected[repr(after.view(1))] += count
            texts[repr(after.view(1))] = after
        found = game.outcomes(move)
        assert not found.sampled
        assert {repr(o.view): o.chance for o in found} == pytest.approx(shares(expected)), move
        for outcome in found:
            told = texts[repr(outcome.view)].transcript(1).split("\n\n")[-1].splitlines()[1:]
            assert outcome.text == " ".join(line.strip().rpartition(" [")[0] for line in told)

    def secrets(twin):
        return repr((twin.view("all").path, twin.view("all").hands))

    expected, drawn = Counter(), []
    for twin, count in fitting:
        expected[secrets(twin)] += count
    game.odds(lambda twin: drawn.append(secrets(twin)), deals=1000)
    assert_drawn_from(shares(expected), drawn)


def test_identities_are_even_whatever_is_played_and_follow_trades():
    hands = ["brain red-1 brain", "blue+2 blue+2 red-1", "red-1 red-1 red-1", "brain red-1 red-1"]
    game = race("", hands=hands).after("brain")
    assert {o.view.identity: o.chance for o in game.outcomes("trade player 2")} == pytest.approx(
        dict.fromkeys(COLOURS[1:4], 1 / 3)
    )
    game = game.after("trade player 3", "blue+2", "red-1", "brain", "trade player 3")
    drawn = []
    game.odds(lambda twin: drawn.append(twin.view("all").identities), deals=400)
    rows = [("green", "blue", "yellow", "red"), ("green", "yellow", "blue", "red")]
    assert_drawn_from(dict.fromkeys(rows, 1 / 2), drawn)
    (sure,) = game.after("brain").outcomes("trade player 4")
    assert (sure.view.identity, sure.chance) == ("red", pytest.approx(1))


def test_a_jump_may_be_anybodys_win_or_nobodys():
    game = race("blue+3", 3, lemmings={"blue": 11})
    found = {outcome.view.winners: outcome.chance for outcome in game.outcomes("blue+3")}
    assert found == pytest.approx({(2,): 1 / 3, (3,): 1 / 3, (): 1 / 3})
    over = race("yellow+3", 3, lemmings={"yellow": 11}).after("yellow+3")
    assert {over.redeal(1, seed).view("all").center for seed in range(20)} == {("yellow",)}


def test_another_seat_takes_the_card_as_shown():
    deck = ["yellow-1"] * 10 + ["red+1"] * 3 + ["blue-1"] * 3
    game = Geronimo.position(
        hands=["red+1 blue-1", "blue-1"], path=FACE_UP | {1: "?", 3: "?"}, deck=deck
    )
    found = {o.view.path[1]: o.chance for o in game.outcomes("red+1", seat=2)}
    assert found == pytest.approx({"red+1": 1 / 2, "blue-1": 1 / 2})
    (known,) = game.outcomes("red+1", seat="all")
    assert known.view == game.after("red+1").view("all")


def test_outcomes_say_when_they_sampled(monkeypatch):
    game = Geronimo.position(hands=["red+1 red+3", "? ?"], path=FACE_UP | {1: "?", 3: "?"})
    exact = game.outcomes("red+1")
    monkeypatch.setattr(limits, "COUNTED_WAYS", 10)
    rough = game.outcomes("red+1")
    assert (exact.sampled, rough.sampled) == (0, 4000)
    assert "are exact" in repr(exact)
    assert all("sampled from 4,000 deals" in shown for shown in (repr(rough), rough._repr_html_()))
    drawn = [repr(o.view) for o in rough for _ in range(round(o.chance * 4000))]
    assert_drawn_from({repr(o.view): o.chance for o in exact}, drawn)


# Whole games


@pytest.mark.parametrize("variant", BUILT_IN)
@pytest.mark.parametrize("moves", [0, 14, 70, 1000])
def test_a_redeal_tells_its_seat_the_same_story_and_can_be_saved(variant, moves):
    game = new_game(variant, moves).autoplay(max_moves=moves)
    game.note("Mine.")
    for seat in (2, "spectator") if moves < 70 else (1,):
        twin = game.redeal(seat, seed=moves)
        assert twin.transcript(seat) == game.transcript(seat)
        assert twin.view(seat) == game.view(seat)
        assert twin.view("all") != game.view("all") or game.winners
        # Loading deals the piles and checks every move.
        assert record_of(pickle.loads(pickle.dumps(twin))).state == record_of(twin).state


@pytest.mark.parametrize("seed", range(12))
def test_a_race_full_of_trades_is_redealt_from_any_seat(seed):
    deck = {"grass": 9, "brain": 4, "red+1": 6, "blue+1": 6, "green+3": 3, "yellow-1": 2}
    game = Geronimo(3, seed=seed, deck=deck).autoplay(max_moves=8 + 2 * seed)
    begun = Geronimo.position(**Geronimo(3, seed=seed, deck=deck).to_dict())
    for source in (game, begun.after(*(turn.move for turn in game.turns))):
        seat = seed % 3 + 1
        twin = source.redeal(seat, seed)
        assert twin.transcript(seat) == source.transcript(seat)
        assert record_of(pickle.loads(pickle.dumps(twin))).state == record_of(twin).state
        run = simulate(source, 1, seat=seat, seed=seed, max_moves=1)
        replay = run.game(0)
        while replay.turns:
            replay.undo()
        assert replay.view(seat) == replay.redeal(seat).view(seat) == source.view(seat)


@pytest.mark.parametrize("variant", VARIANTS)
def test_reshuffling_the_unseen_changes_no_odds(variant):
    game = new_game(variant, 11).autoplay(max_moves=2 if variant == "brink" else 6)
    seat, move = game.to_move, game.legal_moves()[0]
    twin = reshuffled(game, seat, Random(1)).after(*(turn.move for turn in game.turns))
    assert twin.to_dict() != game.to_dict()

    def answers(game):
        return (
            game.redeal(seed=5).autoplay().transcript(),
            game.odds(lambda game: seat in game.autoplay(max_moves=40).winners, deals=5),
            game.outcomes(move),
            game.reply_odds(move) if isinstance(game, Olenon) else None,
            simulate(game, 10, seat=seat),
        )

    assert answers(twin) == answers(game)


def test_later_deals_are_dealt_afresh_too():
    game = Olenon.position(hands=["1"])
    later = {game.redeal(1, seed).after("1").view(1).hand for seed in range(4)}
    assert len(later | {game.after("1").view(1).hand}) == 5


def test_a_made_up_position_may_hold_more_than_the_deck():
    game = race("", hands=["red+1 red-1", *["green-9 " * 12] * 3], path={1: "?"})
    game = game.after("red-1", "green-9", "green-9", "green-9")
    assert game.redeal().view(1) == game.view(1)
    assert sum(outcome.chance for outcome in game.outcomes("red+1")) == pytest.approx(1)


@pytest.mark.parametrize("kind", [Olenon, Geronimo, Brink])
def test_a_simulation_from_a_seat_redeals_replays_and_travels(kind):
    game = kind(seed=2).autoplay(max_moves=2)
    run = simulate(game, 20, seat=1)
    starts = [record_of(run.game(n)).tree.root.state for n in range(5)]
    assert len({start.hands for start in starts}) > 2
    assert all(record_of(game).engine.view(start, 1) == game.view(1) for start in starts)
    with ThreadPoolExecutor(2) as pool:
        assert simulate(game, 20, seat=1, executor=pool) == run
    assert pickle.loads(pickle.dumps(run._plan)).start_for(3) == run._plan.start_for(3)
    assert simulate(game, 20, seat="all") == simulate(game, 20)


def test_a_kit_game_gets_odds_from_its_sampler():
    game = Brink.position(first="1234", second="5678")
    nine = game.odds(lambda game: "9" in game.view(2).hands[1], deals=500)
    assert nine.low < 4 / 5 < nine.high
    found = game.outcomes("4")
    assert (len(found), found.sampled) == (1, 4000)
    assert found[0].text == "Player 1 plays a 4, which makes 4."
    with pytest.raises(ValueError, match="The game is over"):
        game.autoplay().redeal(1)


def test_an_event_that_counts_gives_its_mean():
    sixes = teachers_question().odds(lambda game: game.view(2).hand.count(6), deals=500)
    assert sixes.low < 7 * 3 / 25 < sixes.high


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda game: game.redeal(seat=5), "seat"),
        (lambda game: game.redeal(seed="x"), "seed"),
        (lambda game: game.odds("6 6"), "event must be a function"),
        (lambda game: game.odds(bool, deals=0), "deals"),
        (lambda game: game.odds(bool, deals=10**9), "deals"),
        (lambda game: game.outcomes("4"), "4"),
        (lambda game: game.reply_odds("pass"), "no card to take"),
        (lambda game: game.reply_odds("player 1 says 5"), "uses no turn"),
        (lambda game: game.autoplay().outcomes("5"), "game is over"),
        (lambda game: simulate(game, seat=0), "seat"),
        (lambda game: simulate(Olenon, seat=1), "game in progress"),
    ],
)
def test_bad_input_is_refused_by_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call(teachers_question())


def test_too_many_trades_are_refused(monkeypatch):
    game = Geronimo.position(
        hands=["grass blue+3", "grass grass red+1 red+2"], path={1: "?green-1"}
    )
    game = game.after("grass", "replace 1 blue+3", "grass", "replace 1 red+1")
    game = game.after(game.legal_moves()[0], "grass", "replace 3 blue+3")
    monkeypatch.setattr(limits, "TRACKED_WAYS", 1)
    with pytest.raises(ValueError, match="traded face down"):
        game.redeal(1)


def test_outcomes_are_put_into_a_viewers_words_and_names_stay_text(pseudo_language):
    found = Geronimo.position(hands=["red+1", "?"]).outcomes("red+1")
    with speaking(pseudo_language):
        assert english_in(repr(found)) == ["path", "identities", "position"]  # Python's names.
    assert "<b>" not in Olenon(seed=7, names=["<b>"] * 4).outcomes("1")._repr_html_()


def test_an_estimate_is_a_number_and_still_a_tuple():
    from matplotlib.figure import Figure

    rates = [share(18, 100), share(1, 2), share(3, 4)]
    value, low, high = rates[0]
    assert (float(rates[0]), f"{rates[0]:.1%}", low < value < high) == (0.18, "18.0%", True)
    assert f"{rates[0]}" == repr(rates[0])
    axes = Figure().subplots()
    assert [bar.get_height() for bar in axes.bar(["a", "b", "c"], rates)] == [0.18, 0.5, 0.75]
    assert [bar.get_width() for bar in Figure().subplots().barh("a", rates[:1])] == [0.18]
    (line,) = axes.plot(rates)
    assert [*line.get_xydata()[:, 1]] == [*axes.scatter([1, 2, 3], rates).get_offsets()[:, 1]]
    assert np.mean(rates[1:]) == 0.625
    axes.axhline(rates[0])
    axes.errorbar([1, 2, 3], rates, yerr=[rate.high - rate.value for rate in rates])
    axes.figure.draw_without_rendering()
