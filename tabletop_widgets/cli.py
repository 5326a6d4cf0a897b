"""The `tabletop-widgets` command."""

import argparse
import io
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from .game import load
from .text.messages import _, in_words, reason

START_PAGE = "01-start-here.ipynb"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tabletop-widgets",
        description=in_words(_("Learn Olenon and Gerónimooo!!! by playing.")),
    )
    commands = parser.add_subparsers(dest="command", required=True)
    tutorials = commands.add_parser(
        "tutorials",
        help=in_words(_("copy the tutorials to a folder and open them")),
        description=in_words(
            _("Files already in the folder are kept. Options after it go to JupyterLab.")
        ),
        allow_abbrev=False,
    )
    tutorials.add_argument("folder", nargs="?", type=Path, default=Path("tabletop-tutorials"))
    tutorials.add_argument(
        "--copy-only", action="store_true", help=in_words(_("do not start JupyterLab"))
    )
    transcript = commands.add_parser(
        "transcript", help=in_words(_("print a saved game with its annotations"))
    )
    export = commands.add_parser(
        "export", help=in_words(_("turn a saved game into an HTML lesson or an SVG"))
    )
    for command in (transcript, export):
        command.add_argument("game", type=Path, help=in_words(_("a saved game")))
        command.add_argument(
            "--seat", default="all", help=in_words(_("a player's number, spectator or all"))
        )
    export.add_argument("output", type=Path, help=in_words(_("a name ending in .html or .svg")))
    export.add_argument(
        "--step", type=int, default=-1, help=in_words(_("the step for an SVG, from 0"))
    )
    return parser


def _split(words: list[str]) -> tuple[list[str], list[str]]:
    """Our words, and JupyterLab's: all from its first option on, as in `--port 9999`."""
    ours: list[str] = []
    others: list[str] = []
    for word in words:
        foreign = words[0] == "tutorials" and (others or word.startswith("-"))
        (others if foreign and word not in ("--copy-only", "-h", "--help") else ours).append(word)
    return ours, others


def _copy_tutorials(folder: Path) -> None:
    package = Path(__file__).parent
    # A wheel carries the notebooks inside the package; a checkout has them beside it.
    source = next(p for p in (package / "notebooks", package.parent / "notebooks") if p.is_dir())
    folder.mkdir(parents=True, exist_ok=True)
    notebooks = sorted(source.glob("*.ipynb"))
    missing = [path for path in notebooks if not os.path.lexists(folder / path.name)]
    for path in missing:
        shutil.copyfile(path, folder / path.name)
    kept = len(notebooks) - len(missing)
    said = _(
        "{folder}: {copied} tutorials copied, {kept} of yours kept as they are.",
        folder=folder,
        copied=len(missing),
        kept=kept,
    )
    print(in_words(said), flush=True)


def _open_lab(folder: Path, options: Sequence[str]) -> int:
    command = [sys.executable, "-m", "jupyterlab", START_PAGE, *options]
    os.chdir(folder)
    if os.name == "posix":  # JupyterLab takes this process over, and so gets Ctrl+C itself.
        os.execv(sys.executable, command)
    return subprocess.call(command)


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # An old console has no minus sign.
            stream.reconfigure(errors="replace")
    ours, others = _split(sys.argv[1:] if arguments is None else [*arguments])
    args = _parser().parse_args(ours)
    try:
        if args.command == "tutorials":
            _copy_tutorials(args.folder)
            return 0 if args.copy_only else _open_lab(args.folder, others)
        game = load(args.game)
        if args.command == "transcript":
            print(game.transcript(args.seat), end="")
        elif args.output.exists() and args.output.samefile(args.game):
            raise ValueError(_("The output would replace the saved game. Choose another name."))
        elif args.output.suffix.lower() in (".html", ".htm"):
            game.export_html(args.output, args.seat)
        elif args.output.suffix.lower() == ".svg":
            game.export_svg(args.output, args.seat, step=args.step)
        else:
            raise ValueError(
                _("The output's name must end in .html or .svg, not {name}.", name=args.output)
            )
    except BrokenPipeError:  # A pager that closes early is no error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (ValueError, OSError) as error:
        print(f"tabletop-widgets: {in_words(reason(error))}", file=sys.stderr)
        return 1
    return 0
