"""However results are handed in, each is read or named."""

import csv
import html
import io
import json
import re
import textwrap
import zipfile

import pytest

from tabletop_widgets import limits
from tabletop_widgets.lessons import class_results
from tests.support.games import SAMPLES
from tests.support.sheets import CHANCE, ONE, WORDS, hand_in, week_3

WROTE = 'She said "don\'t" -- “no”... <b>日本語</b>\n& so on'
SAMPLE = (SAMPLES / "results-v3.json").read_text(encoding="utf-8")


def named(name):
    return SAMPLE.replace("Ana Mar\\u00eda", name)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def graded(path):
    grades = week_3().grade(path)
    return {row["name"]: row["file"] for row in grades.scores}, grades.problems


def test_a_zip_is_read_by_itself_or_in_a_folder(tmp_path):
    inner = zipped({"b.json": named("Ben")})
    files = {"3B/": "", "3B/a.json": named("Ana"), "b.zip": inner, "__MACOSX/3B/._a.json": "x"}
    (tmp_path / "all.zip").write_bytes(zipped(files))
    expected = {"Ana": "all.zip/3B/a.json", "Ben": "all.zip/b.zip/b.json"}, []
    assert graded(tmp_path / "all.zip") == graded(tmp_path) == expected
    assert len(class_results(tmp_path / "all.zip").learners) == 2
    with pytest.raises(ValueError, match="There is no file"):
        graded(tmp_path / "al.zip")


def test_any_name_is_read_and_only_litter_is_passed_over(tmp_path):
    for name, file in (("Ana", "results.csv"), ("Ben", ".results.json"), ("Cy", "results")):
        (tmp_path / file).write_text(named(name))
    for file in (".DS_Store", "Thumbs.db", "desktop.ini", "._results", ".results.json.lock"):
        (tmp_path / file).write_text("x")
    for folder in (".hidden", "removed"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "di.json").write_text(named("Di"))
    others = {
        "marks.csv": b"a,b",
        "room.json": b"{}",
        "cut.zip": zipped({"a": SAMPLE})[:99],
        "empty.zip": zipped({}),
        "slides.pptx": zipped({"[Content_Types].xml": ""}),
    }
    for file, data in others.items():
        (tmp_path / file).write_bytes(data)
    read, problems = graded(tmp_path)
    assert [*read] == ["Ana", "Ben", "Cy"]
    assert {problem.partition(":")[0] for problem in problems} == {".hidden", "removed", *others}
    assert "marks.csv: It holds no results." in problems


def test_a_zip_past_a_limit_is_refused_without_unpacking_it(tmp_path, monkeypatch):
    deep = zipped({"a.json": SAMPLE})
    for _level in range(limits.ZIP_DEPTH):
        deep = zipped({"z": deep})
    (tmp_path / "deep.zip").write_bytes(deep)
    (tmp_path / "huge.zip").write_bytes(zipped({"a.json": bytes(limits.FILE_BYTES + 1)}))
    (tmp_path / "other.zip").write_bytes(zipped({"a.json": SAMPLE}, zipfile.ZIP_BZIP2))
    deep, huge, other = graded(tmp_path)[1]
    assert ("Unzip it" in deep, "larger than the limit" in huge, "Unzip it" in other) == (True,) * 3
    (tmp_path / "two.zip").write_bytes(zipped({"a": SAMPLE, "b": SAMPLE}))
    for limit, most in (("HAND_INS", 1), ("UNZIPPED_BYTES", len(SAMPLE))):
        with monkeypatch.context() as patch:
            patch.setattr(limits, limit, most)
            with pytest.raises(ValueError, match="holds more than"):
                graded(tmp_path / "two.zip")


def curled(text):
    text = re.sub(r'(?<=[\s{\[])"', "“", text).replace('"', "”")
    return text.replace("'", "’").replace("...", "…").replace("--", "—").replace("\n ", "\n\xa0")


def in_a_form(text):
    csv.writer(buffer := io.StringIO()).writerows([["Time", "Results"], ["9:00", text]])
    return buffer.getvalue()


def paragraphs(text, tag):
    return "".join(f"<{tag}>{html.escape(line)}</{tag}>" for line in text.splitlines())


def mailed(text):
    wrap = {"break_long_words": False, "break_on_hyphens": False}
    return "\r\n".join(f"> {line}" for line in textwrap.wrap(text, 40, **wrap))


@pytest.mark.parametrize(
    "paste",
    [
        lambda text: f"Dear teacher {{:\n\n{text}\nThanks! }}".encode(),
        lambda text: f"¡Hola!\n```json\n{text}```".encode("utf-16"),
        lambda text: curled(text).encode(),
        lambda text: curled(f"Here’s mine: {text}").encode("cp1252"),
        lambda text: mailed(text).encode(),
        lambda text: mailed(curled(text)).encode(),
        lambda text: in_a_form(text).encode(),
        lambda text: paragraphs(text, "p").encode(),
        lambda text: zipped({"word/document.xml": f"<?xml ?>{paragraphs(text, 'w:p')}"}),
    ],
)
@pytest.mark.parametrize("indent", [None, 1])
def test_copied_text_is_read_whatever_a_message_did_to_it(tmp_path, paste, indent):
    path = hand_in(tmp_path, "Zoë O'Neil", (CHANCE, "18%"), (WORDS, WROTE), sheet=week_3())
    text = path.read_text()
    path.write_bytes(paste(json.dumps(json.loads(text), indent=1) if indent else text))
    grades = week_3().grade(tmp_path)
    assert (grades.scores[0]["score"], grades.problems) == (1, [])
    assert grades.answers == [{"item": "Passing", "name": "Zoë O'Neil", "answer": WROTE}]


def test_several_in_one_file_are_each_read_or_named(tmp_path):
    pastes = [SAMPLE[60:], named("Ana"), SAMPLE[:-40], curled(named("Ben")), SAMPLE[60:]]
    (tmp_path / "all.txt").write_text("\nNext:\n".join(pastes), encoding="utf-8")
    read, problems = graded(tmp_path)
    assert read == {"Ana": "all.txt (2)", "Ben": "all.txt (4)"}
    assert [problem.partition(": These results were cut")[0] for problem in problems] == [
        "all.txt",
        "all.txt (3)",
        "all.txt (5)",
    ]


def test_two_files_of_one_name_are_remarked_on(tmp_path):
    hand_in(tmp_path, "Ana", (CHANCE, "18%"), sheet=week_3()).rename(tmp_path / "phone.json")
    hand_in(tmp_path, "ana", (ONE, "A 5"), sheet=week_3())
    for problems in (graded(tmp_path)[1], class_results(tmp_path).problems):
        (remark,) = problems
        assert remark.startswith("phone.json and results-ana.json: these have the same name, Ana,")
