"""The whole of what Voila shows a learner."""

import os
from typing import Any

from IPython.display import display
from ipywidgets import Box

from tabletop_widgets.teaching.course.learn import learn
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import _

from .servers import FOLDER_VARIABLE


def show_course() -> None:
    # The kernel starts beside its notebook, and results belong in the learner's folder.
    os.chdir(os.environ.get(FOLDER_VARIABLE, "."))
    show: Any = display
    waiting = _("The course is starting. If it does not appear, reload this page.")
    style = "<style>body:has(.tabletop) .tt-waiting{display:none}</style>"
    show({"text/html": f'{style}<p class="tt-waiting">{html(waiting)}</p>'}, raw=True)
    # In a box the table has no still picture, whose advice is for a notebook.
    show(Box([learn().add_class("tt-whole-page")]))
