"""Carries out the table's commands. Each `do_` method is one, and returns its reply."""

from base64 import b64decode
from typing import Any

from .. import limits
from ..analysis import search
from ..analysis.bots import Bots, play_bots
from ..analysis.examples import find_rule
from ..drawing.picture import markup
from ..engine.chance import bot_rng
from ..engine.powers import Previews
from ..engine.protocol import Seat
from ..engine.record import Record
from ..engine.steps import IllegalMove, Refusal
from ..engine.tree import Node
from ..formats.saved_game import dumps, loads
from ..frontends.page import lesson_page
from . import forms
from . import stills as pages
from .editor import Editor
from .feed import Cue, Feed
from .script import Json
from .seating import Seating, seated

_STALE = "The game had moved on, so that click was ignored. The table is up to date now."
_EXAMPLE_GAMES = 5000
_GAMES_KEPT = 20


class _Stale(Exception):
    pass


def download(name: str, text: str) -> Json:
    return {"download": {"name": name, "text": text}}


class Host(Feed):
    def __init__(
        self, record: Record, seat: Seat, bots: Bots | None = None, hot_seat: bool = False
    ) -> None:
        super().__init__(seated(record, seat, bots, hot_seat))
        self._earlier: list[Seating] = []
        self._editor: Editor | None = None
        self._showing = ""  # The rule that an example on the table is about.
        self._trouble = ""
        self._cue: Cue | None = None
        self._quiet = True
        self.run_bots()
        self._quiet = False

    def status(self) -> Json:
        return super().status() | {
            "hotSeat": self.now.hot_seat,
            "handOver": self.now.hand_over_to,
            "bots": [bot is not None for bot in self.now.bots],
            "botToMove": self.now.bot_to_move,
            "canGoBack": bool(self._earlier),
            "showing": self._showing,
            "editor": self._editor.panel() if self._editor else None,
            "trouble": self._trouble,
        }

    def handle(self, command: Json) -> Json:
        """Run a command. Whatever goes wrong is a reply, as nothing else would show it."""
        with self.record.lock:
            self._quiet, self._cue, before = True, None, self._mark()
            try:
                reply: Json = getattr(self, f"do_{command['do']}")(command) or {}
            except IllegalMove as error:
                text, rule, about = error.refusal
                reply = {"refusal": {"text": text, "rule": rule.id, "about": about}}
            except _Stale:
                reply = {"notice": _STALE}
            except ValueError as error:
                reply = {"error": str(error)}
            except Exception as error:
                reply = {"error": f"Something went wrong: {type(error).__name__}: {error}"}
            finally:
                self._quiet = False
            if self._cue or before != self._mark():
                self.publish(self._cue)
            return reply

    def _mark(self) -> object:
        return self.status(), len(self.record.tree.journal)

    def node(self, command: Json, *, changes: bool = False) -> Node:
        """The move that a command was made on, which must be as the browser saw it."""
        tree = self.record.tree
        node = tree.nodes.get(command.get("node", -1))
        if node is None or command.get("game") != self._game:
            raise _Stale
        if changes and command.get("head") != tree.head.id:
            raise _Stale
        return node

    # Playing

    def _refusal(self, text: str) -> IllegalMove:
        engine = self.record.engine
        return IllegalMove(Refusal(text, engine.rulebook[engine.turn_rule]))

    def _mover_view(self, node: Node) -> Any:
        """The view of the player to move, who must be in this table's sight."""
        player = node.state.to_move
        if player is None:
            raise self._refusal("The game is over. Go back a move, or start a new game.")
        if self.now.seat not in ("all", player):
            name = self.record.names[player - 1]
            raise self._refusal(f"It is {name}'s turn. Step to a turn of your own.")
        return self.record.engine.view(node.state, player)

    def _move(self, node: Node, command: Json) -> str:
        view = self._mover_view(node)
        if "move" in command:
            return str(command["move"])
        try:
            return self.record.engine.move_from(view, command["picks"], self.record.names)
        except ValueError as error:
            raise self._refusal(str(error)) from None

    def _talk(self, picks: list[str]) -> str | None:
        try:
            talk = self.record.talk.said_with(picks)
        except ValueError:
            return None
        return talk if talk and self.now.seat in ("all", self.record.talk.speaker(talk)) else None

    def do_pick(self, command: Json) -> Json:
        """What a selection would do: the words for its button, and a preview."""
        node, engine = self.node(command), self.record.engine
        offer: Json = {"picks": command["picks"], "talk": bool(self._talk(command["picks"]))}
        try:
            move = self._move(node, command)
        except IllegalMove:
            return {"offer": offer}
        view = self._mover_view(node)
        offer["action"] = engine.action(view, move)
        if move in view.legal_moves:
            shown = engine.view(node.state, self.now.seat)
            if preview := Previews.of(engine).preview(shown, move, bool(command.get("narrow"))):
                offer |= {"text": preview.text, "marks": [markup([p]) for p in preview.pieces]}
        return {"offer": offer}

    def do_why(self, command: Json) -> Json:
        node = self.node(command)
        move = self.record.check(self._move(node, command), node.state)
        return {"notice": f"Nothing forbids it: {move} is a legal move."}

    def do_play(self, command: Json) -> None:
        node = self.node(command, changes=True)
        self._cue = Cue(self.record.play(self._move(node, command), node).first_step, run=True)
        self.run_bots()

    def do_say(self, command: Json) -> None:
        node, talk = self.node(command, changes=True), self._talk(command["picks"])
        if talk is None:
            raise ValueError("To talk, pick cards from your own hand.")
        self._cue = Cue(self.record.play(talk, node).first_step)

    def do_bots(self, command: Json) -> None:
        self.node(command, changes=True)
        self._cue = self.at_end()._replace(run=True)
        self.run_bots()

    def run_bots(self) -> None:
        record, self._trouble = self.record, ""
        if self.now.bot_to_move:
            rng = bot_rng(record.seed, record.tree.head.depth)
            try:
                if not play_bots(record, self.now.bots, limits.BOT_MOVES, rng):
                    self._trouble = (
                        f"The bots stopped after {limits.BOT_MOVES:,} moves, unfinished."
                    )
            except Exception as error:
                player = record.state.to_move
                # A refusal would list the bot's cards.
                secret = isinstance(error, IllegalMove) and self.now.seat not in ("all", player)
                cause = "it chose an illegal move" if secret else f"{type(error).__name__}: {error}"
                self._trouble = f"The bot playing {record.names[player - 1]} failed: {cause}"
        self.now = self.now.covered()

    def do_reveal(self, command: Json) -> None:
        self.node(command, changes=True)
        self.now = self.now._replace(seat=self.now.hand_over_to or self.now.seat)

    def do_hint(self, command: Json) -> Json:
        hint = search.hint(self.record.engine, self._mover_view(self.node(command)))
        rows = [[r.move, *(round(100 * bound) for bound in r.chance)] for r in hint.ranking]
        return {"hint": {"move": hint.move, "text": " ".join(hint.reasons), "rows": rows}}

    # Branches and notes

    def do_branch(self, command: Json) -> None:
        node = self.node(command, changes=True)
        self.record.go_to(node.leaf())
        self.now, self._cue = self.now.covered(), Cue(node.last_step)

    def do_delete(self, command: Json) -> None:
        node = self.node(command, changes=True)
        self.record.drop(node)
        self.now, self._cue = self.now.covered(), Cue(node.first_step - 1)

    def do_note(self, command: Json) -> None:
        self.record.set_note(self.node(command), command["text"])

    def do_settings(self, command: Json) -> Json:
        return {"settings": forms.settings_of(self.record.engine)}

    def do_compare(self, command: Json) -> Json:
        node = self.node(command)
        state, moves = (node.parent.state, [node.move]) if node.parent else (node.state, [])
        changes = {command["name"]: command["value"]}
        return {
            "comparison": pages.comparison(self.record, state, moves, changes, self.now.seat).html
        }

    # Other games on this table

    def _visit(self, seating: Seating, cue: Cue | None = None) -> None:
        if not (self._showing or self._editor):
            self._earlier = [*self._earlier, self.now][-_GAMES_KEPT:]
        self._editor, self._showing, self._trouble = None, "", ""
        self.sit(seating)
        self._cue = cue or self.at_end()

    def do_back(self, command: Json) -> None:
        self.node(command)
        if self._earlier:
            self._editor, self._showing, self._trouble = None, "", ""
            self.sit(self._earlier.pop().covered())
            self._cue = self.at_end()

    def do_example(self, command: Json) -> None:
        kind = type(self.record.engine)
        rule = kind.rulebook[command["rule"]]
        record = find_rule(kind, rule, 0, _EXAMPLE_GAMES, {})
        node = record.tree.head.leaf()
        record.go_to(node)
        self._visit(seated(record, "all"), Cue(max(0, node.first_step - 1), run=True))
        self._showing = rule.id

    def do_form(self, command: Json) -> Json:
        return {"form": forms.new_game_form(self.now, command["answers"])}

    def do_new(self, command: Json) -> None:
        self.node(command)
        self._visit(forms.new_game(self.now, command["answers"]), Cue(0, run=True))
        self.run_bots()

    def do_edit(self, command: Json) -> None:
        editor = Editor(self.record, self.node(command))
        self._visit(seated(editor.record, "all"))
        self._editor = editor

    def do_change(self, command: Json) -> None:
        if self._editor is None:
            raise _Stale
        if "picks" in command:
            self.node(command)
            self._editor.rearrange(*command["picks"])
        else:
            self._editor.set(command["field"], command["value"])
        self.sit(seated(self._editor.record, "all"))

    def do_edited(self, command: Json) -> None:
        if self._editor is None:
            raise _Stale
        if self._editor.problems:
            raise ValueError("Mend the problems listed first: nobody can play on from here.")
        self._editor = None
        self.now = self.now._replace(bots=self._earlier[-1].bots)

    # Files

    def do_open(self, command: Json) -> None:
        record = loads(b64decode(command["data"]))
        same = record.engine.players == self.record.engine.players
        seat = self.now.seat if same or isinstance(self.now.seat, str) else 1
        self._visit(seated(record, seat, self.now.bots if same else None, self.now.hot_seat))

    def do_file(self, command: Json) -> Json:
        record, seat, name = self.record, self.now.seat, self.record.engine.name
        match command["what"]:
            case "game":
                return download(f"{name}.json", dumps(record))
            case "lesson":
                return download(f"{name}.html", lesson_page(record, seat))
            case "step":
                step = command["step"]
                return download(f"{name}-step-{step}.svg", pages.step_svg(record, seat, step))
        return download(f"{name}-rules.html", pages.rules_page(record.engine))

    def do_narrow(self, command: Json) -> None:
        self.add_narrow_layout()

    def do_ping(self, command: Json) -> None:
        """Any reply shows that the kernel is there."""
