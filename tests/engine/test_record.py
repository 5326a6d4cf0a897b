"""The record of a game: quick moves, branches, interrupts and errors in a cell."""

import gc
import linecache
import pickle
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

import pytest
from IPython.core.interactiveshell import InteractiveShell

from tabletop_widgets import Geronimo, IllegalMove, Olenon
from tabletop_widgets.engine.record import SeatPlan
from tabletop_widgets.game import record_of
from tests.support.games import HANDS, VARIANTS, cases, new_game


def numbering(game):
    return [(n.turn, n.player, n.first_step, n.last_step) for n in record_of(game).tree.line]


@pytest.mark.parametrize("variant", VARIANTS)
def test_push_gives_the_game_that_play_gives(variant):
    played, pushed = new_game(variant, 2).autoplay(), new_game(variant, 2)
    for turn in played.turns:
        assert pushed.push(turn.move) is None
    assert pushed.after().last_turn == played.last_turn
    assert (pushed.transcript(1), numbering(pushed)) == (played.transcript(1), numbering(played))


def test_push_reads_refuses_branches_and_tells_tables_as_play_does():
    game, told = Olenon.position(hands=HANDS), []
    game.legal_moves().append("2")
    with pytest.raises(IllegalMove):
        game.push("2")
    for move in ("55", "5 5", [6]):
        game.push(move)
        game.undo()
    assert [child.move for child in record_of(game).tree.root.children] == ["5 5", "6"]
    game.push("6")
    record_of(game).listeners.append(lambda: told.append(game.to_move))
    game.push("pass")
    assert told == [3]


def test_a_repeat_is_found_on_its_own_line_only_however_late_it_is_told():
    cycle = cases("olenon")[-1]
    played = Olenon.position(**cycle["position"]).after(*cycle["moves"] * 2)
    pushed = Olenon.position(**cycle["position"])
    for move in cycle["moves"] * 60:  # Deeper than Python recurses.
        pushed.push(move)
    assert "O14" in pushed.last_turn.rules
    assert pushed.turns[: len(played.turns)] == played.turns
    assert "O14" not in played.turns[0].rules

    game = Olenon.position(hands=["1 2 6", "3 6", "4 6", "5 6"]).after("player 1 says 1", "1")
    game.undo()
    game.undo()
    assert "O14" not in game.play("1").rules


def test_the_line_last_played_is_followed_in_copies_and_after_deleting():
    game = Olenon.position(hands=HANDS).after("1")
    for move in ("2", "5", "6", "2", "5"):
        game.play(move)
        game.undo()
    game.undo()
    game.play("6")
    record_of(game).seat_plan = SeatPlan(1, (None, "greedy") * 2, False)
    for record in (record_of(game), record_of(game.after())):
        assert record.seat_plan.seat == 1
        branch = record.tree.root.children[0]
        assert (record.tree.root.leaf().move, branch.leaf().move) == ("6", "5")
        record.go_to(branch.leaf())
        record.drop(branch.leaf())
        assert record.tree.head.move == branch.left_by == "2"
    game.undo()
    assert game.next_move == game.after().next_move == "2"


def test_a_record_that_nobody_holds_is_freed_at_once():
    gc.disable()
    try:
        record = weakref.ref(record_of(Olenon(seed=1).autoplay()))
        assert record() is None
    finally:
        gc.enable()


def interrupted(action, line):
    """Interrupt an action at its nth line, and give that line's text. None if it ends first."""
    lines, hit = count(), []

    def trace(frame, event, _):
        if event == "line" and next(lines) == line:
            hit.append(linecache.getline(frame.f_code.co_filename, frame.f_lineno).strip())
            raise KeyboardInterrupt
        return trace

    before = sys.gettrace()
    with suppress(KeyboardInterrupt):
        sys.settrace(trace)
        try:
            action()
        finally:
            sys.settrace(before)
    return hit[0] if hit else None


@pytest.mark.parametrize(
    ("action", "watched"),
    [
        (lambda game: game.play("6"), True),
        (lambda game: game.play("5"), True),
        (lambda game: game.undo(), True),
        (lambda game: game.autoplay(["random"] * 3 + [None]), True),
        (lambda game: (game.push("2"), game.push("3"), game.last_turn), False),
    ],
    ids=["branch", "replay", "undo", "autoplay", "push"],
)
def test_an_interrupt_at_any_line_leaves_a_whole_game_that_tables_follow(action, watched):
    start = Olenon.position(hands=["1 4", "2 5 6", "0 3 4", "1 5"], seed=1).after("1", "5")
    start.undo()
    start = start if watched else Olenon.position(**start.to_dict())
    with ThreadPoolExecutor(1) as other_thread:
        for line in count():
            game, seen = start.after(), []
            record, tree = record_of(game), record_of(game).tree

            def listener(seen=seen, tree=tree):
                seen.append((tree.head, len(tree.journal)))

            listener()
            record.listeners += [listener] * watched
            text = interrupted(lambda game=game: action(game), line)
            if text is None:
                break
            assert set(tree.root.subtree()) == set(tree.nodes.values()) == set(tree.journal)
            assert all(node.parent.onward() is node for node in tree.line[1:])
            assert not watched or seen[-1] == (tree.head, len(tree.journal))
            # A trace function can also raise as `with` leaves a lock, which a signal cannot.
            if not text.endswith(".lock:"):
                assert other_thread.submit(record.lock.acquire, False).result()
                other_thread.submit(record.lock.release).result()
            record.listeners[:] = [listener]
            game.push(game.legal_moves()[0])
            assert seen[-1] == (tree.head, len(tree.journal))
            assert game.turns == pickle.loads(pickle.dumps(game)).turns
    assert line > 20


@pytest.mark.parametrize(
    ("cell", "which"),
    [
        ("game.play('pass')", ["The move 'pass' is not allowed."]),
        ("game.push('pass')", ["The move 'pass' is not allowed."]),
        ("game.after('5 5', '2')", ["Move 2, '2', is not allowed."]),
        ("Geronimo.position(players=2, to_move=3)", []),
    ],
)
def test_a_mistake_in_a_cell_shows_its_sentence_and_no_traceback(cell, which, monkeypatch):
    shell, shown = InteractiveShell.instance(), []
    try:
        monkeypatch.setattr(shell, "_showtraceback", lambda kind, error, lines: shown.extend(lines))
        shell.user_ns.update(game=Olenon.position(hands=HANDS), Geronimo=Geronimo)
        error = shell.run_cell(cell).error_in_exec
    finally:
        InteractiveShell.clear_instance()
    assert isinstance(error, ValueError)
    assert shown == [*which, str(error)] == pickle.loads(pickle.dumps(error))._render_traceback_()
