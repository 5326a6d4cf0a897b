"""Moves, positions and decks as people write them."""

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletop_widgets import Geronimo, Olenon
from tabletop_widgets.games.geronimo.setup.deck import read_csv
from tabletop_widgets.text.messages import in_words, reason, speaking
from tests.support.games import HANDS, SAMPLES, race
from tests.support.inputs import anything
from tests.support.pseudo import english_in


@pytest.mark.parametrize(
    "typed", ["55", "5,5", [5, 5], (5, "5"), 55, "５５", " 5   5 ", "5 and 5", "Lead 5 5"]
)
def test_two_fives(typed):
    assert Olenon.position(hands=HANDS).play(typed).move == "5 5"


@pytest.mark.parametrize(
    ("typed", "move"),
    [(5, "5"), ("Hard Pass", "pass"), ("PASS ", "pass"), ("hard-pass", "pass"), (0, "0")],
)
def test_other_olenon_moves(typed, move):
    assert (
        Olenon.position(hands=["0 5 6"], middle="6" if move != "5" else "4").play(typed).move
        == move
    )


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        *(
            (typed, "red+2")
            for typed in ("Red +2", "red 2", "RED2", "+2 red", "ｒｅｄ＋２", " red + 2 ")
        ),
        *((typed, "blue-1") for typed in ("blue −1", "Blue – 1", "blue\u00a0-1")),
        ("Brain change", "brain"),
        ("grass_replacement", "grass"),
    ],
)
def test_geronimo_cards(typed, move):
    assert race("red+2 blue-1 brain grass").play(typed).move == move


def test_geronimo_choices():
    game = race("Brain change, Grass Replacement, Red +2 position", 3, lemmings={"red": 4})
    assert game.after("brain", "Trade with centre 1").last_turn.move == "trade center 1"
    assert game.after("grass", "replace ７ with Red +2").last_turn.move == "replace 7 red+2"
    assert game.after("position", "Switch Red and Blue").last_turn.move == "switch red blue"
    assert game.after("position", "swap red blue").last_turn.move == "switch red blue"
    assert game.after("brain", "Player 2").last_turn.move == "trade player 2"


def test_a_position_as_people_write_it():
    typed = {"pending": "Brain change", "centre": "Red", "lemmings": {"Blue": "Start"}}
    clean = {"pending": "brain", "center": ["red"]}
    typed, clean = (Geronimo.position(players=3, **given).to_dict() for given in (typed, clean))
    assert typed == clean
    assert Geronimo.position(lemmings={"White": 2}).to_dict()["players"] == 5
    with pytest.raises(ValueError, match="Red's place is given twice"):
        Geronimo.position(lemmings={"red": 2, "Red": 4})


def test_seats_and_switches_as_people_write_them():
    game = Olenon(seed=1)
    assert game.show("Player 2", hot_seat="False").seat == 2
    with pytest.raises(ValueError, match="seat must be 1, 2, 3, 4, 'all' or 'spectator'"):
        game.show("Ana")


