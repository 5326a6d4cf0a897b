"""What a command is, and how a message from the page becomes one."""

import logging
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import MISSING, dataclass, fields
from typing import Any, ClassVar, dataclass_transform, get_args, get_origin

from tabletop_widgets.engine.steps import IllegalMove
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.text.messages import _, reason
from tabletop_widgets.text.words import quoted, sentences

from .connection import Connection
from .session import Role
from .wire import Reply, worded

_log = logging.getLogger("tabletop_widgets")


class Stale(Exception):
    """The page had not yet seen the game as it is now."""


@dataclass_transform(kw_only_default=True)
@dataclass(kw_only=True)
class Command:
    """Something that a page may ask. A subclass's annotations are the fields that the page sends.

    It runs only on a table that lists it: see roles.py.
    """

    do: ClassVar[str]  # Its name, which a message gives under this key.
    slow: ClassVar[bool] = False  # Whether the page should be told to wait, as when bots think.
    searches: ClassVar[bool] = False  # Slower still, so a room runs it apart from other commands.

    def __init_subclass__(cls, name: str = "") -> None:
        dataclass(kw_only=True)(cls)
        cls.do, cls.slow = name, cls.slow or cls.searches

    def run(self, viewer: Connection) -> Reply | None:
        raise NotImplementedError


class OnMove(Command):
    """A command that names the game and the move that were on screen."""

    game: int
    node: int

    def at(self, viewer: Connection) -> Node:
        node = viewer.session.record.tree.nodes.get(self.node)
        if node is None or self.game != viewer.session.number:
            raise Stale
        return node


class Change(OnMove):
    """A command that also names the end of the line, so that a second click changes nothing."""

    head: int

    def at(self, viewer: Connection) -> Node:
        if self.head != viewer.session.record.tree.head.id:
            raise Stale
        return super().at(viewer)


Commands = Mapping[str, type[Command]]


def by_name(*commands: type[Command]) -> dict[str, type[Command]]:
    return {command.do: command for command in commands}


def asked_in(message: Mapping[str, Any], commands: Commands) -> type[Command]:
    """The kind of command that a message names. If it is none of these, the plain `Command`."""
    name = message.get("do")
    return commands.get(name, Command) if isinstance(name, str) else Command


def _fits(value: object, kind: Any) -> bool:
    if get_origin(kind) is list:
        return isinstance(value, list) and all(_fits(item, get_args(kind)[0]) for item in value)
    if get_origin(kind) is dict:
        return isinstance(value, dict) and _fits([*value.values()], list[str])
    return type(value) is kind


def read_command(message: Mapping[str, Any], commands: Commands, role: Role) -> Command:
    name, kind = message.get("do"), asked_in(message, commands)
    not_now = _("That cannot be done from here, just now.")
    if kind is Command:
        unknown = _("This table has no command {name}.", name=quoted(name))
        raise ValueError(sentences(not_now, unknown))
    if name not in role:
        raise ValueError(not_now)
    given = {}
    for field in fields(kind):
        needed = field.default is MISSING and field.default_factory is MISSING
        if needed or field.name in message:
            given[field.name] = message.get(field.name)
            if not _fits(given[field.name], field.type):
                gaps = {"name": quoted(name), "field": quoted(field.name)}
                raise ValueError(_("The command {name} has no proper {field}.", **gaps))
    return kind(**given)


def replying(deed: Callable[[], Reply | None]) -> Reply:
    """Whatever goes wrong becomes a reply, since nothing else would show it."""
    try:
        reply = deed() or {}
    except IllegalMove as error:
        text, rule, about = error.refusal
        reply = {"refusal": {"text": text, "rule": rule.id, "about": [*about]}}
    except Stale:
        stale = _("The game had moved on, so that click was ignored. The table is up to date now.")
        reply = {"notice": stale}
    except ValueError as error:
        reply = {"error": reason(error)}
    except Exception as error:
        _log.exception("A command to the table failed.")
        cause = f"{type(error).__name__}: {error}"
        reply = {"error": _("Something went wrong: {cause}", cause=cause)}
    return worded(reply)


def answer(
    viewer: Connection,
    message: Mapping[str, Any],
    screen: Callable[[], AbstractContextManager[object]] = nullcontext,
) -> Reply:
    """Carry out a page's message, tell every viewer what changed, and give the reply.

    The command runs inside `screen`, which can replace errors that this viewer may not read.
    """

    def carry_out() -> Reply | None:
        command = read_command(message, viewer.commands, viewer.role)
        try:
            with screen():
                return command.run(viewer)
        finally:
            viewer.session.announce()

    with viewer.attending():
        # As one change, so that viewers hear of a move and the bots' answers together.
        return replying(lambda: viewer.session.record.as_one_change(carry_out))
