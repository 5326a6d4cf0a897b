"""A review, in Python and on the table."""

import json
import re
from random import Random

import pytest

from examples.brink import Brink
from tabletop_widgets import Geronimo, Olenon, learn
from tabletop_widgets.analysis.coach import review as reviewing
from tabletop_widgets.analysis.coach.move_comparison import difference
from tabletop_widgets.analysis.coach.review import RoundReview, mark_for, rounds_of
from tabletop_widgets.analysis.intervals import Estimate
from tabletop_widgets.formats import saved_game, shelf
from tabletop_widgets.game import record_of
from tabletop_widgets.games.geronimo.engine import GeronimoEngine
from tabletop_widgets.games.olenon.engine import OlenonEngine
from tabletop_widgets.text.messages import speaking
from tests.support.games import new_game, race
from tests.support.page import Page
from tests.support.pseudo import english_in
from tests.support.secrecy import reshuffled
from tests.support.sweeps import slow_except


@pytest.fixture(autouse=True)
def _few_playouts(monkeypatch):
    monkeypatch.setattr(OlenonEngine, "playouts", 100)
    monkeypatch.setattr(GeronimoEngine, "playouts", 40)


def thrown_away(**rules):
    """Player 1 could have gone out with two 5s."""
    return Olenon.position(hands=["5 5", "6", "1", "2"], **rules).after("5", "6")


def thrown_race():
    """Either red card wins at once, green changes nothing, and blue loses."""
    hands = ["red+2 red+3 blue+3 green-1", *["blue+3"] * 3]
    return race("", hands=hands, lemmings={"red": 11, "blue": 10}).after("blue+3")


def reviewed(page, **where):
    assert page.send("review", **where) == {}
    while "progress" in page.status["review"]:
        assert page.send("think") == {}
    return page.status["review"]


def test_a_blunder_is_named_with_its_reason(monkeypatch):
    monkeypatch.setattr(OlenonEngine, "playouts", 1500)
    (move,) = thrown_away().review(seat=1).moves
    assert (move.turn, move.move, move.best, move.mark) == (1, "5", "5 5", "blunder")
    assert move.why == "Two 5s would have emptied your hand and won the round."
    assert type(move.why) is str
    assert 0.15 < move.loss.low < move.loss.value < move.loss.high
    (forced,) = thrown_away().review(seat=2).moves
    assert (forced.move, forced.best, forced.mark, forced.why) == ("6", "6", "", "")
    assert [*forced.loss] == [0, 0, 0]


def test_a_move_is_judged_by_its_chances_and_not_by_how_it_turned_out():
    def verdict(hidden):
        game = race("red+1 green-1", lemmings={"red": 10}, path={11: f"?{hidden}"})
        return game.after("red+1").review().moves

    assert verdict("red+3") == verdict("red-2")


def test_a_mark_needs_the_whole_interval():
    lows = (-0.1, 0.049, 0.05, 0.1, 0.149, 0.15)
    marks = [mark_for(Estimate(0.3, low, 0.5)) for low in lows]
    assert marks == ["", "", "inaccuracy", "mistake", "mistake", "blunder"]


def test_the_interval_of_a_difference_covers_the_truth():
    rng, covered = Random(0), 0
    for _ in range(500):
        pairs = rng.choices([1, -1, 0], [0.2, 0.1, 0.7], k=100)
        _, low, high = difference(pairs.count(1), pairs.count(-1), 100)
        covered += low <= 0.1 <= high
    assert 460 <= covered <= 490
    assert difference(10, 0, 10).low < 0.7


def test_choosing_the_best_of_equal_moves_does_not_make_a_loss(monkeypatch):
    """Here every playout is the toss of a coin, so the scouted lead is all bias."""
    rng, leads, losses = Random(0), [], []
    monkeypatch.setattr(OlenonEngine, "won", lambda *_: rng.random() < 0.5)

    def watched(function, results, pick):
        return lambda *args: (found := function(*args), results.append(pick(found)))[0]

    monkeypatch.setattr(reviewing, "scout", watched(reviewing.scout, leads, lambda r: r[1]))
    compare = watched(reviewing.compare, losses, lambda found: found.loss.value)
    monkeypatch.setattr(reviewing, "compare", compare)
    game = Olenon.position(hands=["0 1 2 3 4 5 6"]).after("3")
    reviews = [game.review() for _ in range(15)]
    assert [review.moves[0].mark for review in reviews] == [""] * 15
    assert abs(sum(losses)) / 15 < 0.04 < sum(leads) / 15


