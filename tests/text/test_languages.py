"""Spanish and Japanese: the catalogues, choosing a language, and what stays the same in all."""

import ast
import json
import os
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from babel.messages import Catalog

from examples.brink import Brink
from tabletop_widgets import Geronimo, IllegalMove, Olenon, learn, set_language
from tabletop_widgets.cli import main
from tabletop_widgets.lessons import Room, exercises
from tabletop_widgets.text.languages import languages, nearest, said_in
from tabletop_widgets.text.reading import tidy
from tests.support.games import VARIANTS, new_game
from tests.support.page import Page
from tests.support.phone import Phone, Refused, Teacher
from tests.support.pseudo import english_in
from tests.support.sheets import week_3
from tools import messages

OTHERS = ["es", "ja"]
other = pytest.mark.parametrize("language", OTHERS)
LEADS = {"en": "Player 1 leads", "es": "Jugador 1 abre", "ja": "プレイヤー1"}
FIVES = Olenon.position(hands=["1 5 5"]).after("5 5")


@pytest.mark.parametrize("domain", messages.DOMAINS)
def test_every_catalogue_is_whole_current_and_compiled(domain):
    assert messages.begun() == OTHERS == [*languages()][1:]
    wanted = messages.template(domain)
    for language in messages.begun():
        catalog = messages.read(language, domain)
        assert [*messages.faults(catalog, wanted)] == [], "Run: python run.py messages"
        binary = messages.path_of(language, domain).with_suffix(".mo").read_bytes()
        assert binary == messages.compiled(catalog), "Run: python run.py messages"


def test_no_message_hides_in_an_f_string():
    """Babel does not look there in Python 3.11."""
    hidden = [
        f"{path.name}:{call.lineno}"
        for path in (*messages.PACKAGE.rglob("*.py"), *messages.ROOT.glob("tools/*.py"))
        for string in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(string, ast.JoinedStr)
        for call in ast.walk(string)
        if isinstance(call, ast.Call) and re.fullmatch("_|.*gettext", ast.unparse(call.func))
    ]
    assert hidden == []


def test_the_check_finds_each_kind_of_fault():
    wanted, ours = Catalog(), Catalog(locale="es")
    cards = ("one card", "{count} cards")
    for english in ("New", "{who} passes.", "Empty", "Guessed", "{n} left", cards):
        wanted.add(english)
    ours.add("Old", "Viejo")
    ours.add("{who} passes.", "{quien} pasa.")
    ours.add("Empty", "")
    ours.add("Guessed", "Supuesto", flags=["fuzzy"])
    ours.add("{n} left", "Quedan {n")
    ours.add(cards, ("una carta", "cartas"))
    assert [*messages.faults(ours, wanted)] == [
        "missing: New",
        "stale: Old",
        "its placeholders differ: {who} passes.",
        "not translated: Empty",
        "not translated: Guessed",
        "its braces do not pair: {n} left",
        "its placeholders differ: one card",
    ]


def sentence(page):
    return page.script.item(page.head["tracks"][-1][0][0])


def test_a_table_starts_in_its_own_language_else_the_chosen_one_else_the_pages():
    def opened(**given):
        page = Page(FIVES.after().show(**given))
        page.send("language", language="fr, ja-JP, es", own=True)
        return page.about["language"]

    assert (opened(), opened(language="en")) == ("ja", "en")
    set_language("Español")
    assert (opened(), opened(language="ja")) == ("es", "ja")


def test_the_menu_switches_in_mid_game_and_sends_only_that_language():
    page = Page(FIVES.after().show(language="es"))
    assert sentence(page).startswith(LEADS["es"])
    sent = json.dumps(page.received, ensure_ascii=False).replace("日本語", "")
    assert not re.search("[ぁ-鿿]|Player 1|the middle", sent)
    for language in ("ja", "en"):
        page.send("language", language=language)
        assert sentence(page).startswith(LEADS[language])
    assert "must be 'en', 'es' or 'ja'" in page.send("language", language="../x")["error"]


