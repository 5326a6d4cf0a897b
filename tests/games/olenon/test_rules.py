import pytest

from tabletop_widgets import IllegalMove, Olenon
from tabletop_widgets.games.olenon.rules.rules import beats
from tests.support.games import HANDS, cases, told


def at(hand, **position):
    return Olenon.position(hands=[hand, "2 4", "3 3", "4 5"], **position)


@pytest.fixture
def game():
    return Olenon.position(hands=HANDS)


def test_the_deal():
    game = Olenon(seed=7)
    position = game.to_dict()
    assert position["hands"][:2] == [[0, 1, 1, 2, 3, 4, 5], [0, 3, 4, 6, 6, 6, 6]]
    assert [len(hand) for hand in position["hands"]] == [7] * 4
    assert (position["round"], position["starter"], position["score"]) == (1, 1, [0, 0])
    assert (position["middle"], position["discards"], position["last_played"]) == ([], [], None)
    assert [step.kind for step in game.last_turn.steps] == ["deal", "teams", "starter"]


def test_update_reboot_and_olenon_are_told(game):
    assert told(game, "5 5", "6 6") == ["Update: Player 2 beats two 5s with two 6s. [update, O2]"]
    assert game.after("5 5", "6 6", "0 0").last_turn.rules == ("reboot", "O10")
    assert game.after("5 5", "6 6", "0 0").to_dict()["discards"] == [5, 5, 6, 6]
    assert game.after("5 5", "5").last_turn.rules == ("olenon",)
    assert game.after("5 5", "5", "pass", "5").last_turn.rules == ("olenon", "O4")


def test_a_reset_is_told_one_effect_at_a_time(game):
    assert told(game, "5 5", "pass", "pass", "4", "6") == [
        "Update: Player 1 beats a 4 with a 6. [update, O2]",
        "Player 2 has passed, and is skipped. [O6]",
        "Player 3 has passed, and is skipped. [O6]",
    ]
    assert told(game, "5 5", "pass", "pass", "1 1", "pass") == [
        "Hard Pass: Player 1 takes a 1 from the middle and sits out until the next reset."
        " Passing is allowed even with a card to play. [hard-pass, O7]",
        "Reset: the partners Player 1 and Player 3 have both passed."
        " The 1 leaves play. [reset, O9]",
        "Taken cards go into the hand: the 1 to Player 1, the 5 to Player 2 and"
        " the 5 to Player 3. Everybody is back in. [reset]",
        "Player 4 was the last to play a card, and so leads. [reset]",
    ]


def test_four_at_once_clears_and_leads_again():
    game = at("1 1 1 1 6").after("1 1 1 1")
    assert [step.kind for step in game.last_turn.steps] == ["lead", "four-of-a-kind", "lead-again"]
    assert (game.to_move, game.to_dict()["discards"]) == (1, [1, 1, 1, 1])


def test_house_rules_change_what_may_be_played():
    assert at("0 0 0 0 0 0", overfill=True).legal_moves()[-1] == "0 0 0 0 0 0"
    assert at("0 0 1", set_leads=False, overfill=True).legal_moves() == ["0", "1"]
    assert at("1 1 6", middle="1 1 1", overfill=True).after("1 1").to_dict()["middle"] == []
    assert "O3" in at("1 1 6", middle="1 1 1").after("1").last_turn.rules
    assert "O3" not in at("1 1 6", middle="1 1 1", overfill=True).after("1").last_turn.rules


@pytest.mark.parametrize(("way", "starter"), [("left", 3), ("same", 2), ("winner", 4)])
def test_who_starts_the_next_round(way, starter):
    game = Olenon.position(hands=["1", "2", "3", "4"], to_move=4, starter=2, next_starter=way)
    position = game.after("4").to_dict()
    assert (position["to_move"], position["starter"], position["round"]) == (starter, starter, 2)
    assert (position["score"], position["winners"]) == ([0, 1], [])


