"""What pupils open on their own devices, in Safari's engine. It has a mouse, and is not iOS."""

import pytest

from tests.support.browser.webkit import webkit
from tests.support.phone import until

pytestmark = [pytest.mark.browser, pytest.mark.hosts]


@pytest.fixture
def window(tmp_path):
    with webkit(tmp_path) as window:
        assert window.value("navigator.vendor") == "Apple Computer, Inc."
        yield window


def play(window, *cards):
    for card in cards:
        window.click(f'[data-pick="hand:1:{card}"][aria-pressed=false]')
    window.click("[data-act=play]")


def test_the_one_file_course(window, course_file):
    window.open(course_file.as_uri())
    window.click(".tt-next")
    window.click("[data-act=begin]")
    window.shows(".tt-goal", "Play two equal cards")
    play(window, 1, 1)
    window.shows(".tt-good", "Solved")
    window.reload()
    window.shows(".tt-goal", "Play two equal cards")
    window.click("[data-act=map]")
    window.shows(".tt-map", "1 of")


def test_a_room(window, room):
    window.open(room.url)
    window.type("[name=name]", "Ana")
    window.click("button", "Join")
    window.click('[data-act=visit][data-arg="stage:5"]')
    play(window, 5)
    window.shows(".tt-feedback", "Not allowed.")
    play(window, 0, 0)
    window.shows(".tt-good", "Solved")
    until(lambda: room.learners[0]["done"] == 1)
    window.reload()
    window.shows(".tt-good", "Solved")
    assert [(one["name"], one["done"]) for one in room.learners] == [("Ana", 1)]


def test_the_site(window, site):
    window.open(site.url)
    window.click('[data-arg="game:olenon"]')
    window.click("[data-act=begin]")
    window.click('[data-pick^="hand:1"]')
    window.click("[data-act=play]")
    window.shows(".tt-turn", "You")
    window.open("about:blank")
    window.open(site.url)
    window.click('[data-arg="game:olenon"]')
    window.shows("[data-act=resume]")
