"""Click to paint in JupyterLab, beside a bare anywidget on the same page."""

import tempfile
from collections.abc import Iterator
from statistics import median
from typing import Any

from tests.support.browser.jupyter import Lab, chromium, lab_server

from .report import Row

_BARE = '''
import anywidget, traitlets
class Bare(anywidget.AnyWidget):
    count = traitlets.Int().tag(sync=True)
    _esm = """export default { render({ model, el }) {
        el.innerHTML = '<p class="bare"><button>here</button><button>kernel</button><b>0</b></p>';
        const [here, kernel, shown] = el.firstChild.children;
        here.onclick = () => (shown.textContent = Math.random());
        kernel.onclick = () => model.send({});
        model.on("change:count", () => (shown.textContent = model.get("count")));
    } }"""
bare = Bare()
bare.on_msg(lambda *_: setattr(bare, "count", bare.count + 1))
bare
'''

# From a click until the frame after the one that shows its effect.
_TIME = """async ([button, watched]) => {
    await new Promise((go) => setTimeout(go, 520 + Math.random() * 17));
    const changed = new Promise((go) => {
        const watcher = new MutationObserver(() => go(watcher.disconnect()));
        watcher.observe(watched, { childList: true, subtree: true, characterData: true });
    });
    const started = performance.now();
    button.click();
    await changed;
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return performance.now() - started;
}"""
# A click falls anywhere in a 17 ms frame, so the median of a short time needs many clicks.
_ROUNDS = {"Move": 30, "Step": 120}
_MEASURES = (("Step", "here", 2), ("Move", "kernel", 3))  # Ours, the bare widget's, and the target.
# The button's words as they are before anything could have come from the kernel.
_PICK = """card => {
    card.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    return card.closest(".tabletop").querySelector("[data-act=play]").textContent;
}"""


def painting() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder, lab_server(folder) as url, chromium() as browser:
        for name, code in (
            ("Olenon", "Olenon(seed=7, points=3)"),
            ("Gerónimooo!!!", "Geronimo(5, seed=3, wins=3)"),
        ):
            lab = Lab(url, folder, browser)
            notebook = lab.run(
                f"game = {code}\ngame", _BARE, viewport={"width": 1280, "height": 1400}
            )
            table, bare = notebook.tables.first, notebook.page.locator(".bare")
            words = table.locator(".tt-story")
            clicks = {
                "here": (bare.locator("button").first, bare.locator("b")),
                "Step": (table.get_by_label("Next step"), words),
                "kernel": (bare.locator("button").last, bare.locator("b")),
                "Move": (table.locator("[data-act=play]"), words),
            }
            times: dict[str, list[float]] = {what: [] for what in clicks}
            at_once: list[bool] = []
            for pair in (("kernel", "Move"), ("here", "Step")):
                while len(times[pair[1]]) < _ROUNDS[pair[1]]:
                    if pair[1] == "Move" and not _select_a_move(notebook, at_once):
                        continue
                    if "Step" in pair and clicks["Step"][0].is_disabled():
                        table.press("Home")
                    for what in pair:
                        handles = [part.element_handle() for part in clicks[what]]
                        times[what].append(notebook.page.evaluate(_TIME, handles))
                table.press("Home")
            lab.close_all()
            for what, base, target in _MEASURES:
                ours, theirs = (median(times[x]) for x in (what, base))
                text = f"{ours / theirs:.2f}× a bare widget ({ours:.1f} ms against {theirs:.1f})"
                yield Row(f"{what} to paint, {name}", text, ours / theirs <= target)
            text = f"{sum(at_once)} of {len(at_once)} within the click itself"
            yield Row(f"Picks put into words, {name}", text, all(at_once))


def _select_a_move(book: Any, at_once: list[bool]) -> bool:
    """Pick a playable card. A pass or a choice is played from Python instead."""
    book.tables.first.press("End")
    player, (move, *_) = book.value("[game.to_move, game.legal_moves()]")
    if " " in move or move == "pass":
        book.python(f"game.play({move!r})")
        return False
    card = book.tables.first.locator(f'[data-pick="hand:{player}:{move}"][role]').last
    at_once.append(card.evaluate(_PICK) != "Play")
    return True
