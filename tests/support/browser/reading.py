"""Reads a table in a pseudo-language, looking for English."""

from playwright.sync_api import expect

from tests.support.pseudo import CODE, english_in

from .hands import settled

# Notation in the editor's fields and the line of Python are the same in every language.
READ = """root => {
    const names = ["aria-label", "title", "placeholder", "alt"];
    const said = [root, ...root.querySelectorAll("*")].flatMap(
        (element) => names.map((name) => element.getAttribute(name)));
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        if (!text.parentElement.matches("textarea")) said.push(text.data);
    }
    return said.join(" ");
}"""
# The teams' letters, and the name of a language in the menu.
ALLOWED = ["A", "B", "English"]


def speaking(pseudo_locales, code):
    return (
        "import os, tempfile; os.environ['TABLETOP_WIDGETS_GAMES'] = tempfile.mkdtemp()\n"
        "from tabletop_widgets.text import messages\n"
        f"messages.LOCALES = messages.Path({str(pseudo_locales)!r})\n"
        f"set_language({CODE!r})\ntable = {code}\ntable"
    )


def read(table, waiting_for, allowed=()):
    expect(table.locator(waiting_for).first).to_be_visible()
    settled(table)
    left = english_in(table.evaluate(READ), [*ALLOWED, *allowed])
    assert not left, left