@pytest.mark.parametrize(
    ("game", "typed", "message"),
    [
        (Olenon, "pas", "Did you mean 'pass'"),
        (Olenon, "7", "numbered 0 to 6"),
        (Olenon, "-5", "numbered 0 to 6"),
        (Olenon, True, "not a move"),
        (Olenon, "5" * 20_000, "the limit is 10,000"),
        (Olenon, ["3", "3 3"], "is several moves"),
        (Geronimo, "rde -2", "Did you mean 'red-2'"),
        (Geronimo, "trade center", "is unclear. Write it as"),
        (Geronimo, "rde+2", "Did you mean 'red+2'"),
        (Geronimo, "brian change", "Did you mean 'brain change'"),
        (Geronimo, "swich red blue", "Did you mean 'switch'"),
        (Geronimo, "red", "needs a number"),
        (Geronimo, "trade 2", "'trade player 3' or 'trade center 1'"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_typo_is_explained(game, typed, message):
    assert message in str(game(seed=1).why_not(typed))


@pytest.mark.parametrize("kind", [Olenon, Geronimo])
@given(move=anything | st.text())
def test_any_move_is_played_or_refused_in_words(kind, move):
    game = kind(seed=1)
    refusal = game.why_not(move)
    assert str(refusal).endswith(".") if refusal else game.play(move).steps


@pytest.mark.parametrize("kind", [Olenon, Geronimo])
@given(data=st.data())
def test_any_position_is_playable_or_refused_in_words(kind, data):
    keys = st.sampled_from(sorted(kind(seed=1).to_dict()))
    position = data.draw(st.dictionaries(keys, anything, max_size=3))
    try:
        game = kind.position(**position)
    except ValueError:
        return
    assert kind.position(**game.to_dict()).to_dict() == game.to_dict()


CLEAN = (SAMPLES / "deck.csv").read_text()
DECK = {"red+1": 8, "red-2": 2, "blue+4": 7, "green+2": 6, "yellow+3": 6, "brain": 3}


def with_columns(header, row):
    return "\n".join([header, *(row.format(card=card, count=n) for card, n in DECK.items())])


NOTED = with_columns("card,count,notes", "{card},{count},")


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        *(CLEAN.replace(",", separator).encode() for separator in ";\t|"),
        *(
            CLEAN.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ),
        *(CLEAN.replace("\n", end).encode() for end in ("\r\n", "\r", "\n\n", "\n,\n", ",,\n")),
        CLEAN.upper().encode(),
        b"Number,Name,Quantity\n" + "".join(f"10,{c},{n}\n" for c, n in DECK.items()).encode(),
        CLEAN.partition("\n")[2].encode(),
        with_columns("Card,Spaces,Count", "{card},1,{count}").encode(),
        with_columns(",card,count", "7,{card},{count}").encode(),
        with_columns("Karte;Notiz;Anzahl", '{card};"worn, ""bent""";{count},0').encode(),
        with_columns("Card,Number,Notes", "{card},{count}," + "long " * 100).encode(),
        f'"Grass\nPosition\n{CLEAN}# Counted twice\ncard,count\n'.encode(),
        CLEAN.replace("-", "−").encode(),
        with_columns("2026年の箱\nカード,枚数", "{card},{count}").encode("cp932"),
        f"Gerónimooo!!!, my box, 2026\n\n{CLEAN}".encode("cp1252"),
        f"私のカード\n{CLEAN}".replace("-", "−").encode("cp932"),
        f"sep=;\n{CLEAN.replace(',', ';')}Total;32\n".encode(),
        CLEAN.replace("red+1,8", '"Red +1", 5\nred 1,3.0').encode(),
        "".join(f",{n},{card}\n" for card, n in [("Card", "Count"), *DECK.items()]).encode(),
    ],
)
def test_a_deck_from_a_spreadsheet(data, tmp_path):
    (tmp_path / "deck.csv").write_bytes(data)
    assert Geronimo(seed=1, deck=tmp_path / "deck.csv").to_dict()["deck"] == DECK


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("blue", "bleu"), "Row 4.*Did you mean 'blue\\+4'"),
        (CLEAN.partition("\n")[2].replace("red+1", "rde+1"), "Row 1.*Did you mean"),
        (CLEAN.replace(",7", ",7.5"), "Row 4: The count must be a whole number"),
        (CLEAN.replace(",7", ","), "Row 4: The count"),
        ("red+1,x3\nblue+1,20\n", "Row 1: The count"),
        ("Card,Total\nred+1,\nblue+1,20\n", "Row 2: The count"),
        ("card,count,card,count\nred+1,20,blue+1,20\n", "Row 2.*one card a row"),
        (CLEAN + "#NAME?,5\n", "'#name\\?' is not a card"),
        (CLEAN + "total,52\n", "not the sum"),
        (CLEAN + "red+3,499\n", "limit of 500"),
        ("card,count\nred+1,15\n", "cannot be dealt: it has 15 cards.*at least 16"),
        (with_columns("Card,Spaces,Number of cards", "{card},1,{count}"), "Columns 2 and 3 could"),
        (with_columns("Card,Number,In the box", "{card},1,x{count}"), "Columns 2 and 3 could"),
        (with_columns("Amount,Card,Copies", "1,{card},{count}"), "Columns 1 and 3 could"),
        (with_columns("", "1,{card},{count}"), "Columns 1 and 3 could"),
        (NOTED.replace("7,", '7,"worn'), "Row 4 opens a quotation mark"),
        (NOTED.replace(",7,", ',7,"worn').replace(",6,", ',6,5" wide'), "Row 4 opens a quot"),
        (CLEAN.replace(",7", ",1,7"), "Row 4 has a number beyond"),
        (CLEAN.replace(",7", ";7"), "Row 4.*is not a card"),
        (CLEAN.replace("blue+4", ""), "Row 4.*is not a card"),
        (CLEAN.replace(",7", ",7" + "," * 60 + "red+3,2"), "Row 4.*limit of 50 columns"),
        ("red+3,\n" + CLEAN, "Row 1 has a card above the header"),
        ("red+3,2\n" + CLEAN, "Row 2.*is not a card"),
        ("hello", "No list of cards"),
        ("PK\x03\x04", "Save it as CSV"),
        ("\n" * 20_000, "limit of 10,000 rows"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_deck_is_refused_with_the_reason(text, message, tmp_path, pseudo_language):
    path = tmp_path / "deck.csv"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(ValueError, match=message) as caught:
        Geronimo(deck=path)
    if "is not a card" not in str(caught.value):  # Those are the notation's words.
        with speaking(pseudo_language):
            assert english_in(in_words(reason(caught.value)).replace(str(path), "")) == []


@settings(max_examples=300)
@given(at=st.integers(0, len(NOTED)), slip=st.sampled_from([*'",;|\t\n#', '"\n']))
def test_a_slip_in_a_deck_file_never_gives_another_deck(at, slip):
    with contextlib.suppress(ValueError):
        assert read_csv((NOTED[:at] + slip + NOTED[at:]).encode()) == DECK


def test_a_deck_is_fitted_to_the_players():
    with pytest.raises(ValueError, match="no zombie cards"):
        Geronimo(5, deck=DECK)
    game = Geronimo(3, seed=1, deck=DECK | {"white+1": 4})
    assert "white+1" not in str(game.to_dict()["hands"] + game.to_dict()["path"])
    assert "leaving two cards in the box" in game.transcript()
    assert "reconstruction" not in game.transcript()


@given(st.binary(max_size=60) | st.text('red+1,;\n\r"\t 2card', max_size=60).map(str.encode))
def test_any_deck_file_is_read_or_refused_in_words(data):
    with contextlib.suppress(ValueError):
        assert all(count > 0 for count in read_csv(data).values())
