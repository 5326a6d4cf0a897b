"""Text as data: one message, put into words for each viewer."""

import ast
import pickle
import re

from tabletop_widgets.text.messages import _, in_words, ngettext, reason, speaking
from tabletop_widgets.text.words import capital, could_play, either, sentences, spelled
from tests.support.pseudo import english_in
from tools.messages import PACKAGE


def test_a_message_is_english_until_it_is_put_into_words(pseudo_language):
    said = sentences(could_play(["5", "6 6"]), capital(either([spelled(2), "Ana"])))
    kept = pickle.loads(pickle.dumps(reason(ValueError(said))))
    with speaking(pseudo_language):
        assert said == "You could play 5 or 6 6. Two or Ana"
        assert in_words(kept) == "Ýóú çóúļð þļáý 5 óŕ 6 6. Ţŵó óŕ Ana"
        assert english_in(in_words(f"{spelled(2)}!")) == ["two"]
    assert type(in_words(said)) is str
    assert in_words(said) == said


def test_what_people_type_is_never_a_template_or_a_message(pseudo_language):
    with speaking(pseudo_language):
        assert in_words(_("Did you mean {word}?", word="{word} two")).endswith(" {word} two?")
    assert [ngettext("a card", "{n} cards", n) for n in (1, 2)] == ["a card", "2 cards"]


def test_every_message_is_a_literal_that_a_translator_will_get():
    literals = {"_": 1, "pgettext": 2, "ngettext": 2}
    calls = [
        (f"{path.name}:{node.lineno}", node.args[: literals[node.func.id]])
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in literals
    ]
    assert calls
    assert [at for at, args in calls if not all(isinstance(a, ast.Constant) for a in args)] == []
    scripts = "".join(path.read_text(encoding="utf-8") for path in PACKAGE.glob("*/js/**/*.js"))
    assert scripts
    assert re.findall(r"""(?<!function )\b_\(\s*[^"'\s].*""", scripts) == []
