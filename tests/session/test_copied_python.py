"""The Python that the table offers runs in a kernel that has imported nothing."""

import pytest

from examples.brink import Brink
from tabletop_widgets import Geronimo, Olenon
from tests.support.page import Page


def value_of(source):
    *imports, expression = source.splitlines()
    exec("\n".join(imports), names := {})
    return eval(expression, names)


@pytest.mark.parametrize("kind", [Olenon, Geronimo, Brink])
def test_a_game_and_a_position_in_the_editor(kind):
    game = kind(seed=3)
    page = Page(game.show())
    assert value_of(page.status["python"]).to_dict() == game.to_dict()
    page.send("edit")
    assert value_of(page.status["editor"]["python"]).to_dict() == game.to_dict()
