"""Reads the results that a class handed in, and says what it could not use."""

import os
from itertools import count
from pathlib import Path

from tabletop_widgets import limits
from tabletop_widgets.formats.files import FilePath, problem_at
from tabletop_widgets.formats.pasted import results_in
from tabletop_widgets.formats.results import Results
from tabletop_widgets.text.direction import escaped_controls
from tabletop_widgets.text.messages import _, reason
from tabletop_widgets.text.reading import tidy
from tabletop_widgets.text.words import listed, quoted

from .hand_ins import HandInReader, TooMuch

# How many learners of one name a file is compared with. A bound keeps a big folder quick.
_NAMESAKES = 8


def _earlier_copies(files: dict[str, Results]) -> dict[str, str]:
    """Each file that is no more than part of another by the same learner, and that other."""
    fullest: dict[str, list[str]] = {}
    copies = {}
    for file in sorted(files, key=lambda file: (files[file].size, file), reverse=True):
        if name := tidy(files[file].name):
            namesakes = fullest.setdefault(name, [])
            if later := next((n for n in namesakes if files[n].includes(files[file])), None):
                copies[file] = later
            elif len(namesakes) < _NAMESAKES:
                namesakes.append(file)
    return copies


def _namesakes(files: dict[str, Results]) -> list[str]:
    by_name: dict[str, list[str]] = {}
    for file, kept in files.items():
        by_name.setdefault(tidy(kept.name), []).append(file)
    return [
        _(
            "{files}: these have the same name, {name}, and different work, so each has a row. They"
            " may be from one learner in two browsers, or from two learners.",
            files=listed(some),
            name=files[some[0]].name,
        )
        for name, some in by_name.items()
        if name and len(some) > 1
    ]


def _read_all(root: Path) -> tuple[dict[str, Results], list[str]]:
    files: dict[str, Results] = {}
    problems, hand_ins = [], HandInReader()
    found = hand_ins.in_folder(root) if os.path.isdir(root) else hand_ins.in_file(root, root.name)
    for path, data in found:
        # Shown as an escape, a control still tells this file from one without it.
        file = escaped_controls(path.encode(errors="replace").decode())
        for n, one in enumerate(results_in(data) if isinstance(data, bytes) else [data], 1):
            hand_ins.count(n > 1)
            # One file can hold several learners' results, and a zip two files of one name.
            names = (f"{file} ({k})" if k > 1 else file for k in count(n))
            name = next(name for name in names if name not in files)
            if isinstance(one, ValueError):
                problems.append(reason(problem_at(name, one)))
            else:
                files[name] = one
    return files, problems


def read_folder(folder: FilePath) -> tuple[dict[str, Results], list[str]]:
    """The results in a folder, a zip or one file, by their files' names, and what to check."""
    if not isinstance(folder, str | os.PathLike):
        raise ValueError(_("Give the path of a folder, not {value}.", value=quoted(folder)))
    root = Path(os.path.expanduser(folder))
    if not os.path.exists(root):
        raise ValueError(
            _("There is no folder {path}. Make it, and put the results files in it.", path=folder)
            if root.suffix.lower() not in (".zip", ".json", ".txt")
            else _("There is no file {path}. Check the path.", path=folder)
        )
    try:
        files, problems = _read_all(root)
    except TooMuch:
        raise ValueError(
            _(
                "{path} holds more than {files:,} files, or more than {size:g} MB once unzipped."
                " Give a folder that holds only what was handed in.",
                path=folder,
                files=limits.HAND_INS,
                size=limits.UNZIPPED_BYTES / 10**6,
            )
        ) from None
    for name, later in sorted(_earlier_copies(files).items()):
        problems.append(
            _(
                "{file}: it has the same name as {other}, and nothing more in it.",
                file=name,
                other=later,
            )
        )
        del files[name]
    return files, problems + _namesakes(files)