def half_played(game, seed):
    """Player 1 moves at random."""
    rng = Random(seed)
    others = ["greedy"] * (record_of(game).engine.players - 1)
    return game.autoplay([lambda view: rng.choice(view.legal_moves), *others])


def drawn(chart):
    """The line's points and each red stroke's, as (move, wins in 100)."""
    _area, _half, line, *red = (
        [(int(x), 100 - int(y)) for x, y in re.findall(r"(\d+)\.5 (\d+)", path)]
        for path in re.findall(r' d="(.*?)"', chart)
    )
    return line, red


@pytest.mark.parametrize(
    "games",
    [
        [Geronimo(seed=102), *(Geronimo(2 + seed % 4, seed=seed) for seed in range(8))],
        [Olenon(seed=seed, points=1) for seed in range(102, 110)],
    ],
    ids=["race", "olenon"],
)
def test_every_figure_in_the_words_is_a_point_of_the_chart(games):
    checked = 0
    for seed, game in enumerate(games, 2):
        review = reviewed(Page(half_played(game.after(), seed).show(seat=1)))
        percents, (line, red) = review["percents"], drawn(review["chart"])
        assert {*enumerate(percents)} <= {*line}
        assert len(red) == 2 * len(review["marks"])
        for (place, mark), fall in zip(review["marks"].items(), red[::2], strict=True):
            n, (made, best) = int(place), map(int, re.findall(r"(\d+)%", mark["figures"]))
            assert f"{mark['verdict']} {mark['why']}".count("%") <= 1
            assert best - made >= 100 * reviewing.MARKS[mark["name"].lower()] - 1
            assert fall == [(n - 1, best), (n, made)] == line[line.index(fall[0]) :][:2]
            assert percents[n - 1] == best or str(n - 1) in review["marks"]
            assert (percents[n] == made) != ("This time" in mark["verdict"])
            for verb, often in re.findall(r"(wins?|lose|out) b.*?about (\d+)%", mark["why"]):
                assert int(often) <= (best if verb.startswith("win") else 100 - made)
            checked += 1
    assert checked >= 5


def test_the_loss_in_python_is_the_gap_in_the_words():
    review = half_played(Geronimo(seed=102), 2).review()
    told = re.findall(r"(\d+)% with .*?, (\d+)% with", repr(review))
    losses = [100 * move.loss.value for move in review.moves if move.mark]
    assert [int(best) - int(made) for made, best in told] == pytest.approx(losses, abs=1)
    assert losses


def test_the_chart_is_level_across_an_unmarked_move_that_turns_nothing_up():
    record = record_of(
        race("red+1 red+2", hands=["red+1 red+2", *["green+1 blue+1"] * 3]).after("red+2")
    )
    review = RoundReview(record, rounds_of(record)[0], 1)
    assert len([*review.work()]) == review.pieces
    assert (review.marked, review.percents[0]) == ([], review.percents[1])


@pytest.mark.parametrize(
    ("hidden", "end", "said"),
    [("red+3", 100, "This time you were lucky."), ("blue+3", 0, "This time your move lost.")],
)
def test_a_gamble_that_ends_the_race_is_told_with_its_result(hidden, end, said):
    game = race("red+1 red+3", lemmings={"red": 10, "blue": 12}, path={11: f"?{hidden}"})
    review = reviewed(Page(game.after("red+1").show(seat=1)))
    assert review["percents"] == [100, end]
    assert review["marks"]["1"]["verdict"].startswith("Blunder. ")
    assert review["marks"]["1"]["why"] == "Red +3 would have won the race at once."
    assert review["marks"]["1"]["figures"].endswith("% with red +1, 100% with red +3.")
    assert review["marks"]["1"]["verdict"].endswith(said)


