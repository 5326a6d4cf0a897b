"""What a learner does to say who they are."""

from playwright.sync_api import expect

from .hands import press


def working(table, name):
    expect(table.get_by_role("button", name=f"{name} Not you?", exact=True)).to_be_visible()


def say_who(table, name="Ana"):
    table.get_by_label("Your name").fill(name)
    press(table, "That is me")
    working(table, name)


def come_back(table, name="Ana"):
    press(table, f"I am {name}")
    working(table, name)


def hand_on(table):
    table.get_by_role("button", name="Not you?").click()
