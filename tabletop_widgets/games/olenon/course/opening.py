"""How the Olenon chapter looks on the map, and the film with which it opens."""

from collections.abc import Mapping
from functools import cache

from tabletop_widgets.drawing.film import HEIGHT, WIDTH, Actor, Pose, film, pop_up
from tabletop_widgets.drawing.shapes import CREAM, FELT, GOLD, at, felt
from tabletop_widgets.teaching.course.scenery import TROPHY, Land, Scenery, disc
from tabletop_widgets.text.messages import _

from ..board.art import back, face, team_badge

_CLOTH = disc("#2f8f6a")
_ARROW = f'fill="none" stroke="{GOLD}" stroke-width="5"'


def _card(number: int | None) -> str:
    return back() if number is None else face(number, 0.7)


def _fan(*numbers: int | None, spread: float = 24, scale: float = 0.56) -> str:
    """Cards held in a hand. None is a card's back."""
    fanned = "".join(
        f'<g transform="rotate({spread * (n - (len(numbers) - 1) / 2):g} 0 110)">{_card(card)}</g>'
        for n, card in enumerate(numbers)
    )
    return at(0, -2, fanned, scale)


def _stops() -> dict[str, str]:
    up = f'<path d="M-22-17q0-15 17-15m-6-6l7 6-7 6" {_ARROW}/>'
    away = f'<path d="M-22-20q4-14 20-13m-6-6l7 6-7 6" {_ARROW}/>'
    round_again = f'<path d="M30-20A36 36 0 1 0 36 4M31-33v14h-14" {_ARROW}/>'
    pictures = {
        "goal": _fan(1, 1, scale=0.62),
        "beat": at(-18, 13, _card(3), 0.48) + at(17, -4, _card(5), 0.58) + up,
        "join": _fan(4, 4, 4, 4, spread=17, scale=0.52),
        "take": at(-14, 14, _fan(2, 2, spread=10), 0.85) + at(22, -8, _card(2), 0.46) + away,
        "back-in": at(0, 0, _card(None), 0.52) + round_again,
        "last-rules": at(-17, 6, _card(6), 0.52) + at(15, -3, _card(0), 0.62),
        "together": _fan(1, 3, 6, spread=25, scale=0.52),
    }
    return {f"olenon-{name}": _CLOTH + art for name, art in pictures.items()}


def _film() -> str:
    x, y = WIDTH // 2, HEIGHT // 2
    seats = ((50, y), (x, 34), (WIDTH - 50, y), (x, HEIGHT - 34))
    actors = []
    for n, (left, top) in enumerate(seats):
        across, down = (left, top + 44) if n % 2 == 0 else (left - 58, top)
        actors.append(Actor(team_badge(1 - n % 2), pop_up(0.9 - 0.7 * (n % 2), across, down, 1.4)))
        if n < 3:
            hand = _fan(None, None, None, spread=16, scale=0.46)
            actors.append(Actor(hand, pop_up(0.9 - 0.7 * (n % 2), left, top)))
    for n, (number, second) in enumerate(((2, 2), (3, 2.6), (4, 3.2), (6, 4.2))):
        held = pop_up(0.2 if n == 3 else second - 0.4, *seats[n], scale=0.55)
        laid = Pose(second + 0.5, x - 45 + 30 * n, y, 0.62, 7 * n - 10)
        actors.append(Actor(face(number, 0.55), [*held, held[-1]._replace(second=second), laid]))
    actors.append(Actor(TROPHY, pop_up(4.9, x, HEIGHT - 36, 0.85)))
    return film(felt(WIDTH, HEIGHT), actors)


@cache
def _land() -> Land:
    return Land(
        ground=FELT,
        strewn=f'<path d="M0-11L7 0 0 11-7 0z" fill="{CREAM}" opacity=".09"/>',
        emblem=_CLOTH + _fan(None, 6, scale=0.66),
        stops=_stops(),
        first_game=_CLOTH + _fan(None, None, None, 5, spread=17, scale=0.52),
        film=_film(),
        lines=(
            _("Two teams play, and partners sit opposite."),
            _("Take turns to beat the pile with higher cards."),
            _("Empty your hand first, and your team scores. Two points win!"),
        ),
    )


class OlenonScenery(Scenery):
    @staticmethod
    def lands() -> Mapping[str, Land]:
        return {"olenon": _land()}