def test_pythons_results_stay_english_whatever_the_locale():
    code = "from tabletop_widgets import *; print(ascii(Olenon(seed=7).transcript()))"
    spanish = os.environ | dict.fromkeys(("LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"), "es_ES")
    done = subprocess.run([sys.executable, "-c", code], env=spanish, capture_output=True, text=True)
    assert "Player 1 goes first" in done.stdout
    set_language("ja")
    game = FIVES.after()
    assert game.last_turn.steps[0].text.startswith(LEADS["en"])
    with pytest.raises(IllegalMove, match="You cannot play five 6s"):
        game.play("6 6 6 6 6")
    assert LEADS["ja"] in game.transcript()
    assert LEADS["en"] in game.transcript(language="en")


@other
def test_files_are_the_same_in_every_language(language, tmp_path, monkeypatch):
    def files(language):
        (tmp_path / language).mkdir()
        monkeypatch.chdir(tmp_path / language)
        set_language(language)
        page = Page(learn())
        page.send("visit", place="resume:olenon")
        page.send("play", move=exercises()[0].solution()[0])
        page.send("visit", place="game:geronimo")
        results = (tmp_path / language / "my-results.json").read_text()
        return re.sub(r'"at": \d+', "", results), page.send("save")["download"]

    assert files(language) == files("en")


@other
def test_every_export_takes_a_language(language, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    FIVES.save("game.json")
    FIVES.export_html("game.html", language=language)
    Olenon.export_rules("rules.html", language=language)
    week_3().export_html("sheet.html", language=language)
    assert main(["export", "game.json", "step.svg", "--language", language]) == 0
    for name in ("game.html", "rules.html", "sheet.html"):
        assert f'<html lang="{language}">' in (tmp_path / name).read_text(encoding="utf-8")
    for name in ("game.html", "step.svg"):
        text = (tmp_path / name).read_text(encoding="utf-8")
        assert (LEADS[language] in text, LEADS["en"] in text) == (True, False)


@pytest.mark.slow
def test_the_course_in_japanese_is_at_most_2_mb(tmp_path):
    assert main(["course", str(tmp_path / "course.html"), "--language", "ja"]) == 0
    assert '<html lang="ja">' in (tmp_path / "course.html").read_text(encoding="utf-8")
    assert (tmp_path / "course.html").stat().st_size <= 2_000_000


@pytest.mark.parametrize("variant", [name for name in VARIANTS if name != "brink"])
def test_whole_transcripts_are_grammatical_where_a_program_can_tell(variant):
    for seed in range(6):
        game = new_game(variant, seed).autoplay("greedy" if seed else "random")
        spanish, japanese = (
            "\n".join(re.findall(r"(?m)^  (.*) \[", game.transcript(language=code)))
            for code in OTHERS
        )
        assert len(spanish.splitlines()) == len(japanese.splitlines()) > len(game.turns)
        assert re.findall(r"\b(?:a el|de el|un cartas?|uno cartas?|una \d) |\{|  ", spanish) == []
        assert english_in(japanese, ["A", "B", "OLENON"]) == []
        assert re.findall(r"[。、] |[ぁ-鿿] [ぁ-鿿]|\{|[.,] ", japanese) == []


def test_a_kit_game_with_plain_strings_still_works():
    game = Brink(seed=1).autoplay()
    step = game.last_turn.steps[0].text
    assert step in game.transcript(language="ja")
    page = Page(Brink(seed=1).show(language="ja"))
    assert page.send("play", move=page.widget.game.legal_moves()[0]) == {}


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        *(("rojo +2", "red+2"), ("Roja+2", "red+2"), ("+2 azul", "blue+2")),
        *(("赤+2", "red+2"), ("赤＋２", "red+2"), ("青ー1", "blue-1"), ("黄 −2", "yellow-2")),
        *(("Cambio de posición", "position"), ("cambio de posicion", "position")),
        *(("脳交換", "brain"), ("草の入れ替え", "grass")),
    ],
)
def test_a_card_can_be_typed_in_any_language(typed, card):
    game = Geronimo.position(hands=[f"{typed} verde+1", "緑+1"])
    assert sorted(game.view().hands[0]) == sorted([card, "green+1"])
    assert game.after(typed).turns[0].move == card