def test_either_team_can_win_and_then_nothing_is_legal():
    game = Olenon.position(hands=["1", "2", "3", "4"], to_move=2, score=[1, 1]).after("2")
    assert (game.winners, game.to_move, game.legal_moves()) == ([2, 4], None, [])
    assert "Player 2 and Player 4 won" in str(game.why_not("1"))


@pytest.mark.parametrize(
    ("position", "move", "rule", "text"),
    [
        ({}, "pass", "O1", "The middle is empty, so there is no card to take."),
        ({}, "1 6", "turn", "must show one number, not a 1 and a 6"),
        ({}, "2", "turn", "You cannot play a 2: you hold no 2."),
        ({}, "6 6 6", "turn", "you hold only two 6s"),
        ({"set_leads": False}, "6 6", "O1", "a lead is a single card"),
        ({"middle": "5 5"}, "6", "O2", "an Update needs two cards. You could play two 6s."),
        ({"middle": "5"}, "6 6", "O2", "needs one card"),
        ({"middle": "5"}, "1", "update", "a 1 is lower"),
        ({"middle": "6 6"}, "1 1", "reboot", "you need a Reboot, with two 0s"),
        ({"middle": "5"}, "0", "reboot", "a 0 beats only a 6"),
        ({"middle": "6 6"}, "0", "O10", "a Reboot needs two 0s"),
        ({"middle": "1 1 1"}, "1 1", "O3", "a pile of five"),
        ({"middle": "2 2 2"}, "6 6", "O2", "your only move is a Hard Pass"),
        ({}, "reset", "turn", "happens when both partners have passed"),
    ],
)
def test_each_refusal_gives_its_reason(position, move, rule, text):
    refusal = at("0 1 1 6 6", **position).why_not(move)
    assert refusal.rule.id == rule
    assert text in str(refusal)


def test_table_talk_is_public_true_and_uses_no_turn(game):
    game.say(2, "6 6")
    game.say(2, [5, 6])
    assert (game.to_move, game.view(3).known[1], game.last_turn.number) == (1, (5, 6, 6), 0)
    with pytest.raises(IllegalMove, match="does not hold three 6s"):
        game.say(2, "666")
    assert game.after("1", "6").view(3).known[1] == (5, 6)
    assert game.after("5 5", "6 6").view(3).known[1] == (5,)


def test_a_taken_card_stays_known(game):
    assert game.after("6", "pass", "3", "pass").view(1).known == ((), (6,), (), (3,))


def test_a_repeated_position_is_pointed_out_and_bots_stop():
    cycle = cases("olenon")[-1]
    game = Olenon.position(**cycle["position"])
    assert ["O14" in turn.rules for turn in game.after(*cycle["moves"]).turns] == [False] * 19 + [
        True
    ]
    moves = iter(cycle["moves"] * 60)
    with pytest.warns(UserWarning, match="unfinished.*1,000 moves"):
        game.autoplay(lambda view: next(moves))
    assert (len(game.turns), game.winners) == (1000, [])


def test_a_position_fills_in_what_is_left_out():
    position = Olenon.position(hands=["6 6 6 6", None, "1"], middle="5", to_move=3).to_dict()
    assert [len(hand) for hand in position["hands"]] == [4, 7, 1, 7]
    assert 6 not in position["hands"][1] + position["hands"][3]
    assert position["last_played"] == 2
    assert Olenon.position(middle="5", last_played=1, passed=[None, 5]).to_move == 3


def test_an_impossible_position_lists_every_problem():
    with pytest.raises(ValueError, match="impossible") as raised:
        Olenon.position(
            hands=["66666", "", "9", "1"], middle="12", passed=[3, None, 3], scor=1, to_move=1
        )
    for problem in (
        *("five 6s, but the deck has only four", "Player 2 has no cards", "numbered 0 to 6"),
        *("mixes numbers", "Partners 1 and 3", "Did you mean 'score'", "cannot be to move"),
    ):
        assert problem in str(raised.value)


