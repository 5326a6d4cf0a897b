"""Fields take what is typed at once, and an input method's text only once it is finished."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.hands import more, press, settled

pytestmark = pytest.mark.browser
ENTER = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 229, "type": "keyDown"}


def compose(page, text):
    """Type as a Japanese input method does, and press Enter before the text is confirmed."""
    tools = page.context.new_cdp_session(page)
    end = {"selectionStart": len(text), "selectionEnd": len(text)}
    tools.send("Input.imeSetComposition", {"text": text, **end})
    tools.send("Input.dispatchKeyEvent", ENTER)
    return lambda: tools.send("Input.insertText", {"text": text})


def test_a_panels_field_has_the_focus_and_nothing_is_sent_while_composing(host):
    notebook = host.run(
        "game = Olenon(seed=7)\ntable = game.show()\ntable",
        "from tabletop_widgets.lessons import Ask\nAsk(Olenon(seed=7), 'How many?', 12).show()",
    )
    table, question, keyboard = *map(notebook.tables.nth, (0, 1)), notebook.page.keyboard
    more(table, "Add a note")
    keyboard.type("Look here")
    press(table, "Save the note")
    expect(table.locator(".tt-side")).to_contain_text("Look here")
    press(table, "Rules")
    keyboard.type("reboot")
    expect(table.locator(".tt-rule").first).to_have_attribute("data-key", "reboot")
    press(table, "Close")

    more(table, "Edit this position")
    table.get_by_role("group", name="Names").locator("input").first.select_text()
    confirm = compose(notebook.page, "はな")
    assert "Player 1" in notebook.value("table.game.transcript()")
    confirm()
    expect(table.locator(".tt-board")).to_contain_text("はな")

    question.locator("[data-on=typed]").focus()
    confirm = compose(notebook.page, "１")
    settled(question)
    confirm()
    keyboard.type("2")
    keyboard.press("Enter")
    expect(question).to_contain_text("Right")


@pytest.mark.parametrize("code", ["Olenon(seed=7)", "Geronimo(5, seed=1)"])
def test_every_field_of_the_editor_keeps_the_focus_as_it_is_typed_in(host, code):
    notebook = host.run(f"table = {code}.show()\ntable")
    table = notebook.tables.first
    more(table, "Edit this position")
    fields = table.locator(".tt-editor :is(input, textarea:not([readonly]))")
    expect(fields.first).to_be_visible()
    for field in fields.all():
        field.press("1")
        notebook.python("pass")  # So the keystroke has been answered.
        notebook.page.evaluate("new Promise((go) => setTimeout(go, 30))")
        expect(field).to_be_focused()