@pytest.mark.parametrize("typed", ["Pase duro", "pasar", "ハードパス", "パス"])
def test_a_pass_can_be_typed_in_any_language(typed):
    assert FIVES.after(typed).last_turn.move == "pass"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("carta;cantidad\nrojo +2;10\nazul -1;10\nCambio de posición;4\nSuma;24\n", "cp1252"),
        ("カード,枚数\n赤+2,10\n青ー1,10\n位置交換,4\n合計,24\n", "cp932"),
        ("カード,枚数\n赤＋２,１０\n青−1,10\n位置交換,4\n", "utf-8-sig"),
    ],
)
def test_a_deck_file_in_any_language(text, encoding, tmp_path):
    (tmp_path / "deck.csv").write_bytes(text.encode(encoding))
    deck = Geronimo(deck=tmp_path / "deck.csv").to_dict()["deck"]
    assert deck == {"red+2": 10, "blue-1": 10, "position": 4}


def test_japanese_wraps_in_svg_and_keeps_its_long_vowel(tmp_path):
    assert tidy("ハードパス　プレイヤー") == "ハードパス プレイヤー"
    game = Geronimo(5, seed=3).autoplay("greedy")
    for step in range(40):
        game.export_svg(tmp_path / "step.svg", step=step, language="ja")
        svg = ElementTree.parse(tmp_path / "step.svg").getroot()
        lines, width = svg.findall("{*}text"), int(svg.get("viewBox").split()[2])
        assert lines
        for line in lines:
            ems = sum(1 if ord(letter) > 255 else 0.5 for letter in line.text)
            assert ems * float(line.get("font-size")) < width
            assert line.text[0] not in "ー、。ッ」"


@pytest.mark.parametrize(
    ("language", "asked", "found"),
    [
        ("es", "pase duro", "hard-pass"),
        ("es", "poquer", "four-of-a-kind"),
        ("ja", "ハードパス", "hard-pass"),
        ("ja", "はーどぱす", "hard-pass"),
        ("ja", "リセットはいつ起きますか", "O9"),
    ],
)
def test_rules_are_found_in_the_chosen_language(language, asked, found):
    set_language(language)
    assert found in [rule.id for rule in Olenon.rules.search(asked)[:2]]


def test_each_guest_has_their_own_language(room):
    teacher = Teacher(room)
    phones = {code: Phone(room.url, code, language=code) for code in ("en", "es", "ja")}
    teacher.do("vote", item="olenon-update")
    goal = exercises("olenon")[1].goal
    for code, phone in phones.items():
        assert phone.look()["lesson"]["goal"] == said_in(code, goal)
        phone.send("play", move="pass")
    assert [bar["votes"] for bar in teacher.sees("poll")["bars"] if bar["votes"]] == [3]
    with pytest.raises(Refused, match=r"[ぁ-ん]"):
        Phone(room.url, "es", language="ja")
    room = Room(week_3(), language="es")
    assert "?language=es#" in room.url
    assert Phone(room.url, "New", language="ja").about["language"] == "es"
    assert Phone(room.url, "Newer", language="ja", chosen=True).about["language"] == "ja"
    room.close()


def test_set_language_reaches_the_teachers_screen_and_no_guest(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    set_language("es")
    room = Room("olenon")
    assert Teacher(room).about["language"] == "es"
    assert Phone(room.url, "Hana", language="ja").about["language"] == "ja"
    room.close()


def test_a_browsers_wishes_are_read_in_order():
    wishes = ("fr-CH, es-419;q=0.9, en;q=0.8", "JA", "de", "", "q=es")
    assert [*map(nearest, wishes)] == ["es", "ja", None, None, None]
