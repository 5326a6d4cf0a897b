"""The simple Markdown of a note. It has no raw HTML and no images, and only safe links."""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from .messages import in_words, message

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_RULES = ("newline", "escape", "emphasis", "backticks", "link", "autolink", "list")
_SAFE_LINK = re.compile(r"https?://[^/]|mailto:.", re.IGNORECASE)


@cache
def _parser() -> "MarkdownIt":
    # Imported late, since most games have no notes.
    from markdown_it import MarkdownIt

    class Parser(MarkdownIt):
        def validateLink(self, url: str) -> bool:
            return bool(_SAFE_LINK.match(url))

    return Parser("zero", {"breaks": True}).enable(_RULES)


@lru_cache(256)
def markdown_html(text: str) -> str:
    """HTML that is safe to put in a page.

    >>> markdown_html("Watch **these** <b>")
    '<p>Watch <strong>these</strong> &lt;b&gt;</p>'
    """
    if not text:
        return ""
    page: str = _parser().render(text)
    return page.strip().replace("<a ", '<a target="_blank" rel="noopener noreferrer" ')


def as_markdown(text: str) -> str:
    r"""For somebody else's words within a note, which must read as they were written.

    >>> print(as_markdown("my_bot has no __len__"))
    my_bot has no \_\_len\_\_
    """
    return re.sub(r"[\\*`\[]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", text)


def _plain(text: str) -> str:
    lines, bullet = [], ""
    for block in _parser().parse(in_words(text)):
        if block.type == "list_item_open":
            bullet = f"{block.info}. " if block.info else "• "
        elif block.children:
            words = ("\n" if token.tag == "br" else token.content for token in block.children)
            lines.append(bullet + "".join(words))
            bullet = ""
    return "\n".join(lines)


def markdown_text(text: str) -> str:
    """For where there is no bold type. A message stays one.

    >>> markdown_text("Watch **these** [rules](https://example.org)")
    'Watch these rules'
    """
    return message(_plain(str(text)), _plain, text)
