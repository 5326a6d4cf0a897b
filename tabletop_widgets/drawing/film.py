"""A few seconds of animation as one SVG. With no animation, it shows how the film ends."""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from .picture import opening

WIDTH, HEIGHT = 360, 200
SECONDS = 6


class Pose(NamedTuple):
    """Where an actor is at some second. It glides from one pose to the next."""

    second: float
    x: float
    y: float
    scale: float = 1
    turn: float = 0


class Actor(NamedTuple):
    art: str
    poses: Sequence[Pose]


def pop_up(second: float, x: float, y: float, scale: float = 1, turn: float = 0) -> list[Pose]:
    sizes = ((0, 0), (0.25, 1.15 * scale), (0.4, scale))
    return [Pose(second + later, x, y, size, turn) for later, size in sizes]


def hops(second: float, y: float, *places: float, each: float = 0.4) -> list[Pose]:
    """From the first x through the others, with a hop to each."""
    poses = [Pose(second, places[0], y)]
    for n, x in enumerate(places[1:], 1):
        top = Pose(second + each * (n - 0.5), (poses[-1].x + x) / 2, y - 20, 1, 8)
        poses += [top, Pose(second + each * n, x, y)]
    return poses


def _placed(pose: Pose) -> str:
    return (
        f"transform:translate({pose.x:g}px,{pose.y:g}px)"
        f"rotate({pose.turn:g}deg)scale({pose.scale:g})"
    )


def film(backdrop: str, actors: Sequence[Actor]) -> str:
    style, drawn = "", ""
    for art, poses in actors:
        timed = [poses[0]._replace(second=0), *poses, poses[-1]._replace(second=SECONDS)]
        frames = "".join(f"{100 * p.second / SECONDS:.1f}%{{{_placed(p)}}}" for p in timed)
        # The name is seen by the whole page, in which there may be other films.
        name = f"tt-{crc32(frames.encode()):x}"
        style += f"@keyframes {name}{{{frames}}}"
        drawn += f'<g style="{_placed(poses[-1])};animation:{name} {SECONDS}s">{art}</g>'
    return f"{opening(WIDTH, HEIGHT)}<style>{style}</style>{backdrop}{drawn}</svg>"
