"""The whole of what Voila shows: the course, or a demo."""

import os
from collections.abc import Callable
from typing import Any

from IPython.display import display
from ipywidgets import Box

from tabletop_widgets.frontends.widget import Table
from tabletop_widgets.game import Game
from tabletop_widgets.teaching.course.learn import learn
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import _

from .servers import FOLDER_VARIABLE


def _fill_the_page(waiting: str, table: Callable[[], Table]) -> None:
    show: Any = display
    style = "<style>body:has(.tabletop) .tt-waiting{display:none}</style>"
    show({"text/html": f'{style}<p class="tt-waiting">{html(waiting)}</p>'}, raw=True)
    # In a box the table has no still picture, whose advice is for a notebook.
    show(Box([table().add_class("tt-whole-page")]))


def show_course() -> None:
    # The kernel starts beside its notebook, and results belong in the learner's folder.
    os.chdir(os.environ.get(FOLDER_VARIABLE, "."))
    _fill_the_page(_("The course is starting. If it does not appear, reload this page."), learn)


def show_demo(game: Game) -> None:
    waiting = _("The demo is starting. If it does not appear, reload this page.")
    _fill_the_page(waiting, lambda: game.show(present=True))
