"""Writes the commands and session/wire/ as TypeScript, so that tsc holds the page to them."""

from dataclasses import MISSING, fields
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from tabletop_widgets.room.desk.commands import TEACHING
from tabletop_widgets.room.guests.viewers import GUEST
from tabletop_widgets.session import wire
from tabletop_widgets.website.worker import SITE_COMMANDS

PATH = "tabletop_widgets/frontends/js/link/wire.d.ts"
COMMANDS = SITE_COMMANDS | GUEST | TEACHING
_PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Any: "any",
}


def _written(kind: Any) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is list:
        return f"Array<{_written(parts[0])}>"
    if origin is dict:
        return f"Record<string, {_written(parts[1])}>"
    if origin is Literal:
        return " | ".join(f'"{part}"' for part in parts)
    if origin in (Union, UnionType):
        return " | ".join(map(_written, parts))
    return _PLAIN.get(kind) or kind.__name__


def _members(members: list[tuple[str, bool, Any]]) -> str:
    return "".join(
        f" {name}{'?' * optional}: {_written(kind)};" for name, optional, kind in members
    )


def declarations() -> str:
    lines = ["// `python run.py refresh` writes this from session/wire/ and the commands.", ""]
    for name, shape in vars(wire).items():
        if is_typeddict(shape):
            hints = get_type_hints(shape).items()
            members = [(key, key in shape.__optional_keys__, kind) for key, kind in hints]
            lines.append(f"export interface {name} {{{_members(members)} }}")
    lines += ["", "export type Command ="]
    for name, command in sorted(COMMANDS.items()):
        members = [
            (f.name, (f.default, f.default_factory) != (MISSING, MISSING), f.type)
            for f in fields(command)
        ]
        lines.append(f'  | {{ do: "{name}";{_members(members)} }}')
    lines += [
        "",
        "/** A command as a button gives it. The view adds the game and the move on screen. */",
        "type Loose<C> = C extends unknown",
        '  ? Omit<C, "game" | "head" | "node"> & { node?: number } : never;',
        "export type Unplaced = Loose<Command>;",
    ]
    return "\n".join(lines) + "\n"
