"""A hundred guests in a room, through the server extension, beside a lone one."""

import json
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import quantiles
from typing import Any

import psutil

from tests.support.browser.classes import BEHIND_A_HUB, TOKEN
from tests.support.browser.jupyter import KERNEL, Lab, chromium, lab_server
from tests.support.phone import Phone

from .report import Row

_GUESTS, _EVERY, _DEEDS = 100, 3, 10
_CELL = "from tabletop_widgets.lessons import Room\nroom = Room('olenon')\nroom"
_ENABLED = "--ServerApp.jpserver_extensions=tabletop_widgets=True"
_FINISH = """for table in room._open_room.classroom.tables.all[:{tables}]:
    room._on_loop(lambda: [table.set_bot(seat, playing=True) for seat in (1, 2, 3, 4)])"""
_BUSY = "import time\nend = time.time() + {}\nwhile time.time() < end: sum(range(100))"


def _next_deed(phone: Any, rng: Random) -> tuple[str, dict[str, Any]]:
    """What a learner who tries things at random would do now."""
    status = phone.status
    lesson, may = status["lesson"], status["may"]
    if status["review"]:
        return ("think", {}) if status["review"].get("progress") else ("back", {})
    if status["winners"] is not None and not lesson:
        return "review", {}
    if "answer" in may:
        return "answer", {
            "answers": {p["key"]: rng.choice(p["choices"])["key"] for p in lesson["parts"]}
        }
    if phone.moves:
        return "play", {"move": rng.choice(phone.moves)}
    if lesson:
        return ("advance" if rng.random() < 0.5 else "retry"), {}
    if "visit" in may:
        return "visit", {"place": "resume:olenon"}
    return "why", {"move": "pass"}


def _act(phone: Any, rng: Random) -> float | None:
    """The time to the reply, and to the update before it. A review's own waits are left out."""
    phone.drain()
    command, more = _next_deed(phone, rng)
    started = time.monotonic()
    reply = phone.send(command, **more)
    assert "went wrong" not in reply.get("error", ""), reply
    return None if command in ("review", "think") else time.monotonic() - started


def _p95(times: list[float | None]) -> float:
    return quantiles([t for t in times if t], n=20)[-1]


def _alone(phones: list[Any]) -> float:
    """The same deeds as in the crowd, but one at a time."""
    rngs, times = [Random(phone.page) for phone in phones], []
    for _deed in range(_DEEDS):
        for phone, rng in zip(phones, rngs, strict=True):
            time.sleep(0.05)
            times.append(_act(phone, rng))
    return _p95(times)


def _in_a_crowd(phones: list[Any]) -> float:
    def keep_acting(phone: Any) -> list[float | None]:
        rng, times, start = Random(phone.page), [], time.monotonic()
        due = start + rng.random() * _EVERY
        while max(due, time.monotonic()) < start + _DEEDS * _EVERY:
            time.sleep(max(0, due - time.monotonic()))
            times.append(_act(phone, rng))
            # A page asks for a review's next piece at once.
            due = due + _EVERY if times[-1] else time.monotonic()
        return times

    with ThreadPoolExecutor(len(phones)) as pool:
        return _p95([t for times in pool.map(keep_acting, phones) for t in times])


def _megabytes(kernel: int) -> float:
    process = psutil.Process(kernel)
    return sum(p.memory_info().rss for p in (process, process.parent()) if p) / 1e6


def _lost(phones: list[Any], folder: Path) -> int:
    """Attempts whose verdict a guest was told, and which their results file lacks."""
    lost = 0
    for number, phone in enumerate(phones, 1):
        kept = json.loads((folder / f"results/learner-{number}.json").read_text())
        lost += abs(phone.verdicts - sum(len(one["attempts"]) for one in kept["exercises"]))
    return lost


class _Counting(Phone):  # type: ignore[misc]
    verdicts = 0

    def send(self, do: str, **more: Any) -> Any:
        reply = super().send(do, **more)
        lesson = self.status["lesson"]
        drill = self.status["course"] and self.status["course"]["page"] == "drill"
        self.verdicts += do in ("play", "answer") and bool(
            lesson and lesson["verdict"] and not drill
        )
        self.received.clear()
        return reply


def room() -> Iterator[Row]:
    with (
        tempfile.TemporaryDirectory() as folder,
        lab_server(folder, flags=(*BEHIND_A_HUB, _ENABLED)) as url,
        chromium() as browser,
    ):
        lab = Lab(f"{url}/user/t", folder, browser, token=TOKEN)
        book = lab.run(_CELL)
        desk, kernel = book.tables.first, book.value("__import__('os').getpid()")
        address = f"{url}/user/t/room/#{book.value('room.code')}"

        def teach(*actions: str) -> None:
            for action in actions:
                desk.locator(action).first.click()
            time.sleep(2)

        def join(count: int) -> list[Any]:
            numbers = range(len(everybody), len(everybody) + count)
            everybody.extend(_Counting(address, f"Guest {n}") for n in numbers)
            return everybody[-count:]

        everybody: list[Any] = []
        seat, most = ("[data-arg=play]", "[data-act=seatAll][data-arg=olenon]"), 0.0
        for _warming_up_first in range(2):
            alone = _alone(join(12))
        teach(*seat)
        alone_at_table = _alone(everybody)
        book.python(_FINISH.format(tables=6))
        teach("[data-act=ownPace]")
        for phone in everybody:
            phone.leave()
        phones = join(_GUESTS)

        def measure(what: str, lone: float) -> Row:
            nonlocal most
            p95, most = _in_a_crowd(phones), max(most, _megabytes(kernel))
            text = (
                f"{p95 / lone:.1f}× a lone guest's ({1000 * p95:.0f} ms against {1000 * lone:.0f})"
            )
            return Row(f"100 guests {what}: 95th percentile reply", text, p95 <= 5 * lone)

        yield measure("at their own pace", alone)
        run = f"code => {{ {KERNEL}.requestExecute({{ code }}) }}"
        book.page.evaluate(run, _BUSY.format(_DEEDS * _EVERY))
        yield measure("while a cell runs", alone)
        book.wait_idle()
        teach(*seat)
        yield measure("at 25 tables", alone_at_table)
        book.python(_FINISH.format(tables=6))
        time.sleep(2)
        yield measure("while 24 of them review", alone_at_table)
        book.python("room.close()")
        lost = _lost(everybody, Path(folder, "Olenon-room"))
        yield Row("Replies or attempts lost", str(lost), not lost)
        yield Row("Memory of the server and the kernel", f"{most:.0f} MB", most <= 450)
        lab.close_all()
