"""The screens that a table must fit, and a watcher that says where it does not."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import act, clicks_for, script, slow

FIT, _TAP = script("fit.js"), script("tap.js")
SCREENS = {
    "laptop": (1366, 650),
    "720p": (1280, 720),
    "1080p": (1920, 1080),
    "phone": (390, 720),
    "sideways": (844, 390),
    "lab-phone": (390, 720),
}
PHONES = ("phone", "sideways", "lab-phone")
IN_JUPYTER = ("laptop", "lab-phone")


def on_screens(by_default, *slowly):
    """Cases such as "phone-es". The first runs by default, and the rest with the slow tests.

    Every walk sees each screen and each language, and between them the walks see every pair.
    A presenting table grows with its screen, so what fits 720p fits 1080p.
    """
    cases = [by_default.rsplit("-", 1), *(slow(*case.rsplit("-", 1)) for case in slowly)]
    return pytest.mark.parametrize(("screen", "language"), cases)


def window(screen):
    width, height = SCREENS[screen]
    size = {"viewport": {"width": width, "height": height}}
    return {**size, "has_touch": screen in PHONES, "reduced_motion": "reduce"}


def upright(table):
    """Wait for the board that is drawn for a phone."""
    table.page.wait_for_function(
        """(root) => {
            const box = root.querySelector(".tt-board svg")?.viewBox.baseVal;
            return box?.height > box?.width;
        }""",
        arg=table.element_handle(),
    )


class Watcher:
    """Gathers every complaint, so that one run shows them all.

    Its own clicks are for long walks. They are made in the page, many times as fast as a mouse's.
    """

    def __init__(self, table, screen):
        self.table, self.complaints, self.places = table, {}, set()
        if screen in PHONES:
            upright(table)

    def click(self, selector):
        self.table.evaluate_all(_TAP, selector)

    def act(self, action, arg=""):
        self.click(f'[data-act={action}][data-arg="{arg}"]')
        if action == "visit" and self.table.locator(".tt-opening").count():
            self.look("the opening")
            self.act("begin")

    def make(self, move, player, once_picked=lambda: None):
        """Make a move, and go to the end of what follows from it."""
        *picks, button = clicks_for(move, player)
        for selector in picks:
            self.click(selector)
        if picks:
            once_picked()
        self.click(button)
        self.end()

    def end(self):
        self.table.evaluate_all(
            "([root]) => root.dispatchEvent(new KeyboardEvent('keydown', { key: 'End' }))"
        )

    def look(self, where, steps=0):
        """At this step, and at so many before it."""
        found = self.table.evaluate_all(
            f"""([root], steps) => {{
                const fit = {FIT};
                const found = [fit(root)];
                const press = (key) => root.dispatchEvent(new KeyboardEvent("keydown", {{ key }}));
                const start = Number(root.dataset.step);
                while (steps-- > 0 && root.dataset.step > 0) {{
                    press("ArrowLeft");
                    found.push(fit(root));
                }}
                while (root.dataset.step < start) press("ArrowRight");
                return found;
            }}""",
            steps,
        )
        for state in found:
            self.places.add(state["place"])
            for complaint in state["complaints"]:
                self.complaints.setdefault(complaint, where)

    def verdict(self):
        told = [f"{where}: {complaint}" for complaint, where in self.complaints.items()]
        assert not told, "\n".join(told)
        assert len(self.places) == 1, f"The table moved, or changed its size: {self.places}"


def at_rest(table):
    """Wait until the table has kept its place and size for some frames."""
    table.evaluate(
        """async (root) => {
            for (let [still, last] = [0]; still < 6; await new Promise(requestAnimationFrame)) {
                const now = JSON.stringify(root.getBoundingClientRect());
                [still, last] = [now === last ? still + 1 : 0, now];
            }
        }"""
    )


def opened(host, screen, code, language="en"):
    """On a laptop, in a notebook beside its list of files. Outside Jupyter, presenting."""
    notebook = host.run(f"set_language({language!r})\n{code}", **window(screen))
    table = notebook.tables.first
    if screen == "laptop":
        notebook.page.evaluate("jupyterapp.shell.expandLeft()")
        expect(notebook.page.locator(".jp-FileBrowser")).to_be_visible()
    if screen in IN_JUPYTER:
        at_rest(table)
        table.evaluate("root => root.scrollIntoView({ block: 'center' })")
    else:
        at_rest(table)
        if not table.locator("[data-act=present]").count():
            # As on a page of our own. The map has no More from which to present.
            table.evaluate("root => root.classList.add('tt-whole-page')")
        else:
            act(table, "present")
            notebook.page.wait_for_function("document.fullscreenElement")
    at_rest(table)
    return notebook, table, Watcher(table, screen)
