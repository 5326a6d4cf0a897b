"""A page numbers its commands, and sends each again and again until it is answered.

So one that goes astray is made up for. This sees to it that one that arrives twice runs once.
"""

from typing import Any, TypedDict

from .wire import Reply

_PAGES_REMEMBERED = 20


class Address(TypedDict):
    """Which page sent a command, and its number there."""

    page: str
    id: int


class Answered(Address):
    reply: Reply


def address_of(message: Any) -> Address | None:
    match message:
        case {"page": str(page), "id": int(number)} if not isinstance(number, bool):
            return {"page": page, "id": number}
    return None


class LatestReplies:
    """A page waits for each reply before its next command, so only the latest can be lacking."""

    def __init__(self) -> None:
        self._by_page: dict[str, Answered] = {}

    def repeat(self, to: Address) -> Answered | None:
        """What to send back if this command has run already."""
        latest = self._by_page.get(to["page"])
        return latest if latest and to["id"] <= latest["id"] else None

    def keep(self, to: Address, reply: Reply) -> Answered:
        answered: Answered = {**to, "reply": reply}
        others = [item for item in self._by_page.items() if item[0] != to["page"]]
        self._by_page = dict([*others, (to["page"], answered)][-_PAGES_REMEMBERED:])
        return answered
