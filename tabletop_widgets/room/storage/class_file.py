"""room.json: which class a folder holds, and what it needs to open again."""

from pathlib import Path
from typing import Any, NamedTuple

from tabletop_widgets.formats import files
from tabletop_widgets.text.messages import _, reason
from tabletop_widgets.text.words import sentences

NAME = "room.json"
FORMAT = "tabletop-widgets room"
VERSION = 2
_FIELDS = {
    **{"code": str, "port": int, "address": str, "begun": int, "locked": bool, "ended": bool},
    **{"activity": str, "played_out": str},
    **{"guests": list, "removed": list, "tables": list, "votes": list},
}
GUEST_FIELDS = {"number": int, "name": str, "secret": str, "vacant": bool, "bookmark": dict}


class LessonKey(NamedTuple):
    """What a room is on. Rooms that differ in any of these never share a class."""

    chapter: str
    title: str
    language: str  # Empty if each guest's browser decides.


def dumps(room: dict[str, Any]) -> str:
    return files.write_document({"format": FORMAT, "version": VERSION, **room})


def _from_version_1(kept: dict[str, Any], written: int) -> dict[str, Any]:
    """Only its folder's name says what it was on, so its `lesson` is None."""
    guests = [
        guest | {"vacant": not guest.get("secret"), "bookmark": {}}
        if isinstance(guest, dict)
        else guest
        for guest in files.field(kept, "guests", list)
    ]
    unknown: dict[str, Any] = {"lesson": None, "address": "", "played_out": "", "removed": []}
    return kept | unknown | {"begun": written, "guests": guests}


def _check_entries(entries: list[Any], fields: dict[str, Any], where: Any) -> None:
    for n, entry in enumerate(entries, 1):
        for key, kind in fields.items():
            files.field(entry, key, kind, where(n))


def _loads(data: bytes, written: int) -> dict[str, Any]:
    kept = files.read_document(data, FORMAT, VERSION)
    if kept["version"] == 1:
        kept = _from_version_1(kept, written)
    else:
        lesson = files.field(kept, "lesson", dict)
        kept["lesson"] = LessonKey(*(files.field(lesson, key, str) for key in LessonKey._fields))
    for key, kind in _FIELDS.items():
        files.field(kept, key, kind)
    for key, fields in (("guests", GUEST_FIELDS), ("removed", {"number": int, "name": str})):
        _check_entries(kept[key], fields, lambda n: _("Guest {number}", number=n))
    seating = {"game": int, "seats": list}
    _check_entries(kept["tables"], seating, lambda n: _("Table {number}", number=n))
    return kept


def read(folder: Path) -> dict[str, Any]:
    """Empty if the folder has no such file."""
    file = folder / NAME
    if not file.exists():
        return {}
    written = int(file.stat().st_mtime)
    try:
        return files.load_file(file, lambda data: _loads(data, written), f"{folder.name}/{NAME}")
    except ValueError as error:
        advice = _("To open a new room instead, rename the folder {folder}.", folder=folder.name)
        raise ValueError(sentences(reason(error), advice)) from None
