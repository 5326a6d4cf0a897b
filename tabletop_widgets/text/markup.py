"""Text where it meets HTML."""

from html import escape

from .messages import in_words


def html(text: object) -> str:
    """In the viewer's language, and still text whatever it holds.

    >>> html("<b>")
    '&lt;b&gt;'
    """
    return escape(in_words(text))
