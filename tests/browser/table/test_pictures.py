"""The picture that a notebook keeps is the table, to the pixel."""

import pytest

from examples.brink import Brink
from tabletop_widgets import Geronimo, Olenon
from tabletop_widgets.drawing.picture import image, svg
from tabletop_widgets.game import record_of
from tabletop_widgets.session.stills.still import scene_at

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("game", [Olenon(seed=7), Geronimo(5, seed=1), Brink(seed=1)], ids=repr)
def test_a_slim_picture_looks_the_same(page, game):
    record = record_of(game.after().autoplay())

    def drawn(document):
        page.set_content(image(document, "", 640))
        return page.locator("img").screenshot()

    seen = set()
    for seat, step in (("all", 2), (1, 7), ("spectator", record.tree.head.last_step)):
        scene = scene_at(record, seat, step)[0]
        seen.add(whole := drawn(svg(scene)))
        assert drawn(svg(scene, slim=True)) == whole
        assert len(svg(scene, slim=True)) < len(svg(scene))
    assert len(seen) == 3
