"""Works out beforehand all that a learner can do in an exercise, for a page with no kernel.

It goes through the table's own commands and trials, so the page's words are the table's.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

from tabletop_widgets import limits
from tabletop_widgets.engine.parts import Board
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.session import wire
from tabletop_widgets.session.command import replying
from tabletop_widgets.session.commands.playing import Play, Say
from tabletop_widgets.session.connection import Connection
from tabletop_widgets.session.frames import SentSoFar
from tabletop_widgets.session.selections import every_selection
from tabletop_widgets.text.messages import _

from ..course.chapter import Chapter
from ..results.item_matching import SHEET, edition_of
from ..table.exercise_guide import ExerciseGuide
from ..trial import Prepared, Trial


def sheet_for_page(chapters: Sequence[Chapter]) -> wire.PageItems:
    items = [item for chapter in chapters for item in chapter.exercises()]
    title, fingerprints = edition_of(chapters[0].title, items)
    return {
        "edition": {"title": title, "items": [*fingerprints]} if chapters[0].id == SHEET else None,
        "items": [
            {
                "id": item.id,
                "stated": item.id_is_stated,
                "shown": {"position": position, "question": question, "choices": [*choices]},
            }
            for item in items
            for position, question, choices in [item.shown]
        ],
    }


def _too_many() -> ValueError:
    return ValueError(
        _(
            "It has more lines of play than a page can hold ({lines:,}, or {selections:,} ways to"
            " pick cards). Lower its limit=, such as to its par, or start it with smaller hands.",
            lines=limits.EXPORTED_LINES,
            selections=limits.EXPORTED_SELECTIONS,
        )
    )


class LinePreparer:
    """Every line grows in one record, so that one script draws them all."""

    def __init__(self, viewer: Connection, guide: ExerciseGuide) -> None:
        self._viewer, self._guide, self._fresh = viewer, guide, guide.trial
        self._record = guide.trial.record
        self._root = self._record.tree.head
        self._first: Any = wire.worded(viewer.status())
        self._turns: list[wire.PreparedTurn] = []
        self._selections = 0

    def _turn(self, trial: Trial, since: Node) -> int:
        """Note where a trial stands now, and give its place among the turns."""
        if len(self._turns) > limits.EXPORTED_LINES:
            raise _too_many()
        self._guide.trial = trial
        status: Any = wire.worded(self._viewer.status())
        lesson, first = status.pop("lesson"), self._first["lesson"]
        changed: Any = {key: value for key, value in status.items() if value != self._first[key]}
        self._turns.append(
            {
                "head": self._record.tree.head.id,
                "cue": [*self._guide.playback(self._viewer.session.seated_game, since)],
                "status": changed,
                "lesson": {key: value for key, value in lesson.items() if value != first[key]},
                "moves": [*trial.moves()] if trial.verdict != "shown" else [],
                "blamed": [*trial.blamed],
                "overPar": trial.over_par,
                "deeds": {},
            }
        )
        return len(self._turns) - 1

    def keep(self, trial: Trial) -> int:
        return self._turn(trial, self._root)

    def _lines(self, trial: Trial) -> Iterator[str]:
        node = trial.record.tree.head
        for move in trial.record.engine.moves(node.state):
            yield move
            twin = trial.twin()
            if not twin.submit(move, node):
                yield from self._lines(twin)

    def _commands(self, node: Node, talk: bool) -> Iterator[tuple[str, Play | Say]]:
        at = {"game": self._viewer.session.number, "node": node.id, "head": node.id}
        scene = self._viewer.frames().scene(node)
        for _label, move in scene.buttons:
            if move not in self._guide.withheld():
                yield f"move {move}", Play(**at, move=move)  # type: ignore[arg-type]
        selections = every_selection(scene, Board.of(self._record.engine).hand_of)
        some = [*islice(selections, limits.EXPORTED_SELECTIONS + 1)]
        self._selections += len(some)
        if self._selections > limits.EXPORTED_SELECTIONS:
            raise _too_many()
        for key, picks in some:
            yield f"play {key}", Play(**at, picks=picks)  # type: ignore[arg-type]
            if talk:
                yield f"say {key}", Say(**at, picks=picks)

    def _explore(self, trial: Trial, place: int, talked: bool) -> None:
        record, node, viewer = self._record, self._record.tree.head, self._viewer
        deeds, reached = self._turns[place]["deeds"], dict[str, wire.Said]()
        for key, command in self._commands(node, self._guide.offers_talk()):
            record.go_to(node)
            if key.startswith("play "):
                offer = viewer.frames().offer(node, command.picks)
                deeds[key.replace("play", "pick", 1)] = {"reply": {"offer": offer}}
            twin, made = trial.twin(), list[str]()

            def submit(twin: Trial, command: Play | Say, made: list[str]) -> None:
                made.append(command.meant(viewer))
                if made[0] not in reached:
                    twin.submit(made[0], node)

            reply = replying(partial(submit, twin, command, made))
            if reply:
                deeds[key] = {"reply": reply, "blamed": [*twin.blamed]}
                continue
            if made[0] not in reached:
                reached[made[0]] = self._follow(twin, node, made[0], talked)
            deeds[key] = reached[made[0]]

    def _follow(self, trial: Trial, since: Node, move: str, talked: bool) -> wire.Said:
        talk = bool(self._record.talk.speaker(move))
        # Talk uses no turn, so its lines would never end.
        if talk and talked and not trial.verdict:
            self._record.drop(self._record.tree.head)
            notice = _("That is not it either. Say something else, or press “Try again”.")
            return {"reply": wire.worded(wire.Reply(notice=notice))}
        place = self._turn(trial, since)
        if not trial.verdict:
            self._explore(trial, place, talked or talk)
        return {"to": place}

    def _solution(self) -> int:
        """It is played on a record of its own, as it would clear this one."""
        shown = self._fresh.exercise.start()
        shown.show_solution()
        self._record.go_to(self._root)
        for node in shown.record.tree.line[1:]:
            self._record.play(node.move)
        shown.record = self._record
        return self.keep(shown)

    def every_line(self) -> Prepared:
        # Counting draws nothing, so an exercise that is too large is refused quickly.
        if any(islice(self._lines(self._fresh.exercise.start()), limits.EXPORTED_LINES, None)):
            raise _too_many()
        self._explore(self._fresh, 0, talked=False)
        if not any(turn["lesson"].get("verdict") == "solved" for turn in self._turns):
            raise ValueError(
                _(
                    "No line of play meets its goal. Check the goal and its limit=, and if it needs"
                    " table talk, name that rule in teaches=."
                )
            )
        shown = self._solution()
        return Prepared({"shown": shown}, hint=wire.worded(self._fresh.twin().hint()))

    def item(self) -> wire.Item:
        fresh = self._fresh
        self.keep(fresh.twin())
        self._turns[0]["cue"] = [self._root.last_step, 0]
        endings, markings, number, hint = fresh.prepare(self)
        script = self._viewer.frames()
        script.catch_up()
        news = script.news(SentSoFar())
        return {
            "game": self._record.engine.name,
            "teaches": [*fresh.exercise.teaches],
            "status": self._first,
            "pool": news["pool"],
            "nodes": news["nodes"],
            "turns": self._turns,
            "endings": endings,
            "markings": [*markings],
            "number": number,
            "hint": hint,
        }
