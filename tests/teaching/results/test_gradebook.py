"""Results survive several kernels, a bad folder, a damaged file and a shared computer."""

import errno
import json
import os
import subprocess
import sys

import pytest

from tabletop_widgets import IllegalMove, Olenon
from tabletop_widgets.engine.registry import ENGINES
from tabletop_widgets.formats import results
from tabletop_widgets.lessons import Challenge, Course, class_results
from tabletop_widgets.teaching.course.drills import question_on
from tabletop_widgets.teaching.course.syllabus import where_to_go_on
from tabletop_widgets.teaching.results.gradebook import Gradebook
from tests.support.games import ROOT, SAMPLES
from tests.support.gradebooks import KERNEL, grades
from tests.support.learner import EXERCISES, answer

SAMPLE = (SAMPLES / "results-v1.json").read_text(encoding="utf-8")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.json"


def solve(gradebook, id="olenon-update"):
    trial = gradebook.start(EXERCISES[id])
    for move in EXERCISES[id].solution():
        trial.submit(move)


def tallies(gradebook):
    return {rule: (t.right, t.wrong) for (_, rule), t in gradebook.read().rules.items()}


def test_a_missing_folder_is_said_once_and_loses_nothing(tmp_path):
    gradebook = Gradebook(tmp_path / "gone" / "mine.json")
    with pytest.raises(IllegalMove, match="lower"):
        gradebook.start(EXERCISES["olenon-update"]).submit("1")
    assert "cannot be saved" in gradebook.take_notice()
    solve(gradebook)
    gradebook.rename("Ana")
    assert gradebook.take_notice() == ""
    name, text = gradebook.download()
    assert (name, results.loads(text.encode())) == ("results-Ana.json", gradebook.read())
    (tmp_path / "gone").mkdir()
    solve(Gradebook(tmp_path / "gone" / "mine.json"), "olenon-pass")
    solve(gradebook, "olenon-four")
    assert len(grades(Gradebook(tmp_path / "gone" / "mine.json"))) == 3
    assert tallies(gradebook)["update"] == (1, 1)


@pytest.mark.parametrize(
    ("call", "code"), [("fsync", errno.ENOSPC), ("open", errno.EROFS), ("replace", errno.EACCES)]
)
def test_a_full_or_read_only_folder(path, monkeypatch, call, code):
    def refuse(*args, **more):
        raise OSError(code, os.strerror(code))

    gradebook = Gradebook(path)
    gradebook.rename("Ana")
    with monkeypatch.context() as patch:
        patch.setattr(os, call, refuse)
        solve(gradebook)
        solve(gradebook, "olenon-pass")
    assert gradebook.take_notice().count("cannot be saved") == 1
    assert len(json.loads(gradebook.download()[1])["exercises"]) == 2
    assert tallies(gradebook) == {"update": (1, 0), "hard-pass": (1, 0)}


@pytest.mark.parametrize("text", ["", "\0" * 9, SAMPLE[:90], SAMPLE.replace("tries", "trys")])
def test_a_damaged_file_is_set_aside_kept_and_named(path, text):
    for kept in ("mine-damaged.json", "mine-damaged-2.json"):
        path.write_text(text, encoding="utf-8")
        gradebook = Gradebook(path)
        assert kept in gradebook.take_notice()
        assert path.with_name(kept).read_text(encoding="utf-8") == text
        solve(gradebook)
        assert (grades(Gradebook(path)), gradebook.take_notice()) == (grades(gradebook), "")


def test_damage_in_mid_lesson_loses_nothing(path):
    solve(gradebook := Gradebook(path))
    path.write_text("{")
    solve(gradebook, "olenon-pass")
    assert [*grades(Gradebook(path))] == ["olenon-update", "olenon-pass"]


@pytest.mark.parametrize("text", ['{"cells": []}', SAMPLE.replace('"version": 1', '"version": 5')])
def test_a_file_that_is_whole_but_not_ours_is_left_alone(path, text):
    path.write_text(text, encoding="utf-8")
    solve(gradebook := Gradebook(path))
    assert "cannot be saved" in gradebook.take_notice()
    assert path.read_text(encoding="utf-8") == text


