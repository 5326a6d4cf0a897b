"""Decks whose numbers are not counts, and decks of another size than the box's."""

import warnings
from collections import Counter
from random import Random

import pytest

from tabletop_widgets import Geronimo, load, simulate
from tabletop_widgets.games.geronimo.setup.deck import read_csv, reconstructed_deck
from tests.support.page import Page

BOX = [*Counter(reconstructed_deck()).elements()]
PLAIN = [card for card in BOX if not card.startswith(("white", "approach"))]
THIRTY = PLAIN[:30]


def sheet(header, row, cards=THIRTY, numbers=range(1, 99)):
    rows = (row.format(n=n, card=c, steps=c[-2:]) for n, c in zip(numbers, cards, strict=False))
    return "\n".join([header, *rows, ""])


@pytest.mark.parametrize(
    "text",
    [
        sheet("#,Card", "{n},{card}"),
        sheet("", "{card};{n}"),
        sheet(",card", "{n},{card}", numbers=range(99)),
        sheet("Nr\tKarte", "{n}.\t{card}"),
        sheet("Count,Card", "{n},{card}"),
        sheet("#,Card", "{n},{card}", numbers=Random(0).sample(range(1, 31), 30)),
        sheet("#,Card", "{n},{card}", numbers=[1, 1, *range(3, 99, 2)]),
        sheet("#,Card", "{n},{card}") + "31,\n32,\n# Counted twice\n",
        sheet("Card,How far", "{card},{steps}"),
        sheet("No,Card,How far,Notes", "{n},{card},{steps},worn"),
        sheet("Card,Year", "{card},2019"),
        sheet("Card,Number", "{card},1"),
        sheet("Card", "{card}"),
    ],
    ids=lambda text: text[:24],
)
def test_a_row_for_each_card_gives_one_of_each(text):
    assert read_csv(text.encode()) == Counter(THIRTY)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (sheet("#,Card", "{n},{card}", sorted({*PLAIN})), "column 1 do not look like counts"),
        (sheet("Card,Copy", "{card},{n}", numbers=[1, 2, 3] * 10), "column 2 do not look like"),
        (sheet("#,Card", "{n},{card}").replace("5,red", "5;red"), "Row 6.*is not a card"),
        (sheet("#,Card", "{n},{card}").replace("12,blue", "12,bleu"), "Row 13.*Did you mean"),
        (sheet("Card,How many of it", "{card},two"), "No list of cards"),
    ],
    ids=lambda text: text[:16],
)
def test_numbers_that_are_open_to_doubt_are_refused(text, message):
    with pytest.raises(ValueError, match=message):
        read_csv(text.encode())


def test_counts_that_happen_to_count_up_need_only_their_heading():
    kinds = sorted({*PLAIN})[:6]
    assert sum(read_csv(sheet("card,count", "{card},{n}", kinds).encode()).values()) == 21


@pytest.mark.parametrize(
    ("cards", "remark"),
    [
        (PLAIN[:43], "This deck has 43 cards, but the box has 52."),
        (BOX[:52], "This deck has 52 cards, but the box has 66 with the zombies."),
    ],
)
def test_a_deck_unlike_the_box_is_remarked_on_wherever_it_goes(cards, remark, tmp_path):
    (file := tmp_path / "deck.csv").write_text(sheet("#,Card", "{n},{card}", cards))
    with pytest.warns(UserWarning, match=remark):
        Geronimo(seed=1, deck=file).save(tmp_path / "game.json")
    assert remark in load(tmp_path / "game.json").transcript()
    assert remark in repr(simulate(Geronimo, games=2, deck=cards, progress=False))
    assert Page(Geronimo.position(deck=Counter(cards)).show()).about["caveat"] == remark


@pytest.mark.parametrize("cards", [PLAIN, ["red+4", *BOX[1:]]])
def test_a_whole_box_is_not(cards, tmp_path):
    (file := tmp_path / "deck.csv").write_text(sheet("#,Card", "{n},{card}", cards))
    with warnings.catch_warnings(action="error"):
        assert "the box has" not in Geronimo(deck=file).transcript()
