"""Reads the folder into which a class's results files were put."""

import os
from pathlib import Path

from ..formats import results
from ..formats.files import FilePath, load_file
from ..formats.results import Results
from ..text.direction import escaped_controls
from ..text.messages import _, reason
from ..text.reading import tidy
from ..text.words import quoted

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


def read_folder(folder: FilePath) -> tuple[dict[str, Results], list[str]]:
    """The results by their files' names, and why each other file was left out."""
    if not isinstance(folder, str | os.PathLike):
        raise ValueError(_("Give the path of a folder, not {value}.", value=quoted(folder)))
    root = Path(os.path.expanduser(folder))
    if not os.path.isdir(root):
        raise ValueError(
            _("There is no folder {path}. Make it, and put the results files in it.", path=folder)
        )
    files, problems = {}, []
    for path in sorted(root.rglob("*")):
        inside = path.relative_to(root)
        clutter = any(part.startswith((".", "__MACOSX")) for part in inside.parts)
        if path.is_file() and not clutter and path.suffix.lower() != ".csv":
            # Shown as an escape, a control still tells this file from one without it.
            name = escaped_controls(inside.as_posix().encode(errors="replace").decode())
            try:
                files[name] = load_file(path, results.loads, name)
            except ValueError as error:
                problems.append(reason(error))
    for name, later in sorted(_earlier_copies(files).items()):
        problems.append(
            _(
                "{file}: it has the same name as {other}, and nothing more in it.",
                file=name,
                other=later,
            )
        )
        del files[name]
    return files, problems