@pytest.mark.parametrize("variant", ["olenon", "geronimo-turbo", "brink"])
def test_every_move_of_a_match_is_listed(variant, pseudo_language):
    game = new_game(variant, 4).autoplay()
    review = game.review(seat=2)
    own = [(turn.number, turn.move) for turn in game.turns if turn.player == 2]
    assert [(move.turn, move.move) for move in review.moves] == own
    assert all(bool(move.why) == bool(move.mark) for move in review.moves)
    assert all((move.best == move.move) == (move.loss.value == 0) for move in review.moves)
    assert review._repr_html_().count("<img") == len(rounds_of(record_of(game)))
    with speaking(pseudo_language):
        assert english_in(repr(review)) == []


def test_what_cannot_be_reviewed():
    assert (Olenon().review().moves, repr(Olenon().review())) == (
        [],
        "No move has been played yet.",
    )
    for seat in ("all", "spectator", 5):
        with pytest.raises(ValueError, match="seat must be"):
            thrown_away().review(seat)
    page = Page(Olenon(seed=1).show(seat=1))
    assert "nothing to review" in page.send("review")["error"]


def test_table_talk_is_not_a_move_and_names_stay_text():
    game = Olenon.position(hands=["0 1 6", "2 3", "3 4", "4 5"], names=["<b>"] * 4)
    game.say(1, "6")
    review = game.autoplay().review()
    assert not any("says" in move.move for move in review.moves)
    assert "<b>" not in review._repr_html_()


@pytest.mark.parametrize(
    "variant",
    slow_except(["olenon-overfill", "geronimo-3", "geronimo-5"], "olenon-overfill", "geronimo-3"),
)
def test_reshuffling_the_unseen_changes_nothing(variant):
    def everything(game):
        page = Page(game.show(seat=1))
        marks = reviewed(page)["marks"]
        for n in marks:
            page.send("study", place=f"better:{n}")
            page.send("study", place=f"try:{n}")
            page.send("play", move=page.widget._viewer.session.record.engine.greedy(view(page))[0])
        return bool(marks), game.review(seat=1).moves, json.dumps(page.received)

    def view(page):
        record = page.widget._viewer.session.record
        return record.engine.view(record.state, 1)

    games = (new_game(variant, seed).autoplay() for seed in range(20))
    marked = (game for game in games if any(move.mark for move in game.review().moves))
    game, deal = next((game, deal) for game in marked if (deal := reshuffled(game, 1, Random(1))))
    twin = deal.after(*(turn.move for turn in game.turns))
    assert twin.to_dict() != game.to_dict()
    assert everything(twin) == everything(game)


def test_the_page_asks_for_one_piece_at_a_time_and_a_second_look_is_free():
    page = Page(Olenon(seed=7, points=1).autoplay().show(seat=1))
    page.send("review")
    done, pieces = page.status["review"]["progress"]
    assert (done, pieces > 5) == (0, True)
    page.send("think")
    assert page.send("step", step=3, seen=page.number) == {}
    assert (page.status["review"]["progress"], page.widget.step) == ([1, pieces], 3)
    assert "not marked" in page.send("study", place="try:1")["error"]
    page.send("back")
    review = reviewed(page)
    assert len(review["percents"]) == len(page.script.moves)
    assert review["percents"][-1] == 100 * (1 in page.widget.game.winners)
    page.send("back")
    page.send("review")
    assert page.status["review"] == review


def test_the_table_and_python_agree():
    game = Geronimo(seed=3).autoplay()
    marks = reviewed(Page(game.show(seat=1)))["marks"].values()
    assert [mark["why"] for mark in marks] == [m.why for m in game.review().moves if m.mark] != []


