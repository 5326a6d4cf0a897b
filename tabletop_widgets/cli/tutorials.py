"""Someone's folder of tutorials: filling it, and bringing it up to date without losing work."""

import hashlib
import json
import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from tabletop_widgets.formats.files import FileProblem, write_atomically
from tabletop_widgets.text.messages import _, in_words
from tabletop_widgets.text.words import joined

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the notebooks inside the package; a checkout has them beside it.
NOTEBOOKS = next(p for p in (_PACKAGE / "notebooks", _PACKAGE.parent / "notebooks") if p.is_dir())
NOTICE = "00-newer-notebooks.md"
_EDITION = "tabletop_widgets_edition"


def _edition(notebook: Any) -> str:
    """A digest of the cells. A copy keeps that of its original, however it is then changed."""
    sources = json.dumps(["".join(cell["source"]) for cell in notebook["cells"]])
    digest = hashlib.sha256(sources.encode()).hexdigest()[:16]
    return str(notebook["metadata"].get(_EDITION, digest))


def _edition_at(path: Path) -> str | None:
    try:
        return _edition(json.loads(path.read_bytes()))
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None  # It is damaged, or no notebook.


def _originals() -> list[Path]:
    return sorted(NOTEBOOKS.glob("*.ipynb"))


def copy_missing(folder: Path) -> str:
    folder.mkdir(parents=True, exist_ok=True)
    missing = [path for path in _originals() if not os.path.lexists(folder / path.name)]
    for path in missing:
        notebook = json.loads(path.read_bytes())
        notebook["metadata"][_EDITION] = _edition(notebook)
        write_atomically(folder / path.name, json.dumps(notebook, indent=1, ensure_ascii=False))
    return _(
        "{folder}: {copied} tutorials copied, {kept} of yours kept as they are.",
        folder=folder,
        copied=len(missing),
        kept=len(_originals()) - len(missing),
    )


def outdated(folder: Path) -> list[str]:
    return [
        path.name
        for path in _originals()
        if os.path.lexists(folder / path.name)
        and _edition_at(folder / path.name) != _edition_at(path)
    ]


def set_aside(folder: Path, names: list[str]) -> str:
    places = (folder / f"earlier-notebooks-{number}" for number in count(1))
    place = next(path for path in places if not os.path.lexists(path))
    place.mkdir()
    for name in names:
        (folder / name).rename(place / name)
    return _("Your earlier notebooks are now in {folder}, just as you left them.", folder=place)


def post_notice(folder: Path, names: list[str]) -> str:
    """Leave a page in the folder, since a terminal's words scroll away. Returns those words."""
    news = _("There are newer notebooks")
    command = f'tabletop-widgets tutorials "{folder.resolve()}" --update'
    safe = _(
        "Nothing is lost: your notebooks move to a folder of their own inside this one, and your"
        " results stay as they are."
    )
    page = [
        joined(" ", ["#", news]),
        _("Your notebooks come from an earlier release of tabletop-widgets. They still work."),
        _(
            "To get the newer ones, choose **File ▸ Shut Down**, and start again with `--update` at"
            " the end of your command. That is one of these:"
        ),
        f"    python run.py --update\n    {command}",
        safe,
        _("Or [go on with the notebooks that you have](01-start-here.ipynb)."),
        _("These have a newer version:"),
        "\n".join(f"- {name}" for name in names),
    ]
    with suppress(FileProblem):  # A folder that can only be read is still worth opening.
        write_atomically(folder / NOTICE, "\n\n".join(map(in_words, page)) + "\n")
    how = _("There are newer notebooks. To get them, run this command again with --update.")
    return joined("\n", [how, safe])


def remove_notice(folder: Path) -> None:
    with suppress(OSError):
        (folder / NOTICE).unlink()