def test_two_kernels_at_once(path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": ROOT}
    kernels = [subprocess.Popen([sys.executable, "-c", KERNEL, path, n], **pipes) for n in "ab"]
    for kernel in kernels:
        kernel.stdout.readline()
    for kernel in kernels:
        kernel.stdin.write(b"\n")
        kernel.stdin.flush()
    for kernel in kernels:
        kernel.communicate()
    assert (len(grades(Gradebook(path))), tallies(Gradebook(path))) == (50, {"O1": (50, 0)})


def test_a_browser_kernel_needs_no_lock(path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "emscripten")
    monkeypatch.setitem(sys.modules, "filelock", None)
    solve(Gradebook(path))
    assert grades(Gradebook(path)) == {"olenon-update": "solved"}


def test_another_notebooks_solve_is_noticed_without_reading_every_time(path, monkeypatch):
    here, told = Gradebook(path), []
    here.listeners.append(lambda: told.append(grades(here)))
    solve(Gradebook(path))
    assert here.refresh()
    assert told == [{"olenon-update": "solved"}]
    monkeypatch.delattr(results, "loads")
    assert not here.refresh()


def test_a_question_answered_after_a_miss_was_helped_and_counts_once():
    gradebook = Gradebook(None)
    for right in (False, False, True, True):
        answer(gradebook.start(EXERCISES["olenon-skip"]), right)
    assert (grades(gradebook), tallies(gradebook)) == ({"olenon-skip": "helped"}, {"O6": (0, 1)})


def test_repeats_add_no_right_answers():
    gradebook = Gradebook(None)
    first, second = (question_on(Olenon, Olenon.rules["reset"], seed) for seed in (1, 2))
    for question, right in [(first, False), (first, True), (second, True), (second, True)]:
        answer(gradebook.start(question), right)
        solve(gradebook)
    assert tallies(gradebook) == {"reset": (1, 1), "update": (1, 0)}


@pytest.mark.parametrize(
    ("id", "move", "rule"),
    [("olenon-lead", "0", "turn"), ("geronimo-move", "blue-1", "move")],
)
def test_a_miss_counts_against_the_rule_at_fault(id, move, rule):
    gradebook = Gradebook(None)
    assert gradebook.start(EXERCISES[id]).submit(move) == "failed"
    gradebook.start(EXERCISES[id]).show_solution()
    assert tallies(gradebook) == {rule: (0, 2)}


def test_a_wrong_part_counts_against_the_rule_that_settles_it():
    trial = EXERCISES["olenon-legal"].start()
    trial.submit({part.key: part.right for part in trial.parts} | {"5": "yes"})
    assert trial.blamed == ("O2",)


def hand_in(folder, file, name, tries):
    folder.joinpath(file).write_text(
        results.dumps(results.Results(name, {results.Subject("x"): results.Standing("X", tries)}))
    )


def test_one_learner_in_any_letter_case(tmp_path):
    for file, name, tries in [("1", "Ben", 1), ("2", "ben", 2), ("3", "ＢＥＮ", 2), ("4", "Bo", 1)]:
        hand_in(tmp_path, file, name, tries)
    assert {row["file"] for row in class_results(tmp_path).learners} == {"3", "4"}


def test_namesakes_are_compared_in_linear_time(tmp_path, monkeypatch):
    compared = []
    monkeypatch.setattr(results.Results, "includes", lambda *pair: compared.append(pair))
    for n in range(100):
        hand_in(tmp_path, str(n), "Ben", n)
    assert len(class_results(tmp_path).learners) == 100
    assert len(compared) <= 800


@pytest.mark.parametrize("bad", [None, 7, b"class", ["class"]])
def test_what_is_no_path_is_refused_in_words(bad):
    with pytest.raises(ValueError, match="Give the path of a folder"):
        class_results(bad)
    with pytest.raises(ValueError, match="Give the path of a file"):
        Course(bad or "")
    with pytest.raises(ValueError, match="Give the path of a file"):
        Course(None).resume(bad)


def test_stars_are_for_par_with_no_help(path):
    gradebook = Gradebook(path)
    gradebook.start(EXERCISES["olenon-pass"]).hint()
    gradebook.start(EXERCISES["olenon-four"]).show_solution()
    assert gradebook.read().stars("olenon-pass") == 0
    ids = ["olenon-update", "olenon-pass", "olenon-four"]
    for id in ids:
        solve(gradebook, id)
    gradebook.start(EXERCISES["olenon-update"]).hint()
    assert [*map(Gradebook(path).read().stars, [*ids, "olenon-win"])] == [3, 2, 1, 0]
    assert grades(gradebook)["olenon-pass"] == "solved"


def test_a_shorter_solution_earns_the_last_star(path):
    game = Olenon.position(hands=["1 6 6", "0 2", "2 3", "3 4"])
    challenge = Challenge(game, "Play both 6s.", lambda g: 6 not in g.view(1).hand, id="sixes")
    stars, earlier = [], Gradebook(None)
    for line in (["6", "6"], ["6 6"], ["6", "6"]):
        trial = Gradebook(path).start(challenge)
        for move in line:
            trial.submit(move)
        stars.append(Gradebook(path).read().stars("sixes"))
        earlier.take_in(Gradebook(path).read())
    assert (stars, earlier.read().stars("sixes")) == ([2, 3, 3], 3)


def test_the_course_goes_on_where_the_learner_stopped(path, monkeypatch):
    monkeypatch.delitem(ENGINES, "brink", raising=False)  # Its chapter would follow the zombies.

    def next_id():
        return getattr(where_to_go_on(Gradebook(path).read()), "id", None)

    assert next_id() == "olenon-lead"
    Gradebook(path).start(EXERCISES["geronimo-slide"]).submit("red+1")
    assert next_id() == "geronimo-slide"
    solve(Gradebook(path), "geronimo-slide")
    assert next_id() == "geronimo-slide-back"
    solve(Gradebook(path), "zombies-win")
    assert next_id() == "olenon-lead"
