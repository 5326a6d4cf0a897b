"""The simple Markdown of a note. It has no raw HTML and no images, and only safe links."""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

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
