"""The `tabletop-widgets` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from tabletop_widgets.game import load
from tabletop_widgets.teaching.learners_course import Course
from tabletop_widgets.text.languages import languages
from tabletop_widgets.text.messages import _, in_words, reason

from . import console, servers, tutorials

_FOLDER = Path("tabletop-tutorials")
_OUR_OPTIONS = {"tutorials": ("--copy-only", "--update", "-h", "--help"), "learn": ("-h", "--help")}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tabletop-widgets",
        description=in_words(_("Learn Olenon and Gerónimooo!!! by playing.")),
    )
    commands = parser.add_subparsers(dest="command", required=True)
    learn = commands.add_parser(
        "learn",
        help=in_words(_("open the course in a browser, with no notebook")),
        description=in_words(_("Results are kept in the folder. Options after it go to Voila.")),
        allow_abbrev=False,
    )
    notebooks = commands.add_parser(
        "tutorials",
        help=in_words(_("copy the tutorials to a folder and open them")),
        description=in_words(
            _("Files already in the folder are kept. Options after it go to JupyterLab.")
        ),
        allow_abbrev=False,
    )
    for command in (learn, notebooks):
        command.add_argument("folder", nargs="?", type=Path, default=_FOLDER)
    notebooks.add_argument(
        "--update",
        action="store_true",
        help=in_words(_("get the newer notebooks, and keep yours in a folder beside them")),
    )
    notebooks.add_argument(
        "--copy-only", action="store_true", help=in_words(_("do not start JupyterLab"))
    )
    course = commands.add_parser(
        "course", help=in_words(_("write the whole course as one page, which needs no kernel"))
    )
    course.add_argument("output", type=Path, help=in_words(_("a name ending in .html")))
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
        command.add_argument(
            "--branches",
            action="store_true",
            help=in_words(_("keep side lines that show the seat a secret")),
        )
    for command in (course, transcript, export):
        command.add_argument("--language", help=", ".join(languages()))
    export.add_argument("output", type=Path, help=in_words(_("a name ending in .html or .svg")))
    export.add_argument("--present", action="store_true", help=in_words(_("make the page a demo")))
    export.add_argument(
        "--step", type=int, default=-1, help=in_words(_("the step for an SVG, from 0"))
    )
    return parser


def _split(words: list[str]) -> tuple[list[str], list[str]]:
    """Our words, and the server's: all from its first option on, as in `--port 9999`."""
    ours: list[str] = []
    others: list[str] = []
    for word in words:
        foreign = words[0] in _OUR_OPTIONS and (others or word.startswith("-"))
        (others if foreign and word not in _OUR_OPTIONS[words[0]] else ours).append(word)
    return ours, others


def _fill(folder: Path, update: bool) -> None:
    if update and (older := tutorials.outdated(folder)):
        console.say(tutorials.set_aside(folder, older))
    console.say(tutorials.copy_missing(folder))
    if older := tutorials.outdated(folder):
        console.say(tutorials.post_notice(folder, older))
    else:
        tutorials.remove_notice(folder)


def main(arguments: Sequence[str] | None = None) -> int:
    console.prepare()
    ours, others = _split(sys.argv[1:] if arguments is None else [*arguments])
    args = _parser().parse_args(ours)
    try:
        if args.command == "learn":
            servers.open_course(args.folder, others)
            return 0
        if args.command == "tutorials":
            _fill(args.folder, args.update)
            if not args.copy_only:
                servers.open_tutorials(args.folder, others)
            return 0
        if args.command == "course":
            Course(None).export_html(args.output, language=args.language)
            return 0
        game = load(args.game)
        if args.command == "transcript":
            print(
                game.transcript(args.seat, language=args.language, branches=args.branches), end=""
            )
        elif args.output.exists() and args.output.samefile(args.game):
            raise ValueError(_("The output would replace the saved game. Choose another name."))
        elif args.output.suffix.lower() in (".html", ".htm"):
            options = {name: getattr(args, name) for name in ("language", "branches", "present")}
            game.export_html(args.output, args.seat, **options)
        elif args.output.suffix.lower() == ".svg":
            game.export_svg(args.output, args.seat, step=args.step, language=args.language)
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