def test_trying_again_hides_the_answer_and_takes_any_move_as_good():
    page = Page(thrown_race().show(seat=1))
    reviewed(page)

    def tried(move):
        page.send("study", place="try:1")
        assert "red" not in json.dumps(page.status["review"])
        assert page.send("play", move=move) == {}
        assert "play" not in page.status["may"]
        return page.status["review"]["good"]

    assert [*map(tried, ["blue+3", "green-1", "red+2", "red+3"])] == [False, False, True, True]
    assert not tried("green-1")
    assert re.search(r"to win is \d\d?%, and you can do better", page.status["review"]["said"][0])
    page.send("study", place="try:1")
    assert "refusal" in page.send("play", move="brain")
    assert "good" not in page.status["review"]
    assert "cannot be done" in page.send("hint")["error"]


def test_the_learners_game_is_left_as_it_was():
    game = thrown_away()
    page = Page(game.show(seat=1))
    saved = saved_game.dumps(record_of(game))
    reviewed(page)
    page.send("study", place="better:1")
    assert [move["move"] for move in page.script.moves.values()][1:] == ["5 5"]
    assert "guessed" in page.status["review"]["said"][1]
    assert not page.head["opens"]
    page.send("study", place="try:1")
    page.send("play", move="5 5")
    assert page.widget.game is game
    page.send("back")
    assert (page.status["review"], page.status["head"]) == (None, 2)
    assert (saved_game.dumps(record_of(game)), shelf.kept()) == (saved, [])


def test_the_seat_remembers_what_it_saw_when_it_tries_again():
    hands = ["grass green-1 red+3 blue+3", *["green-1 green-1"] * 3]
    game = race("", hands=hands, lemmings={"red": 11, "blue": 10}, path={5: "?blue+1"})
    game = game.after("grass", "replace 5 green-1", *["green-1"] * 3)
    page = Page(game.after("blue+3").show(seat=1))
    reviewed(page)
    page.send("study", place="try:6")
    record = page.widget._viewer.session.record
    assert record.engine.view(record.state, 1) == game.view(1)
    assert game.view(1).path[5] == "green-1"


def test_each_round_of_a_match_can_be_reviewed():
    game = Olenon(seed=7).autoplay()
    rounds, page = rounds_of(record_of(game)), Page(game.show(seat=1))
    assert len(rounds) > 1
    for nodes in rounds:
        assert len(reviewed(page, node=nodes[-1].id)["percents"]) == len(nodes)
        page.send("back")
    game.undo()
    assert len(reviewed(page)["percents"]) == len(rounds[-2])


def test_people_who_share_a_table_take_turns_and_nobody_else_is_told():
    page = Page(thrown_away(points=1).show(hot_seat=True, bots=[None, "greedy", None, "greedy"]))
    assert reviewed(page)["buttons"][-1] == {"key": "player:3", "label": "Review player 3"}
    page.widget.seat = 2
    assert page.status["review"] is None
    page.widget.seat = 1
    assert "must be 3" in page.send("study", place="player:2")["error"]
    page.send("study", place="player:3")
    assert (page.status["seat"], page.status["review"]["title"]) == (3, "Review: Player 3")
    page.send("back")
    assert page.status["seat"] == "spectator"


def test_a_failure_stops_the_work_and_it_can_be_started_again(monkeypatch):
    page = Page(thrown_away().show(seat=1))
    page.send("review")
    with monkeypatch.context() as patch:
        patch.setattr(OlenonEngine, "sampler", lambda *_: {}["oops"])
        assert "oops" in page.send("think")["error"]
    assert "progress" not in page.status["review"]
    page.send("back")
    assert [*reviewed(page)["marks"]] == ["1"]


def test_a_kit_game_is_asked_to_guess_only_for_the_mover(monkeypatch):
    game = Brink(seed=2).autoplay()
    engine, sampler = record_of(game).engine, record_of(game).engine.sampler
    monkeypatch.setattr(engine, "sampler", lambda view: view.legal_moves[0] and sampler(view))
    assert len(reviewed(Page(game.show(seat=2)))["percents"]) == len(game.turns) + 1


def test_the_first_game_of_the_course(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = Page(learn("geronimo"))
    page.send("visit", place="game:geronimo")
    page.widget.game.autoplay()
    assert reviewed(page)["summary"]
    assert "advance" not in page.status["may"]
    page.send("back")
    assert {"advance", "review"} <= {*page.status["may"]}
