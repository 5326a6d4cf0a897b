"""The classes that have been held on a lesson, each in a folder of its own."""

import re
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from tabletop_widgets.formats import files

from . import class_file
from .class_file import LessonKey


class HeldClass(NamedTuple):
    path: Path
    kept: dict[str, Any]  # Its room.json.

    @property
    def names(self) -> list[str]:
        return [guest["name"] for guest in self.kept["guests"]]

    def is_in(self, language: str) -> bool:
        return self.kept["lesson"] is None or self.kept["lesson"].language == language


def classes_on(lesson: LessonKey, beside: Path) -> list[HeldClass]:
    """In any language, and the latest first."""
    stem = files.stem(lesson.title, "room")
    numbered = (
        (int(named[1] or 1), path)
        for path in beside.iterdir()
        # Some systems take "Week-3" and "week-3" for one folder.
        if (named := re.fullmatch(rf"{re.escape(stem)}(?:-(\d+))?", path.name, re.IGNORECASE))
    )
    found = [
        HeldClass(path, kept)
        for _n, path in sorted(numbered, reverse=True)
        if (kept := class_file.read(path))
        and (kept["lesson"][:2] == lesson[:2] if kept["lesson"] else path.name.startswith(stem))
    ]
    return sorted(found, key=lambda one: -one.kept["begun"])


def _is_unused(path: Path) -> bool:
    kept = class_file.read(path)
    return (not kept or (kept["ended"] and not kept["guests"])) and not any(path.glob("*/*.json"))


def folder_for(lesson: LessonKey, beside: Path) -> Path:
    """That of the class which is going on, or else one that holds nobody's work."""
    for held in classes_on(lesson, beside):
        if held.is_in(lesson.language) and not held.kept["ended"]:
            return held.path
    return unused_folder(lesson, beside)


def unused_folder(lesson: LessonKey, beside: Path) -> Path:
    stem = files.stem(lesson.title, "room")
    return next(filter(_is_unused, (beside / (f"{stem}-{n}" if n > 1 else stem) for n in count(1))))