@pytest.mark.parametrize(
    ("position", "problem"),
    [
        ({"middle": "1111"}, "would have been cleared"),
        ({"middle": "1", "last_played": 1, "to_move": 1}, "their own pile"),
        ({"middle": "1", "last_played": 1, "to_move": 3}, "player 2 comes before"),
        ({"middle": "1", "last_played": 4, "passed": [None, None, None, 1]}, "cannot have played"),
        ({"score": [2, 2]}, "at most one is 2"),
        ({"winners": [1, 3]}, r"winners must be \[\]"),
        ({"sed": 1}, "Did you mean 'seed'"),
        ({"passed": [False]}, "or None, not False"),
        ({"hands": ["1"] * 5}, "Olenon has four"),
    ],
)
def test_positions_that_cannot_arise(position, problem):
    with pytest.raises(ValueError, match=problem):
        Olenon.position(**position)


@pytest.mark.parametrize(
    ("keywords", "problem"),
    [
        ({"overfil": True}, "Did you mean 'overfill'"),
        ({"next_starter": "winer"}, "Did you mean 'winner'"),
        ({"seed": "seven"}, "seed must be a whole number"),
        ({"names": {"A", "B", "C", "D"}}, "names must be a list"),
        ({"names": ["Ana"]}, "must list 4 players"),
        ({"names": ["A\0", "B", "C", "D"]}, "control character"),
    ],
)
def test_bad_keywords_are_named(keywords, problem):
    with pytest.raises(ValueError, match=problem):
        Olenon(**keywords)


def test_an_overfilled_pile_cites_its_ruling():
    assert "O3" in at("1 1 6", middle="1 1 1", overfill=True).after("1 1").last_turn.rules


@pytest.mark.parametrize(("move", "rule"), [("1", "[olenon, O3]"), ("pass", "[hard-pass, O7]")])
def test_a_remark_on_a_hand_is_for_its_holder_alone(move, rule):
    game = at("1 1 6", middle="1 1 1").after(move)
    assert rule in game.transcript(1)
    assert rule not in game.transcript(2)


def test_an_action_word_must_fit_the_move():
    game = at("0 5 6", middle="5")
    assert game.why_not("Update 6") is game.why_not("olenon 5") is None
    assert repr(game.why_not("Reboot 6")) == (
        "Here 6 is an Update, not a Reboot. You could play update 6. [update]"
    )
    assert at("0 5", middle="6").why_not("update 0") is None
    assert "is a lead, not an Olenon" in str(at("5 6").why_not("olenon 5"))


def test_a_named_starter_moves_first():
    assert Olenon.position(starter=3).to_move == 3
    assert Olenon.position(score=[1, 0], next_starter="same").to_dict()["starter"] == 1


def test_next_move_redoes_what_was_undone(game):
    for move in ("1", "5", "1"):
        game.play(move)
        game.undo()
        assert game.next_move == game.after().next_move == move


def test_a_comparison_gives_another_seat_the_rule_but_not_the_hand():
    page = at("1 5 5").compare("5 5", seat=2, set_leads=False)
    rule = "A lead is a single card, and the leader cannot pass."
    assert page.text.endswith(f"That move breaks this rule: {rule} [O1]")
    assert "Player 1 is to move" in at("1 5 5").compare(seat=2, set_leads=False).text


def test_rules_can_be_looked_for():
    assert ["O2" in Olenon.rules, "Hard Pass" in Olenon.rules, "G2" in Olenon.rules] == [1, 1, 0]


def test_an_equal_number_joins_the_pile_and_does_not_beat_it():
    assert not beats("5", "5")
    assert at("5 5 6", middle="5").legal_moves() == ["5", "5 5", "6", "pass"]


@pytest.mark.parametrize(
    ("asked", "found"),
    [
        ("If a 5 is in the middle, may I play another 5 on it?", "olenon"),
        ("Can I pass even though I can play?", "O7"),
        ("can I lie to my partner", "O13"),
    ],
)
def test_a_whole_question_finds_its_rule(asked, found):
    assert found in [rule.id for rule in Olenon.rules.search(asked)[:2]]
